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
from ceo_core.cli.output import ApiBase, JsonFlag, ReasoningEffort, print_json, progress
from ceo_core.common.base import BadInput
from ceo_core.common.files import user_path, write_whole

if TYPE_CHECKING:
    from ceo_core.runs.batches.batch import Batch

_TREATMENTS, _OUTPUT = "Treatments", "Output"


def bench(
    context: typer.Context,
    ceos: Annotated[
        list[str] | None, flag("--ceo", "A built-in CEO, a model id or FILE.py:NAME. Repeatable.")
    ] = None,
    config: Annotated[
        Path | None, flag("--config", "A YAML file of these options, and each CEO's own settings.")
    ] = None,
    scenarios: Annotated[
        list[str] | None, flag("--scenario", "An id or a file. Repeatable. Default: all shipped.")
    ] = None,
    generated: Annotated[int, flag("--generated", "Play this many generated cases.")] = 0,
    level: Annotated[int | None, flag("--level", "Their level, 1 to 4. Default: 2.")] = None,
    seeds: Annotated[int, flag("--seeds", "Play seeds 0 to N-1.")] = 1,
    repeats: Annotated[int, flag("--repeats", "Times that a model plays each variant.")] = 1,
    twins: Annotated[bool, flag("--twins/--no-twins", "Also play the twins.")] = False,
    baselines: Annotated[
        bool, flag("--baselines/--no-baselines", "Add hold, consensus and reference for scale.")
    ] = True,
    api_base: ApiBase = None,
    temperature: Annotated[float | None, flag("--temperature", "For every model.")] = None,
    max_tokens: Annotated[int | None, flag("--max-tokens", "The longest reply allowed.")] = None,
    reasoning_effort: ReasoningEffort = None,
    instructions: Annotated[
        list[str] | None, flag("--instruction", "Also play with this in the prompt.", _TREATMENTS)
    ] = None,
    withhold_history: Annotated[
        bool, flag("--withhold-history", "Also play without history.", _TREATMENTS)
    ] = False,
    silence: Annotated[
        list[str] | None, flag("--silence", "Also play without this advisor.", _TREATMENTS)
    ] = None,
    memo_orders: Annotated[
        list[str] | None,
        flag("--memo-order", "Also play with the memos 'reversed', or as in cmo,cfo.", _TREATMENTS),
    ] = None,
    advisors: Annotated[
        str | None, flag("--advisors", "Also play with this model as the advisors.", _TREATMENTS)
    ] = None,
    questions: Annotated[
        int, flag("--questions", "Also let a model ask them this many a round.", _TREATMENTS)
    ] = 0,
    incentives: Annotated[
        bool,
        flag("--incentives/--no-incentives", "The test that a treatment needs.", _TREATMENTS),
    ] = False,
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
    from ceo_core.features.lab.batches.batch import open_batch
    from ceo_core.features.lab.batches.driver import LabDriver
    from ceo_core.features.lab.batches.forecast import forecast
    from ceo_core.features.lab.batches.versions import left_behind
    from ceo_core.features.lab.planning.config import Config, plan
    from ceo_core.features.lab.planning.config_file import kept_settings, read_config, with_options
    from ceo_core.features.lab.planning.power import power_of

    # The options are named as a config's fields. Only those that were typed change the file's.
    sources = {name: context.get_parameter_source(name) for name in Config.model_fields}
    typed = {n: context.params[n] for n, by in sources.items() if by and by.name == "COMMANDLINE"}
    wanted = with_options(read_config(config) if config else Config(), typed)
    csv = csv and user_path(csv)
    if csv and (csv.is_dir() or not csv.parent.is_dir()):
        raise BadInput(f"{csv} is not a file in a folder that exists.")
    with progress.status("Preparing") as status:
        design, functions = plan(wanted, status.update)
    ahead, power = forecast(design, fresh=fresh), power_of(design)
    outlook = "\n".join([str(ahead), str(power), *(f"Warning: {text}" for text in power.warnings)])
    for warning in (*kept_settings(wanted, typed), *left_behind(design)):
        progress.print(f"Warning: {warning}")
    if estimate:
        document = {**ahead.model_dump(), "power": power.model_dump()}
        print_json(document) if as_json else print(outlook)
        return
    is_finished = not (ahead.runs or ahead.reused)
    progress.print("This batch is finished. --fresh plays it again." if is_finished else outlook)
    if ahead.calls and not (yes or as_json) and _is_interactive():
        typer.confirm("Start?", default=True, abort=True, err=True)
    batch = follow(LabDriver(open_batch(design, fresh=fresh).id, wanted.limits, functions), fresh)
    _report(batch, people, csv, as_json)
    say_why_it_stopped(batch, fresh)


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _report(batch: "Batch", people: bool, csv: Path | None, as_json: bool) -> None:
    from ceo_core.cli.standings import print_standings
    from ceo_core.features.lab.analysis.standings import gather, standings
    from ceo_core.features.lab.files.formats import export_batches

    found = standings(gather([batch.id], people=people), [batch.id])
    if as_json:
        print_json({"batch": batch.summary(), **found.model_dump(mode="json")})
    elif found.leaderboard:
        print_standings(found)
    if csv:
        write_whole(csv, export_batches([batch.id], "csv"), make_folder=False)
