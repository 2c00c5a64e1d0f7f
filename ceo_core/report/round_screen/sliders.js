// The units' rows: one slider each, for one resource or for all three.
import { moved, shifted } from "./shares.js";
import { points, sum, write } from "./words.js";

// `plan.begin` opens a step that Undo takes back, `plan.change` draws and keeps, and `plan.tell`
// speaks to a screen reader. It returns the function that draws the rows.
export function sliders(root, data, state, plan) {
  const { floors, ceilings, names, max_move: most } = data.limits;
  const partner = root.querySelector(".partner");
  const chosen = () => (state.resource ? [state.resource] : data.resources);
  const mean = (table, unit) => sum(chosen().map((r) => table[r][unit])) / chosen().length;
  const reach = (r, unit) => Math.min(ceilings[r][unit], data.now[r][unit] + most);
  const scale = Math.ceil(Math.max(...data.resources.flatMap((r) => data.units.map((u) => reach(r, u)))));
  const tabs = [...root.querySelectorAll("[data-resource]")];
  const rows = [...root.querySelectorAll("[data-unit]")];
  // A drag is worked out afresh from where it began, so dragging back puts everything back.
  let began = null;

  function slide(unit, value) {
    began ??= plan.begin();
    const change = (value - Math.round(mean(began.allocation, unit))) * chosen().length;
    const other = partner.value === unit ? "" : partner.value;
    const { stop, ...changes } = shifted(data, began, unit, chosen(), change, other);
    plan.change(changes, stop);
  }

  function letGo(unit) {
    if (!began) return;
    const gain = (id) => mean(state.allocation, id) - mean(began.allocation, id);
    const others = data.units.filter((id) => id !== unit && gain(id));
    plan.tell(others.map((id) => `${names[id]} ${points(gain(id), true)}.`).join(" "));
    began = null;
  }

  for (const tab of tabs) tab.onclick = () => plan.change({ resource: tab.dataset.resource });
  partner.onchange = () => plan.change({});
  for (const row of rows) {
    const [unit, slider] = [row.dataset.unit, row.querySelector("[type=range]")];
    slider.max = scale;
    slider.oninput = () => slide(unit, slider.valueAsNumber);
    // A drag that a limit stopped where it began ends with no change event.
    slider.onchange = slider.onpointerup = slider.onkeyup = slider.onblur = () => letGo(unit);
    // The touch was the start of a scroll.
    slider.onpointercancel = () => {
      plan.change(began ?? {});
      began = null;
    };
    for (const button of row.querySelectorAll("[data-step]")) {
      button.onclick = () => {
        slide(unit, slider.valueAsNumber + Number(button.dataset.step));
        letGo(unit);
      };
    }
  }

  function drawRow(row) {
    const [unit, slider] = [row.dataset.unit, row.querySelector("[type=range]")];
    const marks = { share: state.allocation, now: data.now, low: floors, high: ceilings };
    for (const [name, table] of Object.entries(marks)) {
      row.style.setProperty(`--${name}`, Math.min(mean(table, unit) / scale, 1));
    }
    const gain = (r) => state.allocation[r][unit] - data.now[r][unit];
    row.querySelectorAll(".figure").forEach((figure, i) => {
      const resource = data.resources[i];
      const change = Math.round(gain(resource));
      figure.classList.toggle("chosen", chosen().includes(resource));
      figure.classList.toggle("cut", change < 0);
      write(figure.querySelector("b"), points(state.allocation[resource][unit]));
      write(figure.querySelector("small"), change ? points(change, true) : "");
    });
    const isLocked = mean(floors, unit) === mean(ceilings, unit);
    for (const control of row.querySelectorAll(".slide > *")) control.disabled = isLocked;
    row.classList.toggle("trading", partner.value === unit);
    slider.value = Math.round(mean(state.allocation, unit));
    slider.setAttribute("aria-label", `${names[unit]}: ${state.resource || "all three resources"}`);
    const said = (r) => `${state.allocation[r][unit]} ${r}, was ${points(data.now[r][unit])}`;
    slider.setAttribute("aria-valuetext", chosen().map(said).join("; "));
  }

  return () => {
    for (const tab of tabs) {
      const { resource } = tab.dataset;
      tab.setAttribute("aria-pressed", resource === state.resource);
      if (resource) write(tab.querySelector("i"), String(Math.round(moved(data, resource, state.allocation[resource]))));
    }
    rows.forEach(drawRow);
  };
}
