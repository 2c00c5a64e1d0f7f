"""The manual's examples run, its links lead somewhere, and it names every command and option."""

import re
from pathlib import Path

import pytest
import typer

import ceo_core
from ceo_core.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    titles = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_python_examples_run(name, capsys):
    for example in re.findall(r"```python\n(.*?)```", read(ROOT / name), re.DOTALL):
        exec(example, {})
    assert re.search(r"\d+\.\d+", capsys.readouterr().out)


def test_every_public_name_command_and_option_is_in_the_manual():
    def names(command):
        for parameter in command.params:
            if parameter.opts[0].startswith("--"):
                yield (*parameter.secondary_opts, *parameter.opts)[0]
        for name, below in getattr(command, "commands", {}).items():
            yield name
            yield from names(below)

    manual = "".join(map(read, PAGES))
    assert [name for name in names(typer.main.get_command(app)) if name not in manual] == []
    assert [name for name in ceo_core.__all__ if name not in read(ROOT / "docs/python.md")] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in read(PAGES[0])] == []
