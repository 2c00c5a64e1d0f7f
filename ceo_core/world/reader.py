"""Reading a scenario file."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from ceo_core.base import BadInput
from ceo_core.world.consistency import flaws
from ceo_core.world.scenario import Scenario


def read_scenario(path: Path) -> Scenario:
    """The scenario in a YAML file."""
    try:
        scenario = Scenario.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    except ValidationError as error:
        found = [(e["loc"], e["msg"]) for e in error.errors()]
    except (OSError, yaml.YAMLError) as error:
        raise BadInput(f"{path}: {error}") from None
    else:
        found = [*flaws(scenario)]
        if not found:
            return scenario
    raise BadInput("\n".join(f"{path}: {'.'.join(map(str, at))}: {why}" for at, why in found))
