"""A review's first screen: the costliest decision, and at most three lessons."""

from ceo_core.report.coaching.opening import coaching, costliest
from ceo_core.report.coaching.ranking import costliest_round, lessons

__all__ = ["coaching", "costliest", "costliest_round", "lessons"]
