// What a click may do on any screen. This is put on every page, and runs once in a tab.
if (!window.boardroomClicks) {
  window.boardroomClicks = true;
  const BUTTONS = ".stButton button, .stFormSubmitButton button, a.download";
  // Slides are turned faster than a double click.
  const REPEATABLE = ".st-key-stage-controls, .st-key-projector-keys";
  let mayAddEntry = false;
  let pressedButton = false;
  let last = { button: null, time: 0 };

  // A dialog that is sent a click after it has closed leaves Streamlit's page stuck. The Lab's
  // form shares its path with the batch that it starts, so a late click would bring the form back.
  const LEAVING = "[role=dialog], .st-key-lab-start";
  function isLeaving(button, time) {
    const isIdle = document.querySelector('[data-test-script-state="notRunning"]');
    return button === last.button && button.closest(LEAVING) && (!isIdle || time - last.time < 1000);
  }

  addEventListener("click", (event) => {
    const button = event.target.closest?.(BUTTONS);
    const isRepeat = event.detail > 1 && !event.target.closest?.(REPEATABLE);
    // The second half of a double click would land on whatever the first half put in its place.
    if (button && (isRepeat || isLeaving(button, event.timeStamp))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (!isRepeat) {
      last = { button, time: event.timeStamp };
      mayAddEntry = true;
      pressedButton = event.composedPath().some((node) => node.tagName === "BUTTON");
    }
  }, true);
  for (const action of ["keydown", "drop"]) {
    addEventListener(action, () => ([mayAddEntry, pressedButton] = [true, false]), true);
  }
  addEventListener("change", (event) => (mayAddEntry ||= event.target.type === "file"), true);

  // A screen may have completed the address that was opened before this script arrived. The first
  // entry then shows the same as the second, and Back must pass over it.
  const opened = performance.getEntriesByType("navigation")[0]?.name;
  const spareEntry = location.href === opened ? null : opened;
  addEventListener("popstate", () => {
    mayAddEntry = false;
    if (location.href === spareEntry) history.back();
  });

  // Streamlit adds to the history at every change of the address, and writes the next screen's
  // query onto this screen's path on its way there. One entry for each action lets Back go back.
  const addEntry = history.pushState.bind(history);
  history.pushState = (...entry) => {
    (mayAddEntry ? addEntry : history.replaceState.bind(history))(...entry);
    mayAddEntry = false;
  };

  // A plain link loads the page again. That starts a new session, which has none of the typed keys.
  addEventListener("click", (event) => {
    const link = event.target.closest?.(":is(.lab, .roster) a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (event.detail > 1) return;
    history.pushState({}, "", link.href);
    // Streamlit then draws the screen that the address names, as it does after Back.
    dispatchEvent(new PopStateEvent("popstate"));
    document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  });

  // On a phone a button stays on the screen while the place of its refusal scrolls away.
  const shown = new WeakSet();
  new MutationObserver(() => {
    for (const refusal of document.getElementsByClassName("refusal")) {
      if (pressedButton && !shown.has(refusal)) refusal.scrollIntoView({ block: "nearest" });
      shown.add(refusal);
    }
  }).observe(document.body, { childList: true, subtree: true });
}
