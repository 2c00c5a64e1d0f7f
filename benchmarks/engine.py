"""The CPU time of advancing and briefing a round, and of scoring a decision.

python -m benchmarks.engine
"""

import time
from statistics import median, quantiles

import ceo_core
from ceo_core.engine import game
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import yardstick


def main() -> None:
    """Play every scenario on three seeds, and print each step's times."""
    ceo_core.play(ceo_core.list_scenarios()[0], "hold", seed=99)  # Pays for the lazy imports.
    times: dict[str, list[float]] = {
        "advance and brief": [],
        "score a decision": [],
        "yardstick": [],
    }

    def next_round(run: Run, decision: Decision | None) -> Run:
        run = game.advance(run, decision) if decision else run
        return run if run.is_played_out else game.brief(run)

    def lap(name: str, since: float) -> float:
        times[name].append(1000 * (time.thread_time() - since))
        return time.thread_time()

    for scenario in ceo_core.list_scenarios():
        for seed in range(3):
            run, decision = game.start(scenario, game.find_player("consensus"), seed=seed), None
            clock = time.thread_time()
            yardstick(run.world)
            lap("yardstick", clock)
            while not run.is_played_out:
                clock = time.thread_time()
                run = next_round(run, decision)
                clock = lap("advance and brief", clock) if run.turn else time.thread_time()
                run = game.review(run)
                if decision:
                    lap("score a decision", clock)
                decision = game.step(run).turn.draft if run.turn else None
    for name, laps in times.items():
        p95 = quantiles(laps, n=20)[-1]
        print(f"{name}: median {median(laps):.0f} ms, p95 {p95:.0f} ms, most {max(laps):.0f} ms")


if __name__ == "__main__":
    main()
