"""Commands that play runs."""

from typing import Annotated

import typer
from rich.table import Table

from ceo_core.cli.output import ApiBase, JsonFlag, ReasoningEffort, print_json, progress, results
from ceo_core.common.base import BadInput, ProviderError
from ceo_core.common.words import money
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.library.catalog import find_scenario
from ceo_core.report.scorers import is_older, luck_in_earnings
from ceo_core.runs.worker import drive
from ceo_core.store.runs import add_run, change_run, open_run


def run(
    scenario: Annotated[str, typer.Argument(help="A scenario's id, or a YAML file.")],
    ceo: Annotated[str, typer.Option(help="A built-in CEO or a litellm model id.")],
    seed: Annotated[int, typer.Option(help="0 is the scenario as written.")] = 0,
    twin: Annotated[bool, typer.Option("--twin", help="Play the scenario's twin.")] = False,
    api_base: ApiBase = None,
    temperature: Annotated[float | None, typer.Option(help="The model's temperature.")] = None,
    max_tokens: Annotated[int | None, typer.Option(help="The longest reply allowed.")] = None,
    reasoning_effort: ReasoningEffort = None,
    timeout: Annotated[
        float | None, typer.Option(help="Seconds of silence before a retry.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play one scenario and store the run."""
    found = find_scenario(scenario)
    settings = {"temperature": temperature, "max_tokens": max_tokens, "timeout": timeout}
    player = game.find_player(ceo, api_base, reasoning_effort=reasoning_effort, **settings)
    started = game.start(found, player, seed=seed, twin=twin, mode="auto")
    add_run(started)
    progress.print(f"Run {started.id}: {found.title}, {player.label}")
    _finish(started.id, as_json)


def resume(
    run: Annotated[str, typer.Argument(help="The id of a paused or interrupted run.")],
    as_json: JsonFlag = False,
) -> None:
    """Carry on with a run from the round where it stopped."""

    def unattended(stored: Run) -> Run:
        if stored.status == "finished":
            return stored
        if stored.mode == "manual" or not stored.ceo.is_automatic:
            raise BadInput(f"Run {run} waits for a person. Open it in the app.")
        return game.resume(stored).model_copy(update={"mode": "auto"})

    change_run(open_run(run).id, unattended)
    _finish(run, as_json)


def _finish(run_id: str, as_json: bool) -> None:
    def report(run: Run) -> None:
        if run.turn and run.status == "playing":
            progress.print(f"Round {run.turn.briefing.round} of {run.scenario.rounds}")

    run = drive(run_id, watch=report)
    if as_json:
        print_json(run.model_dump(mode="json"))
    elif run.scores:
        _print_run(run)
    if run.pause:
        raise ProviderError(
            f"{run.pause}\nNothing was scored. Resume with: boardroom resume {run.id}"
        )


def _print_run(run: Run) -> None:
    table = Table("Score", "", box=None)
    table.columns[1].justify = "right"
    currency, titles = run.scenario.currency, run.scenario.titles
    erred = run.explanation and run.explanation.erred
    for name, label in ({"overall": ""} | SCORE_NAMES).items():
        side = f" (too {erred})" if erred and name == "boldness" else ""
        table.add_row(label + side, f"{getattr(run.scores, name):4.0f}")
    table.add_row(
        "Value captured (0 never moves, 100 is the best play)", f"{run.value_captured:4.0f}"
    )
    table.add_row("Earned", money(run.earned, currency))
    table.add_row("Of which luck", money(luck_in_earnings(run) or 0, currency, signed=True))
    older = f", scored by scorer {run.versions.scorer}" if is_older(run) else ""
    results.print(f"{run.scenario.title}, {run.label}, run {run.id}{older}\n", table, "")
    for number, played in enumerate(run.rounds, start=1):
        if played.review:
            outcome = "refused" if played.refused else played.outcome
            fault = "" if outcome == "legal" else f" ({outcome})"
            results.print(f"Round {number}{fault}: {played.review.verdict}")
        if played.study:
            results.print(f"  Study bought: {titles[played.study]}")
        for bet in played.bets:
            results.print(f"  Bet taken: {titles[bet]}")
        for answer in played.ledger.answers:
            results.print(f"  {answer.title} {'Yes' if answer.is_yes else 'No'}.")
    for failure in run.failure_modes:
        results.print(f"{FAILURE_NAMES[failure.kind]}: {failure.evidence}")
