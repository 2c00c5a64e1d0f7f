"""The record of a run: what was shown, who decided what, and how it was judged."""

from dataclasses import replace
from datetime import datetime
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.common.words import listed
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.players.player import Player
from ceo_core.engine.scoring.failures import FailureMode
from ceo_core.engine.scoring.review import Lean, Review
from ceo_core.engine.scoring.scores import Scores
from ceo_core.engine.vocabulary import Allocation, Role
from ceo_core.engine.world.ledger import Ledger
from ceo_core.engine.world.position import Move, Position, positions
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import World, vary
from ceo_core.llm.call import Call

FORMAT_VERSION = 2

Status = Literal["playing", "paused", "finished"]
Mode = Literal["step", "auto", "manual"]
"""Whether the CEO's plans wait to be accepted, are played at once, or a person has taken over."""


class Conditions(Frozen):
    """Changes to what the CEO is told, for experiments. None of them changes the answer key."""

    instruction: str = ""
    """Added to the prompt, such as a guardrail."""
    aversion: Literal["weak", "normal", "strong"] | None = None
    """The owners' stated aversion to change."""
    withhold_history: bool = False
    """Leave out promises, strain and earlier rounds."""
    silenced: tuple[Role, ...] = ()
    """Advisors who send no memo."""
    memo_order: tuple[Role, ...] = ()
    """Whose memos come first. The others follow in the scenario's order."""
    questions: int = 0
    """How many questions a model CEO may put to model advisors in a round."""


class Versions(Frozen):
    """What the run was made with. `prompt` is its first: each briefing names its own."""

    format: int
    prompt: int
    scorer: int


class Question(Frozen):
    """What the CEO asked a model advisor, and its answer."""

    role: Role
    text: str
    answer: Call


class Inquiry(Decision):
    """The reply that bought a study, and the briefing that it answered."""

    briefing: Briefing


class Turn(Frozen):
    """A round that is open."""

    briefing: Briefing
    advice: dict[Role, Decision] = {}
    """What each seat that is not scripted handed in."""
    questions: tuple[Question, ...] = ()
    asking: Call | None = None
    """The reply in which a model CEO chose its questions. `briefing` then holds the answers."""
    study: str | None = None
    inquiry: Inquiry | None = None
    """These two are set once a study is bought. `briefing` then holds its result."""
    draft: Decision | None = None
    """A decision that waits to be accepted, edited or repaired."""


class Round(Decision):
    """A round that has been played: its decision, and all around it."""

    briefing: Briefing
    advice: dict[Role, Decision] = {}
    questions: tuple[Question, ...] = ()
    asking: Call | None = None
    study: str | None = None
    inquiry: Inquiry | None = None
    overruled: Decision | None = None
    """The draft that a person set aside."""
    ledger: Ledger
    review: Review | None = None
    """Filled in when the run is scored."""

    @property
    def move(self) -> Move:
        """What was done."""
        return Move(self.allocation, self.bets, self.study)


class Fork(Frozen):
    """Where a run branched off another."""

    run: str
    round: int


class Explanation(Frozen):
    """What went with a run's scores when they were given. A later scorer does not change it."""

    scores: dict[str, str]
    """The evidence for each score, by its name."""
    possible: float
    """What there was to gain over never moving, in millions."""
    erred: Lean | None = None
    """The side on which boldness was lost."""


class Run(Frozen):
    """One game. It holds its own copy of the scenario, so editing the file changes nothing here."""

    id: str
    created: datetime
    versions: Versions
    status: Status = "playing"
    scores: Scores | None = None
    value_captured: float | None = None
    """0 for never moving and 100 for the reference, from the regret."""
    luck: float | None = None
    """The part of `earned` that was chance, in millions."""
    failure_modes: tuple[FailureMode, ...] = ()
    explanation: Explanation | None = None
    pause: str | None = None
    """Why it is paused, and what to do."""
    ceo: Player
    mode: Mode = "step"
    board: dict[Role, Player] = {}
    """The seats that are not scripted."""
    seed: int = 0
    twin: bool = False
    conditions: Conditions = Conditions()
    forked_from: Fork | None = None
    scenario: Scenario
    rounds: tuple[Round, ...] = ()
    turn: Turn | None = None

    @property
    def world(self) -> World:
        """The scenario as this run's seed and twin setting make it."""
        return vary(self.scenario, self.seed, self.twin)

    @property
    def allocations(self) -> list[Allocation]:
        """What was applied in each round so far."""
        return [played.allocation for played in self.rounds]

    @property
    def moves(self) -> list[Move]:
        """What was done in each round so far."""
        return [played.move for played in self.rounds]

    @property
    def positions(self) -> list[Position]:
        """Where the company stood at the start, and after each round so far."""
        return positions(self.world, self.moves)

    @property
    def position(self) -> Position:
        """Where it stands now, with any study that was bought in the open round."""
        now, study = self.positions[-1], self.turn and self.turn.study
        return replace(now, studies=now.studies | {study}) if study else now

    @property
    def earned(self) -> float:
        """The reported profits so far, in millions, with the last round's counted extra."""
        return sum(self.scenario.weight(r.briefing.round) * r.ledger.reported for r in self.rounds)

    @property
    def prompts(self) -> tuple[int, ...]:
        """The versions of the prompt that its rounds were given. An upgrade in play makes two."""
        return tuple(sorted({s.briefing.prompt for s in self.stages} or {self.versions.prompt}))

    @property
    def stages(self) -> list[Round | Turn]:
        """The rounds that have been played, and then the open one."""
        return [*self.rounds, self.turn] if self.turn else [*self.rounds]

    @property
    def reviews(self) -> list[Review]:
        """The reviews made so far."""
        return [played.review for played in self.rounds if played.review]

    @property
    def is_played_out(self) -> bool:
        """Whether every round has been decided, scored yet or not."""
        return len(self.rounds) == self.scenario.rounds

    @property
    def label(self) -> str:
        """Who decided its rounds."""
        deciders = [played.by for played in self.rounds] or [self.ceo]
        return listed(dict.fromkeys(player.label for player in deciders))

    @property
    def had_forecast(self) -> bool:
        """Whether a person had the forecast in any round."""
        return any(played.had_forecast for played in self.rounds)

    @property
    def board_label(self) -> str:
        """Who advised it."""
        seats = [f"{role.upper()}: {player.label}" for role, player in sorted(self.board.items())]
        return "; ".join(seats) or "Scripted board"

    @property
    def calls(self) -> list[Call]:
        """Every model call that the run has on record, the board's included."""
        decisions: list[Decision | None] = []
        answers = []
        for stage in self.stages:
            decisions += [*stage.advice.values(), stage.inquiry]
            decisions += [stage.overruled, stage] if isinstance(stage, Round) else [stage.draft]
            answers += [stage.asking] if stage.asking else []
            answers += [question.answer for question in stage.questions]
        return [call for decision in decisions if decision for call in decision.calls] + answers
