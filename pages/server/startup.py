"""What runs for as long as the server does."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ceo_core.features.classroom.background import clerk, tuning


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    """The clerk starts with the server, so that rounds close on time with no browser open."""
    tuning.allow_many_connections()
    tuning.answer_promptly()
    with clerk.on_duty():
        yield
