"""The stepper and its stills, as a learner meets them in JupyterLab."""

import io
import shutil

import nbformat
import pytest
from PIL import Image
from playwright.sync_api import expect

from course_lib import UniformTree, explore, iddfs

STEPPER = """
from course_lib import UniformTree, explore, iddfs
stepper = explore(iddfs, UniformTree(b=2, d=2))
stepper
"""
COUNT_WIDGETS = """
from ipywidgets.widgets.widget import _instances
print(len(_instances), "widgets")
"""
DRAWING = """
from course_lib import SlidingPuzzle
from course_lib.views.pictures import draw
draw(SlidingPuzzle("123405786"), [(1, 2, 3, 4, 0, 5, 7, 8, 6)])
"""
LEARNER = """
def first_child(problem):
    state = problem.start
    while True:
        state, cost = next(problem.successors(state))
        if state == 3:
            return 1 / 0

explore(first_child, UniformTree(b=2, d=2))
"""


@pytest.fixture(scope="module")
def steps():
    return explore(iddfs, UniformTree(b=2, d=2)).recording.steps


def corner_brightness(element):
    return Image.open(io.BytesIO(element.screenshot())).convert("L").getpixel((3, 3))


def test_every_control_moves_the_stepper(lab, steps):
    with lab.notebook([STEPPER, "print('at', stepper.step)"]) as notebook:
        output = notebook.output(0)
        stepper, handle = output.locator(".sc-stepper"), output.locator(".noUi-handle")

        def expect_step(index):
            expect(output.locator(".sc-count")).to_have_text(f"step {index} of {len(steps) - 1}")
            expect(output.locator(".sc-says")).to_have_text(steps[index].says)
            expect(handle).to_have_attribute("aria-valuenow", f"{index}.0")

        expect_step(0)
        expect(output.locator("img")).to_be_hidden()
        expect(output.locator(".sc-facts")).to_have_css("width", "240px")
        handle.press("ArrowRight")
        expect_step(1)
        output.get_by_role("button", name="Next").click()
        expect_step(2)
        output.get_by_role("button", name="Back").click()
        expect_step(1)
        output.get_by_role("button", name="limit 2").click()
        expect_step(8)
        for key, index in [("ArrowRight", 9), ("PageUp", 8), ("PageUp", 3), ("Home", 0)]:
            notebook.page.keyboard.press(key)
            expect_step(index)
        handle.drag_to(output.locator(".sc-keys"), target_position={"x": 5, "y": 5})
        expect(output.locator(".sc-count")).not_to_contain_text("step 0 ")
        stepper.press("End")
        expect_step(len(steps) - 1)
        stepper.press("ArrowLeft")
        stepper.press("ArrowLeft")
        output.locator(".widget-play button").first.click()
        expect_step(len(steps) - 1)
        notebook.run(1)
        expect(notebook.output(1)).to_contain_text(f"at {len(steps) - 1}")
        assert notebook.errors == []


@pytest.mark.slow
def test_a_notebook_reopened_or_untrusted_shows_a_picture_and_no_error(lab, tmp_path):
    def expect_stills(notebook):
        picture = notebook.output(0).locator("img")
        expect(picture).to_be_visible()
        assert picture.evaluate("img => img.decode().then(() => img.naturalWidth)") > 500
        expect(notebook.output(0).get_by_text("Run the cell")).to_be_visible()
        expect(notebook.output(1).locator("img")).to_be_visible()
        assert "widget" not in notebook.output(0).inner_text().lower()

    with lab.notebook([STEPPER, DRAWING]) as notebook:
        expect(notebook.output(0).locator(".sc-stepper")).to_be_visible()
        notebook.reopen()
        expect(notebook.output(0).get_by_text("model not found")).to_be_attached()
        expect_stills(notebook)
        shutil.copy(notebook.path, tmp_path / "sent.ipynb")
        notebook.run(0)
        expect(notebook.output(0).locator(".sc-stepper")).to_be_visible()
        expect(notebook.output(0).locator("img")).to_be_hidden()
    sent = nbformat.read(tmp_path / "sent.ipynb", 4)
    sent.metadata["title"] = "Any change voids the signature"
    nbformat.write(sent, tmp_path / "sent.ipynb")
    with lab.notebook(tmp_path / "sent.ipynb", run=False) as notebook:
        expect_stills(notebook)
        assert notebook.output(1).locator("img").get_attribute("src").startswith("data:image/png")


@pytest.mark.slow
def test_running_a_cell_again_leaves_no_more_widgets(lab):
    with lab.notebook([STEPPER, COUNT_WIDGETS]) as notebook:
        expect(notebook.output(1)).to_contain_text("widgets")
        before = notebook.output(1).inner_text()
        assert int(before.split()[0]) > 5
        for cell in (0, 0, 1):
            notebook.run(cell)
        expect(notebook.output(1)).to_have_text(before)
        notebook.output(0).get_by_role("button", name="Next").click()
        expect(notebook.output(0).locator(".sc-count")).to_contain_text("step 1 ")


@pytest.mark.slow
def test_both_themes_and_a_function_defined_in_a_cell(lab):
    with lab.notebook([STEPPER, DRAWING, LEARNER]) as notebook:
        shown = [notebook.output(0).locator(".sc-run"), notebook.output(1).locator("img")]
        assert all(corner_brightness(element) > 230 for element in shown)
        notebook.page.emulate_media(color_scheme="dark")
        notebook.page.wait_for_function("document.body.style.colorScheme === 'dark'")
        notebook.page.locator("#jupyterlab-splash").wait_for(state="detached")
        assert all(corner_brightness(element) < 40 for element in shown)
        replay = notebook.output(2)
        replay.locator(".sc-stepper").press("End")
        expect(replay.locator(".sc-says")).to_contain_text("ZeroDivisionError")
        expect(replay.locator(".sc-running")).to_have_text("return 1 / 0")
        expect(replay.locator(".sc-variables [data-id=state] span")).to_have_text("3")
