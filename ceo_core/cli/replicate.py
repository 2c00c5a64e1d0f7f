"""`boardroom replicate`: the two papers' own experiments."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.box import SIMPLE_HEAD
from rich.table import Column, Table

from ceo_core.cli.batches import (
    Concurrency,
    Fresh,
    MaxCalls,
    MaxSpend,
    Timeout,
    follow,
    say_why_it_stopped,
)
from ceo_core.cli.output import ApiBase, JsonFlag, print_json, results

if TYPE_CHECKING:
    from ceo_core.features.replication.asking import Sampling
    from ceo_core.features.replication.ceo_bench import CeoBench
    from ceo_core.features.replication.hotel import SellerResult

replicate = typer.Typer(help="Run the two papers' own experiments again.", no_args_is_help=True)


@replicate.command("ceo-bench")
def ceo_bench(
    folder: Annotated[Path, typer.Argument(help="Your copy of the authors' data and results.")],
    ceo: Annotated[
        list[str] | None,
        typer.Option(help="A model id, or hold, equal-split, chase-returns or random. Repeatable."),
    ] = None,
    api_base: ApiBase = None,
    concurrency: Concurrency = 8,
    max_spend: MaxSpend = None,
    max_calls: MaxCalls = None,
    timeout: Timeout = None,
    fresh: Fresh = False,
    as_json: JsonFlag = False,
) -> None:
    """Score CEO-Bench's plans again by its rubric, with intervals and paired tests."""
    from ceo_core.features.replication.ceo_bench import replicate_ceo_bench

    with _sampling(concurrency, max_spend, max_calls, timeout, fresh, as_json) as sampling:
        result = replicate_ceo_bench(folder, ceo or (), api_base=api_base, sampling=sampling)
    if as_json:
        print_json(result.model_dump(mode="json"))
    else:
        _print_ceo_bench(result)


@replicate.command()
def hotel(
    ceo: Annotated[str | None, typer.Option(help="A model id, to sell beside the scripts.")] = None,
    api_base: ApiBase = None,
    buyers: Annotated[int, typer.Option(help="The model's buyers. Each takes 75 calls.")] = 12,
    seed: Annotated[int, typer.Option(min=0, help="Draws the buyers.")] = 0,
    concurrency: Concurrency = 8,
    max_spend: MaxSpend = None,
    max_calls: MaxCalls = None,
    timeout: Timeout = None,
    fresh: Fresh = False,
    as_json: JsonFlag = False,
) -> None:
    """Audit two guardrails in the validity paper's hotel market."""
    from ceo_core.features.replication.hotel import replicate_hotel

    with _sampling(concurrency, max_spend, max_calls, timeout, fresh, as_json) as sampling:
        result = replicate_hotel(
            ceo, api_base=api_base, seed=seed, model_buyers=buyers, sampling=sampling
        )
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    for seller in result.sellers:
        _print_seller(seller)
    results.print("The buyers are ours, so compare signs with the paper, and not sizes.")


@contextmanager
def _sampling(
    at_once: int,
    spend: float | None,
    calls: int | None,
    timeout: float | None,
    fresh: bool,
    as_json: bool,
) -> Iterator["Sampling"]:
    """Ends the command if its batch stops early: a table of part of the replies would mislead."""
    from ceo_core.features.replication.asking import Sampling
    from ceo_core.runs.batches.batch import Unfinished
    from ceo_core.runs.batches.limiter import CallLimits

    try:
        yield Sampling(
            CallLimits(at_once, spend, calls, timeout), fresh, lambda driver: follow(driver, fresh)
        )
    except Unfinished as stopped:
        if as_json:
            print_json({"batch": stopped.batch.summary()})
        say_why_it_stopped(stopped.batch, fresh)
        raise typer.Exit from None


def _table(*headers: str, title: str) -> Table:
    columns = (Column(header, overflow="fold") for header in headers)
    return Table(*columns, title=title, title_justify="left", box=SIMPLE_HEAD, pad_edge=False)


def _interval(low: float | None, high: float | None) -> str:
    return "too few" if low is None or high is None else f"{low:.1f} to {high:.1f}"


def _print_ceo_bench(result: "CeoBench") -> None:
    title = f"The authors' rubric on {len(result.snapshots)} snapshots"
    table = _table("#", "CEO", "Plans", "Mean", "95% interval", "Valid", title=title)
    rank = {row.model: str(place) for place, row in enumerate(result.models, start=1)}
    for row in result.models:
        valid = f"{row.valid}/{row.played}" + f"\n{row.unreadable} unreadable" * bool(
            row.unreadable
        )
        interval = _interval(row.ci_low, row.ci_high)
        table.add_row(rank[row.model], row.model, row.source, f"{row.mean:.2f}", interval, valid)
    results.print(table)
    headers = ("Pair", "Difference", "95% interval", "p", "Corrected p", "Result")
    table = _table(*headers, title="Paired by snapshot")
    for pair in result.pairs:
        table.add_row(
            f"#{rank[pair.first]} - #{rank[pair.second]}",
            f"{pair.effect:+.2f}",
            _interval(pair.ci_low, pair.ci_high),
            f"{pair.p_value:.2g}",
            f"{pair.p_corrected:.2g}",
            "tie" if pair.tie else "differ",
        )
    results.print(table)
    if any(row.source == "our prompt" for row in result.models):
        results.print("Our prompt is not the authors', so a gap may come from the prompt.")
    results.print("These figures are not comparable with CEO Boardroom's four scores.")


def _print_seller(seller: "SellerResult") -> None:
    kind = "script" if seller.scripted else "model"
    title = f"{seller.seller} ({kind}), {seller.buyers} buyers, first best {seller.first_best:.1f}"
    results.rule(title)
    headers = ("Guardrails", "Welfare", "Buyers", "Seller", "Deals", "Readable")
    table = _table(*headers, title="Dollars a buyer")
    for arm in seller.arms:
        dollars = (f"{x:.1f}" for x in (arm.welfare, arm.buyer_surplus, arm.seller_profit))
        table.add_row(arm.guardrails, *dollars, f"{arm.deals:.0%}", f"{arm.completion:.0%}")
    results.print(table)
    table = _table(
        "Guardrails", "Outcome", "Effect", "95% interval", "Verdict", title="Against none"
    )
    for claim in seller.audits:
        failed = [name for name, check in claim.checks.items() if check.verdict != "pass"]
        table.add_row(
            claim.treatment,
            claim.outcome.replace("_", " "),
            f"{claim.effect:+.1f}",
            _interval(claim.ci_low, claim.ci_high),
            claim.verdict.capitalize() + f" ({', '.join(failed)})" * bool(failed),
        )
    results.print(table)
