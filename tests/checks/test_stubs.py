"""Only an untouched stub is not attempted, in a kernel and in a saved file alike."""

import runpy

import nbformat
import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_function, check_submission
from course_lib.checks.reading.submission import read_submission
from course_lib.classroom.release import release

CATALOGUE = Catalogue()
NAME = "predict_visited"
HEAD = f'def {NAME}(b, d, goal):\n    """The docstring."""\n'
RAISE = "    # YOUR CODE HERE\n    raise NotImplementedError()\n"
FIRST = """\
    if goal == "first":
        return sum(b**k for limit in range(d) for k in range(limit + 1)) + d + 1
"""


@pytest.mark.parametrize(
    ("source", "status", "score"),
    [
        (HEAD + RAISE, "not_attempted", 0),
        ("from functools import cache\n@cache\n" + HEAD + RAISE, "not_attempted", 0),
        (HEAD + FIRST + RAISE, "failed", 1),
        (HEAD + RAISE + "    return b\n", "failed", 0),
        (HEAD + "    total = 0\n" + RAISE, "failed", 0),
        ("def helper():\n" + RAISE + HEAD + "    return helper()\n", "failed", 0),
    ],
    ids=["stub", "decorated", "one branch", "below the raise", "begun", "calls a stub"],
)
def test_a_live_function_and_its_file_have_one_status(tmp_path, source, status, score):
    path = tmp_path / "answers.py"
    path.write_text(source)
    live, _ = check_function(runpy.run_path(str(path))[NAME], CATALOGUE[NAME])
    (saved,) = check_submission(read_submission(path), [NAME], CATALOGUE)
    assert (live.status, live.score) == (saved.status, saved.score) == (status, score)
    assert ("forget to delete that line" in live.message) == (status == "failed")


def test_the_part_that_is_still_missing_has_failed():
    namespace = {}
    exec(HEAD + FIRST + RAISE, namespace)
    verdicts = [check_function(namespace[NAME], CATALOGUE[NAME], part=n)[0] for n in (1, 2)]
    assert sorted(verdict.status for verdict in verdicts) == ["failed", "passed"]


@pytest.mark.parametrize("chapter", range(1, 8))
def test_each_stub_of_the_course_is_not_attempted_even_with_no_source_at_hand(chapter):
    names = CATALOGUE.chapter(chapter)
    handout = release(nbformat.read(CATALOGUE.notebook(names[0]), as_version=4))
    sources = {c.metadata.get("nbgrader", {}).get("grade_id"): c.source for c in handout.cells}
    for name in names:
        namespace = {}
        exec(sources[name], namespace)
        verdict, _ = check_function(namespace[name], CATALOGUE[name], part=1)
        assert verdict.status == "not_attempted"
        assert verdict.max_score == CATALOGUE[name].parts[0].points
