const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const PATIENCE = 3000;

// Presses come faster than the server answers, so each counts on from the last one sent.
const sent = new Map();

export default function ({ data, key, setTriggerValue }) {
  if (sent.get(key)?.to === data.at) sent.delete(key);

  function press(event) {
    const target = event.composedPath()[0];
    const typing = target.closest?.("input, textarea, select, [contenteditable]");
    if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("[role=dialog]")) return;
    if (event.key === " " && target.closest?.("button, a, summary")) return;
    if (event.key === "f") {
      const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(() => {});
      return;
    }
    const last = sent.get(key);
    const from = last && Date.now() - last.when < PATIENCE ? last.to : data.at;
    const wanted = { Home: 0, End: data.count - 1 }[event.key] ?? from + STEPS[event.key];
    if (Number.isNaN(wanted)) return;
    event.preventDefault();
    const to = Math.min(Math.max(wanted, 0), data.count - 1);
    if (to === from) return;
    sent.set(key, { to, when: Date.now() });
    setTriggerValue("go", { to });
  }

  // The page may be drawn again without this being tidied away first, and one press is one step.
  document.removeEventListener("keydown", window.boardroomClicker);
  document.addEventListener("keydown", (window.boardroomClicker = press));
  return () => document.removeEventListener("keydown", press);
}
