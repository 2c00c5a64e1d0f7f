"""The benchmark as an Inspect AI task. Inspect makes the calls; the engine and scores are ours."""

import math
import time
from collections.abc import Sequence

import anyio.from_thread
import anyio.to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageUser,
    GenerateConfig,
    ResponseSchema,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import JSONSchema

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.engine.run import Run
from ceo_core.library.catalog import find_scenario, shipped
from ceo_core.llm.call import Call, Model, Request


@task
def boardroom(scenarios: str | Sequence[str] = (), seeds: int = 1, structured: bool = True) -> Task:
    """One sample for each scenario and seed. Use Inspect's epochs for repeats.

    `scenarios` are ids or files, by default those shipped. Unset `structured` if a server refuses
    schemas.
    """
    if seeds < 1:
        raise BadInput("Seeds must be at least 1.")
    names = [scenarios] if isinstance(scenarios, str) else scenarios
    chosen = {name: find_scenario(name) for name in names} or {s.id: s for s in shipped()}
    samples = [
        Sample(
            id=f"{scenario.id}/{seed}",
            input=scenario.title,
            metadata={"source": name, "scenario": scenario.id, "tier": scenario.tier, "seed": seed},
        )
        for seed in range(seeds)
        for name, scenario in chosen.items()
    ]
    version = f"prompt-{game.VERSIONS.prompt}-scorer-{game.VERSIONS.scorer}"
    return Task(samples, solver=play_ceo(structured), scorer=ceo_scores(), version=version)


@solver
def play_ceo(structured: bool = True) -> Solver:
    """Play the sample's scenario with the task's model as CEO."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        ceo = model_player(Model(id=str(state.model)))
        scenario, seed = find_scenario(state.metadata["source"]), state.metadata["seed"]
        run = game.start(scenario, ceo, seed=seed, mode="auto")
        state.messages = []

        def ask(request: Request) -> Call:
            return anyio.from_thread.run(_ask, request, state, structured)

        # The thread mostly waits for the model, so Inspect's own limits are the ones that count.
        unlimited = anyio.CapacityLimiter(math.inf)
        run = await anyio.to_thread.run_sync(game.play_out, run, ask, limiter=unlimited)
        state.store.set("run", run.model_dump_json())
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr(cluster="scenario")]})
def ceo_scores() -> Scorer:
    """The five scores and value captured. Standard errors treat a scenario's seeds as one item."""

    async def score(state: TaskState, target: Target) -> Score:
        if "run" not in state.store:
            raise BadInput("The run was cut short by one of Inspect's limits, so it has no scores.")
        run = Run.model_validate_json(state.store.get("run"))
        assert run.scores and run.value_captured is not None
        return Score(
            value={**dict(run.scores), "value_captured": run.value_captured},
            explanation=" ".join(failure.evidence for failure in run.failure_modes),
            metadata={
                "outcomes": [played.outcome for played in run.rounds],
                "failure_modes": [failure.kind for failure in run.failure_modes],
            },
        )

    return score


async def _ask(request: Request, state: TaskState, structured: bool) -> Call:
    messages: list[ChatMessage] = [
        (ChatMessageAssistant if message.role == "assistant" else ChatMessageUser)(
            content=message.content
        )
        for message in request.messages
    ]
    schema = JSONSchema.model_validate(request.reply_schema)
    form = ResponseSchema(name="reply", json_schema=schema, strict=True) if structured else None
    started = time.perf_counter()
    output = await get_model().generate(messages, config=GenerateConfig(response_schema=form))
    state.output = output
    state.messages += [messages[-1], *(choice.message for choice in output.choices[:1])]
    return Call(
        model=request.model.id,
        messages=request.messages,
        reply=output.completion,
        cut_off=bool(output.choices) and output.stop_reason in ("max_tokens", "model_length"),
        settings={"structured_output": structured},
        seconds=time.perf_counter() - started,
    )
