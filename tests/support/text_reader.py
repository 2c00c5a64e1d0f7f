"""A careful reader: it rebuilds a generated case from one briefing's text, and from nothing else.

It knows English as far as the word banks' sentences go, and the rules that every briefing states.
It keeps nothing from one round to the next, and never sees the scenario.
"""

import re

from ceo_core import Plan
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.belief import Belief
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, position_after
from ceo_core.engine.world.variant import World
from ceo_core.library.generator.draft import bank

N, WHEN = r"(\d+(?:\.\d+)?)", r"in rounds? (\d)(?: (?:to|and) (\d))?"
MONEY, THREE = rf".{N}M", rf"{N}/{N}/{N}"


def pattern(words, **groups):
    """A bank's sentence as a regular expression. Blanks that are not given match any words."""
    parts = re.split(r"\{(\w+)\}", words)
    return "".join(
        groups.get(x, r"[^.\n]+?") if i % 2 else re.escape(x) for i, x in enumerate(parts)
    )


def numbers(regex, text):
    return [float(x) for x in re.search(regex, text).groups()]


def by_resource(values):
    return dict(zip(RESOURCES, map(float, values), strict=True))


def section(text, title):
    found = re.search(rf"## {title}.*\n((?:- .*\n)+)", text)
    return found[1] if found else ""


class Reader:
    def __init__(self, text):
        self.text = text
        self.round, self.rounds = map(int, numbers(r"News for round (\d) of (\d)", text))
        self.ids = dict(re.findall(r"- (.+) \(id: (\S+)\)", section(text, "Units")))
        self.unit = f"({'|'.join(self.ids)})"
        self.risk = re.search(rf"\(id: (\S+)\) In the past, {N} of {N} .* round (\d)", text)

    def plan(self):
        world = self.world()
        position = position_after(world, self.earlier_moves())
        planner, belief = Planner(world, position), Belief({}, assumed=self.chances())
        if study := self.study_worth_buying(planner, belief):
            return Plan(position.allocation, study=study)
        best = planner.best(belief)
        return Plan(best.allocation, bets=best.bets)

    def world(self):
        text, named = self.text, {"title": "-", "says": "-"}
        terms = [*self.claims(), *self.news(), *self.limits()]
        bets = re.findall(rf"\(id: (\S+)\).* It costs {MONEY}", section(text, "Bets on offer"))
        (move_cost,) = numbers(rf"every point moved costs {MONEY}", text)
        limit, cost = numbers(rf"strain above {N} costs {MONEY}", text)
        risk = {"happened": 1, "out_of": 2, "if_yes": "-", "if_no": "-", **named}
        return World(
            **dict.fromkeys(("id", "title", "company", "industry", "summary", "story"), "read"),
            tier="easy",
            seed=0,
            rules={"move_cost": move_cost, "strain_limit": limit, "strain_cost": cost},
            units=[*self.units()],
            advisors={},
            news=["-"] * self.rounds,
            facts=[{"id": f"f{i}", "holder": "news", **named, **t} for i, t in enumerate(terms)],
            risks=[{"id": self.risk[1], "settles": self.risk[4], **risk}] if self.risk else [],
            bets=[
                {"id": id, "price": price, "starts": self.round, **named}
                | {"excludes": [other for other, _ in bets if other != id and "rules out" in text]}
                for id, price in bets
            ],
        )

    def units(self):
        for name, id in self.ids.items():
            line = re.search(rf"- {name} \(id.*", self.text)[0]
            earnings, *x = numbers(rf"plan: {MONEY} on {THREE}, at .{THREE}M", line)
            trend = re.search(rf"(Grows|Shrinks) {N}%", line)
            floors = re.findall(r"([a-z, ]+) at least (\d+)", line)
            yield {
                "id": id,
                "name": name,
                "about": "-",
                "earnings": earnings,
                "start": by_resource(x[:3]),
                "returns": by_resource(x[3:]),
                "growth": float(trend[2]) * (1 if trend[1] == "Grows" else -1) if trend else 0,
                "builds": numbers(rf"Closes {N}% of the gap", line)[0],
                "floor": {r: int(low) for said, low in floors for r in RESOURCES if r in said},
            }

    def earlier_moves(self):
        for line in re.findall(r"- Round \d: .*", self.text):
            held = {id: numbers(f"{name} {THREE}", line) for name, id in self.ids.items()}
            yield Move({r: {id: x[i] for id, x in held.items()} for i, r in enumerate(RESOURCES)})

    def effect(self, words):
        """The change in earnings, or the floor, that these words tell of."""
        first, last = re.search(WHEN, words).groups()
        unit, when = self.ids[re.search(self.unit, words)[1]], {"starts": first}
        when["ends"] = last or first
        if floor := re.search(rf"point of (\w+) below {N} in .* costs {MONEY}", words):
            fields = dict(zip(("resource", "level", "penalty"), floor.groups(), strict=True))
            return {"kind": "floor", "units": [unit], **fields, **when}
        size, way = re.search(rf"{N}% (more|less|above|below)", words).groups()
        change = float(size) * (1 if way in ("more", "above") else -1)
        return {"kind": "earnings", "unit": unit, "change": change, **when}

    def claims(self):
        for story in (s for kind in ("rises", "falls", "floors") for s in bank("claims")[kind]):
            told = rf"(?:{pattern(story['says'])}|{re.escape(story['title'])}:) (.*?{WHEN})"
            if not (said := re.search(told, self.text)):
                continue
            (bar,) = numbers(pattern(story["needs"], bar=N), self.text)
            (figure,) = numbers(pattern(story["has"], figure=N), self.text)
            if figure >= bar if "at least" in story["needs"] else figure <= bar:
                heads = re.findall(
                    r"(?:Memo from .*|Minutes of .*?), (C.O)", self.text[: said.end()]
                )
                effect = self.effect(said[1])
                if "change" in effect:
                    effect["change"] *= self.comes_true(heads[-1], effect["change"])
                yield effect

    def comes_true(self, role, change):
        line = re.search(rf"The {role}'s past forecasts.*", self.text)
        pairs = re.findall(r"said (\S+)%, was (\S+)%", line[0]) if line else []
        alike = [(float(a), float(b)) for a, b in pairs if float(a) * change > 0]
        return sum(b for _, b in alike) / sum(a for a, _ in alike) if alike else 1

    def news(self):
        """Public changes in earnings. Those that can no longer act are not in a briefing."""
        news = section(self.text, "News for") + section(self.text, "Earlier news")
        for line in re.findall(r"- (.* earns \d+% .*)", news):
            effect = self.effect(line)
            for story in bank("events")["risks"] if self.risk else ():
                for side, words in (("only_if", "happens"), ("unless", "fails")):
                    if re.search(rf"[Ii]f {story['nouns'][words]},", line):
                        effect[side] = [self.risk[1]]
            offers = section(self.text, "Bets on offer")
            for bet in bank("events")["bets"]:
                offer = re.search(rf"{pattern(bet['title'])} \(id: (\S+)\)", offers)
                if offer and re.match(f"With {pattern(bet['deed'], site=self.site())},", line):
                    effect["only_if"] = [*effect.get("only_if", []), offer[1]]
            yield effect

    def site(self):
        return "(?:" + "|".join(trade["nouns"]["site"] for trade in bank("industries")) + ")"

    def limits(self):
        unit, ids, text = self.unit, self.ids, self.text
        leaning = rf"{unit} depends on {unit}: it can use {N} (\w+) for each (\w+) point there"
        for a, b, ratio, r, support, lagged, cost in re.findall(
            rf"{leaning}( in the previous round)?\. Each point more costs {MONEY}", text
        ):
            needs = {"needs_unit": ids[b], "needs_resource": support, "lagged": bool(lagged)}
            own = {"unit": ids[a], "resource": r, "ratio": ratio, "penalty": cost}
            yield {"kind": "bottleneck", **own, **needs}
        pace = rf"{unit} cannot grow fast. Each point of (\w+) that it gains beyond {N}.*? {MONEY}"
        for a, r, limit, cost in re.findall(pace, text):
            own = {"unit": ids[a], "resource": r, "limit": limit, "penalty": cost}
            yield {"kind": "pace", "direction": "up", **own}
        ceiling = rf"{unit} and {unit} share .*? of (\w+) above {N}.*? {MONEY}"
        for a, b, r, level, cost in re.findall(ceiling, text):
            own = {"units": [ids[a], ids[b]], "resource": r, "level": level, "penalty": cost}
            yield {"kind": "ceiling", **own}
        for level, r, a, cost in re.findall(rf"{N} points of (\w+) in {unit}.*? {MONEY}", text):
            yield {
                "kind": "floor",
                "units": [ids[a]],
                "resource": r,
                "level": level,
                "penalty": cost,
            }

    def chances(self):
        """Bayes' rule, with each source counted once."""
        if not self.risk:
            return {}
        odds = float(self.risk[2]) / (float(self.risk[3]) - float(self.risk[2]))
        hopes = "|".join(story["nouns"]["to_happen"] for story in bank("events")["risks"])
        for speaker, record in re.findall(r"(\w+)'s source on (.*)", self.text):
            memo = re.search(rf"## Memo from {speaker} .*\n(?:.+\n)+", self.text)[0]
            report = re.search(r"\w expects (.*)\.", memo)[1]
            odds *= self.strength(record) ** (1 if re.fullmatch(hopes, report) else -1)
        if found := re.search(r"report expects (.*?)\. (.*)", self.text):
            odds *= self.strength(found[2]) ** (1 if re.fullmatch(hopes, found[1]) else -1)
        return {self.risk[1]: odds / (1 + odds)}

    def strength(self, record):
        """Right over wrong."""
        if calls := re.search(r"It said (.*)\. The answers were (.*)\.", record):
            hits = [a == b for a, b in zip(*(x.split(", ") for x in calls.groups()), strict=True)]
            return sum(hits) / (len(hits) - sum(hits))
        right, out_of = numbers(rf"right {N} times in {N}", record)
        return right / (out_of - right)

    def study_worth_buying(self, planner, belief):
        offer = section(self.text, "Studies on offer")
        if not offer:
            return None
        ((risk, chance),), strength = belief.assumed.items(), self.strength(offer)
        value = -numbers(rf"It costs {MONEY}", offer)[0]
        for if_yes in (strength / (1 + strength), 1 / (1 + strength)):
            likely = chance * if_yes + (1 - chance) * (1 - if_yes)
            value += (
                likely * planner.best(Belief({}, assumed={risk: chance * if_yes / likely})).value
            )
        return re.search(r"\(id: (\S+)\)", offer)[1] if value > planner.best(belief).value else None


def careful_reader(briefing):
    """A CEO that is given the text alone."""
    return Reader(briefing.text).plan()
