// Talking to the server. A post is sent again until it is answered, so each must be safe to repeat.

const room = document.body.dataset.room;
const KEPT = `boardroom-outbox-${room}`;
const PATIENCE = 35000;

export const pause = () => new Promise((done) => setTimeout(done, 1000 + 1500 * Math.random()));

// The server's answer, which may be a refusal. It throws if trying again could help.
export async function ask(path, query = {}, body, control = new AbortController()) {
  const sent = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const timer = setTimeout(() => control.abort(), body ? PATIENCE / 3 : PATIENCE);
  try {
    const answer = await fetch(`class/${path}?${new URLSearchParams({ room, ...query })}`, { ...sent, signal: control.signal });
    if (answer.status === 429 || answer.status >= 500) throw new Error(answer.statusText);
    return await answer.json();
  } finally {
    clearTimeout(timer);
  }
}

export async function deliver(path, body, onDelay) {
  for (;;) {
    try {
      return await ask(path, {}, body);
    } catch {
      onDelay();
      await pause();
    }
  }
}

// A plan stays here until the server has answered, through a reload or a closed tab.
// A browser that has no storage, or a full one, still sends it while the page is open.
export function keep(plan) {
  try {
    if (plan) localStorage.setItem(KEPT, JSON.stringify(plan));
    else localStorage.removeItem(KEPT);
  } catch {}
}

export function kept() {
  try {
    return JSON.parse(localStorage.getItem(KEPT));
  } catch {
    return null;
  }
}
