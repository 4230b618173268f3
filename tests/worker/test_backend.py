"""A second back end, with no threads or processes, gives the same verdicts and replays."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from course_lib.tracing.recording import Recording
from course_lib.worker.process import Process
from course_lib.worker.runner import chosen_backend, use_backend
from tests.worker import as_in_a_browser
from tests.worker.in_process import InProcess

ROOT = Path(__file__).parents[2]
WRONG_ANSWERS = """
from course_lib import ida_star

def iddfs_path(problem, *rest):
    return [problem.start]

def manhattan_distance(board, *rest):
    return 0

def ida_star_path(problem, h):
    return ida_star(problem, h).path

def knight_jumps(*args):
    return 1 / 0
"""


def in_a_browser(*args):
    command = [sys.executable, "-m", as_in_a_browser.__name__, *args]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(ROOT.glob("solutions/*.ipynb")), ids=lambda f: f.stem)
def test_every_solution_passes(file):
    verdicts = in_a_browser(file)
    assert len(verdicts) > 5
    assert [each["message"] for each in verdicts if each["status"] != "passed"] == []


def test_wrong_answers_get_the_same_verdicts_and_pictures(tmp_path):
    (file := tmp_path / "answers.py").write_text(WRONG_ANSWERS)
    verdicts = {each["id"]: each for each in in_a_browser(file)}
    assert [each["status"] for each in verdicts.values()] == ["failed"] * 4
    assert "<svg" in verdicts["iddfs_path"]["html"]
    assert verdicts["ida_star_path"]["score"] == 0
    assert list(verdicts.values()) == as_in_a_browser.main(file)


def test_a_replay_is_the_same():
    recording = Recording.from_json(in_a_browser())
    assert (len(recording.nodes), recording.steps[-1].says) == (3, "It returned 2.")
    assert recording == Recording.from_json(as_in_a_browser.main())


def test_the_choice_lasts_for_its_block():
    with use_backend(InProcess):
        assert chosen_backend() is InProcess
    assert chosen_backend() is Process
