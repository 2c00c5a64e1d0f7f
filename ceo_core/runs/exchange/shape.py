"""What must hold of any run, whichever version of the scorer or the prompt made it."""

from collections.abc import Iterator

from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.engine.world.tree import choices, outcomes


def faults(run: Run) -> Iterator[str]:
    """Each way in which the parts of a run do not fit together, or a plan breaks the limits."""
    count = run.scenario.rounds
    if run.created.tzinfo is None or not 2000 < run.created.year < 3000:
        yield "created is not a plausible time with a time zone."
    if len(run.rounds) + bool(run.turn) > count:
        yield f"It has more rounds than its scenario's {count}."
    if run.forked_from and not (
        run.forked_from.run.isalnum() and 1 <= run.forked_from.round <= len(run.rounds) + 1
    ):
        yield "forked_from does not name a run and a round that was reached."
    if run.status == "finished":
        if len(run.reviews) != count or run.scores is None or run.value_captured is None:
            yield "It says that it is finished, but lacks a round, a review or a score."
    elif run.scores or run.value_captured is not None or run.luck is not None or run.failure_modes:
        yield "It has scores, but is not finished."
    if run.scores and run.versions.format > 1 and not _is_explained(run):
        yield "It lacks the explanation of a score."

    now, taken = run.scenario.start, frozenset[str]()
    for number, stage in enumerate(run.stages, start=1):
        if not _names_fit(run, stage):
            yield f"Round {number} names units or advisors that are not its scenario's."
            return
        if stage.briefing.round != number:
            yield f"Round {number} has the briefing of round {stage.briefing.round}."
        if not stage.advice.keys() <= run.board.keys():
            yield f"Round {number} has advice from a seat that the board calls scripted."
        found = [why for plan in _plans(stage) for why in _problems(run, now, plan)]
        found += _commitments(run, stage, taken)
        yield from (f"Round {number}: {why}" for why in dict.fromkeys(found))
        if found:
            return
        if isinstance(stage, Round):
            now, taken = stage.allocation, taken.union(stage.bets)


def _commitments(run: Run, stage: Round | Turn, taken: frozenset[str]) -> Iterator[str]:
    scenario, briefing, round = run.scenario, stage.briefing, stage.briefing.round
    legal = set(choices(scenario, round, taken))
    wanted = [each.bets for each in _decisions(stage)] + [memo.bets for memo in briefing.memos]
    if not legal.issuperset(map(frozenset, wanted)):
        yield "A plan takes bets that were not on offer together."
    if [bet.id for bet in briefing.bets] != [bet.id for bet in scenario.open_bets(round, taken)]:
        yield "Its briefing offers other bets than its scenario does."
    offered = {study.id for study in scenario.open_studies(round, ())}
    named = {stage.study, *(study.id for study in briefing.studies)} - {None}
    if not named <= offered or bool(stage.study) != bool(stage.inquiry):
        yield "It has a study that was not on offer, or that no reply asked for."
    elif (asked := stage.inquiry) and not (
        asked.study_wanted == stage.study in {study.id for study in asked.briefing.studies}
    ):
        yield "Its study is not the one that was asked for."
    if isinstance(stage, Round) and (review := stage.review):
        risks = [risk.id for risk in scenario.open_risks(round)]
        cases = [answers for answers in outcomes(risks) if answers]
        if (
            review.chances.keys() != {*risks}
            or not all(0 <= percent <= 100 for percent in review.chances.values())
            or [prospect.answers for prospect in review.prospects] != cases
        ):
            yield "Its review does not give chances and prospects for the risks that were open."


def _is_explained(run: Run) -> bool:
    names = run.explanation.scores.keys() if run.explanation else None
    return run.luck is not None and names == SCORE_NAMES.keys()


def _names_fit(run: Run, stage: Round | Turn) -> bool:
    briefing, units = stage.briefing, run.scenario.names.keys()
    tables = [briefing.limits.floors, briefing.limits.ceilings]
    named = [briefing.limits.names.keys(), {unit.id for unit in briefing.company.units}]
    if isinstance(stage, Round):
        named.append(
            {entry.unit or "" for entry in stage.ledger.entries if entry.kind == "earnings"}
        )
        tables += [stage.review.gaps] if stage.review else []
    named += [shares.keys() for table in tables for shares in table.values()]
    resources = [*map(set, tables), *(set(unit.returns) for unit in briefing.company.units)]
    return (
        all(names == units for names in named)
        and all(names == {*RESOURCES} for names in resources)
        and stage.advice.keys() <= {memo.role for memo in briefing.memos}
    )


def _decisions(stage: Round | Turn) -> list[Decision]:
    """Every decision on record for a round: the advisors', any draft, and the CEO's."""
    own = [stage.overruled, stage] if isinstance(stage, Round) else [stage.draft]
    return [*stage.advice.values(), *filter(None, [stage.inquiry, *own])]


def _plans(stage: Round | Turn) -> Iterator[Allocation]:
    yield from (decision.allocation for decision in _decisions(stage))
    yield stage.briefing.allocation
    yield from (memo.proposal for memo in stage.briefing.memos)
    if isinstance(stage, Round) and stage.review:
        yield from (stage.review.best, stage.review.sequenced, stage.review.aggressive)


def _problems(run: Run, now: Allocation, plan: Allocation) -> list[str]:
    if plan.keys() != now.keys() or any(plan[r].keys() != now[r].keys() for r in now):
        return ["A plan does not give each of the scenario's units a share of each resource."]
    return run.scenario.limits.problems(now, plan)
