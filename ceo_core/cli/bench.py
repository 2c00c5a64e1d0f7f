"""`boardroom bench`: many CEOs on the same scenarios, and what the evidence says of them."""

import math
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ceo_core.cli.output import ApiBase, JsonFlag, print_json, progress
from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine import game
from ceo_core.library.catalog import find_scenario, shipped

if TYPE_CHECKING:
    from ceo_core.features.lab.batch import Batch, Progress
    from ceo_core.features.lab.throttle import Pace

_TREATMENTS, _LIMITS, _OUTPUT = "Treatments", "Limits (may differ on a resume)", "Output"
_SECONDS_BETWEEN_LINES = 5


def _flag(name: str, help: str, panel: str | None = None) -> object:
    return typer.Option(name, help=help, rich_help_panel=panel)


def bench(
    ceo: Annotated[list[str], _flag("--ceo", "A built-in CEO or a model id. Repeat for more.")],
    scenario: Annotated[
        list[str] | None, _flag("--scenario", "An id or a file. Repeatable. Default: all shipped.")
    ] = None,
    seeds: Annotated[int, _flag("--seeds", "Play seeds 0 to N-1.")] = 1,
    repeats: Annotated[int, _flag("--repeats", "Times that a model plays each variant.")] = 1,
    incentives: Annotated[
        bool, _flag("--incentives", "Also play under three stated aversions to change.")
    ] = False,
    twins: Annotated[bool, _flag("--twins", "Also play the twins, for the twin test.")] = False,
    baselines: Annotated[
        bool, _flag("--baselines/--no-baselines", "Add hold, consensus and reference for scale.")
    ] = True,
    api_base: ApiBase = None,
    temperature: Annotated[float | None, _flag("--temperature", "For every model.")] = None,
    instruction: Annotated[
        list[str] | None, _flag("--instruction", "Also play with this in the prompt.", _TREATMENTS)
    ] = None,
    withhold_history: Annotated[
        bool, _flag("--withhold-history", "Also play without history.", _TREATMENTS)
    ] = False,
    silence: Annotated[
        list[str] | None, _flag("--silence", "Also play without this advisor.", _TREATMENTS)
    ] = None,
    concurrency: Annotated[int, _flag("--concurrency", "The most calls at once.", _LIMITS)] = 8,
    max_spend: Annotated[
        float | None, _flag("--max-spend", "Stop before the batch passes this, in US$.", _LIMITS)
    ] = None,
    max_calls: Annotated[
        int | None, _flag("--max-calls", "Stop after this many calls in all.", _LIMITS)
    ] = None,
    timeout: Annotated[
        float | None, _flag("--timeout", "Seconds of silence before a retry.", _LIMITS)
    ] = None,
    fresh: Annotated[bool, _flag("--fresh", "Start a new batch; do not resume.", _LIMITS)] = False,
    yes: Annotated[bool, _flag("--yes", "Do not ask before starting.", _LIMITS)] = False,
    estimate: Annotated[bool, _flag("--estimate", "Print the estimate and stop.", _OUTPUT)] = False,
    people: Annotated[bool, _flag("--people", "Show people's runs too.", _OUTPUT)] = False,
    csv: Annotated[Path | None, _flag("--csv", "Write a row for each run here.", _OUTPUT)] = None,
    as_json: JsonFlag = False,
) -> None:
    """Benchmark CEOs on the same variants. The same command resumes the same batch."""
    from ceo_core.features.lab.batch import open_batch
    from ceo_core.features.lab.design import design_batch
    from ceo_core.features.lab.forecast import forecast
    from ceo_core.features.lab.throttle import Pace

    design = design_batch(
        [game.find_player(name, api_base, temperature=temperature) for name in ceo],
        [find_scenario(name) for name in scenario] if scenario else shipped(),
        seeds=seeds,
        repeats=repeats,
        instructions=instruction or (),
        withhold_history=withhold_history,
        silence=silence or (),
        incentives=incentives,
        twins=twins,
        baselines=baselines,
    )
    pace = Pace(concurrency, max_spend, max_calls, timeout)
    pace.check(design)
    if csv and (csv.is_dir() or not csv.parent.is_dir()):
        raise BadInput(f"{csv} is not a file in a folder that exists.")
    ahead = forecast(design, fresh=fresh)
    if estimate:
        print_json(ahead.model_dump()) if as_json else print(ahead)
        return
    progress.print(str(ahead) if ahead.runs else "This batch is finished. --fresh plays it again.")
    if ahead.calls and not (yes or as_json) and _is_interactive():
        typer.confirm("Start?", default=True, abort=True, err=True)
    batch = _drive(open_batch(design, fresh=fresh), pace, fresh)
    _report(batch, people, csv, as_json)
    if batch.progress.state == "failed":
        raise ProviderError(f"{batch.progress.note}\n{_how_to_resume(fresh)}")
    if batch.progress.state != "finished":
        progress.print(f"{batch.progress.note}\n{_how_to_resume(fresh)}")


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _how_to_resume(fresh: bool) -> str:
    return f"To resume, run the same command{' without --fresh' * fresh}."


def _drive(batch: "Batch", pace: "Pace", fresh: bool) -> "Batch":
    from ceo_core.features.lab.driver import drive_batch

    progress.print(f"Batch {batch.id}: {batch.title}")
    if batch.progress.state == "running":
        progress.print("Another process holds this batch. This one takes over if that one ends.")
    printed = -math.inf
    try:
        with progress.status("Starting") as status:

            def watch(now: "Progress") -> None:
                nonlocal printed
                line = (
                    f"{now}. Stopping: waiting for the calls under way." if now.note else str(now)
                )
                status.update(line)
                if not progress.is_terminal and time.monotonic() > printed + _SECONDS_BETWEEN_LINES:
                    printed = time.monotonic()
                    progress.print(line)

            batch = drive_batch(batch.id, pace, watch)
    except KeyboardInterrupt:
        progress.print(f"Stopped. Every answered call is kept. {_how_to_resume(fresh)}")
        raise typer.Exit(130) from None
    progress.print(str(batch.progress))
    return batch


def _report(batch: "Batch", people: bool, csv: Path | None, as_json: bool) -> None:
    from ceo_core.cli.standings import print_standings
    from ceo_core.features.lab.export import results_csv
    from ceo_core.features.lab.standings import gather, standings

    found = standings(gather([batch.id], people=people))
    if as_json:
        state = batch.progress.model_dump(mode="json", exclude={"seconds_left"})
        about = {"id": batch.id, "title": batch.title, **state}
        print_json({"batch": about, **found.model_dump(mode="json")})
    elif found.leaderboard:
        print_standings(found)
    if csv:
        try:
            csv.write_bytes(results_csv([batch.id]))
        except OSError as error:
            raise BadInput(f"{csv} cannot be written: {error.strerror}.") from None
