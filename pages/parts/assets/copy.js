async function copy(text, within) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, as on a classroom's network, browsers offer only the old way.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    within.append(field);
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    return done;
  }
}

export default function ({ parentElement, data }) {
  const button = parentElement.querySelector("button");
  button.textContent = data.label;
  button.onclick = async () => {
    const done = await copy(data.text, button.parentNode);
    button.textContent = done ? "Copied" : "Select the text and copy it";
    setTimeout(() => (button.textContent = data.label), 2000);
  };
}
