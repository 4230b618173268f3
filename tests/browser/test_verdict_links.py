"""The link in a verdict opens the lesson at its section, in real JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from course_lib.checks.materials import course_folder
from tests.browser.lab import PANEL

pytestmark = pytest.mark.slow

LESSON = "02_heuristics.ipynb"
# The server's root stands for the learner's folder of exercises.
SHOW_A_VERDICT = """
from pathlib import Path
from course_lib.checks.notebook import show
from course_lib.checks.showing.links import lesson_link
from course_lib.checks.showing.report import verdict_html
from course_lib.checks.verdict import FailureDetails, Verdict

failure = FailureDetails(mistake="A mistake", section="2.7")
link = lesson_link("02_heuristics", failure.section, Path({folder!r}))
show(verdict_html(Verdict("f", "failed", 0, 1, "f fails.", failure=failure), link), "")
"""


@pytest.mark.parametrize("has_ids", [True, False], ids=["today's lesson", "a copy without ids"])
def test_the_link_lands_on_its_section(lab, has_ids):
    lesson = nbformat.read(course_folder("notebooks") / LESSON, 4)
    for cell in () if has_ids else lesson.cells:
        cell.metadata.pop("search_course", None)
    (folder := lab.files / f"lessons-{has_ids}").mkdir()
    nbformat.write(lesson, folder / LESSON)

    with lab.notebook([SHOW_A_VERDICT.format(folder=folder.name)]) as notebook:
        link = notebook.page.locator(".sv-mistake a")
        assert ("#cell-id=" in link.get_attribute("href")) == has_ids
        link.click()
        notebook.page.wait_for_function(f"{PANEL}.content.activeCell?.model.id === 'section-2-7'")
        expect(notebook.page.locator(".jp-Cell.jp-mod-active h2")).to_be_in_viewport()
