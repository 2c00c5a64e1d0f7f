"""The one place where a player's view is made from the world."""

from collections.abc import Mapping

from ceo_core.engine.board.memos import private_notes, scripted_memo
from ceo_core.engine.board.packet import describe_company, write_packet
from ceo_core.engine.board.prompt import PROMPT_VERSION, ceo_prompt, leaning, seat_prompt
from ceo_core.engine.briefing import Briefing, Memo, Passage
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.dynamics import Position


def ceo_briefing(run: Run, advice: Mapping[Role, Decision]) -> Briefing:
    """The CEO's view of the next round. Seats that handed in no `advice` are scripted."""
    world, position = run.world, run.position
    past = () if run.conditions.withhold_history else run.rounds
    memos = tuple(
        _memo(run, role, advice[role])
        if role in advice
        else scripted_memo(world, position, role, past)
        for role in world.advisors
        if role not in run.conditions.silenced
    )
    public = _public(run, position)
    text = ceo_prompt(world, public.packet, memos, public.allocation, run.conditions)
    return public.model_copy(update={"memos": memos, "text": text})


def seat_briefing(run: Run, role: Role) -> Briefing:
    """An advisor's view of the next round. Its one memo holds that seat's own notes."""
    world = run.world
    public = _public(run, run.position)
    advisor = world.advisors[role]
    notes = Memo(
        role=role,
        name=advisor.name,
        about=advisor.about,
        passages=(Passage(text=leaning(world, role)), *private_notes(world, public.round, role)),
        proposal=public.allocation,
    )
    text = seat_prompt(world, public.packet, notes, public.allocation)
    return public.model_copy(update={"memos": (notes,), "text": text})


def _public(run: Run, position: Position) -> Briefing:
    world, history = run.world, not run.conditions.withhold_history
    company = describe_company(world, position, history=history)
    packet = write_packet(world, company, position, run.rounds if history else ())
    return Briefing(
        round=position.round,
        rounds=world.rounds,
        company=company,
        allocation=position.allocation,
        limits=world.limits,
        memos=(),
        packet=packet,
        text=packet,
        prompt=PROMPT_VERSION,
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
    )
