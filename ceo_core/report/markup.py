"""The templates and their stylesheet. Every value is escaped on its way into a template."""

from functools import cache
from pathlib import Path
from typing import Literal

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from ceo_core.common import words
from ceo_core.engine.vocabulary import RESOURCES, Tier
from ceo_core.report import palette

Tone = Literal["info", "good", "warning", "error"]

OVERALL = "Overall is the quality of the decisions: 100 is the best play. Luck does not count."
VALUE_CAPTURED = (
    "Value captured is the same loss on a straight scale, so it differs from overall: 0 is never "
    "moving, and 100 is the best play on what was known."
)

TIER_NOTES: dict[Tier, str] = {
    "easy": "The advisors broadly agree.",
    "tension": "The advisors conflict.",
    "fragile": "A big move breaks things.",
    "adversarial": "Someone is wrong.",
}

_HERE = Path(__file__).parent
_FEATURES = _HERE.parent / "features"
_OWN = {path.parent.name: FileSystemLoader(path) for path in _FEATURES.glob("*/templates")}
_templates = Environment(
    loader=ChoiceLoader([FileSystemLoader(_HERE / "templates"), PrefixLoader(_OWN)]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(RESOURCES=RESOURCES, unit_colours=palette.unit_colours)
_templates.filters.update(
    money=words.money,
    points=words.points,
    listed=words.listed,
    times=words.times,
    whole=lambda number: words.points(round(number)),
)


def render(template: str, /, **values: object) -> str:
    """Fill a shared template, such as `memos`, or a feature's own, such as `duel/podium`."""
    return _templates.get_template(f"{template}.html").render(values)


@cache
def stylesheet() -> str:
    """The CSS for every fragment."""
    colours = {
        "ink": palette.INK,
        "muted": palette.MUTED,
        "rule": palette.RULE,
        "paper": palette.PAPER,
        "navy": palette.NAVY,
        "sans": palette.SANS,
        **{str(role): colour for role, colour in palette.ADVISORS.items()},
    }
    variables = "".join(f"--{name}:{value};" for name, value in colours.items())
    roles = "".join(f".br .{role}{{--c:var(--{role})}}" for role in palette.ADVISORS)
    paths = [*_HERE.glob("styles/*.css"), *_FEATURES.glob("*/*.css")]
    sheets = (path.read_text("utf-8") for path in sorted(paths, key=lambda path: path.name))
    return f":root{{{variables}}}{roles}{''.join(sheets)}"


def heading(title: str, note: str = "", *, kicker: str = "", level: int = 2) -> str:
    """A heading, with an optional line above it and below it."""
    return render("heading", title=title, note=note, kicker=kicker, level=level)


def notice(text: str, tone: Tone = "info", *, title: str = "") -> str:
    """A message in a box."""
    return render("notice", text=text, tone=tone, title=title)


def aside(text: str) -> str:
    """A line of small print."""
    return render("aside", text=text)
