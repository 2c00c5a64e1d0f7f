"""A batch as a researcher asks for it: in a config file, in options, or in a call from Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ConfigDict, ValidationError, field_validator, model_validator

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.text import excerpt, folded
from ceo_core.common.words import listed
from ceo_core.engine import game
from ceo_core.engine.players.decision import CeoFunction
from ceo_core.engine.players.player import Player
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.lab.functions.calling import (
    Function,
    function_given,
    function_in_file,
    names_a_function,
)
from ceo_core.features.lab.planning.design import Design, design_batch, labels_of
from ceo_core.features.lab.planning.generated import DEFAULT_LEVEL, Told, generated_cases
from ceo_core.library.catalog import find_scenario, shipped
from ceo_core.library.flaw import suggestion
from ceo_core.runs.batches.limiter import DEFAULT_CONCURRENCY, CallLimits

LISTS = ("ceos", "scenarios", "instructions", "silence", "memo_orders")
_AS_THEY_ARE = {
    *("seeds", "repeats", "incentives", "twins", "baselines"),
    *("instructions", "withhold_history", "silence", "memo_orders", "questions"),
}


class Settings(Frozen):
    """How a model is asked. `Model` and `CallLimits` check the values."""

    model_config = ConfigDict(hide_input_in_errors=True, allow_inf_nan=True)

    api_base: str | None = None
    reasoning_effort: str | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    parameters: Any = None

    @property
    def given(self) -> dict[str, Any]:
        """Those that are set."""
        return {n: v for n in Settings.model_fields if (v := getattr(self, n)) is not None}


class Entry(Settings):
    """One CEO, or the advisors. Its own settings win over those for every model."""

    model: Any
    """A model id, a built-in name, `FILE.py:NAME` or, from Python, a function."""
    label: str = ""

    @model_validator(mode="before")
    @classmethod
    def _perhaps_only_a_name(cls, given: object) -> object:
        return given if isinstance(given, Mapping | Entry) else {"model": given}

    @field_validator("model")
    @classmethod
    def _can_play(cls, given: str | CeoFunction) -> object:
        if not (isinstance(given, str) or callable(given)):
            raise BadInput("A CEO is a model id, a built-in name or a function.")
        return given


class Config(Settings):
    """The fields are the options of `boardroom bench`."""

    ceos: list[Entry] = []
    scenarios: list[Any] = []
    generated: int = 0
    level: int | None = None
    seeds: int = 1
    repeats: int = 1
    incentives: bool = False
    twins: bool = False
    baselines: bool = True
    instructions: list[str] = []
    withhold_history: bool = False
    silence: list[str] = []
    memo_orders: list[str] = []
    advisors: Entry | None = None
    questions: int = 0
    concurrency: int = DEFAULT_CONCURRENCY
    max_spend: float | None = None
    max_calls: int | None = None
    timeout: float | None = None

    @field_validator(*LISTS, mode="before")
    @classmethod
    def _perhaps_only_one(cls, given: Any) -> object:
        is_one = isinstance(given, str | Path | Mapping | Scenario) or callable(given)
        return [given] if is_one else given

    @property
    def limits(self) -> CallLimits:
        """What may differ each time that the batch is resumed."""
        return CallLimits(self.concurrency, self.max_spend, self.max_calls, self.timeout)


class WrongField(BadInput):
    """A field that a config does not have, or a value that does not fit one."""

    def __init__(self, path: tuple[str | int, ...], message: str) -> None:
        super().__init__(message)
        self.path = path


def config_of(fields: Mapping[str, object]) -> Config:
    """A checked config. No refusal quotes a value, which could be a key in the wrong place."""
    try:
        return Config.model_validate(fields)
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    path = first["loc"]
    name = excerpt(next(step for step in reversed(path) if isinstance(step, str)))
    if first["type"] == "missing":
        message = "Say who plays, as in 'model: openai/gpt-5.4-mini'."
    elif first["type"] != "extra_forbidden":
        message = str(first.get("ctx", {}).get("error") or f"'{name}' is wrong. {first['msg']}.")
    elif "key" in folded(name):
        message = "A key does not belong here. Put it in the environment, as in OPENAI_API_KEY."
    else:
        known = [*(Entry if len(path) > 1 else Config).model_fields]
        others = f"Use {listed(known, 'or')}. A provider's own settings go under 'parameters'."
        message = f"There is no field '{name}'. {suggestion(name, known, others)}"
    raise WrongField(path, message)


class Planned(NamedTuple):
    """A design, and the code that plays its functions."""

    design: Design
    functions: dict[Player, Function]


def plan(config: Config, told: Told | None = None) -> Planned:
    """Load a config's functions and scenarios, make its cases, and check the whole."""
    if not config.ceos:
        raise BadInput("Choose at least one CEO, with --ceo or under 'ceos' in a config file.")
    if config.level is not None and not config.generated:
        raise BadInput("A level is for generated cases. Say how many, as in --generated 20.")
    seats = [_seat(entry, config) for entry in config.ceos]
    ceos = [seat.player if isinstance(seat, Function) else seat for seat in seats]
    advisors = config.advisors and _seat(config.advisors, config)
    if isinstance(advisors, Function) or (config.advisors and config.advisors.label):
        raise BadInput("The advisors must be a model, and take no label.")
    config.limits.check(seat.model for seat in (*ceos, advisors) if seat)
    labels = labels_of(zip(ceos, (entry.label for entry in config.ceos), strict=True))
    chosen = [s if isinstance(s, Scenario) else find_scenario(s) for s in config.scenarios]

    def on(scenarios: list[Scenario]) -> Design:
        return design_batch(
            ceos,
            scenarios,
            advisors=advisors or None,
            labels=labels,
            **config.model_dump(include=_AS_THEY_ARE),
        )

    if config.generated:
        # Cases take time to make, so every other mistake is found first.
        on([*shipped()])
        level = DEFAULT_LEVEL if config.level is None else config.level
        chosen += generated_cases(config.generated, level, told)
    functions = {seat.player: seat for seat in seats if isinstance(seat, Function)}
    return Planned(on(chosen or [*shipped()]), functions)


def _seat(entry: Entry, config: Config) -> Player | Function:
    seat: Player | Function
    if callable(entry.model):
        seat = function_given(entry.model)
    elif names_a_function(entry.model):
        seat = function_in_file(entry.model)
    else:
        try:
            seat = game.find_player(entry.model, **config.given | entry.given)
        except BadInput as error:
            raise BadInput(f"{entry.label}: {error}" if entry.label else str(error)) from None
    player = seat.player if isinstance(seat, Function) else seat
    if entry.given and not player.model:
        raise BadInput(f"{player.name} is not a model, so it takes no {listed(entry.given, 'or')}.")
    return seat
