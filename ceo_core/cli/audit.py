"""`boardroom audit`: the four checks on anyone's experiment."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from ceo_core.cli.output import JsonFlag, print_json, results
from ceo_core.common.base import BadInput


def audit(
    file: Annotated[
        Path, typer.Argument(help="A batch's CSV, or one with item, arm, repeat and outcome.")
    ],
    baseline: Annotated[
        str | None, typer.Option(help="The arm to compare with. By default, the first seen.")
    ] = None,
    treatment: Annotated[
        str | None, typer.Option(help="For a batch's CSV: the arm whose effect is audited.")
    ] = None,
    falls: Annotated[
        bool, typer.Option("--falls", help="A stronger incentive should lower the behaviour.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Say whether an experiment's effect passes, is invalid or is inconclusive."""
    from ceo_core.common.files import read_text
    from ceo_core.features.lab.analysis.table_audit import audit_table, is_batch_table
    from ceo_core.stats.audit import audit as run_audit
    from ceo_core.stats.checks import rounded
    from ceo_core.stats.experiment_csv import LARGEST_TABLE, read_experiment

    is_batch = is_batch_table(text := read_text(file, max_bytes=LARGEST_TABLE))
    if treatment and not is_batch:
        raise BadInput("--treatment is for a batch's CSV. With two arms, name the --baseline.")
    result = (
        audit_table(text, baseline, treatment)
        if is_batch
        else run_audit(read_experiment(file, baseline=baseline, falls=falls))
    )
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    claim = f"{result.treatment} minus {result.baseline} is {rounded(result.effect, '+')}"
    results.print(f"{result.verdict.capitalize()}: {claim}", style="bold")
    table = Table("Check", "Verdict", "Evidence", show_lines=True)
    for name, check in result.checks.items():
        remedy = f"\nTo settle it: {check.remedy}" if check.remedy else ""
        table.add_row(name.capitalize(), check.verdict.capitalize(), check.evidence + remedy)
    results.print(table)
    if result.t_low is not None and result.t_high is not None and not is_batch:
        results.print(
            f"95% t interval: {rounded(result.t_low, '+')} to {rounded(result.t_high, '+')}. "
            "Report this one: the paper's bootstrap interval is too narrow with few items."
        )
    shares = ", ".join(f"{source} {share:.1%}" for source, share in result.variance)
    results.print(f"Variance: {shares}")
