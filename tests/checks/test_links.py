"""A verdict's link to the lesson. tests/browser/test_verdict_links.py follows some of them."""

import re
from html import unescape
from pathlib import Path

import nbformat
import pytest
from markdown_it import MarkdownIt

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.materials import course_folder
from course_lib.checks.sections import section_name
from course_lib.checks.showing.links import lesson_link
from tests.notebooks.sections import section_of
from tests.test_released import released  # noqa: F401

CATALOGUE = Catalogue()


def named_sections():
    """Each section that some mistake names, with the lesson of its exercise."""
    pairs = {(CATALOGUE.lesson(n), m.section) for n in CATALOGUE for m in CATALOGUE[n].mistakes}
    return sorted(pairs)


def write_lesson(path, *texts):
    cells = [nbformat.v4.new_markdown_cell(text) for text in texts]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


def test_every_mistake_links_to_the_cell_that_opens_its_section(monkeypatch):
    monkeypatch.chdir(course_folder("exercises"))
    assert len(named_sections()) > 30
    for lesson, section in named_sections():
        file, _, cell_id = lesson_link(lesson, section).partition("#cell-id=")
        assert cell_id, (lesson, section)
        (cell,) = [cell for cell in nbformat.read(file, 4).cells if cell.id == cell_id]
        assert section_of(cell) == section


def test_every_mistake_links_to_a_heading_of_the_released_lessons(released, monkeypatch):  # noqa: F811
    monkeypatch.chdir(released / "exercises")
    for lesson, section in named_sections():
        file, _, anchor = lesson_link(lesson, section).partition("#")
        prose = (c.source for c in nbformat.read(file, 4).cells if c.cell_type == "markdown")
        html = MarkdownIt().render("\n\n".join(prose))
        # JupyterLab's anchor is the text of the heading as it is shown, with dashes for spaces.
        anchors = [unescape(text).replace(" ", "-") for text in re.findall("<h2>(.*)</h2>", html)]
        assert anchor in anchors, (lesson, section)
        assert f"{anchor}-".startswith(f"{section_name(section)} ".replace(" ", "-"))


@pytest.mark.parametrize(
    ("section", "anchor"),
    [
        ("2.1", "2.1-Why-not?"),
        ("2.7", "2.7-Dominance-and-A*'s-memory"),
        ("2.10", "2.10-Inside-astar"),
        ("2.mistakes", "Common-mistakes"),
        ("Common mistakes", "Common-mistakes"),
        ("2.2", None),
    ],
)
def test_a_lesson_without_ids_is_linked_by_its_heading(tmp_path, monkeypatch, section, anchor):
    monkeypatch.chdir(tmp_path)
    write_lesson(
        tmp_path / "02_h.ipynb",
        "## 2.10 Inside `astar`\n\nWords.\n\n## 2.1 Why not?",
        "## 2.7 Dominance and A\\*'s memory",
        "## Common mistakes",
    )
    link = lesson_link("02_h", section, Path())
    assert link == (f"02_h.ipynb#{anchor}" if anchor else "")


def test_a_copy_is_linked_only_if_the_lesson_cannot_be_read(tmp_path):
    for name in ("02_h.ipynb", "02_h copy.ipynb"):
        write_lesson(tmp_path / name, "## 2.1 A")
    assert lesson_link("02_h", "2.1", tmp_path).endswith("/02_h.ipynb#2.1-A")
    (tmp_path / "02_h.ipynb").write_text('{"cells": [')
    assert lesson_link("02_h", "2.1", tmp_path).endswith("/02_h%20copy.ipynb#2.1-A")
