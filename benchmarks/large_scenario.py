"""The CPU time of reading, playing and checking a scenario far larger than the shipped ones.

python -m benchmarks.large_scenario [UNITS] [ROUNDS]
"""

import sys
import time

import yaml

import ceo_core
from ceo_core.engine.vocabulary import RESOURCES, ROLES
from ceo_core.library.check import check_scenario
from ceo_core.library.reader import examine


def large_case(units: int = 12, rounds: int = 12) -> str:
    """YAML with two new facts in each round, of every kind in turn."""
    names = [f"Unit {number}" for number in range(1, units + 1)]

    def fact(i: int) -> dict[str, object]:
        unit, resource = names[i * 5 % units], RESOURCES[i % 3]
        rule = {"unit": unit, "resource": resource, "penalty": 1}
        mechanics: list[dict[str, object]] = [
            {"kind": "earnings", "unit": unit, "change": 90},
            {"kind": "floor", **rule, "level": 100 // units},
            {"kind": "earnings", "unit": unit, "change": -25},
            {"kind": "pace", **rule, "direction": "up", "limit": 3},
            {"kind": "bottleneck", **rule, "ratio": 1.2},
        ]
        mechanics[-1] |= {"needs_unit": names[0], "needs_resource": "talent"}
        told = {"title": f"Fact {i}", "holder": ROLES[i % 4], "known": i // 2 + 1}
        return told | mechanics[i % 5] | {"ends": min(i // 2 + 4, rounds)}

    case = {
        **dict.fromkeys(("title", "industry", "summary", "story"), "Large"),
        "tier": "tension",
        "rules": {"move_cost": 0.05, "strain_cost": 0.3},
        "units": [
            {
                "name": name,
                "earnings": 10 + i,
                "start": dict.fromkeys(RESOURCES, 100 // units + (i < 100 % units)),
                "returns": {r: (3 + (i + 2 * k) % 5) / 10 for k, r in enumerate(RESOURCES)},
            }
            for i, name in enumerate(names)
        ],
        "advisors": {role: {"name": role.upper(), "about": "An advisor."} for role in ROLES},
        "news": [f"Year {number}." for number in range(1, rounds + 1)],
        "facts": [fact(i) for i in range(2 * rounds)],
    }
    return yaml.safe_dump(case, sort_keys=False)


def main(units: int = 12, rounds: int = 12) -> None:
    """Print the time of each step."""
    ceo_core.play(ceo_core.list_scenarios()[0], "hold")  # Pays for the lazy imports.
    text, clock = large_case(units, rounds), time.process_time()

    def lap(step: str) -> float:
        print(f"{step}: {time.process_time() - clock:.2f} s")
        return time.process_time()

    scenario = examine(text).require("The large scenario")
    clock = lap(f"read {units} units, {rounds} rounds and {len(scenario.facts)} facts")
    run = ceo_core.play(scenario, "consensus")
    clock = lap(f"play and score {len(run.rounds)} rounds")
    check_scenario(scenario)
    lap("check")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
