"""Who decides a stored run's open round, and so what a screen may offer."""

from ceo_core.engine.run import Run


def is_yours(run: Run) -> bool:
    """Whether the open round waits for a person's own plan."""
    return run.mode == "manual" or run.ceo.is_person


def can_go_live(run: Run) -> bool:
    """Whether the CEO decides by itself, and no command or batch is playing the run."""
    return run.mode == "step" and run.ceo.is_automatic


def has_imported_advisors(run: Run) -> bool:
    """Whether a model on its board is known only by name, and so cannot be called."""
    return any(seat.kind == "model" and not seat.model for seat in run.board.values())
