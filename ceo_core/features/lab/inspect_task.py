"""The benchmark as an Inspect AI task. Inspect makes the calls; the engine and scores are ours."""

import time
from collections.abc import Awaitable, Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

import anyio.to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageUser,
    GenerateConfig,
    ModelOutput,
    ResponseSchema,
    get_model,
)
from inspect_ai.model import Model as InspectModel
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import JSONSchema, registry_info
from tenacity import AsyncRetrying

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.engine.run import Run
from ceo_core.library.catalog import find_scenario, shipped
from ceo_core.llm.call import Call, Message, Model, Request
from ceo_core.llm.client import retry_rules
from ceo_core.llm.endings import read_ending, to_call
from ceo_core.llm.failures import bad_ending
from ceo_core.llm.keys import Redactor


@solver
def play_ceo(structured: bool = True) -> Solver:
    """Play the sample's scenario with the task's model as CEO."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        ceo = model_player(Model(id=str(state.model)))
        scenario, seed = find_scenario(state.metadata["source"]), state.metadata["seed"]
        run = game.start(scenario, ceo, seed=seed, mode="auto")
        state.messages = []
        while game.next_task(run):
            run = await _step(run, partial(_ask, state=state, structured=structured))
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
                "refused": sum(call.refused for call in run.calls),
                "earned": run.earned,
                "luck": run.luck,
                "bets": [bet for played in run.rounds for bet in played.bets],
                "studies": [played.study for played in run.rounds if played.study],
                "answered_by": sorted({call.answered_by for call in run.calls}),
                "failure_modes": [failure.kind for failure in run.failure_modes],
            },
        )

    return score


# Inspect puts the package before a task's name only if it finds the package's installation. After
# an editable install it does not, because the distribution has another name.
_PREFIX = "" if "/" in registry_info(play_ceo).name else "ceo_core/"


@task(name=f"{_PREFIX}boardroom")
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
    # By default Inspect waits and retries for ever.
    usual = Model(id="any")
    limits = GenerateConfig(attempt_timeout=int(usual.deadline), max_retries=usual.attempts - 1)
    return Task(
        samples, solver=play_ceo(structured), scorer=ceo_scores(), config=limits, version=version
    )


class _Unanswered(Exception):
    """The engine's step needs the answer to the request that this holds."""


async def _step(run: Run, ask: Callable[[Request], Awaitable[Call]]) -> Run:
    """One step of the engine, which starts again with each new answer.

    A thread that waited for the model could not be stopped when Inspect cancels the sample.
    """
    answers: dict[tuple[Message, ...], Call] = {}

    def recall(request: Request) -> Call:
        if request.messages not in answers:
            raise _Unanswered(request)
        return answers[request.messages]

    while True:
        try:
            return await anyio.to_thread.run_sync(game.step, run, recall)
        except _Unanswered as needed:
            [request] = needed.args
        retrying = AsyncRetrying(**retry_rules(request.model))
        answers[request.messages] = await retrying(ask, request)


async def _ask(request: Request, state: TaskState, structured: bool) -> Call:
    """Ask once. Raises `Failure` if the provider ended the reply."""
    messages: list[ChatMessage] = [
        (ChatMessageAssistant if message.role == "assistant" else ChatMessageUser)(
            content=message.content
        )
        for message in request.messages
    ]
    schema = JSONSchema.model_validate(request.reply_schema)
    form = ResponseSchema(name="reply", json_schema=schema, strict=True) if structured else None
    responses: list[dict[str, Any]] = []
    started, redactor = time.perf_counter(), Redactor(None)
    output = await _model_noting(responses).generate(
        messages, config=GenerateConfig(response_schema=form)
    )
    ending = read_ending(responses, _reported(output))
    if ending.provider_failed:
        raise bad_ending(request.model, ending, redactor)
    state.output = output
    state.messages += [messages[-1], *(choice.message for choice in output.choices[:1])]
    return to_call(
        request,
        replace(ending, model=ending.model or output.model),
        redactor,
        reply=output.completion,
        reasoning="",
        settings={"structured_output": structured},
        seconds=time.perf_counter() - started,
    )


def _model_noting(responses: list[dict[str, Any]]) -> InspectModel:
    """The task's model, which leaves the provider's last response in `responses`.

    Inspect's output has one word for a filter and a refusal, and its log drops most responses.
    """
    shared = get_model()
    # A provider's SDK would retry a 500 by itself, even one that is the model's failure.
    if hasattr(client := getattr(shared.api, "client", None), "max_retries"):
        client.max_retries = 0  # type: ignore[union-attr]

    async def generate(*arguments: Any, **options: Any) -> Any:
        responses.clear()
        try:
            result = await shared.api.generate(*arguments, **options)
        except Exception as error:
            responses.append(_as_error(getattr(error, "body", None) or str(error)))
            if output := _model_failure(responses):
                return output
            raise
        given, call = result if isinstance(result, tuple) else (result, None)
        if call and call.response:
            responses.append(_as_error(call.response) if call.error else call.response)
        if isinstance(given, Exception) and (output := _model_failure(responses)):
            return output, call
        return result

    model = copy(shared)
    model.api = copy(shared.api)
    model.api.generate = generate  # type: ignore[method-assign]
    return model


def _as_error(body: object) -> dict[str, Any]:
    """Some providers' SDKs take the error out of the body that it came in."""
    return body if isinstance(body, dict) and "error" in body else {"error": body}


def _model_failure(responses: list[dict[str, Any]]) -> ModelOutput | None:
    """An output in place of an error that has an ending, which Inspect must not retry or raise."""
    ending = read_ending(responses)
    if not ending.reason:
        return None
    return ModelOutput.from_content(ending.model, ending.text or "", stop_reason="unknown")


def _reported(output: ModelOutput) -> str | None:
    """Inspect's word for the ending, for the providers whose responses it does not pass on."""
    for choice in output.choices[:1]:
        refused = choice.stop_details and choice.stop_details.type == "refusal"
        return "refusal" if refused else choice.stop_reason
    return None
