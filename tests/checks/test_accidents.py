"""An accident inside one answer costs that exercise alone, and any other costs nothing."""

import json

import nbformat
import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_submission
from course_lib.checks.reading.submission import parse_submission
from tests.checks.accidents import ACCIDENTS

CATALOGUE = Catalogue()
STRUCK = "repaired_cost"
NAMES = ["predict_thresholds", STRUCK, "step_trap"]


def solved():
    return nbformat.read(CATALOGUE.notebook(STRUCK), as_version=4)


def verdicts_on(text, file="03_ida_star.ipynb"):
    submission = parse_submission(text.encode(), file)
    return check_submission(submission, NAMES, CATALOGUE, memory_mb=300)


@pytest.mark.parametrize(
    "accident",
    [
        pytest.param(accident, id=name, marks=[pytest.mark.slow] * accident.waits)
        for name, accident in ACCIDENTS.items()
    ],
)
def test_an_accident_gets_the_deserved_score(accident):
    notebook = solved()
    accident.edit(notebook.cells, STRUCK)
    before, struck, after = verdicts_on(json.dumps(notebook))
    assert struck.status == accident.status, struck.message
    assert struck.score == (struck.max_score if accident.status == "passed" else 0)
    assert accident.says in struck.message
    assert (before.status, after.status) == ("passed", "passed")


@pytest.mark.parametrize("metadata", [{}, {"kernelspec": {"name": "conda-env-mine-py"}}])
def test_the_kernels_name_does_not_matter(metadata):
    verdicts = verdicts_on(json.dumps(solved() | {"metadata": metadata}))
    assert [verdict.status for verdict in verdicts] == ["passed"] * 3


@pytest.mark.parametrize(
    "name",
    [
        "syntax_error",
        "unclosed_bracket",
        "timed_answer",
        "stub_after_the_answer",
        "failing_scratch",
    ],
)
def test_an_accident_in_a_script_is_as_contained(name):
    from nbconvert import PythonExporter

    notebook = solved()
    ACCIDENTS[name].edit(notebook.cells, STRUCK)
    script, _ = PythonExporter().from_notebook_node(nbformat.from_dict(notebook))
    statuses = [verdict.status for verdict in verdicts_on(script, "answers.py")]
    assert statuses == ["passed", ACCIDENTS[name].status, "passed"]
