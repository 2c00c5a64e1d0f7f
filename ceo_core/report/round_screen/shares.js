// Changing a plan one point at a time, so that it is legal after every step. The server still
// checks it. `touched` lists the units that the player has set, oldest first: for each resource, and
// apart from those for all three, since a rough first pass should not stiffen the refining.
import { points, sum } from "./words.js";

const EPSILON = 1e-6;

export function moved(data, resource, shares) {
  return sum(data.units.map((unit) => Math.abs(shares[unit] - data.now[resource][unit]))) / 2;
}

function fits(data, resource, unit, share) {
  return data.limits.floors[resource][unit] <= share && share <= data.limits.ceilings[resource][unit];
}

export function isLegal(data, resource, shares) {
  return (
    sum(data.units.map((unit) => shares[unit])) === 100 &&
    data.units.every((unit) => fits(data, resource, unit, shares[unit])) &&
    moved(data, resource, shares) <= data.limits.max_move + EPSILON
  );
}

function limitOf(data, resource, unit, by) {
  const { names, floors, ceilings } = data.limits;
  const [low, high] = [floors[resource][unit], ceilings[resource][unit]];
  const rule = low === high ? `is locked at ${low}` : by < 0 ? `needs at least ${low}` : `takes at most ${high}`;
  return `${names[unit]} ${rule} points of ${resource}.`;
}

// One point to or from `unit`. It returns why not, if a limit is in the way.
function stepOnce(data, { first, shares, touched }, resource, unit, by, partner) {
  if (!fits(data, resource, unit, shares[unit] + by)) return limitOf(data, resource, unit, by);
  const others = partner ? [partner] : data.units.filter((other) => other !== unit);
  const able = others.filter((other) => fits(data, resource, other, shares[other] - by));
  if (partner && !able.length) return limitOf(data, resource, partner, -by);
  if (!able.length) return `The other units are at their limits of ${resource}.`;
  // Units that were left alone go first, in proportion to their size. Then the one set longest ago.
  const size = (other) => first[other] + 1;
  const used = (other) => (Math.abs(shares[other] + 1 - size(other)) + 0.5) / size(other);
  const alone = able.filter((other) => !touched.includes(other)).sort((a, b) => used(a) - used(b));
  for (const other of alone.length ? alone : touched.filter((each) => able.includes(each))) {
    const step = { [unit]: shares[unit] + by, [other]: shares[other] - by };
    if (!isLegal(data, resource, { ...shares, ...step })) continue;
    Object.assign(shares, step);
    return "";
  }
  return `At most ${points(data.limits.max_move)} points of ${resource} can move in a round.`;
}

// The plan after `unit` gains `change` points, dealt out over `resources`, and what stopped it.
export function shifted(data, before, unit, resources, change, partner) {
  const allocation = structuredClone(before.allocation);
  const mode = resources.length > 1 ? "all" : resources[0];
  const touched = before.touched[mode] ?? [];
  const by = Math.sign(change);
  const open = [...resources];
  let stop = "";
  for (let left = Math.abs(change); left && open.length; ) {
    const resource = open.shift();
    const held = { first: before.allocation[resource], shares: allocation[resource], touched };
    stop = stepOnce(data, held, resource, unit, by, partner);
    if (stop) continue;
    open.push(resource);
    left -= 1;
  }
  const later = change ? [...touched.filter((other) => other !== unit), unit] : touched;
  return { allocation, touched: { ...before.touched, [mode]: later }, stop };
}
