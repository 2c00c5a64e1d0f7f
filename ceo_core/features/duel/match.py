"""Playing a duel. An opponent drafts each plan at once, and plays it when the round is revealed.

Screens get a `Match`, which holds nothing of a round that has not been revealed.
"""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.names import named_player
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.replies import rationale_so_far
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.review import SCORER_VERSION
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.duel import sealing, stored
from ceo_core.features.duel.stored import Duel, Entrant, Standing
from ceo_core.report.comparison import told_apart
from ceo_core.runs import actions, worker
from ceo_core.runs.rivals import Rival, rival_run
from ceo_core.store.runs import change_run

MOST_OPPONENTS = 3

SideState = Literal["thinking", "ready", "behind", "paused", "scoring", "finished"]

# In memory only. A reloaded page has lost the keys that were typed, and a rematch needs them.
_keys: dict[str, dict[tuple[str, str | None], str]] = {}


class Side(NamedTuple):
    """One CEO, as far as the duel has been revealed."""

    label: str
    run: Run
    state: SideState
    recorded: bool
    words: str = ""
    """A model's reasoning as it arrives. Only in a duel that nobody plays in."""
    withheld: frozenset[int] = frozenset()
    """The revealed rounds whose words are left out, because they would give a finding away."""


class Match(NamedTuple):
    """A duel as it may be seen. If a person plays, theirs is the first side."""

    duel: Duel
    sides: list[Side]

    @property
    def runs(self) -> dict[str, Run]:
        """Each side's run, by its label."""
        return {side.label: side.run for side in self.sides}

    @property
    def opponents(self) -> list[Side]:
        """The sides that no person plays."""
        return self.sides[1:] if self.duel.player else self.sides

    @property
    def is_over(self) -> bool:
        """Whether every run is finished."""
        return all(side.state == "finished" for side in self.sides)


def start(
    scenario: Scenario,
    opponents: Sequence[Rival],
    player: str | None,
    *,
    seed: int = 0,
    twin: bool = False,
    keys: worker.Keys | None = None,
) -> Match:
    """Begin a duel for the person of this name, or with None one that is only watched."""
    least = 2 if player is None else 1
    if not least <= len(opponents) <= MOST_OPPONENTS:
        raise BadInput(f"This duel needs from {least} to {MOST_OPPONENTS} CEOs.")
    person = [] if player is None else [named_player("human", player)]
    entered = [game.start(scenario, ceo, seed=seed, twin=twin) for ceo in person]
    entered += [rival_run(ceo, scenario, seed, twin, seen_in_play=True) for ceo in opponents]
    recorded = [run.is_played_out for run in entered]
    labels = told_apart(map(_label, entered, recorded))
    duel = Duel(
        id=secrets.token_hex(8),
        created=datetime.now(UTC),
        title=scenario.title,
        twin=twin,
        rounds=scenario.rounds,
        player=person[0].name if person else None,
        entrants=tuple(
            Entrant(run=run.id, label=label, recorded=past)
            for run, label, past in zip(entered, labels, recorded, strict=True)
        ),
    )
    stored.add_duel(duel, entered)
    for run in entered:
        _keep_key(run.id, run.ceo, keys)
        worker.wake(run.id, keys)
    return follow(duel.id)


def follow(duel_id: str) -> Match:
    """The duel as it stands, after moving on whatever can move. Safe to call on every rerun."""
    duel = stored.load_duel(duel_id)
    if duel.player:
        # The person's own run is what counts, so that a crash just after a commit loses nothing.
        committed = len(worker.wake(duel.entrants[0].run).rounds)
        if committed > duel.revealed:
            stored.reveal(duel_id, committed)
            duel = stored.load_duel(duel_id)
    sides = [_side(duel, entrant) for entrant in duel.entrants]
    labels = told_apart(side.label for side in sides)
    match = Match(duel, [side._replace(label=next(labels)) for side in sides])
    if not duel.standings and (done := [s.run.id for s in sides if s.state == "finished"]):
        stored.unseal(done)
    if match.is_over and not duel.standings:
        stored.close_duel(duel_id, [_standing(side) for side in match.sides])
        return match._replace(duel=stored.load_duel(duel_id))
    return match


def commit(duel_id: str, round: int, plan: Plan) -> Match:
    """Play the person's plan, which reveals the round, or buy the study that it names.

    Paused opponents are tried again.
    """
    match = follow(duel_id)
    if match.duel.player is None:
        raise BadInput("Nobody plays in this duel: it is only watched.")
    own = match.sides[0].run
    actions.submit(own.id, round, plan, own.ceo)
    return _retry_all(match)


def reveal(duel_id: str, round: int) -> Match:
    """Show the next round of a duel that is only watched."""
    match = follow(duel_id)
    if match.duel.player:
        raise BadInput(f"A round is revealed when {match.duel.player} has committed a plan.")
    if round > min(match.duel.revealed + 1, match.duel.rounds):
        raise BadInput(f"Round {round} is not open yet.")
    stored.reveal(duel_id, round)
    return _retry_all(match)


def retry(side: Side, ceo: Player | None = None, keys: worker.Keys | None = None) -> None:
    """Try a paused opponent again, perhaps with another key or a corrected model."""
    _keep_key(side.run.id, ceo or side.run.ceo, keys)
    actions.resume(side.run.id, keys, ceo)


def keys_given(match: Match) -> worker.Keys:
    """The keys that its models were given. None for a model that is on two servers with two."""
    given: dict[str, set[str | None]] = defaultdict(set)
    for side in match.opponents:
        if (model := side.run.ceo.model) and not side.recorded:
            given[model.id].add(_keys.get(side.run.id, {}).get((model.id, model.api_base)))
    return {id: key for id, (key, *others) in given.items() if key and not others}


def delete(duel: Duel) -> None:
    """Delete a duel with its runs, and forget its keys."""
    stored.delete_duel(duel)
    for entrant in duel.entrants:
        _keys.pop(entrant.run, None)


def _keep_key(run_id: str, ceo: Player, keys: worker.Keys | None) -> None:
    if keys and ceo.model and ceo.model.id in keys:
        _keys[run_id] = {(ceo.model.id, ceo.model.api_base): keys[ceo.model.id]}


def _retry_all(match: Match) -> Match:
    for side in match.sides:
        if side.state == "paused":
            retry(side)
    return follow(match.duel.id)


def _standing(side: Side) -> Standing:
    overall = side.run.scores.overall if side.run.scores else 0
    return Standing(label=side.label, value_captured=side.run.value_captured or 0, overall=overall)


def _to_score_again(run: Run) -> Run:
    """A side that an older scorer has judged must be judged again, as the others will be."""
    if run.status != "finished" or run.versions.scorer == SCORER_VERSION:
        return run
    judged = dict.fromkeys(("scores", "value_captured", "explanation"))
    return run.model_copy(update={"status": "playing", "failure_modes": (), **judged})


def _side(duel: Duel, entrant: Entrant) -> Side:
    run = worker.wake(entrant.run)
    if not duel.standings and _to_score_again(run) is not run:
        change_run(run.id, _to_score_again)
        run = worker.wake(run.id)
    while len(run.rounds) < duel.revealed and run.turn and run.turn.draft:
        # Another tab may have played the same draft meanwhile.
        with suppress(BadInput):
            actions.accept(run.id, len(run.rounds) + 1)
        run = worker.wake(run.id)
    side = Side(_label(run, entrant.recorded), run, _state(run, duel), entrant.recorded)
    if duel.player is None:
        words = rationale_so_far(doing.text) if (doing := worker.activity(run)) else ""
        return side._replace(run=sealing.as_revealed(run, duel.revealed), words=words)
    if entrant == duel.entrants[0]:
        return side
    return side._replace(
        run=sealing.as_opponent(run, duel.revealed),
        withheld=sealing.withheld_rounds(run, duel.revealed),
    )


def _label(run: Run, recorded: bool) -> str:
    """Read from the run each time, since a paused opponent may be given another model."""
    if not recorded:
        return run.label
    return f"{run.label[:-1]}, recorded)" if run.label.endswith(")") else f"{run.label} (recorded)"


def _state(run: Run, duel: Duel) -> SideState:
    if run.status == "paused":
        return "paused"
    if len(run.rounds) < duel.revealed:
        return "behind"
    if duel.revealed == duel.rounds:
        return "finished" if run.status == "finished" else "scoring"
    return "thinking" if game.next_task(run) and not run.is_played_out else "ready"
