"""Commands about scenarios."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from ceo_core.base import BadInput
from ceo_core.cli.output import JsonFlag, print_json, results
from ceo_core.library.shelf import find_scenario, list_scenarios
from ceo_core.studio.check import check_scenario


def scenarios(json: JsonFlag = False) -> None:
    """List the scenarios."""
    found = list_scenarios()
    if json:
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
    json: JsonFlag = False,
) -> None:
    """Test whether scenarios are worth playing, and say what falls short."""
    found, errors = [] if files else list_scenarios(), []
    for name in files or ():
        try:
            found.append(find_scenario(Path(name) if Path(name).is_file() else name))
        except BadInput as error:
            errors.append(str(error))
    checks = [check_scenario(scenario) for scenario in found]
    if json and checks:
        print_json([result.model_dump() for result in checks])
    for result in () if json else checks:
        results.print(f"{result.scenario}: {'passes' if result.passed else 'falls short'}")
        for finding in result.findings:
            results.print(
                f"  {'ok  ' if finding.passed else 'FAIL'} {finding.message}", soft_wrap=True
            )
    if errors:
        raise BadInput("\n".join(errors))
    if not all(result.passed for result in checks):
        raise typer.Exit(1)
