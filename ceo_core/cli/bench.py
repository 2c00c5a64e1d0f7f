"""`boardroom bench`: many CEOs on the same scenarios, and what the evidence says of them."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ceo_core.cli.batches import (
    LIMITS,
    Concurrency,
    Fresh,
    MaxCalls,
    MaxSpend,
    Timeout,
    flag,
    follow,
    say_why_it_stopped,
)
from ceo_core.cli.output import ApiBase, JsonFlag, print_json, progress
from ceo_core.common.base import BadInput
from ceo_core.common.files import user_path, write_whole
from ceo_core.engine import game
from ceo_core.library.catalog import find_scenario, shipped

if TYPE_CHECKING:
    from ceo_core.runs.batches.batch import Batch

_TREATMENTS, _OUTPUT = "Treatments", "Output"


def bench(
    ceo: Annotated[list[str], flag("--ceo", "A built-in CEO or a model id. Repeat for more.")],
    scenario: Annotated[
        list[str] | None, flag("--scenario", "An id or a file. Repeatable. Default: all shipped.")
    ] = None,
    seeds: Annotated[int, flag("--seeds", "Play seeds 0 to N-1.")] = 1,
    repeats: Annotated[int, flag("--repeats", "Times that a model plays each variant.")] = 1,
    incentives: Annotated[
        bool, flag("--incentives", "Also play under three stated aversions to change.")
    ] = False,
    twins: Annotated[bool, flag("--twins", "Also play the twins, for the twin test.")] = False,
    baselines: Annotated[
        bool, flag("--baselines/--no-baselines", "Add hold, consensus and reference for scale.")
    ] = True,
    api_base: ApiBase = None,
    temperature: Annotated[float | None, flag("--temperature", "For every model.")] = None,
    instruction: Annotated[
        list[str] | None, flag("--instruction", "Also play with this in the prompt.", _TREATMENTS)
    ] = None,
    withhold_history: Annotated[
        bool, flag("--withhold-history", "Also play without history.", _TREATMENTS)
    ] = False,
    silence: Annotated[
        list[str] | None, flag("--silence", "Also play without this advisor.", _TREATMENTS)
    ] = None,
    concurrency: Concurrency = 8,
    max_spend: MaxSpend = None,
    max_calls: MaxCalls = None,
    timeout: Timeout = None,
    fresh: Fresh = False,
    yes: Annotated[bool, flag("--yes", "Do not ask before starting.", LIMITS)] = False,
    estimate: Annotated[bool, flag("--estimate", "Print the estimate and stop.", _OUTPUT)] = False,
    people: Annotated[bool, flag("--people", "Show people's runs too.", _OUTPUT)] = False,
    csv: Annotated[Path | None, flag("--csv", "Write a row for each run here.", _OUTPUT)] = None,
    as_json: JsonFlag = False,
) -> None:
    """Benchmark CEOs on the same variants. The same command resumes the same batch."""
    from ceo_core.features.lab.batch import open_batch
    from ceo_core.features.lab.design import design_batch
    from ceo_core.features.lab.driver import LabDriver
    from ceo_core.features.lab.forecast import forecast
    from ceo_core.features.lab.power import power_of
    from ceo_core.features.lab.versions import left_behind
    from ceo_core.runs.batches.limiter import CallLimits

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
    limits = CallLimits(concurrency, max_spend, max_calls, timeout)
    limits.check(ceo.model for ceo in design.ceos)
    csv = csv and user_path(csv)
    if csv and (csv.is_dir() or not csv.parent.is_dir()):
        raise BadInput(f"{csv} is not a file in a folder that exists.")
    ahead, power = forecast(design, fresh=fresh), power_of(design)
    outlook = "\n".join([str(ahead), str(power), *(f"Warning: {text}" for text in power.warnings)])
    for warning in left_behind(design):
        progress.print(f"Warning: {warning}")
    if estimate:
        document = {**ahead.model_dump(), "power": power.model_dump()}
        print_json(document) if as_json else print(outlook)
        return
    progress.print(outlook if ahead.runs else "This batch is finished. --fresh plays it again.")
    if ahead.calls and not (yes or as_json) and _is_interactive():
        typer.confirm("Start?", default=True, abort=True, err=True)
    batch = follow(LabDriver(open_batch(design, fresh=fresh).id, limits), fresh)
    _report(batch, people, csv, as_json)
    say_why_it_stopped(batch, fresh)


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _report(batch: "Batch", people: bool, csv: Path | None, as_json: bool) -> None:
    from ceo_core.cli.standings import print_standings
    from ceo_core.features.lab.export import results_csv
    from ceo_core.features.lab.standings import gather, standings

    found = standings(gather([batch.id], people=people), [batch.id])
    if as_json:
        print_json({"batch": batch.summary(), **found.model_dump(mode="json")})
    elif found.leaderboard:
        print_standings(found)
    if csv:
        write_whole(csv, results_csv([batch.id]), make_folder=False)
