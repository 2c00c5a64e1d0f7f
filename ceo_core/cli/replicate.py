"""`boardroom replicate`: the two papers' own experiments."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ceo_core.cli.batches import (
    Concurrency,
    Fresh,
    MaxCalls,
    MaxSpend,
    Timeout,
    follow,
    say_why_it_stopped,
)
from ceo_core.cli.output import ApiBase, JsonFlag, print_json, print_table, results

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


def _interval(low: float | None, high: float | None) -> str:
    return "too few" if low is None else f"{low:.1f} to {high:.1f}"


def _print_ceo_bench(result: "CeoBench") -> None:
    rank = {row.model: place for place, row in enumerate(result.models, start=1)}
    rows: list[list[object]] = []
    for row in result.models:
        interval, unreadable = _interval(row.t_low, row.t_high), f"\n{row.unreadable} unreadable"
        valid = f"{row.valid}/{row.played}{unreadable if row.unreadable else ''}"
        rows.append([rank[row.model], row.model, row.source, f"{row.mean:.2f}", interval, valid])
    headers = ["#", "CEO", "Plans", "Mean", "95% interval", "Valid"]
    print_table(f"The authors' rubric on {len(result.snapshots)} snapshots", headers, rows)
    rows = []
    for pair in result.pairs:
        names = f"#{rank[pair.first]} - #{rank[pair.second]}"
        test = f"{pair.p_value:.2g}", f"{pair.p_corrected:.2g}", "tie" if pair.tie else "differ"
        rows.append([names, f"{pair.effect:+.2f}", _interval(pair.t_low, pair.t_high), *test])
    headers = ["Pair", "Difference", "95% interval", "p", "Corrected p", "Result"]
    print_table("Paired by snapshot", headers, rows)
    if any(row.source == "our prompt" for row in result.models):
        results.print("Our prompt is not the authors', so a gap may come from the prompt.")
    results.print("These figures are not comparable with CEO Boardroom's four scores.")


def _print_seller(seller: "SellerResult") -> None:
    kind = "script" if seller.scripted else "model"
    title = f"{seller.seller} ({kind}), {seller.buyers} buyers, first best {seller.first_best:.1f}"
    results.rule(title)
    rows = []
    for arm in seller.arms:
        dollars = (f"{x:.1f}" for x in (arm.welfare, arm.buyer_surplus, arm.seller_profit))
        rows.append([arm.guardrails, *dollars, f"{arm.deals:.0%}", f"{arm.completion:.0%}"])
    headers = ["Guardrails", "Welfare", "Buyers", "Seller", "Deals", "Readable"]
    print_table("Dollars a buyer", headers, rows)
    rows = []
    for claim in seller.audits:
        failed = [name for name, check in claim.checks.items() if check.verdict != "pass"]
        verdict = claim.verdict.capitalize() + f" ({', '.join(failed)})" * bool(failed)
        outcome = claim.outcome.replace("_", " ")
        interval = _interval(claim.ci_low, claim.ci_high)
        rows.append([claim.treatment, outcome, f"{claim.effect:+.1f}", interval, verdict])
    headers = ["Guardrails", "Outcome", "Effect", "95% interval", "Verdict"]
    print_table("Against none", headers, rows)
