"""`check`, `check_saved`, pytest and the command give one verdict."""

import json
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from course_lib import InputError, check, replay
from course_lib.checks.catalogue import Catalogue
from course_lib.checks.materials import course_folder
from course_lib.checks.notebook import CheckFailed
from course_lib.classroom.release import release
from course_lib.cli import main
from tests.checks.answers.repaired_cost import GOAL_FIRST

CATALOGUE = Catalogue()
NAME = "03_ida_star.ipynb"
RIGHT = "def predict_thresholds():\n    return dict(map=[4, 5, 8, 9, 11], tiles=range(7, 16, 2))\n"
WRONG = "def repaired_cost(problem, h):\n    return hasty_cost(problem, h)\n"


@pytest.fixture(scope="module")
def handout():
    return release(nbformat.read(course_folder("solutions") / NAME, as_version=4))


@pytest.fixture
def half_done(handout, tmp_path):
    """A learner's own folder, with one exercise right, one wrong and four untouched."""
    notebook = nbformat.from_dict(handout)
    for cell in notebook.cells:
        cell.source = {"predict_thresholds": RIGHT, "repaired_cost": WRONG}.get(
            cell.id, cell.source
        )
    path = tmp_path / "my cöurse" / "exercises" / NAME
    path.parent.mkdir(parents=True)
    nbformat.write(notebook, path)
    return path


def json_from(capsys, *paths):
    status = main(["check", "--json", *map(str, paths)])
    return status, {each["id"]: each for each in json.loads(capsys.readouterr().out)["exercises"]}


def pytest_in(folder, *args):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *map(str, args)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")


def test_the_command_prints_each_exercise_as_json(half_done, capsys):
    status, records = json_from(capsys, half_done)
    assert (status, list(records)) == (1, CATALOGUE.chapter(3))
    assert list(records["step_trap"]) == ["id", "status", "score", "max_score", "message"]
    statuses = [record["status"] for record in records.values()]
    assert statuses == ["not_attempted", "passed", "failed", *["not_attempted"] * 3]


def test_a_script_is_checked_for_what_it_defines_with_the_modules_beside_it(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("TILES = range(7, 16, 2)")
    text = "from mine import TILES\n" + RIGHT.replace("range(7, 16, 2)", "TILES")
    (tmp_path / "a.py").write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode())
    status, records = json_from(capsys, tmp_path / "a.py")
    assert (status, list(records)) == (0, ["predict_thresholds"])


def test_a_folder_shows_progress(half_done, capsys):
    (half_done.parent / "extra.py").write_text(RIGHT)
    (half_done.parent / "notes.py").write_text("x = 1")
    assert main(["check", str(half_done.parent)]) == 1
    out = capsys.readouterr().out
    assert "○✓✗○○○  3 of 30 points; 1 of 6 passed" in out
    assert "Total: 6 of 33 points; 2 of 7 passed" in out


@pytest.mark.parametrize(("name", "cause"), [("a.py", "No exercise"), ("b.py", "no file")])
def test_nothing_to_check_exits_2(tmp_path, capsys, name, cause):
    (tmp_path / "a.py").write_text("def ida_star_pth(): pass")
    assert main(["check", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err


def test_pytest_has_one_test_for_each_exercise_in_a_learners_folder(half_done):
    result = pytest_in(half_done.parents[1])
    assert result.returncode == 1
    assert "5 failed, 1 passed" in result.stdout
    assert "Accepting the goal before the bound" in result.stdout
    assert pytest_in(half_done.parent, f"{NAME}::predict_thresholds").returncode == 0


@pytest.mark.slow
def test_pytest_passes_the_solution_in_the_checkout():
    result = pytest_in(course_folder("solutions").parent, f"solutions/{NAME}")
    assert (result.returncode, "6 passed" in result.stdout) == (0, True)


def test_check_raises_unless_the_chosen_part_passes(capsys):
    assert check(GOAL_FIRST, "repaired_cost", part=2) is None
    assert "passes" in capsys.readouterr().out
    with pytest.raises(CheckFailed, match="cheapest path costs 2"):
        check(GOAL_FIRST, "repaired_cost", part=1)


@pytest.mark.slow
def test_replay_follows_the_answer_and_not_the_code_that_calls_it():
    def solve_in_place(puzzle):
        my_own_moves = puzzle.moves()
        return my_own_moves[: puzzle.h()]

    page = replay(solve_in_place).to_html()
    assert "my_own_moves" in page
    assert "is_batch" not in page


@pytest.mark.slow
def test_a_board_changed_in_place_is_drawn_no_deeper_than_it_was_searched():
    def visit(puzzle, left):
        for move in puzzle.moves() if left else ():
            puzzle.make(move)
            visit(puzzle, left - 1)
            puzzle.make(dict(zip("UDLR", "DURL", strict=True))[move])

    def solve_in_place(puzzle):  # It steps straight back, too.
        for limit in range(4):
            visit(puzzle, limit)

    recording = replay(solve_in_place).recording
    assert max(len(recording.path_to(n)) for n in range(len(recording.nodes))) == 1 + 3


def test_check_names_a_slip_in_its_own_use():
    def ida_star_pth(problem, h): ...

    for arguments, cause in [
        ([ida_star_pth], "Did you mean ida_star_path"),
        ([[1, 2]], "no brackets"),
        ([len, "step_trap", 9], "parts 1 to 3"),
    ]:
        with pytest.raises(InputError, match=cause):
            check(*arguments)


@pytest.mark.slow
def test_a_kernel_shows_the_commands_verdict_replays_it_and_outlives_an_exit(half_done, capsys):
    lessons = half_done.parents[1] / "notebooks"
    lessons.mkdir()
    (lessons / NAME).write_bytes((course_folder("notebooks") / NAME).read_bytes())
    notebook = nbformat.read(half_done, as_version=4)
    extra = {
        "replay": "replay(repaired_cost).to_html()",
        "exit": "import os\nstep_trap = lambda step: os._exit(1)\ncheck(step_trap)",
        "alive": "6 * 7",
    }
    notebook.cells += [nbformat.v4.new_code_cell(source, id=key) for key, source in extra.items()]
    resources = {"metadata": {"path": str(half_done.parent)}}
    NotebookClient(notebook, allow_errors=True, resources=resources).execute()
    outputs = {cell.id: cell.get("outputs") for cell in notebook.cells}

    _, records = json_from(capsys, half_done)
    for name, record in records.items():
        shown, *errors = outputs[f"check_{name}"]
        assert shown.data["text/plain"] == record["message"]
        assert [error.ename for error in errors] == ["CheckFailed"] * (record["status"] != "passed")
    html = outputs["check_repaired_cost"][0].data["text/html"]
    assert "<svg" in html
    assert f'href="../notebooks/{NAME}#cell-id=section-3-3"' in html
    assert outputs["hand_in"][0].data["text/plain"].startswith("3 of 30 points")
    assert "hasty_cost" in str(outputs["replay"][-1].get("data")), outputs["replay"]
    assert "ended the Python process" in outputs["exit"][0].data["text/plain"]
    assert outputs["alive"][0].data["text/plain"] == "42"
