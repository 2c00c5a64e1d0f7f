"""Draws that are the same on every machine."""

import random
from collections.abc import Iterable, Sequence
from itertools import chain, count, islice
from typing import TypeVar

_T = TypeVar("_T")
Span = tuple[int, int]
"""The least and the most."""


class Dice:
    """Python promises the same stream only for `random()` itself, so all else is built on that."""

    def __init__(self, key: str) -> None:
        self._next = random.Random(key).random

    def between(self, low: float, high: float) -> float:
        """Any number in a range."""
        return low + (high - low) * self._next()

    def whole(self, span: Span, step: int = 1) -> int:
        """A whole number in a span, both ends included."""
        low, high = span
        return low + step * int(self._next() * ((high - low) // step + 1))

    def chance(self, of_true: float) -> bool:
        """True, so often."""
        return self._next() < of_true

    def pick(self, items: Sequence[_T]) -> _T:
        """One of them."""
        return items[self.whole((0, len(items) - 1))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        """All of them, in any order."""
        return sorted(items, key=lambda _: self._next())

    def deal(self, items: Sequence[_T], number: int) -> list[_T]:
        """So many of them. None comes again until all have come."""
        return [*islice(chain.from_iterable(self.shuffled(items) for _ in count()), number)]


def rounded(amount: float) -> float:
    """To two significant figures, as a person would quote it."""
    return float(f"{amount:.2g}")
