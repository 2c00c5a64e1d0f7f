"""What a batch plays: which CEOs, on which variants, under which treatments."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.digests import digest, stated
from ceo_core.common.text import printable
from ceo_core.common.words import count, listed
from ceo_core.engine import game
from ceo_core.engine.players.names import LONGEST_NAME
from ceo_core.engine.players.player import Player, model_player
from ceo_core.engine.run import Conditions, Run, Versions
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.lab.planning.treatments import MOST_QUESTIONS, treatments_of
from ceo_core.library.implied import file_digest
from ceo_core.llm.call import PATIENCE, Model

BASELINES = ("hold", "consensus", "reference")
AVERSIONS = ("weak", "normal", "strong")
MOST_RUNS = 200_000


class Job(NamedTuple):
    """One run that a batch has to play."""

    ceo: Player
    conditions: Conditions
    scenario: Scenario
    seed: int
    twin: bool
    repeat: int
    advisors: Player | None = None
    """The model in all four seats. None for the scripted board."""

    @property
    def models(self) -> list[Model]:
        """The CEO's and the advisors'."""
        return [seat.model for seat in (self.ceo, self.advisors) if seat and seat.model]

    @property
    def study_rounds(self) -> set[int]:
        """The rounds in which a study is on offer to a model. Buying one takes one more call."""
        return {study.known for study in self.scenario.studies if self.ceo.model}

    @property
    def cell(self) -> str:
        """All that decides its run. Jobs of any two batches that share this may share a run."""
        versions = [game.VERSIONS.prompt, game.VERSIONS.scorer]
        return digest(self.run_id(""), scenario_digest(self.scenario), versions)

    def run_id(self, batch: str) -> str:
        """The same in every process, so that a resumed batch finds the calls it has paid for."""
        variant = [self.scenario.id, self.seed, self.twin, self.repeat]
        return digest(batch, self.ceo, self.conditions, variant, *filter(None, [self.advisors]))

    def start(self, batch: str) -> Run:
        """Its run, before the first briefing."""
        run = game.start(
            self.scenario,
            self.ceo,
            seed=self.seed,
            twin=self.twin,
            board=dict.fromkeys(ROLES, self.advisors) if self.advisors else None,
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
    advisors: Player | None = None
    questions: int = 0
    """These two are treatments as well. The second is played on top of the first."""
    labels: dict[str, str] = {}
    """The names that some CEOs were given, by their digests."""
    fresh: bool = False
    """Whether its batch takes no run from another. It is no part of the key."""
    imported: bool = False
    """Whether it came from a file, so that nobody here chose its servers. Nor is this."""

    @property
    def key(self) -> str:
        """Equal for two designs that would give the same results."""
        # The format of a stored run changes no result.
        design = self.model_copy(
            update={"versions": self.versions.model_copy(update={"format": 1})}
        )
        return digest(
            stated(design, "scenarios", "fresh", "imported"),
            [*map(scenario_digest, self.scenarios)],
        )

    @property
    def models(self) -> list[Model]:
        """Every model that it asks."""
        return [seat.model for seat in (*self.ceos, self.advisors) if seat and seat.model]

    def name_of(self, ceo: Player) -> str:
        """A CEO's label, or else its own name."""
        return self.labels.get(digest(ceo), ceo.name)

    def setups(self, ceo: Player) -> list[tuple[Conditions, Player | None]]:
        """The conditions and advisors that a chosen CEO plays with, the plain ones first."""
        setups: list[tuple[Conditions, Player | None]]
        setups = [(conditions, None) for conditions in (Conditions(), *self.treatments)]
        if self.advisors:
            setups.append((Conditions(), self.advisors))
        if self.questions and ceo.model:
            setups.append((Conditions(questions=self.questions), self.advisors))
        return setups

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
        treatments = max(len(self.setups(ceo)) for ceo in self.ceos) - 1
        extras = [
            self.seeds > 1 and count(self.seeds, "seed"),
            self.repeats > 1 and count(self.repeats, "repeat"),
            treatments and count(treatments, "treatment"),
            self.incentives and "incentives",
            self.twins and "twins",
        ]
        names = listed(map(self.name_of, self.ceos))
        opening = f"{names} on {count(len(self.scenarios), 'scenario')}"
        return ", ".join([opening, *(extra for extra in extras if isinstance(extra, str))])

    def jobs(self) -> Iterator[Job]:
        """Every run, in an order that keeps the CEOs level if the batch stops early."""
        arms = [(ceo, *setup) for ceo in self.ceos for setup in self.setups(ceo)]
        arms += [(ceo, Conditions(), None) for ceo in self.baselines]
        cells = product(range(self.repeats), range(self.seeds), self.scenarios, arms)
        for repeat, seed, scenario, (ceo, conditions, advisors) in cells:
            # A script would only play the same run again.
            if repeat and ceo.is_built_in and not advisors:
                continue
            job = Job(ceo, conditions, scenario, seed, False, repeat, advisors)
            yield job
            if self.twins and scenario.twin:
                yield job._replace(twin=True)
            if self.incentives and not ceo.is_built_in:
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
    memo_orders: Iterable[str] = (),
    advisors: Player | None = None,
    questions: int = 0,
    labels: Mapping[Player, str] = {},
    incentives: bool = False,
    twins: bool = False,
    baselines: bool = True,
) -> Design:
    """A checked design. The order in which things are given, and giving one twice, change nothing.

    Each instruction, silenced advisor and order of memos is a treatment of its own.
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
    if advisors and not advisors.model:
        raise BadInput(f"The advisors must be a model, and {advisors.name} is not one.")
    if not 0 <= questions <= MOST_QUESTIONS:
        raise BadInput(f"A CEO may be given 0 to {MOST_QUESTIONS} questions a round.")
    if questions and not (advisors and any(ceo.model for ceo in players)):
        raise BadInput("Questions need a model as a CEO, and model advisors to answer them.")
    has_reader = any(not ceo.is_built_in for ceo in players)
    added = [ceo for ceo in map(game.find_player, BASELINES) if baselines and ceo not in players]
    design = Design(
        ceos=tuple(players),
        baselines=tuple(added),
        scenarios=tuple(by_id[id] for id in sorted(by_id)),
        seeds=seeds,
        repeats=repeats if has_reader or advisors else 1,
        treatments=treatments_of(instructions, withhold_history, silence, memo_orders),
        advisors=advisors and _essentials(advisors),
        questions=questions,
        labels=_labels(labels),
        incentives=incentives and has_reader,
        twins=twins,
        versions=game.VERSIONS,
    )
    if seeds * design.repeats > MOST_RUNS or any(
        number >= MOST_RUNS for number, _ in enumerate(design.jobs())
    ):
        raise BadInput(f"A batch holds at most {MOST_RUNS:,} runs. Use fewer seeds or repeats.")
    return design


@lru_cache(maxsize=1024)
def scenario_digest(scenario: Scenario) -> str:
    """Changes with any edit to a scenario that a CEO could meet."""
    return file_digest(scenario, "teaching")


def _essentials(ceo: Player) -> Player:
    """The CEO without timeouts and retries, which change no reply."""
    if not ceo.is_automatic:
        raise BadInput(f"{ceo.label} cannot play in a batch.")
    if ceo.model is None:
        return ceo
    return model_player(Model(**ceo.model.model_dump(exclude=PATIENCE)))


def _labels(labels: Mapping[Player, str]) -> dict[str, str]:
    tidy = {ceo: printable(" ".join(label.split())) for ceo, label in labels.items()}
    named = {digest(_essentials(ceo)): label for ceo, label in tidy.items() if label}
    if any(len(label) > LONGEST_NAME for label in named.values()):
        raise BadInput(f"A label has at most {LONGEST_NAME} characters.")
    if len(set(named.values())) < len(named):
        raise BadInput("Two CEOs have the same label. Give each its own.")
    return named


def labels_of(named: Iterable[tuple[Player, str]]) -> dict[Player, str]:
    """The labels for `design_batch`. One CEO under two would play once, so that is refused."""
    labels: dict[Player, str] = {}
    for ceo, label in named:
        if label.strip() and labels.setdefault(_essentials(ceo), label) != label:
            raise BadInput(
                f"'{labels[_essentials(ceo)]}' and '{label}' are the same CEO with the same "
                "settings. To sample one CEO again, use repeats."
            )
    return labels
