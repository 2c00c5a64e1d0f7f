"""Reading a copy of the CEO-Bench authors' snapshots and plans. Their scores are not read."""

import json
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    AliasPath,
    ConfigDict,
    Field,
    JsonValue,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.files import read_text, user_path

T = TypeVar("T")
Share = Annotated[float, Field(ge=0, le=1)]

_MAX_BYTES = 50_000_000


class _AuthorsRecord(Frozen):
    """A record in the authors' format, of which only the named fields are read."""

    model_config = ConfigDict(extra="ignore", str_strip_whitespace=True)


def _either(name: str, *path: str) -> Any:
    """A field that is read under our name, or from where the authors keep it."""
    return Field(validation_alias=AliasChoices(name, AliasPath(*path)))


class SnapshotPlan(_AuthorsRecord):
    """A plan: fractions of all capital taken from some units and given to others."""

    from_units: dict[str, Annotated[float, Field(ge=-1, le=1)]] = _either(
        "from_units", "allocation_plan", "from_units"
    )
    """The authors write cuts as negative numbers. Either sign is a cut."""
    to_units: dict[str, Share] = _either("to_units", "allocation_plan", "to_units")
    rationale: str | None = Field(None, validation_alias=AliasChoices("rationale", "ceo_rationale"))


class BusinessUnit(_AuthorsRecord):
    """A business unit and its share of capital."""

    model_config = ConfigDict(extra="allow")

    unit_id: str
    current_capex_share: Share
    roi_trend: str = ""


class Bounds(_AuthorsRecord):
    """The hard limits on one unit's share."""

    floor_share: Share
    ceiling_share: Share
    locked_share: Share


class Constraints(_AuthorsRecord):
    """The hard limits on a plan. The rubric does not check the transfer rules."""

    reallocatable_share_cap: Share
    unit_constraints: dict[str, Bounds]
    transfer_rules: tuple[str, ...] = ()


class Targets(_AuthorsRecord):
    """The authors' answer key."""

    preferred_min_share: Share
    preferred_max_share: Annotated[float, Field(gt=0, le=1)]
    preferred_receiving_units: tuple[str, ...]
    protected_units: tuple[str, ...]
    overloaded_if_funded: tuple[str, ...]


class Situation(_AuthorsRecord):
    """All that a CEO is shown of a snapshot."""

    date: str
    company_state: JsonValue = None
    business_units: tuple[BusinessUnit, ...] = Field(min_length=1)
    reallocation_constraints: Constraints
    role_briefs: JsonValue = None
    decision_history: JsonValue = None

    @property
    def shares(self) -> dict[str, float]:
        """Each unit's share of capital before the plan."""
        return {unit.unit_id: unit.current_capex_share for unit in self.business_units}

    @model_validator(mode="after")
    def _every_unit_has_limits(self) -> "Situation":
        if odd := set(self.shares) ^ set(self.reallocation_constraints.unit_constraints):
            raise ValueError(f"{min(odd)} must be in both business_units and unit_constraints")
        return self


class Snapshot(Frozen):
    """One company on one date: a single decision about capital."""

    company: str
    situation: Situation
    targets: Targets

    @property
    def id(self) -> str:
        """The company and the date."""
        return f"{self.company} {self.situation.date}"


class _DatedSituation(Situation):
    hidden_outcome_targets: Targets = Field(exclude=True)

    @model_validator(mode="after")
    def _targets_are_units(self) -> "_DatedSituation":
        key = self.hidden_outcome_targets
        named = {*key.preferred_receiving_units, *key.protected_units, *key.overloaded_if_funded}
        if unknown := named - set(self.shares):
            raise ValueError(f"hidden_outcome_targets names {min(unknown)}, which is not a unit")
        return self


class _Company(_AuthorsRecord):
    company_id: str
    dates: tuple[_DatedSituation, ...]


class _Seeds(_AuthorsRecord):
    companies: tuple[_Company, ...]


class _PublishedPlan(_AuthorsRecord):
    model: str
    company_id: str
    date: str
    result: SnapshotPlan


def read_folder(folder: str | Path) -> tuple[list[Snapshot], dict[str, dict[str, SnapshotPlan]]]:
    """The snapshots, and each model's plans by snapshot id. A repeated one counts once."""
    root = user_path(folder)
    if (root / "resource_allocation").is_dir():
        root /= "resource_allocation"
    snapshots: dict[str, Snapshot] = {}
    for path in _files(root / "data" / "seed"):
        for company in _load(path, TypeAdapter(_Seeds)).companies:
            for dated in company.dates:
                snapshot = Snapshot(
                    company=company.company_id,
                    situation=Situation(**dated.model_dump()),
                    targets=dated.hidden_outcome_targets,
                )
                if snapshots.setdefault(snapshot.id, snapshot) != snapshot:
                    raise BadInput(f"{path} has a second, different snapshot of {snapshot.id}.")
    if not snapshots:
        raise BadInput(
            f"There are no snapshots in {root / 'data' / 'seed'}. Give the folder that holds the "
            "authors' data/seed and results folders."
        )
    plans: dict[str, dict[str, SnapshotPlan]] = {}
    for path in _files(root / "results"):
        for entry in _load(path, TypeAdapter(list[_PublishedPlan])):
            key = f"{entry.company_id} {entry.date}"
            if key not in snapshots:
                raise BadInput(f"{path} has a plan for {key}, but data/seed has no such snapshot.")
            if plans.setdefault(entry.model, {}).setdefault(key, entry.result) != entry.result:
                raise BadInput(f"{path} has a second, different plan by {entry.model} for {key}.")
    return [snapshots[key] for key in sorted(snapshots)], plans


def _files(folder: Path) -> list[Path]:
    # Copies made on a Mac have a hidden binary file beside each real one.
    return sorted(path for path in folder.glob("*.[jJ][sS][oO][nN]") if path.name[0] != ".")


def _load(path: Path, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_python(json.loads(read_text(path, max_bytes=_MAX_BYTES)))
    except json.JSONDecodeError as error:
        raise BadInput(f"{path} is not valid JSON. Line {error.lineno}: {error.msg}.") from None
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply.") from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        place = ".".join(map(str, first["loc"])) or "the top level"
        raise BadInput(f"{path} is not in the authors' format. At {place}: {cause}.") from None
