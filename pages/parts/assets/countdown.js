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
  const words = left === null ? "" : wording(Math.max(now, 0), paused);
  if (words !== timer.words) timer.textContent = timer.words = words;
  timer.classList.toggle("urgent", left !== null && !paused && now < 30);
}

export function countDown(timer, clock) {
  timer.clock = { ...clock, at: Date.now() };
  timer.ticking ??= setInterval(() => (timer.isConnected ? tick(timer) : clearInterval(timer.ticking)), 250);
  tick(timer);
}

// The host's pages use this file as a Streamlit component.
export default ({ parentElement, data }) => countDown(parentElement.querySelector(".countdown"), data);
