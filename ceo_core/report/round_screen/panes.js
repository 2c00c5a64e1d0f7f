// On a phone the briefing and the plan take turns, and the briefing keeps its place.

export function panes(root, state, plan) {
  const buttons = [...root.querySelectorAll("[data-show]")];
  let readTo = null;
  for (const button of buttons) {
    button.onclick = () => {
      const pane = button.dataset.show;
      if (state.pane === "briefing") readTo = pane === "plan" ? root.getBoundingClientRect().top : null;
      plan.change({ pane });
      // This scrolls whichever box holds the screen.
      root.style.scrollMarginTop = pane === "briefing" && readTo !== null ? `${readTo}px` : "";
      root.scrollIntoView();
      root.querySelector(`.pane-${pane}`).focus({ preventScroll: true });
    };
  }
  // The plan must be able to scroll clear of the bar at the foot, which grows with its messages.
  const foot = root.querySelector(".foot");
  new ResizeObserver(() => root.style.setProperty("--foot", `${foot.offsetHeight}px`)).observe(foot);

  return () => {
    root.dataset.pane = state.pane;
    if (state.pane === "briefing") root.querySelector(".new-advice").hidden = true;
    for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.show === state.pane);
  };
}
