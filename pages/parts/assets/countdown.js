const HALF_A_YEAR = 180 * 86400;
const ASK_AGAIN = 8000;
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function wording(left, paused) {
  const seconds = Math.ceil(left);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  let time = `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  if (hours) time = hours < 48 ? `${hours} h ${minutes} min` : `${Math.floor(hours / 24)} days`;
  if (paused) return `Paused at ${time}`;
  return seconds > 0 ? `${time} left` : "Time is up";
}

function tick(timer) {
  const { left, paused, at } = timer.clock;
  const now = paused ? left : left - (Date.now() - at) / 1000;
  timer.textContent = left === null ? "" : wording(Math.max(now, 0), paused);
  timer.classList.toggle("urgent", left !== null && !paused && now < 30);
}

// The server holds each request until there is news, so an idle phone costs it next to nothing.
async function listen(timer) {
  let asked = { revision: -1, at: 0 };
  while (timer.isConnected) {
    const { team, revision } = timer.watch;
    try {
      const seen = Math.max(revision, asked.revision ?? 0);
      const answer = await fetch(`class-pulse?team=${team}&seen=${seen}`, {
        signal: AbortSignal.timeout?.(20000),
      });
      const status = await answer.json();
      timer.clock = { ...status, at: Date.now() };
      const stale = status.revision === null || status.revision > timer.watch.revision;
      // A request to redraw is lost if the connection is down just then.
      if (stale && (status.revision !== asked.revision || Date.now() - asked.at > ASK_AGAIN)) {
        asked = { revision: status.revision, at: Date.now() };
        timer.send("news", asked.at);
      }
      if (status.revision === null) await sleep(2000);
    } catch {
      await sleep(2000);
    }
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  const timer = parentElement.querySelector(".countdown");
  const before = timer.watch;
  Object.assign(timer, { watch: data, send: setTriggerValue, clock: { ...data, at: Date.now() } });
  tick(timer);
  if (!before) {
    const ticking = setInterval(() => (timer.isConnected ? tick(timer) : clearInterval(ticking)), 250);
    if (data.team) listen(timer);
  }
  if (data.cookie !== before?.cookie) {
    const secure = location.protocol === "https:" ? "; Secure" : "";
    document.cookie = `${data.cookie}; Path=/; Max-Age=${HALF_A_YEAR}; SameSite=Lax${secure}`;
  }
  if (data.screen !== before?.screen) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
}
