"""What risks, signs, bets and studies must satisfy, if the key is to be exact and fair."""

from collections.abc import Iterator, Mapping, Sequence

from ceo_core.common.words import blanks
from ceo_core.engine.world.facts import Fact, Promise
from ceo_core.engine.world.risks import Bet, Risk, Sign, Study
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import record
from ceo_core.engine.world.tree import choices, grow, most_policies
from ceo_core.library.flaw import Flaw, Path, repeats, unknown

MOST_POLICIES = 100
MOST_UNIT_ROUNDS = 400
"""These two bound the planner's work: its solves for one plan, and the size of each."""

BetSets = Sequence[Sequence[frozenset[str]]]


def bet_sets(scenario: Scenario) -> BetSets:
    """For each round, every set of bets that a CEO can hold by its end."""
    found = [[frozenset[str]()]]
    for round in range(1, scenario.rounds + 1):
        sets = (old | new for old in found[-1] for new in choices(scenario, round, old))
        found.append([*dict.fromkeys(sets)])
    return found[1:]


def uncertainty_flaws(
    scenario: Scenario, terms: Sequence[tuple[Path, Fact | Promise]], taken: BetSets
) -> list[Flaw]:
    """Everything that is wrong with them, and with the conditions of these facts and promises."""
    found: list[Flaw] = []
    for i, risk in enumerate(scenario.risks):
        found += _risk(scenario, risk, ("risks", i))
    for group in ("signs", "studies"):
        for i, source in enumerate(getattr(scenario, group)):
            found += _source(scenario, source, (group, i))
    for i, bet in enumerate(scenario.bets):
        found += _bet(scenario, bet, ("bets", i))
    for path, term in terms:
        found += _conditions(scenario, term, path)
    # The briefing names risks and bets by their titles.
    named = [
        ((g, i), x.title) for g in ("risks", "bets") for i, x in enumerate(getattr(scenario, g))
    ]
    found += repeats(named, "title")
    return found or [*_out_of_reach(scenario, taken)] or [*_idle(terms, taken), *_size(scenario)]


def _risk(scenario: Scenario, risk: Risk, path: Path) -> Iterator[Flaw]:
    if risk.happened >= risk.out_of:
        yield Flaw(
            (*path, "happened"), "A risk cannot be certain. Make this less than 'out_of'.", (path,)
        )
    if not risk.known <= risk.settles <= scenario.rounds:
        why = f"It must settle between round {risk.known}, when it is told, and the last round."
        yield Flaw((*path, "settles"), why, (path, ("news",)))
    yield from _words({(*path, "says"): risk.says}, record(risk), path, ["happened"])
    yield from _words({(*path, "if_yes"): risk.if_yes, (*path, "if_no"): risk.if_no}, {}, path)


def _source(scenario: Scenario, source: Sign | Study, path: Path) -> Iterator[Flaw]:
    risks = {risk.id: risk for risk in scenario.risks}
    yield from unknown((*path, "risk"), source.risk, [*risks], "risk", [("risks",)])
    if (risk := risks.get(source.risk)) and not risk.known <= source.known <= risk.settles:
        why = f"Its risk is open in rounds {risk.known} to {risk.settles}. Use one of those."
        yield Flaw((*path, "known"), why, (path, ("risks",)))
    if source.right >= source.out_of:
        why = "No source is always right. Make this less than 'out_of'."
        yield Flaw((*path, "right"), why, (path,))
    values = record(source)
    tellings = [source] if isinstance(source, Study) else source.reports
    if source.reliability != 0.5 and all(each.if_yes == each.if_no for each in tellings):
        at = path if isinstance(source, Study) else (*path, "reports", 0)
        why = "This is the same as 'if_yes', so a player cannot tell what was found. Change one."
        yield Flaw((*at, "if_no"), why, (path,))
    if isinstance(source, Study):
        yield from _words({(*path, "says"): source.says}, values, path, ["right", "wrong"])
        yield from _words(
            {(*path, "if_yes"): source.if_yes, (*path, "if_no"): source.if_no}, values, path
        )
        return
    clues = {(*path, "clues", i, "says"): clue.says for i, clue in enumerate(source.clues)}
    # That a source is worthless can be shown without a record, as by saying who was asked.
    needed = [] if clues and source.reliability == 0.5 else ["right", "wrong"]
    for side in ("if_yes", "if_no"):
        told = {(*path, "reports", i, side): getattr(r, side) for i, r in enumerate(source.reports)}
        yield from _words({**told, **clues}, values, path, needed)
    for i, clue in enumerate(source.clues):
        if clue.known and clue.known > source.known:
            why = "A clue comes with its sign, or earlier. Remove 'known'."
            yield Flaw((*path, "clues", i, "known"), why, (path,))


def _words(
    texts: Mapping[Path, str], values: Mapping[str, str], path: Path, one_of: Sequence[str] = ()
) -> Iterator[Flaw]:
    """Unknown blanks, and a record that is not given, if `one_of` its numbers must be."""
    used: set[str] = set()
    for at, text in texts.items():
        used |= blanks(text)
        for blank in sorted(blanks(text)):
            yield from unknown(at, blank, sorted(values), "blank")
    if one_of and not ("calls" in used or ("out_of" in used and used.intersection(one_of))):
        yield Flaw(
            next(iter(texts)),
            f"Nobody says {{{one_of[0]}}} and {{out_of}}. Write both, braces and all, and the "
            "numbers are filled in.",
            (path,),
        )


def _bet(scenario: Scenario, bet: Bet, path: Path) -> Iterator[Flaw]:
    others = {other.id: other for other in scenario.bets if other is not bet}
    if not (bet.on_offer and bet.known <= bet.on_offer[0] and bet.on_offer[-1] <= scenario.rounds):
        why = (
            "It must be told, then start, then end, all within the game. Change one of the rounds."
        )
        yield Flaw((*path, "ends" if bet.ends else "starts"), why, (path, ("news",)))
        return
    for field in ("excludes", "needs"):
        for i, id in enumerate(getattr(bet, field)):
            yield from unknown((*path, field, i), id, [*others], "other bet", [("bets",)])
    for i, id in enumerate(bet.needs):
        other = others.get(id)
        if other and (
            bet.clashes(other)
            or other.known > bet.known
            or other.on_offer.start >= bet.on_offer[-1]
        ):
            why = (
                f"It needs “{other.title}”. Tell that bet no later than this one, offer it in an "
                "earlier round, and let neither exclude the other."
            )
            yield Flaw((*path, "needs", i), why, (("bets",),))
    yield from _words({(*path, "says"): bet.says}, {}, path)


def _conditions(scenario: Scenario, term: Fact | Promise, path: Path) -> Iterator[Flaw]:
    known: dict[str, Risk | Bet] = {risk.id: risk for risk in scenario.risks}
    known |= {bet.id: bet for bet in scenario.bets}
    basis = (path, ("risks",), ("bets",))
    if both := sorted({*term.only_if} & {*term.unless}):
        why = f"'{both[0]}' is in 'only_if' too, so this could never act. Keep one of the two."
        yield Flaw((*path, "unless"), why, (path,))
    for field in ("only_if", "unless"):
        for i, id in enumerate(getattr(term, field)):
            yield from unknown((*path, field, i), id, [*known], "risk or bet", basis)
            if (cause := known.get(id)) and cause.known > term.known:
                why = f"“{cause.title}” is told in round {cause.known}. Tell this no earlier."
                yield Flaw((*path, "known"), why, basis)
            elif isinstance(cause, Risk) and (term.starts or term.known) < cause.settles:
                why = (
                    f"It would show the risk's answer. Start it in round {cause.settles} or later."
                )
                yield Flaw((*path, "starts"), why, basis)


def _out_of_reach(scenario: Scenario, taken: BetSets) -> Iterator[Flaw]:
    for i, bet in enumerate(scenario.bets):
        if not any(bet.id in held for held in taken[-1]):
            why = (
                "It can never be taken: the bets that it needs exclude each other, need it in "
                "turn, or come too late. Remove one of the needs, or offer it later."
            )
            yield Flaw(("bets", i, "needs"), why, (("bets",), ("news",)))


def _idle(terms: Sequence[tuple[Path, Fact | Promise]], taken: BetSets) -> Iterator[Flaw]:
    bets = frozenset[str]().union(*taken[-1])
    for path, term in terms:
        wanted = bets.intersection(term.only_if)
        by_its_end = taken[min(term.ends or len(taken), len(taken)) - 1]
        if not any(wanted <= held and held.isdisjoint(term.unless) for held in by_its_end):
            why = (
                "It can never act: no CEO can hold just these bets before it ends. Change its "
                "conditions, or end it later."
            )
            yield Flaw((*path, "only_if"), why, (path, ("bets",), ("news",)))


def _size(scenario: Scenario) -> Iterator[Flaw]:
    rounds = range(1, scenario.rounds + 1) if scenario.risks else ()
    nodes = max((len(grow(scenario.as_disclosed(round), round)) for round in rounds), default=0)
    if nodes * len(scenario.units) > MOST_UNIT_ROUNDS:
        yield Flaw(
            ("risks",),
            f"The risks give {nodes} rounds to plan for at once, and the limit with this many "
            f"units is {MOST_UNIT_ROUNDS // len(scenario.units)}. Tell or settle some later.",
        )
    elif scenario.bets and most_policies(scenario, MOST_POLICIES + 1) > MOST_POLICIES:
        yield Flaw(
            ("bets",),
            f"There are more than {MOST_POLICIES} ways to time these bets around the risks. Offer "
            "each in fewer rounds, make some exclude each other, or tell some later.",
        )
