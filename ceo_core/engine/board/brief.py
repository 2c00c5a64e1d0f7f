"""The one place where a player's view is made from the world."""

from collections.abc import Mapping
from dataclasses import replace

from ceo_core.engine.board import offers
from ceo_core.engine.board.archive import said_once
from ceo_core.engine.board.memos import private_notes, scripted_memo
from ceo_core.engine.board.packet import describe_company, write_packet
from ceo_core.engine.board.prompt import PROMPT_VERSION, ceo_prompt, leaning, seat_prompt
from ceo_core.engine.briefing import Briefing, Memo, Passage
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.position import Position


def ceo_briefing(run: Run, advice: Mapping[Role, Decision]) -> Briefing:
    """The CEO's view of the next round. Seats that handed in no `advice` are scripted."""
    world, start = run.world, run.positions[-1]
    past = () if run.conditions.withhold_history else run.rounds
    # Advisors write before any study is bought, and only the CEO reads what it finds. So a scripted
    # memo is written once, however often the round is briefed.
    turn, written = run.turn, {}
    if turn and turn.briefing.prompt == PROMPT_VERSION:
        written = {memo.role: memo for memo in turn.briefing.memos if memo.role not in turn.advice}
    memos = tuple(
        _memo(run, role, advice[role])
        if role in advice
        else written.get(role) or said_once(world, scripted_memo(world, start, role, past))
        for role in dict.fromkeys([*run.conditions.memo_order, *world.advisors])
        if role not in run.conditions.silenced
    )
    briefing = _public(run, run.position).model_copy(update={"memos": memos})
    answered = run.turn.questions if run.turn and run.turn.asking else ()
    return briefing.model_copy(update={"text": ceo_prompt(briefing, run.conditions, answered)})


def seat_briefing(run: Run, role: Role) -> Briefing:
    """An advisor's view of the next round. Its one memo holds that seat's own notes."""
    world, position = run.world, run.positions[-1]
    # What a study found stays the CEO's alone in later rounds too.
    public, advisor = _public(run, replace(position, studies=frozenset())), world.advisors[role]
    notes = Memo(
        role=role,
        name=advisor.name,
        about=advisor.about,
        passages=(Passage(text=leaning(world, role)), *private_notes(world, position, role)),
        proposal=public.allocation,
    )
    # The packet tells of the studies, but only the CEO can buy one.
    return public.model_copy(
        update={"memos": (notes,), "text": seat_prompt(public, notes), "studies": ()}
    )


def _public(run: Run, position: Position) -> Briefing:
    world, history = run.world, not run.conditions.withhold_history
    briefing = Briefing(
        round=position.round,
        rounds=world.rounds,
        company=describe_company(
            world, position, history=history, silenced=run.conditions.silenced
        ),
        allocation=position.allocation,
        limits=world.limits,
        memos=(),
        packet="",
        text="",
        prompt=PROMPT_VERSION,
        risks=tuple(offers.open_risks(world, position)),
        bets=offers.bets(world, position)[0],
        studies=tuple(offers.studies(world, position)),
    )
    return briefing.model_copy(
        update={"packet": write_packet(world, briefing, run.rounds if history else ())}
    )


def _memo(run: Run, role: Role, advice: Decision) -> Memo:
    advisor = run.scenario.advisors[role]
    paragraphs = [line for line in advice.rationale.splitlines() if line.strip()]
    silence = "(Sent a proposal with no words.)" if advice.plan else "(Sent no usable advice.)"
    return Memo(
        role=role,
        name=advisor.name,
        about=advisor.about,
        passages=tuple(Passage(text=text) for text in paragraphs or [silence]),
        proposal=advice.allocation,
        bets=advice.bets,
    )
