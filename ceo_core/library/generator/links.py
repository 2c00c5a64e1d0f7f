"""What everyone knows, and what ties units and rounds together: trends, limits and promises.

The limits are aimed at the moves that the claims invite, true or not, and the starting shares keep
them all. So they give no claim away, add nothing easy to gain, and make gains harder to reach.
"""

from itertools import product
from math import ceil

from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.library.generator.claims import sized, timing
from ceo_core.library.generator.draft import Draft, bank
from ceo_core.library.generator.levels import LINK_PENALTY, PROMISE_PENALTY, TREND_PART
from ceo_core.library.stock import Fields
from ceo_core.library.values import slug


def add_trends(draft: Draft) -> None:
    """Small public changes in earnings, which overlap with the claims."""
    dice, words = draft.dice, bank("events")["trends"]
    stories = {kind: dice.shuffled(words[kind]) for kind in ("rises", "falls")}
    for i in range(dice.whole(draft.level.trends)):
        # Each narrows the gap between the best unit and the worst, so that no one move decides all.
        rises, acts = i % 2 == 1, timing(draft, 1)
        kind, effect = sized(draft, draft.by_outlook()[0 if rises else -1], acts, rises, TREND_PART)
        story = stories[kind].pop()
        says = f"{story['says']} {words['effects'][kind]}"
        add_news(draft, story["title"], says, **effect)


def add_bottlenecks(draft: Draft) -> None:
    """Shares that are worth raising lean on other units' shares, which may lean on more."""
    dice, words, ranked = draft.dice, bank("events")["bottleneck"], draft.by_outlook()
    wanted = dice.shuffled((u, r) for u in ranked[len(ranked) // 2 :] for r in RESOURCES)
    linked: list[set[str]] = []
    for _ in range(dice.whole(draft.level.bottlenecks)):
        unit, resource = wanted.pop()
        others = [other for other in ranked if other is not unit]
        unlinked = [other for other in others if {other.id, unit.id} not in linked]
        # A ratio near 1 lets a plan in whole numbers keep the limit exactly.
        other, support = min(
            dice.shuffled(product(unlinked or others, RESOURCES)),
            key=lambda share: abs(share[0].start[share[1]] - unit.start[resource]),
        )
        linked.append({unit.id, other.id})
        if dice.chance(0.5):
            wanted = [*(share for share in wanted if share != (other, support)), (other, support)]
        lagged = dice.chance(0.75)
        add_news(
            draft,
            draft.say(words["title"], name=unit.name, other=other.name),
            words["lagged" if lagged else "now"],
            kind="bottleneck",
            unit=unit.id,
            resource=resource,
            needs_unit=other.id,
            needs_resource=support,
            ratio=ceil(10 * unit.start[resource] / other.start[support]) / 10,
            lagged=lagged,
            penalty=draft.cost(LINK_PENALTY),
        )


def add_crowding(draft: Draft) -> None:
    """The best units can grow only so fast, or only at each other's expense."""
    dice, best = draft.dice, draft.by_outlook()[::-1]
    for i, kind in enumerate(dice.deal(["pace", "ceiling"], dice.whole(draft.level.crowding))):
        words, resource, pair = bank("events")[kind], dice.pick(RESOURCES), best[i : i + 2]
        slack = max(1, round(pair[0].start[resource] * dice.between(0.1, 0.25)))
        level = sum(unit.start[resource] for unit in pair) + slack
        limit: Fields = (
            {"unit": pair[0].id, "direction": "up", "limit": slack}
            if kind == "pace"
            else {"units": [unit.id for unit in pair], "level": level}
        )
        title, says = (draft.say(words[part], name=pair[0].name) for part in ("title", "says"))
        penalty = draft.cost(LINK_PENALTY)
        add_news(draft, title, says, kind=kind, resource=resource, penalty=penalty, **limit)


def promises(draft: Draft) -> list[Fields]:
    """The CEO's word protects the shares that it is most tempting to cut."""
    dice, words, made = draft.dice, bank("events")["promise"], []
    resources = dice.deal(RESOURCES, draft.level.promises)
    for unit, resource in zip(draft.by_outlook(), resources, strict=False):
        made.append(
            {
                "id": f"promise-{unit.id}",
                "title": draft.say(words["title"], name=unit.name),
                "says": draft.say(words["says"], whom=dice.pick(words["to"][resource])),
                "kind": "floor",
                "units": [unit.id],
                "resource": resource,
                "level": unit.start[resource] - dice.whole((0, 1)),
                "penalty": draft.cost(PROMISE_PENALTY),
            }
        )
    return made


def add_news(draft: Draft, title: str, says: str, **effect: object) -> None:
    """Add a fact that is public, and so true."""
    draft.facts.append(
        {"id": slug(title), "title": title, "holder": "news", "says": says, **effect}
    )
