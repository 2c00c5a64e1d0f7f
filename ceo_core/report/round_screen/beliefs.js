// What the player expects, and the forecast that follows from it.
import { worth } from "./forecast.js";
import { money, sum, write } from "./words.js";

// An empty box states nothing, and a number past a limit becomes the limit.
function numberBox(box, value, set) {
  box.value = value ?? "";
  box.oninput = () => {
    const typed = box.valueAsNumber;
    const kept = Math.min(Math.max(typed, box.min), box.max);
    if (kept !== typed && !Number.isNaN(typed)) box.value = kept;
    set(Number.isNaN(typed) ? undefined : kept);
  };
  // Typing replaces the old figure, and what is no number does not stay on the screen.
  box.onfocus = () => box.select();
  box.onblur = () => {
    if (box.validity.badInput) box.value = "";
  };
  // The wheel would change a box that has the focus.
  box.onwheel = () => box.blur();
}

function suppositionRow(row, supposed, changed) {
  const [unit, size, starts, ends] = ["unit", "size", "starts", "ends"].map((name) => row.querySelector(`[name=${name}]`));
  const conditions = [...row.querySelectorAll("[name=condition]")];
  const stated = Object.entries(supposed.conditions).map(([id, wanted]) => `${wanted ? "+" : "-"}${id}`);
  const setKind = () => {
    row.classList.toggle("in-money", !unit.value);
    [size.min, size.max] = (unit.value ? size.dataset.percent : size.dataset.millions).split(" ");
  };
  [unit.value, starts.value, ends.value] = [supposed.unit ?? "", supposed.starts, supposed.ends];
  conditions.forEach((select, i) => (select.value = stated[i] ?? ""));
  setKind();
  numberBox(size, supposed.size || undefined, (typed) => {
    supposed.size = typed ?? 0;
    changed();
  });
  row.onchange = ({ target }) => {
    if (Number(starts.value) > Number(ends.value)) starts.value = ends.value = target.value;
    // One bet or risk can be a condition only once.
    const repeats = (select) => select !== target && select.value.slice(1) === target.value.slice(1);
    if (conditions.includes(target)) conditions.filter(repeats).forEach((select) => (select.value = ""));
    const chosen = conditions.map(({ value }) => value).filter(Boolean);
    Object.assign(supposed, {
      unit: unit.value || null,
      starts: Number(starts.value),
      ends: Number(ends.value),
      conditions: Object.fromEntries(chosen.map((value) => [value.slice(1), value[0] === "+"])),
    });
    setKind();
    size.oninput();
  };
}

function suppositions(root, data, beliefs, changed) {
  const list = root.querySelector(".suppositions");
  const adders = [...root.querySelectorAll("[data-suppose]")];
  const count = () => adders.forEach((adder) => (adder.disabled = beliefs.suppositions.length >= list.dataset.most));

  function show(supposed) {
    const row = list.appendChild(root.querySelector("template").content.firstElementChild.cloneNode(true));
    suppositionRow(row, supposed, changed);
    row.querySelector(".remove").onclick = () => {
      beliefs.suppositions.splice(beliefs.suppositions.indexOf(supposed), 1);
      row.remove();
      count();
      changed();
      adders.at(-1).focus();
    };
    count();
    return row;
  }

  beliefs.suppositions.forEach(show);
  for (const adder of adders) {
    adder.onclick = ({ detail }) => {
      if (detail > 1) return;
      const conditions = adder.dataset.suppose ? { [adder.dataset.suppose]: true } : {};
      const supposed = { unit: data.units[0], size: 0, conditions, starts: data.round, ends: data.rounds };
      beliefs.suppositions.push(supposed);
      const row = show(supposed);
      row.querySelector("select").focus({ preventScroll: true });
      row.scrollIntoView({ block: "nearest" });
      changed();
    };
  }
}

// It returns the function that draws the forecast, which in turn returns it in words.
export function beliefsAndForecast(root, data, state, plan) {
  const changed = () => plan.change({});
  for (const box of root.querySelectorAll("[data-belief]")) {
    const [stated, id] = [state.beliefs[box.dataset.belief], box.dataset.of];
    numberBox(box, stated[id], (typed) => {
      if (typed === undefined) delete stated[id];
      else stated[id] = typed;
      changed();
    });
    box.onchange = () => plan.tell("");
  }
  if (!data.formula) return () => "";
  suppositions(root, data, state.beliefs, changed);

  return () => {
    const own = worth(data, state, state.beliefs);
    const still = worth(data, { allocation: data.now, bets: [] }, state.beliefs);
    const gain = (causes) => sum(causes.map((cause) => (own[cause] ?? 0) - (still[cause] ?? 0)));
    const show = (element, amount) => {
      write(element, money(amount, data.currency, true));
      element.dataset.sign = Math.sign(Math.round(amount * 1000));
    };
    for (const part of root.querySelectorAll("[data-causes]")) show(part, gain(part.dataset.causes.split(" ")));
    const total = gain(Object.keys(own));
    show(root.querySelector(".gain"), total);
    write(root.querySelector(".still"), money(sum(Object.values(still)), data.currency));
    return `Forecast: ${money(total, data.currency, true)} against standing still.`;
  };
}
