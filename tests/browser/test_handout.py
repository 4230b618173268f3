"""In JupyterLab, a handout's last cell scores the notebook that it is in."""

import pytest
from playwright.sync_api import expect

from course_lib.classroom.assignment import choose
from course_lib.classroom.handout import handout_notebook, to_bytes
from course_lib.classroom.release import role
from tests.browser.lab import PANEL
from tests.checks.test_saved import RIGHT

pytestmark = pytest.mark.slow


def test_a_rename_is_followed_though_a_blank_handout_takes_the_old_name(lab, tmp_path):
    assignment = choose(["3"], core=True)
    handout = handout_notebook(assignment)
    blank, last = to_bytes(handout), len(handout.cells) - 1
    next(c for c in handout.cells if role(c).get("grade_id") == "predict_thresholds").source = RIGHT
    (tmp_path / "mine.ipynb").write_bytes(to_bytes(handout))
    with lab.notebook(tmp_path / "mine.ipynb", run=False) as notebook:
        notebook.page.evaluate(f"{PANEL}.context.rename('carl.ipynb')")
        notebook.page.wait_for_function(f"{PANEL}.sessionContext.session.path === 'carl.ipynb'")
        for path in (notebook.path, lab.files / assignment.handout):
            path.write_bytes(blank)
        notebook.run(last)
        sheet = notebook.output(last)
        expect(sheet).to_contain_text("3 of 15 points; 1 of 3 passed. This is carl.ipynb")
        expect(sheet).to_contain_text(f"{assignment.handout} is another file")
