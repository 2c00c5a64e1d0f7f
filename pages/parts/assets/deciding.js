// Streamlit's side of the round screen. It follows that screen's own script, which has `mount`.
const SEND_AGAIN = 4000;
const hosts = new WeakMap();

// A tap is dropped while the connection is down, so it is repeated until the server takes the
// screen away or answers. A plan that arrives twice counts once.
function deliver(host, entry, ticket, tries = 0) {
  if (host.ticket !== ticket || !host.box.isConnected) return;
  if (tries) host.screen.waiting("Still sending…");
  host.trigger("plan", { entry, ticket });
  setTimeout(deliver, SEND_AGAIN, host, entry, ticket, tries + 1);
}

export default function ({ parentElement, data, setTriggerValue }) {
  const box = parentElement.querySelector(".deciding");
  if (!hosts.has(box)) hosts.set(box, { box });
  const host = Object.assign(hosts.get(box), { trigger: setTriggerValue });
  if (host.html !== data.html) {
    const focus = host.screen?.focused();
    box.innerHTML = host.html = data.html;
    host.screen = mount(box.firstElementChild, {
      focus,
      send: (entry) => deliver(host, entry, (host.ticket = Date.now())),
    });
  }
  if (host.ticket && data.answer?.ticket === host.ticket) {
    host.ticket = null;
    host.screen.refused(data.answer.refusal);
  }
}
