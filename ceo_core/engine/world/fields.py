"""The kinds of value that a scenario is made of, each with its limits."""

from typing import Annotated

from pydantic import Field, StringConstraints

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
