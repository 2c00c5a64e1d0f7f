"""The game as an environment for training and evaluating agents, with text in and out."""

from pathlib import Path
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.decision import Reply, repair_note
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import yardstick
from ceo_core.engine.seats import Answer
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.catalog import find_scenario

Info = dict[str, Any]

_AGENT = Player(kind="function", name="Env agent")


class Env:
    """One scenario, with the `reset` and `step` of Gymnasium. It stores nothing."""

    def __init__(self, scenario: str | Path | Scenario) -> None:
        self._scenario = scenario if isinstance(scenario, Scenario) else find_scenario(scenario)
        self._run: Run | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        """Begin a game, and return its first briefing. With no seed: 0, then each next one."""
        if unknown := set(options or {}) - {"twin"}:
            raise BadInput(
                f"There is no option '{min(map(str, unknown))}'. The only one is 'twin'."
            )
        if seed is None:
            seed = self._run.seed + 1 if self._run else 0
        twin = bool((options or {}).get("twin"))
        self._run = game.step(
            game.start(self._scenario, _AGENT, seed=seed, twin=twin, mode="manual")
        )
        return _observe(self._run)

    def step(self, action: Reply) -> tuple[str, float, bool, bool, Info]:
        """Answer the last text. The reward is minus the round's regret, over all on offer."""
        before = self._run
        if before is None or before.turn is None:
            raise BadInput("No game is in play. Call reset() first.")
        # None would be taken for a deadline that was missed.
        answer = Answer(_AGENT, "" if action is None else action)
        run, reward = game.step(before, handed_in=game.HandedIn(answer)), 0.0
        if run.turn is None:
            run = game.step(game.review(run))
            reward -= run.reviews[-1].regret / yardstick(run.world).on_offer
        self._run = run
        text, info = _observe(run)
        return text, reward, run.turn is None, False, info

    def close(self) -> None:
        """Forget the game."""
        self._run = None


def _observe(run: Run) -> tuple[str, Info]:
    info: Info = {"outcomes": [played.outcome for played in run.rounds]}
    if (turn := run.turn) is None:
        return "The game is over.", info | {"scores": dict(run.scores or {}), "run": run}
    text = (
        f"{turn.briefing.text}\n\n{repair_note(turn.draft)}" if turn.draft else turn.briefing.text
    )
    return text, info | {"round": turn.briefing.round, "rounds": turn.briefing.rounds}
