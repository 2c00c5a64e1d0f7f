// The round screen: its state, its bets and studies, and handing the plan over.
import { beliefsAndForecast } from "./beliefs.js";
import { panes } from "./panes.js";
import { isLegal, moved } from "./shares.js";
import { sliders } from "./sliders.js";
import { points, sum, write } from "./words.js";

const MOST_UNDONE = 50;
const LIMIT_SHOWN = 5000;
const HIDES_FORECAST = "hides-forecast";

// Storage can be switched off or full. The screen then works without it.
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function keep(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

function startFrom(data, name) {
  return { ...structuredClone(data.starts[name]), touched: {} };
}

function firstState(data) {
  const saved = recall(data.store);
  // A round that a teacher reopens may stand on other shares.
  if (saved?.beliefs && JSON.stringify(saved.now) === JSON.stringify(data.now)) {
    if (data.resources.every((r) => isLegal(data, r, saved.allocation[r]))) return saved;
  }
  const { now, rationale, beliefs, bought } = data;
  const start = startFrom(data, data.starts.draft ? "draft" : "now");
  return { ...start, now, rationale, beliefs, bought, undo: [], resource: "", pane: "briefing" };
}

function betCards(root, data, state, plan) {
  const boxes = [...root.querySelectorAll("[data-bet]")];
  for (const box of boxes) {
    box.onchange = () => {
      plan.begin();
      plan.change({ bets: boxes.filter(({ checked }) => checked).map(({ dataset }) => dataset.bet) });
      plan.tell("");
    };
  }
  return () => {
    for (const box of boxes) {
      box.checked = state.bets.includes(box.dataset.bet);
      box.disabled = data.excludes[box.dataset.bet].some((other) => state.bets.includes(other));
    }
    root.querySelector(".taking").hidden = !state.bets.length;
    for (const title of root.querySelectorAll("[data-taken]")) title.hidden = !state.bets.includes(title.dataset.taken);
  };
}

function studyCards(root, buy) {
  for (const card of root.querySelectorAll("[data-study]")) {
    const [opener, question, cancel] = [".buy", ".confirm", ".cancel"].map((part) => card.querySelector(part));
    const ask = (asking) => {
      [opener.hidden, question.hidden] = [asking, !asking];
      (asking ? cancel : opener).focus();
      card.scrollIntoView({ block: "nearest" });
    };
    opener.onclick = () => ask(true);
    cancel.onclick = () => ask(false);
    card.querySelector(".pay").onclick = (event) => buy(event, card.dataset.study);
  }
}

// `send` is given each plan or study. `focus` is what `focused` gave on the screen before this one.
export function mount(root, { send, focus = -1 }) {
  const data = JSON.parse(root.dataset.roundScreen);
  const find = (selector) => root.querySelector(selector);
  const [reasons, forecastSwitch] = [find(".reasons"), find(".shows-forecast")];
  const state = firstState(data);
  let [stopped, forecast, sending, fading] = ["", "", null, null];

  const snapshot = () => structuredClone({ allocation: state.allocation, touched: state.touched, bets: state.bets });
  const plan = {
    begin() {
      state.undo = [...state.undo.slice(1 - MOST_UNDONE), snapshot()];
      return snapshot();
    },
    change(changes, stop = "") {
      Object.assign(state, changes);
      stopped = stop;
      clearTimeout(fading);
      if (stop) fading = setTimeout(() => write(find(".stopped"), (stopped = "")), LIMIT_SHOWN);
      keep(data.store, state);
      draw();
    },
    tell: (news) => write(find("[role=status]"), [stopped, news, forecast].filter(Boolean).join(" ")),
  };
  const parts = [panes(root, state, plan), sliders(root, data, state, plan), betCards(root, data, state, plan)];
  const drawForecast = beliefsAndForecast(root, data, state, plan);
  // A gesture that changed nothing is not a step to take back.
  const isSame = ({ allocation, bets }) => JSON.stringify([allocation, bets]) === JSON.stringify([state.allocation, state.bets]);

  function draw() {
    for (const drawPart of parts) drawPart();
    const isHidden = Boolean(forecastSwitch && !forecastSwitch.checked);
    root.classList.toggle("forecasting", Boolean(data.formula) && !isHidden);
    forecast = isHidden ? "" : drawForecast();
    const all = sum(data.resources.map((r) => moved(data, r, state.allocation[r])));
    write(find(".moved b"), points(all));
    find(".moved").classList.toggle("strained", all > (data.freePoints ?? Infinity) + 1e-6);
    write(find(".stopped"), stopped);
    find(".undo").setAttribute("aria-disabled", state.undo.every(isSame));
  }

  function restart(name) {
    const { bets } = plan.begin();
    // Taking an advisor's shares never takes or drops a bet.
    plan.change({ ...startFrom(data, name), ...(name === "now" || name === "draft" ? {} : { bets }) });
    plan.tell("");
  }

  function undo() {
    const last = state.undo.findLastIndex((step) => !isSame(step));
    if (last < 0) return;
    plan.change({ ...state.undo[last], undo: state.undo.slice(0, last) });
    plan.tell("Undone.");
  }

  function show(words, refusal = "") {
    if (sending) write(sending.querySelector(".waiting"), words);
    sending?.setAttribute("aria-busy", Boolean(words));
    write(find("[role=status]"), words);
    write(find(".refused"), refusal);
    if (!words) sending = null;
  }

  function handOver({ currentTarget, detail }, study = null) {
    // The second half of a double click may land on a button that the first half brought there.
    if (sending || detail > 1) return;
    const letters = new Set(state.rationale.toLowerCase().match(/\p{L}/gu));
    if (!study && reasons.required && letters.size < data.fewestLetters) {
      show("", "Give your reasons first, in a few words at least.");
      reasons.focus();
      // A phone's fixed foot may cover a box that the browser takes to be in view.
      reasons.scrollIntoView({ block: "center" });
      return;
    }
    const { allocation, rationale, bets, beliefs } = structuredClone(state);
    const suppositions = beliefs.suppositions.filter(({ size }) => size);
    sending = currentTarget;
    show("Sending…");
    send({ allocation, rationale, bets, ...beliefs, suppositions, study, bought: data.bought });
  }

  studyCards(root, handOver);
  find(".submit").onclick = (event) => handOver(event);
  find(".undo").onclick = undo;
  for (const button of root.querySelectorAll("[data-start]")) button.onclick = () => restart(button.dataset.start);
  reasons.value = state.rationale;
  reasons.oninput = () => plan.change({ rationale: reasons.value });
  if (forecastSwitch) {
    forecastSwitch.checked = !recall(HIDES_FORECAST);
    forecastSwitch.onchange = () => {
      keep(HIDES_FORECAST, !forecastSwitch.checked);
      draw();
    };
  }
  draw();
  root.classList.add("ready");

  const controls = () => [...root.querySelectorAll(".pane-plan :is(button, input, select, textarea, summary)")];
  if (state.bought !== data.bought) {
    plan.change({ bought: data.bought, pane: "plan" });
    find(".found.new")?.focus();
  } else {
    controls()[focus]?.focus({ preventScroll: true });
  }

  // New advice changes only the briefing and the proposals, so a slider or a keyboard in use is left alone.
  function takeMemos(html) {
    const next = Object.assign(document.createElement("template"), { innerHTML: html }).content.querySelector(".round-screen");
    const rest = (screen) => JSON.stringify({ ...JSON.parse(screen.dataset.roundScreen), starts: null });
    if (!next || rest(next) !== rest(root)) return false;
    data.starts = JSON.parse(next.dataset.roundScreen).starts;
    const opened = [...root.querySelectorAll(".pane-briefing details")].map(({ open }) => open);
    const folds = next.querySelectorAll(".pane-briefing details");
    if (folds.length === opened.length) folds.forEach((fold, n) => (fold.open = opened[n]));
    find(".pane-briefing").replaceChildren(...next.querySelector(".pane-briefing").children);
    find(".new-advice").hidden = state.pane === "briefing";
    return true;
  }

  return {
    takeMemos,
    waiting: (words) => show(words),
    refused: (why) => show("", why),
    done: () => show(""),
    focused: () => controls().indexOf(document.activeElement),
  };
}
