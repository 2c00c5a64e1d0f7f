"""One colour for each unit, advisor and compared run. A name always goes with the colour."""

from collections.abc import Iterable
from itertools import cycle

from ceo_core.engine.vocabulary import Role

INK = "#1c2430"
MUTED = "#5c6470"
RULE = "#ddd6c8"
PAPER = "#faf7f1"
NAVY = "#16324f"
SANS = '"Source Sans", "Source Sans 3", system-ui, sans-serif'

# Okabe and Ito's hues, darkened until white text can be read on them.
ADVISORS: dict[Role, str] = {"cfo": "#0a67a8", "cto": "#b8520a", "coo": "#00795c", "cmo": "#9c3f86"}

# Light enough for dark text, so that a unit is never taken for an advisor. The first seven are
# from Paul Tol's light scheme for colour-blind readers; past them, only the names can be relied on.
_UNITS = (
    *("#77aadd", "#ee8866", "#eedd88", "#44bb99", "#ffaabb", "#99ddff", "#aaaa00"),
    *("#b9a3e3", "#c9c9c9", "#d9a566", "#bbdd99", "#e08fd0", "#6fc3cf", "#ffc9a3"),
    *("#9aa7b8", "#d5e05a", "#d1908f", "#cfd3ff", "#8fb578", "#f2b632"),
)

RUNS = (NAVY, "#d55e00", "#009e73", "#56b4e9", "#cc79a7", "#e69f00", "#7a7a7a", "#7b4fb3")


def unit_colours(units: Iterable[str]) -> dict[str, str]:
    """Each unit's colour by id. Seeds shuffle the units, so colours follow the sorted ids."""
    return dict(zip(sorted(units), cycle(_UNITS)))
