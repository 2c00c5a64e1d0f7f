// Prices a plan with the formula that the engine wrote (ceo_core/engine/board/formula.py).
import { sum } from "./words.js";

function height(amount, pieces) {
  let [reached, start] = [0, 0];
  for (const [end, slope] of pieces) {
    if (amount <= end) return reached + slope * (amount - start);
    [reached, start] = [reached + slope * (end - start), end];
  }
  return reached;
}

// What a plan earns over the rounds left, by cause, if the player's beliefs are right.
export function worth(data, { allocation, bets }, { chances, expects, suppositions }) {
  const { steps, parts, weights } = data.formula;
  const values = [1, ...data.resources.flatMap((r) => data.units.map((unit) => allocation[r][unit]))];
  const total = (terms) => sum(terms.map(([place, weight]) => values[place] * weight));
  for (const [terms, pieces] of steps) {
    values.push(pieces ? height(total(terms), pieces) : Math.max(total(terms), 0));
  }

  const yes = new Map(Object.entries({ ...data.baseRates, ...chances }));
  for (const bet of bets) yes.set(bet, 100);
  const chance = (conditions = {}) =>
    Object.entries(conditions).reduce((product, [id, wanted]) => {
      const likely = (yes.get(id) ?? 0) / 100;
      return product * (wanted ? likely : 1 - likely);
    }, 1);
  const always = Object.entries(expects).map(([unit, size]) => ({ unit, size, starts: 1, ends: Infinity }));
  const supposed = (unit, round) =>
    sum(
      [...always, ...suppositions]
        .filter((each) => each.unit === unit && each.starts <= round && round <= each.ends)
        .map((each) => each.size * chance(each.conditions)),
    );

  const causes = { deal: sum(Object.entries(weights).map(([round, times]) => times * supposed(null, round))) };
  for (const { round, cause, terms, unit, conditions } of parts) {
    const times = chance(conditions) + (unit ? supposed(unit, round) / 100 : 0);
    causes[cause] = (causes[cause] ?? 0) + total(terms) * times;
  }
  return causes;
}
