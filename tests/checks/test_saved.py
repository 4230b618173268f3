"""`check_saved` scores the right file, out of what was set."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from course_lib import check_saved
from course_lib.checks.materials import course_folder
from course_lib.classroom.assignment import choose
from course_lib.classroom.handout import handout_notebook, to_bytes
from course_lib.classroom.release import release

OWN = Path(__file__).parents[2] / "examples" / "own_exercises"
HANDOUT = "03_ida_star_assignment.ipynb"
NAME = "03_ida_star.ipynb"
RIGHT = "def predict_thresholds():\n    return dict(map=[4, 5, 8, 9, 11], tiles=range(7, 16, 2))\n"


def test_the_saved_file_may_import_a_module_and_is_told_to_hand_it_in(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("TILES = range(7, 16, 2)")
    source = "import math, mine\n" + RIGHT.replace("range(7, 16, 2)", "mine.TILES")
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), tmp_path / NAME
    )
    check_saved(tmp_path / NAME)
    out = capsys.readouterr().out
    assert out.startswith("3 of 3 points")
    assert "It imports mine.py, which you must hand in" in out


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)


@pytest.fixture
def sheet(capsys, monkeypatch, tmp_path):
    """What `check_saved` prints in a kernel that was started for some file."""

    def run(file, started_for=None):
        if started_for:
            monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / started_for))
        check_saved(file)
        return capsys.readouterr().out

    return run


def core():
    return handout_notebook(choose(["3"], core=True))


def first_edition_of_core():
    """Handouts had the lesson's name, and said what was set only in their words."""
    notebook = core()
    notebook.cells[0].source = (
        "# 03 ida star\n\nRun the cells in order.\n\n| Function | Points |\n| --- | --- |\n"
        "| `ida_star_path` | 8 |\n| `predict_thresholds` | 3 |\n| `repaired_cost` | 4 |"
    )
    notebook.cells[-2].source = f"## Hand in\n\nThen hand in `{NAME}`. It is marked out of 15."
    notebook.cells[-1].source = f'check_saved("{NAME}")'
    return notebook


def chapter():
    return release(nbformat.read(course_folder("solutions") / NAME, 4))


def save(notebook, name, *sources):
    notebook.cells[-2:-2] = map(new_code_cell, sources)
    Path(name).write_bytes(to_bytes(notebook))
    return name


KINDS = [(core, HANDOUT, 15), (first_edition_of_core, NAME, 15), (chapter, NAME, 30)]
kinds = pytest.mark.parametrize(("make", "name", "most"), KINDS)


@kinds
def test_deleted_exercises_and_stripped_metadata_leave_the_total_alone(sheet, make, name, most):
    notebook = make()
    notebook.cells = [notebook.cells[0], *notebook.cells[-2:]]
    for cell in notebook.cells:
        cell.metadata = {}
    assert sheet(save(notebook, name, RIGHT)).startswith(f"3 of {most} points")


@pytest.mark.parametrize("place", [0, -1])
@pytest.mark.parametrize(("make", "most"), [(core, 15), (chapter, 30)])
def test_the_first_cell_or_the_last_is_enough(sheet, make, most, place):
    notebook = make()
    notebook.cells = [notebook.cells[place]]
    assert sheet(save(notebook, "mine.ipynb", RIGHT)).startswith(f"3 of {most} points")


@kinds
def test_an_answer_that_was_not_set_does_not_count(sheet, make, name, most):
    out = sheet(save(make(), name, RIGHT, "def joined_path(*given):\n    return []"))
    assert out.startswith(f"3 of {most} points")
    assert "Not assigned, so not counted: `joined_path`" in out


def test_a_file_that_no_longer_says_what_was_set_is_not_taken_for_a_chapter(sheet):
    notebook = first_edition_of_core()
    notebook.cells[0] = new_markdown_cell("My notes")
    out = sheet(save(notebook, NAME, RIGHT))
    assert out.startswith("3 of 15 points") and "does not say which exercises" in out


@kinds
def test_another_files_name_means_that_file(sheet, make, name, most):
    save(make(), name)
    out = sheet(save(make(), "carl.ipynb", RIGHT), started_for=name)
    assert out.startswith(f"3 of {most} points; 1 of") and "This is carl.ipynb" in out
    assert sheet("karl.ipynb").startswith("There is no karl.ipynb")


@kinds
def test_the_last_cell_of_a_copy_scores_the_copy_and_names_the_other(sheet, make, name, most):
    save(make(), name)
    out = sheet(name, started_for=save(make(), "copy.ipynb", RIGHT))
    assert out.startswith(f"3 of {most}") and f'run `check_saved("./{name}")`' in out
    assert sheet(f"./{name}").startswith(f"0 of {most}")


@kinds
def test_after_a_rename_that_the_kernel_missed_the_answered_copy_is_named(sheet, make, name, most):
    save(make(), "carl.ipynb", RIGHT)
    out = sheet(name, started_for=name)
    assert out.startswith(f"There is no {name}") and 'check_saved("./carl.ipynb")' in out
    out = sheet(save(make(), name))
    assert f"This is {name}" in out and 'check_saved("./carl.ipynb")' in out


@pytest.fixture
def replaced(tmp_path):
    """A teacher's folder whose lift exercise has the name of one of ours."""
    (own := tmp_path / "own").mkdir()
    for path in (OWN / "lift.ipynb", OWN / "lift_presses.py"):
        text = path.read_text(encoding="utf-8").replace("lift_presses", "step_trap")
        (own / path.name.replace("lift_presses", "step_trap")).write_text(text, encoding="utf-8")
    return own


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_teachers_check_counts_only_when_it_is_at_hand(sheet, replaced, is_replaced):
    own, name = (replaced, "step_trap") if is_replaced else (OWN, "lift_presses")
    assignment = choose(["predict_thresholds"], own)
    out = sheet(save(handout_notebook(assignment), "private.ipynb", RIGHT))
    assert out.startswith("3 of 3 ") and f"after you hand in, so not counted here: `{name}`" in out
    out = sheet(save(handout_notebook(assignment, checks_shared=True), "shared.ipynb", RIGHT))
    assert out.startswith("3 of 3 ") and f"missing, so not counted here: `{name}`" in out
    shutil.copytree(own, "course_checks")
    assert sheet("shared.ipynb").startswith("3 of 7 ")


def test_a_check_left_by_another_assignment_does_not_replace_ours(sheet, replaced):
    shutil.copytree(replaced, "course_checks")
    assert sheet(save(handout_notebook(choose(["3"])), HANDOUT, RIGHT)).startswith("3 of 30 ")
