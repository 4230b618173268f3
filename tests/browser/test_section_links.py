"""In JupyterLab, each link from a lesson to a section brings that section's heading into view."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL, SETTINGS, open_lab
from tests.notebooks.sections import LESSONS, heading_at, section_links

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("section links")]


@pytest.fixture(scope="module")
def learners_lab(chromium, tmp_path_factory):
    """The other tests draw every cell. A learner's JupyterLab draws only those in view."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delitem(SETTINGS, "notebook-extension/tracker")
        with open_lab(chromium, tmp_path_factory.mktemp("lab")) as lab:
            for file in LESSONS:
                shutil.copy(file, lab.files)
            yield lab


@pytest.mark.parametrize("file", LESSONS, ids=lambda file: file.stem)
def test_each_link_lands_on_its_section(learners_lab, file):
    links = dict.fromkeys(section_links(file))
    assert links
    with learners_lab.notebook([""], run=False) as notebook:
        page = notebook.page
        for words, lesson, fragment in links:
            page.evaluate(
                "path => jupyterapp.commands.execute('docmanager:open', {path}).then(() => null)",
                file.name,
            )
            panel = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")
            panel.get_by_role("link", name=words, exact=True).first.click()
            page.wait_for_function(
                f"id => `cell-id=${{{PANEL}.content.activeCell?.model.id}}` === id", arg=fragment
            )
            heading = panel.locator("h2", has_text=heading_at(lesson, fragment))
            expect(heading).to_be_in_viewport()
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
