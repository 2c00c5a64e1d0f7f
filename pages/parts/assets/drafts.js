// What is typed into a `<textarea data-draft="KEY">` outlasts a redraw, a reload and a closed tab,
// until the server draws the box with those words in it.

const PREFIX = "boardroom-draft-";
// A browser that has no storage, or a full one, still keeps drafts while the page is open.
const inPage = new Map();

function recall(key) {
  try {
    return inPage.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function note(box) {
  const [key, text] = [box.dataset.draft, box.value.trim()];
  const isChanged = text !== box.defaultValue;
  box.classList.toggle("changed", isChanged);
  if (box.dataset.most) {
    const { length } = [...text];
    box.setAttribute("aria-invalid", length > box.dataset.most);
    box.parentElement.querySelector(".length").textContent = length.toLocaleString("en");
  }
  if (isChanged) inPage.set(key, box.value);
  else inPage.delete(key);
  try {
    if (isChanged) localStorage.setItem(PREFIX + key, box.value);
    else localStorage.removeItem(PREFIX + key);
  } catch {}
}

// `typing` is the box that had the focus before the screen was drawn again.
export function restoreDrafts(typing) {
  for (const box of document.querySelectorAll("[data-draft]")) {
    const draft = recall(box.dataset.draft);
    if (draft !== null && draft !== box.value) box.value = draft;
    if (box !== typing && box.id === typing?.id) box.setSelectionRange(typing.selectionStart, typing.selectionEnd);
    note(box);
  }
}

export function forgetDrafts() {
  inPage.clear();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {}
}

document.addEventListener("input", ({ target }) => target.dataset.draft && note(target));
