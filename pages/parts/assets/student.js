// A student's page. The server draws every screen; this swaps its parts in and sends its forms.
// Nothing is read back from the page's text, which a browser's translation may have changed.
import { countDown } from "./countdown.js";
import { forgetDrafts, restoreDrafts } from "./drafts.js";
import { ask, deliver, keep, kept, pause } from "./outbox.js";
import { mount } from "./round.js";

const PARTS = ["badge", "first", "above", "main", "below", "foot"];
const FORMS = ["round", "revise"];
const OPEN = [...FORMS, "sent"];
const DUE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const byId = (id) => document.getElementById(id);

let screen = JSON.parse(document.body.dataset.screen);
let form = null; // The round's form, while it is shown.
let changing = ""; // The round whose plan is in, and is being changed.
let sending = false;
let requests = 0; // Rises with each tap that asks for a screen. Older news of that round is dropped.

// The parts that came with the page. Drawing one again unchanged would empty its half-filled form.
let loaded = Object.fromEntries(PARTS.map((name) => [name, byId(name).innerHTML]));

function isShown(name, html = "") {
  if (!loaded) return html === (screen.parts[name] ?? "");
  return Object.assign(document.createElement("template"), { innerHTML: html }).innerHTML === loaded[name];
}

function show(next) {
  if (next.parts) {
    const isNew = ["stage", "round", "seat"].some((key) => next[key] !== screen[key]);
    const focus = isNew ? null : { id: document.activeElement?.id, token: form?.focused() };
    const [typing, hadForm] = [document.activeElement, Boolean(form)];
    for (const name of PARTS) {
      if (!isNew && isShown(name, next.parts[name])) continue;
      if (!isNew && name === "main" && form?.takeMemos(next.parts.main)) continue;
      byId(name).innerHTML = next.parts[name] ?? "";
      if (name === "main") form = null;
    }
    if (!FORMS.includes(next.stage) || next.round !== changing) changing = "";
    [screen, loaded] = [next, null];
    arrange(focus?.token);
    restoreDrafts(typing);
    if (isNew || hadForm !== Boolean(form)) scrollTo(0, 0);
    else if (document.activeElement === document.body) byId(focus.id)?.focus();
  }
  Object.assign(screen, { seen: next.seen, clock: next.clock });
  showClock(screen.clock ?? { left: null });
  // A round can stay open after this seat's time is up, and the teacher can add more.
  const isOutOfDate = screen.clock?.left === 0 ? OPEN.includes(screen.stage) : screen.stage === "stopped";
  if (!next.parts && isOutOfDate) refresh();
}

// The part called "first" is shown alone, until the student goes on from it.
function arrange(focus) {
  const isFirst = byId("first").childElementCount > 0 && !sending && history.state?.past !== `${screen.seat} ${screen.round}`;
  byId("first").hidden = !isFirst;
  byId("above").hidden = byId("main").hidden = isFirst;
  document.body.dataset.stage = isFirst ? "first" : screen.stage;
  const element = byId("main").querySelector(".round-screen");
  if (element && !isFirst && !form) {
    const { seat, round, stage } = screen;
    form = mount(element, { send: (entry) => handIn({ seat, round, stage, entry }), focus });
    if (sending) form.waiting("Sending…");
  }
}

function showClock(clock) {
  countDown(document.querySelector(".countdown"), clock);
  const due = screen.homework && clock.due && new Date(1000 * clock.due).toLocaleString([], DUE);
  document.querySelector(".due").textContent = due ? `Due ${due}` : "";
}

function refuse(reason) {
  byId("refusal").textContent = reason ?? "";
  byId("refusal").hidden = !reason;
}

// Gives the server's refusal, if there is one.
async function post(name, body, onDelay = () => {}) {
  sending = true;
  refuse(null);
  const answer = await deliver(name, body, () => {
    byId("sending").hidden = false;
    onDelay();
  });
  sending = false;
  requests += 1;
  byId("sending").hidden = true;
  return answer;
}

async function handIn(plan) {
  if (sending) return;
  keep(plan);
  const answer = await post("plan", plan, () => form?.waiting("Still sending…"));
  keep(null);
  if (!answer.refusal) {
    form?.done();
    if (!plan.entry.study) changing = "";
    return changing ? refresh() : show(answer);
  }
  // The reason may be that the screen was out of date.
  await refresh();
  if (form && screen.round === plan.round && screen.stage === plan.stage && screen.seat === plan.seat) return form.refused(answer.refusal);
  form?.done();
  refuse(answer.refusal);
}

async function refresh() {
  const asked = (requests += 1);
  try {
    const answer = await ask("screen", { changing });
    if (answer.refusal) refuse(answer.refusal);
    else if (asked === requests) show(answer);
  } catch {
    // `follow` then asks for the whole screen, until it comes.
    screen.seen = "";
    byId("offline").hidden = false;
  }
}

// The server holds each request until there is news.
async function follow() {
  for (;;) {
    const asked = requests;
    const needsServer = screen.seat || screen.stage === "unavailable" || !byId("offline").hidden;
    if (document.hidden || !needsServer) {
      await pause();
      continue;
    }
    try {
      const answer = await (screen.seen ? ask("news", { seen: screen.seen, changing }) : ask("screen", { changing }));
      byId("offline").hidden = true;
      if (answer.refusal) refuse(answer.refusal);
      const isLater = answer.seat === screen.seat && answer.round > screen.round;
      if (answer.refusal || sending) await pause();
      else if (asked === requests || isLater) show(answer);
    } catch {
      byId("offline").hidden = sending;
      await pause();
    }
  }
}

document.addEventListener("submit", async (event) => {
  const name = event.target.dataset.post;
  if (!name) return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  // An advisor may tap the next note before the last has been answered.
  while (sending && "queue" in event.target.dataset) await new Promise((done) => setTimeout(done, 50));
  if (sending) return;
  const answer = await post(name, fields);
  // A form whose drafts outlast a redraw can be brought up to date, in case that was the reason.
  if (answer.refusal && event.target.querySelector("[data-draft]")) await refresh();
  if (answer.refusal) return refuse(answer.refusal);
  show(answer);
  // Half-made plans and answers must not wait for whoever uses this browser next.
  if (name !== "sign-out") return;
  forgetDrafts();
  sessionStorage.clear();
});

document.addEventListener("click", (event) => {
  const wanted = event.target.closest("[data-go]")?.dataset.go;
  if (!wanted) return;
  refuse(null);
  if (wanted === "main") {
    history.replaceState({ past: `${screen.seat} ${screen.round}` }, "");
    arrange();
    scrollTo(0, 0);
  } else {
    changing = wanted === "change" ? screen.round : "";
    refresh();
  }
});

// The second half of a double click would land on whatever the first half brought.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 1) document.firstClicked = event.target;
    if (event.detail < 2 || document.firstClicked?.checkVisibility?.() !== false) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

// A phone that was asleep, or a page that Back brought out of the cache, may be far behind.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && screen.seat && !sending) refresh();
});

const top = document.querySelector(".top");
new ResizeObserver(() => document.documentElement.style.setProperty("--above", `${top.offsetHeight}px`)).observe(top);

const waiting = kept();
if (waiting) {
  byId("sending").hidden = false;
  handIn(waiting);
}
arrange();
restoreDrafts();
showClock(screen.clock ?? { left: null });
follow();
