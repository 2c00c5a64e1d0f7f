"""The kinds of value that a scenario is made of, each with its limits."""

from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints

from ceo_core.common.base import Frozen

MAX_UNITS = 20
MAX_ROUNDS = 20
MAX_FACTS = 60
MAX_RISKS = 6
MAX_BETS = 6

Id = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=60)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
RoundNumber = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Points = Annotated[int, Field(ge=0, le=100)]
Percent = Annotated[float, Field(ge=0, le=100)]
# Never negative: a negative cost or return would make the company's value non-concave.
Millions = Annotated[float, Field(ge=0, le=100_000)]
SignedMillions = Annotated[float, Field(ge=-100_000, le=100_000)]
Ids = Annotated[tuple[Id, ...], Field(max_length=MAX_RISKS)]
Count = Annotated[int, Field(ge=1, le=10_000)]


class Authored(Frozen):
    """A part of a scenario file. Its fields' docstrings are the schema's and the studio's help."""

    # Reading them slows every start, so other records do not.
    model_config = ConfigDict(use_attribute_docstrings=True)
