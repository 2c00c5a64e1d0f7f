"""A batch's standings in the terminal."""

from ceo_core.cli.output import print_table, results
from ceo_core.common.words import dollars, money
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.features.lab.analysis.comparisons import Comparison
from ceo_core.features.lab.analysis.standings import MONEY_NOTE, TWIN_NOTE, Standings

_WIDTH_IN_A_FILE = 160


def print_standings(found: Standings) -> None:
    """Print the leaderboard, the failure modes and the audited comparisons."""
    if not results.is_terminal:
        results.width = _WIDTH_IN_A_FILE
    entries = found.leaderboard
    scores = ("overall", "integration", "boldness", "history", "validity", "value_captured")
    print_table(
        "Leaderboard: means over scenarios, with 95% intervals. A range of ranks is a tie.",
        ["Rank", "CEO", *(name.replace("_", " ").capitalize() for name in scores)],
        ([e.place, e.label, *(e.scores[name] for name in scores)] for e in entries),
    )
    print_table(
        MONEY_NOTE,
        ["CEO", "Earned", "Luck", "Bets taken", "Studies bought"],
        ([e.label, _millions(e.earned), _millions(e.luck), e.bets, e.studies] for e in entries),
    )
    print_table(
        "Failure modes in percent of runs, and faulty replies in rounds",
        [
            "CEO",
            *map(str.capitalize, FAILURE_NAMES),
            "Illegal",
            "Unreadable",
            "Refused",
        ],
        (
            [
                e.label,
                *(round(e.failure_rates[k]) if k in e.failure_rates else "" for k in FAILURE_NAMES),
                *(f"{faults} of {e.rounds}" for faults in (e.illegal, e.unreadable, e.refused)),
            ]
            for e in entries
        ),
    )
    if called := [e for e in entries if e.calls_per_run]:
        print_table(
            "Tokens, cost and speed: means for one run",
            ["CEO", "Calls", "Tokens in", "Tokens out", "Cost a run", "Seconds a call"],
            (
                [
                    e.label,
                    f"{e.calls_per_run:.1f}",
                    *(_known(n, ",.0f") for n in (e.prompt_tokens_per_run, e.reply_tokens_per_run)),
                    dollars(e.cost_per_run),
                    _known(e.latency, ".2f"),
                ]
                for e in called
            ),
        )
    if twins := [[entry.label, entry.twin] for entry in entries if entry.twin]:
        print_table(f"Twin test. {TWIN_NOTE}", ["CEO", "Follows the fact"], twins)
    for comparison in found.comparisons:
        _print_comparison(comparison)
    for notice in found.notices:
        results.print(f"\n{notice}")


def _known(number: float | None, form: str) -> str:
    return "unknown" if number is None else format(number, form)


def _millions(amount: float | None) -> str:
    return "unknown" if amount is None else money(round(amount, 1), "")


def _print_comparison(comparison: Comparison) -> None:
    arms = f"{comparison.treatment} against {comparison.baseline}"
    results.print(f"{comparison.verdict.capitalize()}: {arms}: {comparison.finding}")
    # The baselines are only for scale. Their evidence is in --json and the Lab page.
    if comparison.family != "baselines":
        for name, check in comparison.checks.items():
            remedy = f" To settle it: {check.remedy}" if check.remedy else ""
            results.print(f"  {name.capitalize()}, {check.verdict}. {check.evidence}{remedy}")
        results.print()
