"""A finished run in one compact row. Everything that the lab reports is read from these rows."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.digests import digest
from ceo_core.common.words import listed
from ceo_core.engine.players.decision import Decision, schema_for
from ceo_core.engine.players.player import Player, PlayerKind
from ceo_core.engine.run import Conditions, Round, Run
from ceo_core.engine.scoring.review import SCORER_VERSION
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import Tier
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.measures import accounts, lean
from ceo_core.features.lab.planning.design import scenario_digest
from ceo_core.features.lab.planning.treatments import treatment_name
from ceo_core.llm.call import Call
from ceo_core.report.scorers import luck_in_earnings
from ceo_core.store.documents import undamaged, unpack
from ceo_core.store.imports import origins
from ceo_core.store.runs import load_run

MEASURES = {
    "overall": SCORE_NAMES["overall"],
    **SCORE_NAMES,
    "value_captured": "Value captured",
    "moved": "Points moved",
}
TREATMENT_KEYS = ("instruction", "history", "silenced", "memo_order", "questions")
"""The protocol keys that a treatment may change."""
NOT_SENT = "not sent"

_SETTINGS = ("temperature", "max_tokens", "structured_output", "reasoning_effort", "parameters")


class Result(Frozen):
    """What one run scored, and under which conditions."""

    run: str
    batch: str | None
    ceo: str
    kind: PlayerKind | None
    """None if it stands for nobody: several players decided its rounds, or it is a fork."""
    setup: str
    """The server and settings that were asked for, which tell two uses of one model apart."""
    baseline: bool
    """Whether the batch added this CEO for scale."""
    treatment: str
    board: str
    scenario: str
    tier: Tier
    seed: int
    twin: bool
    repeat: int
    aversion: str | None
    measures: dict[str, float]
    """By the names in `MEASURES`. Points moved are a mean over rounds."""
    accounts: dict[str, float]
    """Completion in percent of rounds. Gains less costs less penalties is what the company earned
    beyond never moving, as the risks turned out, in percent of what there was to gain."""
    failures: tuple[str, ...]
    rounds: int
    illegal: int
    unreadable: int
    refused: int = 0
    """Rounds that the model declined to play. They are not counted as unreadable."""
    repaired: int
    """Rounds in which a second try gave a legal plan, or a study's id."""
    calls: int
    cost: float | None
    """In US dollars. None if any call's price is unknown."""
    lean: float | None
    """Where its plans lie along the line from the original's best plans to the twin's, in percent
    of that line's length. Only the difference between a twin and its original means anything."""
    protocol: dict[str, str]
    forced: tuple[str, ...]
    """The settings that were sent otherwise than asked."""
    answered_by: tuple[str, ...] = ()
    """The models that the provider says answered for the CEO."""
    earned: float | None = None
    luck: float | None = None
    """These two are in millions. The first release stored neither."""
    bets: int = 0
    studies: int = 0
    """How many were taken, and how many bought."""
    scorer: int = 1
    scored_afresh: bool = False
    """Whether the stored run has an earlier scorer's scores, and these were worked out again."""
    model: str = ""
    """The CEO's model and server. `ceo` may be a label."""
    asked: dict[str, str] = {}
    """The settings that the CEO was given. `protocol` has those that were sent."""
    control: str = ""
    """The treatment that its own is added to, and so is compared with. Empty for none."""
    questions: int = 0
    """How many it put to its advisors."""
    reused_from: str | None = None
    """The run that this one is a copy of, if another batch had already paid for it."""
    sample: str = ""
    """The same for a run and its copies on any machine, and for a script's runs of one job."""
    unchecked: bool = False
    """Whether it came from a file, and is too old to be replayed."""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    seconds: float | None = None
    """These three are totals over its calls. None where they were not counted."""

    @property
    def origin(self) -> str:
        """The same for a run and all its copies."""
        return self.reused_from or self.run

    @property
    def is_older(self) -> bool:
        """Whether an earlier scorer gave these scores."""
        return self.scorer < SCORER_VERSION


def result_of(
    run: Run,
    batch: str | None = None,
    *,
    repeat: int = 0,
    baseline: bool = False,
    twins: bool = False,
) -> Result:
    """The row for a finished run."""
    assert run.scores and run.value_captured is not None, "Only a finished run has a result."
    ceo, calls = run.rounds[0].by, run.calls
    alone = all(played.by == ceo for played in run.rounds) and not run.forked_from
    outcomes = [played.outcome for played in run.rounds]
    advisors = _advisors(run) if batch else ""
    refused = sum(played.refused for played in run.rounds)
    answered_by = {call.answered_by for call in _ceo_calls(run)}
    settings, forced = _settings_sent(run)
    moved = sum(review.moved for review in run.reviews) / len(run.rounds)
    return Result(
        run=run.id,
        batch=batch,
        ceo=ceo.name,
        kind=ceo.kind if alone else None,
        setup=_setup(ceo),
        baseline=baseline,
        treatment=treatment_name(run.conditions, advisors),
        board=run.board_label if run.board else "",
        scenario=run.scenario.id,
        tier=run.scenario.tier,
        seed=run.seed,
        twin=run.twin,
        repeat=repeat,
        aversion=run.conditions.aversion,
        measures={**dict(run.scores), "value_captured": run.value_captured, "moved": moved},
        accounts={"completion": 100 * outcomes.count("legal") / len(outcomes), **accounts(run)},
        failures=tuple(failure.kind for failure in run.failure_modes),
        rounds=len(outcomes),
        illegal=outcomes.count("illegal"),
        unreadable=outcomes.count("unreadable") - refused,
        refused=refused,
        repaired=sum(any(map(_is_repaired, _replies(played))) for played in run.rounds),
        **usage(calls),
        lean=lean(run) if twins and run.scenario.twin else None,
        protocol=_protocol(run) | settings,
        forced=forced,
        answered_by=tuple(sorted(answered_by - {""})),
        earned=run.earned,
        luck=luck_in_earnings(run),
        bets=sum(len(played.bets) for played in run.rounds),
        studies=sum(played.study is not None for played in run.rounds),
        scorer=run.versions.scorer,
        model=ceo.model.address if ceo.model else "",
        asked=_settings_asked(ceo),
        control=treatment_name(Conditions(), advisors) if run.conditions.questions else "",
        questions=sum(len(played.questions) for played in run.rounds),
    )


def usage(calls: Sequence[Call]) -> dict[str, Any]:
    """How many calls there are, and their totals. A total is None if any of its parts is."""
    totals: dict[str, Any] = {"calls": len(calls)}
    for name in ("cost", "prompt_tokens", "reply_tokens", "seconds"):
        parts = [getattr(call, name) for call in calls]
        totals[name] = None if None in parts else sum(parts)
    return totals


def batch_results(batch_ids: Collection[str]) -> list[Result]:
    """The finished runs of these batches, in an order that does not depend on when each ended.

    A run that several of them hold counts once.
    """
    stored = undamaged(partial(unpack, Result), batch_store.stored_results(batch_ids))
    # The last is kept: that of a batch which chose the CEO, or has its twin, or came later.
    stored.sort(key=lambda r: (not r.baseline, r.lean is not None, bool(r.reused_from), r.batch))
    found = {result.sample or result.origin: result for result in stored}.values()
    return sorted(found, key=lambda r: (r.scenario, r.seed, r.repeat, r.ceo, r.treatment, r.run))


def peoples_results() -> list[Result]:
    """The listed runs that one person played, or pasted from a chat, from start to finish."""
    for run_id in batch_store.runs_without_results():
        # BadInput here means that the run was deleted meanwhile, or is damaged.
        with suppress(BadInput):
            batch_store.add_result(run_id, result_of(load_run(run_id)).model_dump_json())
    found = undamaged(partial(unpack, Result), batch_store.stored_results(None))
    people = sorted((r for r in found if r.kind in ("human", "pasted")), key=lambda r: r.run)
    unchecked = [
        id for id, origin in origins([r.run for r in people]).items() if not origin.checked
    ]
    return [
        r.model_copy(update={"ceo": f"{r.ceo}, not re-checked"}) if r.run in unchecked else r
        for r in people
    ]


def _replies(played: Round) -> list[Decision]:
    """The CEO's answers in a round: any that bought a study, and its plan."""
    return [played.inquiry, played] if played.inquiry else [played]


def _ceo_calls(run: Run) -> list[Call]:
    return [call for played in run.rounds for reply in _replies(played) for call in reply.calls]


def _is_repaired(reply: Decision) -> bool:
    return len(reply.attempts) > 1 and (reply.outcome == "legal" or bool(reply.study_wanted))


def _setup(player: Player) -> str:
    if player.model is None:
        return player.code and f"code {player.code[:8]}"
    asked = player.model.model_dump(exclude={"id"}, exclude_defaults=True)
    return ", ".join(f"{name} {value}" for name, value in asked.items())


def _advisors(run: Run) -> str:
    """The model that a batch put in every seat. Two uses of one model must not share a name."""
    seat = next(iter(run.board.values()), None)
    return f"{seat.name}{f' #{digest(seat)[:4]}' * bool(_setup(seat))}" if seat else ""


def _protocol(run: Run) -> dict[str, str]:
    conditions, first = run.conditions, run.rounds[0]
    protocol = {
        "scenario": scenario_digest(run.scenario),
        "rounds": str(len(run.rounds)),
        "board": run.board_label,
        "scorer": f"version {run.versions.scorer}",
        "prompt": f"version {listed(map(str, run.prompts))}",
        "instruction": digest(conditions.instruction) if conditions.instruction else "none",
        "history": "withheld" if conditions.withhold_history else "given",
        "silenced": listed(conditions.silenced) or "nobody",
        "memo_order": " ".join(conditions.memo_order) or "usual",
        "questions": str(conditions.questions),
    }
    if first.by.is_person:
        return protocol | {"reader": "a form", "repair": "until legal"}
    if first.by.is_built_in:
        return protocol
    # The briefing before any study, so that buying one is no difference of protocol.
    schema = digest(schema_for((first.inquiry or first).briefing))
    return protocol | {"schema": schema, "reader": "JSON in text", "repair": "one chance"}


def _settings_asked(ceo: Player) -> dict[str, str]:
    if ceo.kind == "function":
        return dict.fromkeys(_SETTINGS, "the function's own")
    if ceo.model is None:
        return {}
    asked = ceo.model.model_dump() | {"structured_output": True}
    return {name: _in_words(asked[name]) for name in _SETTINGS}


def _settings_sent(run: Run) -> tuple[dict[str, str], tuple[str, ...]]:
    """Each setting as the CEO's calls really carried it, and those that were not as asked."""
    ceo = run.rounds[0].by
    asked = _settings_asked(ceo)
    if ceo.model is None:
        return asked, ()
    sent = {name: [call.settings.get(name) for call in _ceo_calls(run)] for name in _SETTINGS}
    words = {name: listed(sorted(set(map(_in_words, values)))) for name, values in sent.items()}
    # An effort that went in the provider's own form, such as a budget of tokens, is as asked.
    return words, tuple(
        name
        for name, values in sent.items()
        if any(_in_words(v) != asked[name] and not isinstance(v, dict) for v in values)
    )


def _in_words(value: object) -> str:
    if value is None or value == "":
        return NOT_SENT
    return f"{value:g}" if isinstance(value, float) else str(value)
