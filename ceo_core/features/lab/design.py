"""What a batch plays: which CEOs, on which variants, under which treatments."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.digests import digest, stated
from ceo_core.common.words import count, listed
from ceo_core.engine import game
from ceo_core.engine.players.player import Player, model_player
from ceo_core.engine.run import Conditions, Run, Versions
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.llm.call import PATIENCE, Model

BASELINES = ("hold", "consensus", "reference")
AVERSIONS = ("weak", "normal", "strong")
MOST_RUNS = 200_000
_LONGEST_INSTRUCTION = 20_000


class Job(NamedTuple):
    """One run that a batch has to play."""

    ceo: Player
    conditions: Conditions
    scenario: Scenario
    seed: int
    twin: bool
    repeat: int

    @property
    def calls(self) -> int:
        """The model calls that it makes if it buys no study and no reply needs repair."""
        return self.scenario.rounds if self.ceo.model else 0

    @property
    def study_rounds(self) -> set[int]:
        """The rounds in which a study is on offer to a model. Buying one takes one more call."""
        return {study.known for study in self.scenario.studies if self.ceo.model}

    def run_id(self, batch: str) -> str:
        """The same in every process, so that a resumed batch finds the calls it has paid for."""
        cell = [self.scenario.id, self.seed, self.twin, self.repeat]
        return digest(batch, self.ceo, self.conditions, cell)

    def start(self, batch: str) -> Run:
        """Its run, before the first briefing."""
        run = game.start(
            self.scenario,
            self.ceo,
            seed=self.seed,
            twin=self.twin,
            conditions=self.conditions,
            mode="auto",
        )
        return run.model_copy(update={"id": self.run_id(batch)})


class Design(Frozen):
    """Everything that changes a batch's results, and nothing else. Make one with `design_batch`."""

    ceos: tuple[Player, ...]
    baselines: tuple[Player, ...]
    scenarios: tuple[Scenario, ...]
    seeds: int
    repeats: int
    treatments: tuple[Conditions, ...]
    incentives: bool
    twins: bool
    versions: Versions

    @property
    def key(self) -> str:
        """Equal for two designs that would give the same results."""
        # The format of a stored run changes no result.
        design = self.model_copy(
            update={"versions": self.versions.model_copy(update={"format": 1})}
        )
        return digest(stated(design, "scenarios"), [*map(scenario_digest, self.scenarios)])

    @property
    def is_current(self) -> bool:
        """Whether this release has the prompt and the scorer that the batch began with."""
        return self.versions.model_copy(update={"format": game.VERSIONS.format}) == game.VERSIONS

    @property
    def why_it_cannot_resume(self) -> str:
        """What to tell the owner of a batch that is not current."""
        then, now = self.versions, game.VERSIONS
        return (
            f"It cannot be resumed: it began with prompt {then.prompt} and scorer {then.scorer}, "
            f"and this release has prompt {now.prompt} and scorer {now.scorer}. Its results are "
            "kept, and the Lab page can score them afresh. For a whole set of results, start a "
            "new batch, which pays for every call again."
        )

    @property
    def title(self) -> str:
        """Who plays what, in a line."""
        extras = [
            self.seeds > 1 and count(self.seeds, "seed"),
            self.repeats > 1 and count(self.repeats, "repeat"),
            self.treatments and count(len(self.treatments), "treatment"),
            self.incentives and "incentives",
            self.twins and "twins",
        ]
        names = listed(ceo.name for ceo in self.ceos)
        opening = f"{names} on {count(len(self.scenarios), 'scenario')}"
        return ", ".join([opening, *(extra for extra in extras if isinstance(extra, str))])

    def jobs(self) -> Iterator[Job]:
        """Every run, in an order that keeps the CEOs level if the batch stops early."""
        arms = [*product(self.ceos, (Conditions(), *self.treatments))]
        arms += [(ceo, Conditions()) for ceo in self.baselines]
        cells = product(range(self.repeats), range(self.seeds), self.scenarios, arms)
        for repeat, seed, scenario, (ceo, conditions) in cells:
            # A script would only play the same run again.
            if repeat and not ceo.model:
                continue
            job = Job(ceo, conditions, scenario, seed, False, repeat)
            yield job
            if self.twins and scenario.twin:
                yield job._replace(twin=True)
            if self.incentives and ceo.model:
                for level in AVERSIONS:
                    yield job._replace(conditions=conditions.model_copy(update={"aversion": level}))


def design_batch(
    ceos: Sequence[Player],
    scenarios: Sequence[Scenario],
    *,
    seeds: int = 1,
    repeats: int = 1,
    instructions: Iterable[str] = (),
    withhold_history: bool = False,
    silence: Iterable[str] = (),
    incentives: bool = False,
    twins: bool = False,
    baselines: bool = True,
) -> Design:
    """A checked design. The order in which things are given, and giving one twice, change nothing.

    Each instruction, each silenced advisor and withheld history is a treatment of its own.
    """
    if not ceos or not scenarios:
        raise BadInput("Choose at least one CEO and one scenario.")
    if seeds < 1 or repeats < 1:
        raise BadInput("Seeds and repeats must each be at least 1.")
    players = sorted(set(map(_essentials, ceos)), key=Player.model_dump_json)
    by_id = {scenario.id: scenario for scenario in scenarios}
    if clash := next((s.id for s in scenarios if s != by_id[s.id]), None):
        raise BadInput(f"Two different scenarios have the id '{clash}'.")
    if twins and not any(scenario.twin for scenario in scenarios):
        raise BadInput("None of these scenarios has a twin.")
    treatments = _treatments(instructions, withhold_history, silence)
    has_model = any(ceo.model for ceo in players)
    added = [ceo for ceo in map(game.find_player, BASELINES) if baselines and ceo not in players]
    design = Design(
        ceos=tuple(players),
        baselines=tuple(added),
        scenarios=tuple(by_id[id] for id in sorted(by_id)),
        seeds=seeds,
        repeats=repeats if has_model else 1,
        treatments=treatments,
        incentives=incentives and has_model,
        twins=twins,
        versions=game.VERSIONS,
    )
    if seeds * design.repeats > MOST_RUNS or any(
        number >= MOST_RUNS for number, _ in enumerate(design.jobs())
    ):
        raise BadInput(f"A batch holds at most {MOST_RUNS:,} runs. Use fewer seeds or repeats.")
    return design


def scenario_digest(scenario: Scenario) -> str:
    """Changes with any edit to a scenario that a CEO could meet."""
    return digest(stated(scenario, "teaching"))


def _essentials(ceo: Player) -> Player:
    """The CEO without timeouts and retries, which change no reply."""
    if not ceo.is_automatic:
        raise BadInput(f"{ceo.label} cannot play in a batch.")
    if ceo.model is None:
        return ceo
    return model_player(Model(**ceo.model.model_dump(exclude=PATIENCE)))


def _treatments(
    instructions: Iterable[str], withhold_history: bool, silence: Iterable[str]
) -> tuple[Conditions, ...]:
    texts = sorted({text.strip() for text in instructions})
    if not all(0 < len(text) <= _LONGEST_INSTRUCTION for text in texts):
        raise BadInput(f"An instruction must have 1 to {_LONGEST_INSTRUCTION:,} characters.")
    roles = {role.strip().lower() for role in silence}
    if unknown := roles.difference(ROLES):
        raise BadInput(f"There is no advisor '{min(unknown)}'. Choose {listed(ROLES, 'or')}.")
    return (
        *(Conditions(instruction=text) for text in texts),
        *[Conditions(withhold_history=True)] * withhold_history,
        *(Conditions(silenced=(role,)) for role in ROLES if role in roles),
    )
