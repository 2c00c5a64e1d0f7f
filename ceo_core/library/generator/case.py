"""One whole case from one set of dice, with its story and its teaching note."""

from ceo_core.common.words import listed
from ceo_core.engine.world.scenario import Scenario, TeachingNote
from ceo_core.library.generator import claims, company, gambles, links
from ceo_core.library.generator.dice import Dice
from ceo_core.library.generator.draft import Draft, bank
from ceo_core.library.generator.levels import Level
from ceo_core.library.stock import Fields


def draw_case(id: str, level: Level, dice: Dice) -> Scenario:
    """A playable case. It is built to pass the check, and most do."""
    words, trade = bank("people"), dice.pick(bank("industries"))
    name = f"{dice.pick(words['companies'])} {trade['firm']}"
    nouns = trade["nouns"] | {"company": name, "does": trade["does"]}
    draft = Draft(dice, level, dice.whole(level.rounds), dice.between(0.2, 0.9), nouns)
    company.add_units(draft, trade["units"])
    company.add_advisors(draft)
    draft.nouns |= {"units": str(len(draft.units)), "rounds": str(draft.rounds)}
    claims.add_claims(draft)
    links.add_trends(draft)
    links.add_bottlenecks(draft)
    links.add_crowding(draft)
    promises, twin = links.promises(draft), claims.twin(draft)
    gamble, news = gambles.add_gamble(draft), words["news"]
    middle = dice.deal(news["middle"], draft.rounds - 2)
    fields = {
        "id": id,
        "title": name,
        "tier": level.tier,
        "company": name,
        "industry": trade["industry"],
        "summary": draft.say(dice.pick(words["summaries"])),
        "story": f"{draft.say(dice.pick(words['openings']))} {words['closing']}",
        "currency": dice.pick(words["currencies"]),
        "rules": company.rules(draft),
        "units": draft.units,
        "advisors": draft.advisors,
        "news": [dice.pick(news["first"]), *middle, dice.pick(news["last"])],
        "facts": draft.facts,
        "promises": promises,
        "twin": twin,
        "teaching": _note(draft, twin, has_risk=bool(gamble)),
    }
    return gambles.priced(Scenario.model_validate(fields | gamble), dice)


def _note(draft: Draft, twin: Fields, *, has_risk: bool) -> TeachingNote:
    words, names = bank("events")["teaching"], {unit.id: unit.name for unit in draft.units}
    told = [fact for fact in draft.facts if fact["holder"] != "news"]
    true, false = (
        listed(f"“{f['title']}” ({f['holder'].upper()})" for f in told if bool(f["truth"]) == holds)
        for holds in (True, False)
    )
    has_links = any(fact["kind"] == "bottleneck" for fact in draft.facts)
    aims = {"always": True, "risk": has_risk, "links": has_links}
    old = next(fact["title"] for fact in told if fact["id"] == twin["id"])
    return TeachingNote(
        lesson=words["lesson"],
        synopsis=draft.say(words["synopsis"], claims=len(told), true=true),
        trap=draft.say(words["trap"], false=false) + f" {words['records']}" * draft.level.records,
        objectives=tuple(words["objectives"][aim] for aim, applies in aims.items() if applies),
        twin=draft.say(words["twin"], old=old, new=twin["title"], name=names[twin["unit"]]),
        questions=words["questions"],
    )
