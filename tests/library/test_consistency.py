"""Each check across fields, seen to fail."""

import pytest

from ceo_core.library.reader import examine

FLOOR = "floor: {capital: 10, talent: 10}"
CEILING = "ceiling: {capital: 45}"
DRONE_CLUE = (
    "    clues:\n"
    "      - {holder: cfo, says: Every customer in the drone pilot was on our own payroll.}\n"
)
CAPPED = (
    "about: Nine",
    "ceiling: {capital: 32}\n    about: Nine",
    "builds: 80",
    CEILING[:-3] + "14}",
)

FLAWS = {
    "adds up to 98 (36 + 32 + 16 + 14), not 100. Add 2": ("capital: 38", "capital: 36"),
    "Add a number for talent": ("talent: 0.45, ", ""),
    "No plan can meet these limits: the floors on capital add up to 110": (
        *(FLOOR, "floor: {capital: 60}", "builds: 80", "floor: {capital: 50}"),
    ),
    "No plan can meet these limits: the ceilings on capital add up to 96": (
        *(FLOOR, "ceiling: {capital: 30}", CEILING, "ceiling: {capital: 20}", *CAPPED),
    ),
    "No plan can meet these limits: Pharma's floor of 50 is above": (
        *("growth: 5", "floor: {capital: 50}"),
    ),
    "starts with 38 capital, below its floor of 40": (FLOOR, "floor: {capital: 40}"),
    "starts with 16 capital, above its ceiling of 15": (CEILING, "ceiling: {capital: 15}"),
    "'trucking' is used twice. Give each its own name": ("name: Stores", "name: trucking"),
    "'covenant' is used twice. Give each its own id": ("id: drivers", "id: covenant"),
    "The COO is missing": ("  coo: {name", "  # coo: {name"),
    "no unit 'shops'": ("{stores: 50}", "{shops: 50}"),
    "no unit 'vans'": ("needs_unit: trucking", "needs_unit: vans"),
    "no unit 'store'": ("[stores]", "[store]"),
    "listed twice": ("[stores]", "[stores, Stores]"),
    "no blank 'mor'. Did you mean 'more'": ("appetite: cautious", "voice: {asks: 'Fund {mor}.'}"),
    "no blank 'bank'": ("the bank adds", "{bank} adds"),
    "The game ends with round 4": ("ends: 3", "ends: 5"),
    "ends before it starts": ("known: 2", "known: 2\n    ends: 1"),
    "starts before it is known": ("known: 2", "known: 2\n    starts: 1"),
    "Nobody says {penalty}": ("adds {penalty}", "adds $1.8M"),
    "Nobody says {when}": ("run {when}", "run a while"),
    "the text says 'less'. Write 'more'": ("change: -60", "change: 60"),
    "A clue comes with its fact": ("{holder: coo, says", "{holder: coo, known: 2, says"),
    "News is true": ("holder: cto", "holder: news"),
    "A claim needs a clue": (DRONE_CLUE, ""),
    "Say how much of the claim holds": ("Only {truth}", "Only some"),
    "take 90% off Doorstep": (
        *("change: 120\n    truth: 0", "change: -30\n    truth: 0"),
        *("shows that {unit} will earn {change} more", "shows a fall of {change}"),
    ),
    "no private fact 'mechanics'": ("twin:\n  id: window", "twin:\n  id: mechanics"),
    "The twin's fact is private": ("\n  holder: cmo", "\n  holder: news"),
    "Use 0, or at least 0.001": ("move_cost: 0.1", "move_cost: 0.0000001"),
    "counts as 3,000 million. The limit is 2,000": ("penalty: 1.8", "penalty: 1500"),
    "The limit is 1,000,000": ("earnings: 46", "earnings: 99000", "growth: 5", "growth: 90"),
    "Use at least 0.01": ("ratio: 1", "ratio: 0.0001"),
    "Use at least 1": ("builds: 80", "builds: 0.1%"),
}


@pytest.mark.parametrize("message", FLAWS)
def test_a_flaw_is_named_and_brings_no_others(changed, message):
    (problem,) = examine(changed(*FLAWS[message])).problems
    assert message in problem.message
