"""Commands about scenarios."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from ceo_core.cli.output import JsonFlag, print_json, progress, results
from ceo_core.common.base import BadInput
from ceo_core.common.files import user_path, write_whole
from ceo_core.features.studio.tuning import Advice, advise
from ceo_core.library import generator
from ceo_core.library.catalog import find_scenario, list_scenarios, own_files
from ceo_core.library.check import ScenarioCheck, check_scenario
from ceo_core.library.choices import Measure, measure_choices
from ceo_core.library.schema import editor_schema


def scenarios(
    as_json: JsonFlag = False,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the format's JSON Schema instead.")
    ] = False,
) -> None:
    """List the scenarios, and name any of your own files that cannot be read."""
    if schema:
        return print_json(editor_schema())
    found = list_scenarios()
    for error in _left_out():
        progress.print(error)
    if as_json:
        shown = {"id", "title", "tier", "industry", "summary"}
        return print_json([scenario.model_dump(include=shown) for scenario in found])
    table = Table("Id", "Tier", "Title", "Industry", box=None)
    table.columns[0].no_wrap = True
    for scenario in found:
        table.add_row(scenario.id, scenario.tier, scenario.title, scenario.industry)
    return results.print(table)


def check(
    files: Annotated[
        list[str] | None, typer.Argument(help="YAML files or ids. By default, every scenario.")
    ] = None,
    as_json: JsonFlag = False,
    facts: Annotated[
        bool, typer.Option("--facts", help="Measure each fact, and suggest numbers for weak ones.")
    ] = False,
) -> None:
    """Test whether scenarios are worth playing, and say what falls short."""
    found, errors = ([], []) if files else (list_scenarios(), _left_out())
    for name in files or ():
        try:
            found.append(find_scenario(name))
        except BadInput as error:
            errors.append(str(error))
    checks = [check_scenario(scenario) for scenario in found]
    advice = [advise(scenario) if facts else [] for scenario in found]
    verdicts = zip(checks, map(measure_choices, found), advice, strict=True)
    if as_json and checks:
        print_json([_fields(*verdict) for verdict in verdicts])
    elif not as_json:
        for verdict in verdicts:
            _print(*verdict)
    if errors:
        raise BadInput("\n".join(errors))
    if not all(result.passed for result in checks):
        raise typer.Exit(1)


def generate(
    seed: Annotated[int, typer.Option(help="The same seed and level give the same case.")],
    level: Annotated[int, typer.Option(help="From 1, a first game, to 4, the hardest.")] = 2,
    out: Annotated[
        Path | None, typer.Option(help="The YAML file to write. By default it is printed.")
    ] = None,
) -> None:
    """Make a new case that passes the check, with no model and no network."""
    case = generator.generate(seed, level)
    if out is None:
        return print(generator.as_yaml(case), end="")
    write_whole(user_path(out), generator.as_yaml(case), make_folder=False)
    return progress.print(f"Wrote {case.title} ({case.id}) to {out}.")


def _left_out() -> list[str]:
    return [file.error for file in own_files() if file.error]


def _fields(
    result: ScenarioCheck, choices: Sequence[Measure], advice: list[Advice]
) -> dict[str, object]:
    facts = [
        {**worth.model_dump(), "suggestion": suggestion and suggestion.model_dump()}
        for worth, suggestion in advice
    ]
    more = {"choices": [each.model_dump() for each in choices], "facts": facts}
    return result.model_dump() | {name: found for name, found in more.items() if found}


def _print(result: ScenarioCheck, choices: Sequence[Measure], advice: list[Advice]) -> None:
    results.print(f"{result.scenario}: {'passes' if result.passed else 'falls short'}")
    for finding in result.findings:
        results.print(f"  {'ok  ' if finding.passed else 'FAIL'} {finding.message}", soft_wrap=True)
    for each in choices:
        results.print(f"  {each.kind:<5} “{each.title}”: {each.message}", soft_wrap=True)
    for worth, suggestion in advice:
        fix = f": {worth.verdict}. {suggestion.message}" if suggestion else ""
        results.print(f"  {worth.percent:3.0f}% {worth.label}{fix}", soft_wrap=True)
