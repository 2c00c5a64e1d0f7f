// The checks here mirror ceo_core/engine/limits.py, to answer at once. They decide nothing.
const EPSILON = 1e-6;
const SEND_AGAIN = 4000;
const editors = new WeakMap();

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const points = (number) => String(Math.round(number * 10) / 10);
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function review(data, resource, shares) {
  const { floors, ceilings, max_move: most } = data.limits;
  const left = 100 - sum(Object.values(shares));
  const moved = sum(data.units.map(({ id }) => Math.abs(shares[id] - data.now[resource][id]))) / 2;
  const balance = left > 0 ? `${left} left` : left < 0 ? `${-left} over` : "";
  const problems = left ? [`${capitalised(resource)} adds up to ${100 - left}, not 100.`] : [];
  const broken = new Set();
  for (const { id, name } of data.units) {
    const [low, high] = [floors[resource][id], ceilings[resource][id]];
    if (shares[id] >= low && shares[id] <= high) continue;
    const rule = shares[id] < low ? `needs at least ${low}` : `takes at most ${high}`;
    problems.push(`${name} ${rule} points of ${resource}.`);
    broken.add(id);
  }
  if (moved > most + EPSILON) {
    problems.push(`This moves ${points(moved)} points of ${resource}; the limit is ${most}.`);
  }
  return { moved, balance, problems, broken };
}

// Storage can be switched off or full. The editor then works without it.
function recall(data) {
  const choices = { bets: data.draftBets, chances: data.draftChances };
  try {
    const saved = JSON.parse(sessionStorage.getItem(data.store));
    const fits = (r) => data.units.every(({ id }) => Number.isInteger(saved.allocation[r][id]));
    if (data.resources.every(fits)) return { ...choices, ...saved };
  } catch {}
  const start = data.starts[0].allocation;
  const allocation = structuredClone(start);
  return { ...choices, allocation, start, rationale: "", resource: data.resources[0] };
}

function keep(data, state) {
  try {
    sessionStorage.setItem(data.store, JSON.stringify(state));
  } catch {}
}

// A tap steps once, and a held button goes on stepping.
function stepper(button, step) {
  let timer;
  let repeated = false;
  const repeat = () => {
    if (button.disabled || !button.isConnected) return;
    repeated = true;
    step();
    timer = setTimeout(repeat, 90);
  };
  button.onpointerdown = (event) => {
    repeated = false;
    if (event.button === 0) timer = setTimeout(repeat, 450);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    if (!repeated || event.detail === 0) step();
  };
}

function studyCard(card, { id, title, text, price }, buy) {
  const [opener, confirm, cancel, pay] = [".buy", ".confirm", ".cancel", ".pay"].map((part) =>
    card.querySelector(part),
  );
  const ask = (asking) => {
    [opener.hidden, confirm.hidden] = [asking, !asking];
    (asking ? cancel : opener).focus();
  };
  card.querySelector("b").textContent = title;
  card.querySelector("small").textContent = text;
  opener.textContent = `Buy for ${price}`;
  opener.ariaLabel = `Buy for ${price}: ${title}`;
  confirm.ariaLabel = card.querySelector("p").textContent =
    `Pay ${price} now? You read the finding before you decide.`;
  opener.onclick = () => ask(true);
  cancel.onclick = () => ask(false);
  pay.onclick = () => buy(id);
  return (sending) => {
    pay.textContent = sending?.study === id ? sending.label : `Pay ${price}`;
    opener.disabled = cancel.disabled = Boolean(sending?.study);
  };
}

function betCard(card, { id, title, terms, excludes }, state, change) {
  const input = card.querySelector("input");
  card.querySelector("b").textContent = title;
  input.onchange = () => {
    const others = state.bets.filter((other) => other !== id);
    const fitting = others.filter((other) => !excludes.includes(other));
    change({ bets: input.checked ? [...fitting, id] : others });
  };
  return (backers) => {
    const advice = backers.length ? ` Advised by: ${backers.join(", ")}.` : "";
    card.querySelector("small").textContent = terms + advice;
    input.checked = state.bets.includes(id);
  };
}

// An empty box states no chance. What is not a percentage is put back.
function chanceRow(row, { id, title }, state, change) {
  const input = row.querySelector("input");
  row.querySelector("span").textContent = title;
  input.ariaLabel = `Your chance of yes, in percent: ${title}`;
  input.value = state.chances[id] ?? "";
  input.oninput = () => {
    if (!/^\d*$/.test(input.value) || input.value > 100) input.value = state.chances[id] ?? "";
    change({ chances: { ...state.chances, [id]: input.value ? Number(input.value) : undefined } });
  };
}

function build(root, data, send) {
  const find = (selector, within = root) => within.querySelector(selector);
  const copy = (name) => find(`template.${name}`).content.firstElementChild.cloneNode(true);
  const add = (name, list) => find(list).appendChild(copy(name));
  const state = recall(data);
  let ticket = null;
  let sending = null;
  let latest = data;

  // A tap is dropped while the connection is down, so it is repeated until the server takes the
  // editor away or answers. A plan that arrives twice counts once.
  function submit(own, tries) {
    if (sending?.ticket !== own || !root.isConnected) return;
    sending.label = tries ? "Still sending…" : "Sending…";
    draw();
    const { allocation, rationale, bets } = state;
    const chances = JSON.parse(JSON.stringify(state.chances));
    const { study, bought } = sending;
    send("plan", { allocation, rationale, bets, chances, study, bought, ticket: own });
    setTimeout(submit, SEND_AGAIN, own, tries + 1);
  }

  function handIn(study) {
    keep(data, state);
    sending = { ticket: Date.now(), study, bought: latest.bought };
    submit(sending.ticket, 0);
  }

  function change(changes) {
    if (!changes.resource) sending = null;
    Object.assign(state, changes);
    keep(data, state);
    draw();
  }

  function setShare(id, share) {
    state.allocation[state.resource][id] = Math.min(Math.max(share, 0), 100);
    ticket = null;
    change({});
  }

  let starts = [];
  let offered = "";

  // A team's advice comes in while its CEO is editing.
  function offer(plans) {
    if (JSON.stringify(plans) === offered) return;
    offered = JSON.stringify(plans);
    starts = plans.map(({ label, allocation }) => {
      const button = element("button", label);
      button.style.setProperty("--c", `var(--${label.toLowerCase().slice(0, 3)}, var(--navy))`);
      button.onclick = () => change({ allocation: structuredClone(allocation), start: allocation });
      return { button, allocation };
    });
    find(".starts").replaceChildren(find(".starts span"), ...starts.map(({ button }) => button));
    draw();
  }

  const studies = data.studies.map((study) => studyCard(add("study", ".studies"), study, handIn));
  const bets = data.bets.map((bet) => betCard(add("bet", ".bets"), bet, state, change));
  for (const risk of data.risks) chanceRow(add("chance", ".chances"), risk, state, change);

  // The briefing changes within a round when a study is bought, here or in another tab.
  function showFindings() {
    const box = find(".findings");
    find(".studies").hidden = latest.studies.length === 0;
    if (box.childElementCount === latest.findings.length) return;
    box.replaceChildren(
      ...latest.findings.map(({ title, text }) => {
        const finding = element("p", text);
        finding.prepend(element("b", `Found: ${title}`));
        return finding;
      }),
    );
    if (latest !== data) box.focus();
  }

  const tabs = data.resources.map((resource) => {
    const button = copy("resource");
    find("b", button).textContent = capitalised(resource);
    button.onclick = () => change({ resource });
    find(".resources").append(button);
    return { button, resource };
  });

  const rows = data.units.map(({ id, name, colour }) => {
    const row = copy("unit");
    const input = find("input", row);
    const step = (by) => setShare(id, state.allocation[state.resource][id] + by);
    row.style.setProperty("--c", colour);
    find("b", row).textContent = name;
    stepper(find(".less", row), () => step(-1));
    stepper(find(".more", row), () => step(1));
    input.onfocus = () => input.select();
    // What is not a whole number is put back, rather than guessed at.
    input.oninput = () => (/^\d*$/.test(input.value) ? setShare(id, Number(input.value)) : draw());
    input.onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(event.shiftKey ? 5 * by : by);
    };
    find(".units").append(row);
    return { row, input, id, name };
  });

  function drawRow({ row, input, id, name }, broken) {
    const { resource } = state;
    const [share, now] = [state.allocation[resource][id], data.now[resource][id]];
    const [low, high] = [data.limits.floors[resource][id], data.limits.ceilings[resource][id]];
    const bounds = low === high ? ["locked"] : [low > 0 && `min ${low}`, high < 100 && `max ${high}`];
    const gap = Number(points(share - now));
    find("small", row).textContent = [`now ${points(now)}`, ...bounds].filter(Boolean).join(" · ");
    find(".change", row).textContent = gap > 0 ? `+${gap}` : gap < 0 ? `−${-gap}` : "";
    find(".less", row).ariaLabel = `Less ${resource} for ${name}`;
    find(".more", row).ariaLabel = `More ${resource} for ${name}`;
    for (const control of row.querySelectorAll("button, input")) control.disabled = low === high;
    input.ariaLabel = `${capitalised(resource)} for ${name}`;
    input.ariaInvalid = broken.has(id);
    if (input.value !== String(share)) input.value = share;
  }

  function draw() {
    const reviews = Object.fromEntries(
      data.resources.map((r) => [r, review(data, r, state.allocation[r])]),
    );
    for (const { button, allocation } of starts) {
      const same = (r) => data.units.every(({ id }) => allocation[r][id] === state.allocation[r][id]);
      button.ariaPressed = data.resources.every(same);
    }
    for (const { button, resource } of tabs) {
      const { moved, balance, problems } = reviews[resource];
      button.ariaPressed = resource === state.resource;
      button.classList.toggle("faulty", problems.length > 0);
      find("small", button).textContent =
        balance || (problems.length ? "breaks a limit" : `${points(moved)} of ${data.limits.max_move} moved`);
    }
    for (const row of rows) drawRow(row, reviews[state.resource].broken);

    for (const drawStudy of studies) drawStudy(sending);
    bets.forEach((drawBet, i) => drawBet(latest.bets[i].backers));
    const taken = data.bets.filter(({ id }) => state.bets.includes(id)).map(({ title }) => `“${title}”`);
    find(".taking").textContent = taken.length ? `Bets on ${taken.join(" and ")}. This cannot be undone.` : "";

    const moved = sum(Object.values(reviews).map((each) => each.moved));
    const free = data.freePoints;
    const strained = free !== null && moved > free + EPSILON;
    const strain = strained
      ? `: ${points(moved - free)} of them will cost strain`
      : `; strain costs money above ${points(free)}`;
    const total = `${points(moved)} ${Number(points(moved)) === 1 ? "point" : "points"}`;
    find(".moved").textContent = `${total} moved${free === null ? "" : strain}.`;
    find(".moved").classList.toggle("strained", strained);

    const problems = Object.values(reviews).flatMap((each) => each.problems);
    find(".problems").replaceChildren(...problems.map((problem) => element("li", problem)));
    find(".fix").disabled = problems.length === 0;
    find(".submit").disabled = problems.length > 0;
    find(".submit").textContent = sending && !sending.study ? sending.label : data.labels.submit;
  }

  find(".promises").append(...data.promises.map((promise) => element("li", promise)));
  const words = find("textarea");
  words.placeholder = words.ariaLabel = data.labels.words;
  words.maxLength = data.longestRationale;
  words.value = state.rationale;
  words.oninput = () => change({ rationale: words.value });
  find(".submit").onclick = () => handIn(null);
  find(".fix").onclick = () => {
    ticket = Date.now();
    send("fix", { allocation: state.allocation, start: state.start, ticket });
  };

  return (received) => {
    const { starts: plans, fixed, answered, bought } = (latest = received);
    offer(plans);
    showFindings();
    if (sending && (sending.ticket === answered || sending.bought !== bought)) change({});
    draw();
    if (!fixed || fixed.ticket !== ticket) return;
    ticket = null;
    change({ allocation: fixed.allocation });
  };
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".editor");
  if (!editors.has(root)) editors.set(root, {});
  const editor = editors.get(root);
  editor.send = setTriggerValue;
  editor.receive ??= build(root, data, (name, value) => editor.send(name, value));
  editor.receive(data);
}
