"""The teaching note and the paper copy of the memos."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from markupsafe import Markup

from ceo_core.engine import game
from ceo_core.engine.board import offers
from ceo_core.engine.board.memos import first_told
from ceo_core.engine.briefing import Offer, OpenRisk
from ceo_core.engine.scoring.revealing import reveal, risk_stories
from ceo_core.engine.world.position import Move, Position, positions
from ceo_core.engine.world.variant import World
from ceo_core.features.classroom.rooms import Setup
from ceo_core.features.classroom.teacher.worth import bet_worths, study_worths
from ceo_core.library.check import check_scenario
from ceo_core.report import rounds
from ceo_core.report.markup import render


class LessonPart(NamedTuple):
    """One part of the timed plan for a class."""

    start: float
    end: float
    name: str
    doing: str


def timed_plan(setup: Setup) -> list[LessonPart]:
    """The class, minute by minute. With four rounds of 8 minutes, it takes 80."""
    count, minutes = setup.scenario.rounds, setup.minutes or 8
    bets = ", the bets" * bool(setup.scenario.bets)
    risks = " Then the evidence on each risk." * bool(setup.scenario.risks)
    parts = [
        (5, "Join", "Show the QR code. Students give a nickname and their student id."),
        (5, "Rules", "Show the rules, and read the story aloud."),
        (
            count * minutes + 3,
            "Play",
            f"{count} rounds of {minutes:g} minutes. After each, the year's end waits for you.",
        ),
        (6, "What happened?", "The central decision, how the class split, and the blind vote."),
        (9, "What was true?", f"Each doubtful claim: a poll, the clue, the truth.{risks}"),
        (8, "What was best?", f"The best move{bets}, the trap, and the reasons that you choose."),
        (5, "Luck, and the rival", "Decisions against outcomes, and the class against the rival."),
        (7, "Discussion", "The questions, and the lesson, which opens each student's review."),
    ]
    spans = pairwise(accumulate((part[0] for part in parts), initial=0))
    return [LessonPart(*span, *part[1:]) for span, part in zip(spans, parts, strict=True)]


@lru_cache(maxsize=16)
def teaching_note(setup: Setup) -> str:
    """The author's note, with the facts, their worth, the timed plan and the score's limits."""
    world = setup.world()
    changed = setup.scenario.twin
    twin = reveal(setup.world(True)) if changed else []
    reference = game.play(setup.scenario, "reference", setup.seed)
    return render(
        "classroom/note",
        setup=setup,
        world=world,
        note=world.teaching,
        facts=reveal(world),
        twin=next((fact for fact in twin if changed and fact.id == changed.id), None),
        check=check_scenario(setup.scenario, setup.seed),
        reference=reference,
        stories=risk_stories(world),
        studies=[*study_worths(reference)],
        bets=[*bet_worths(reference)],
        plan=timed_plan(setup),
    )


@lru_cache(maxsize=16)
def paper_memos(setup: Setup, twin: bool = False) -> str:
    """The first round's briefing, then a sheet for each advisor with its notes for every round.

    Later memos react to each team's own plans, but the private notes are the same for all.
    Students hold these sheets, so findings and answers are in the teaching note alone.
    """
    run = game.start(setup.scenario, game.find_player("hold"), seed=setup.seed, twin=twin)
    world = run.world
    notes = {
        role: [first_told(world, round, role) for round in range(1, world.rounds + 1)]
        for role in world.advisors
    }
    briefing = game.open_turn(game.brief(run)).briefing
    public = Markup(rounds.news(briefing) + rounds.company(briefing))
    ahead = positions(world, [Move(world.start)] * (world.rounds - 1))[1:]
    later = [
        (at.round, first_told(world, at.round, "news"), _newly_open(world, at)) for at in ahead
    ]
    return render(
        "classroom/paper", world=world, briefing=briefing, notes=notes, public=public, later=later
    )


def _newly_open(world: World, position: Position) -> dict[str, list[OpenRisk | Offer]]:
    """The risks, studies and bets that are first told in a round, by kind."""
    now, later, _ = offers.bets(world, position)
    new = {risk.id for risk in world.risks if risk.known == position.round}
    new |= {bet.id for bet in world.bets if bet.known == position.round}
    return {
        "Risk": [risk for risk in offers.open_risks(world, position) if risk.id in new],
        "Study": [*offers.studies(world, position)],
        "Bet": [bet for bet in (*now, *later) if bet.id in new],
    }
