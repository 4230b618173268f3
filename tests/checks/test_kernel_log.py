"""In a real kernel, `check` is never green for code that the learner has since rewritten."""

import sys

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_submission
from course_lib.checks.reading.submission import parse_submission

pytestmark = pytest.mark.slow

NAME = "predict_thresholds"
CHECK = f"check({NAME})"
DATA = "n = 7\nFIRST = n + 0"
HELPER = "def tiles():\n    return range(FIRST, 16, 2)"
ANSWER = f"def {NAME}():\n    return dict(map=[4, 5, 8, 9, 11], tiles=tiles())"
REWRITTEN = ANSWER.replace("11", "12")
BROKEN = ANSWER.replace("11]", "11")


@pytest.fixture(scope="module")
def kernel():
    manager, client = start_new_kernel()

    def run(*cells):
        """The text that the last cell displays. A cell may be a pair of its id and its text."""
        for cell in cells:
            outputs = []
            cell_id, cell = cell if isinstance(cell, tuple) else (None, cell)
            client.session.metadata = {"cellId": cell_id}
            client.execute_interactive(
                cell, output_hook=outputs.append, stop_on_error=False, timeout=300
            )
            assert "Error in callback" not in str(outputs)
        shown = [each["content"] for each in outputs if each["msg_type"] == "display_data"]
        return "".join(each["data"]["text/plain"] for each in shown)

    run("from course_lib import check")
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def run(kernel):
    kernel("from math import inf", DATA, HELPER, ANSWER)
    return kernel


@pytest.mark.parametrize(
    "broken", [BROKEN, ANSWER.replace("():", "()"), ANSWER.replace("def", "dfe")]
)
def test_a_broken_answer_gets_the_verdict_of_its_saved_file(run, broken):
    assert "passes" in run(CHECK)
    (saved,) = check_submission(parse_submission(broken.encode(), "a.py"), [NAME], Catalogue())
    assert run(broken, CHECK) == saved.message
    assert "syntax error" in str(saved.headline)
    assert "passes" in run(ANSWER, CHECK)


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        (f"1 / 0\n{REWRITTEN}", NAME),
        (f"{REWRITTEN}\nprint(", NAME),
        (f"@undefined\n{ANSWER}", NAME),
        (f"%%time\n1 / 0\n{REWRITTEN}", NAME),
        (f"%%capture\n1 / 0\n{REWRITTEN}", NAME),
        (HELPER.replace("():", "()"), "tiles"),
        (f"import nothing\n{HELPER.replace('16', '9')}", "tiles"),
        ("\n\nx = 1\nFIRST = undefined", "FIRST"),
    ],
)
def test_a_new_definition_that_did_not_run_is_named(run, cell, name):
    assert f"the last cell that defines `{name}` stopped with an error" in run(cell, CHECK)


@pytest.mark.parametrize(
    "cells",
    [
        [f"{ANSWER}\n1 / 0", CHECK],
        [f"{ANSWER}\nprint(", CHECK],
        ["\n\nFIRST = 3 + 4\n1 / 0", CHECK],
        ["def unused(:\n    pass", CHECK],
        ["n = undefined", CHECK],
        [HELPER.replace("16", "min(16, inf)"), "from math import inf, nothing\n(", CHECK],
        [BROKEN, f"{ANSWER}\n{CHECK}"],
        [BROKEN, f"exec({ANSWER!r})", CHECK],
    ],
)
def test_an_error_that_left_the_answer_as_written_does_no_harm(run, cells):
    assert "passes" in run(*cells)


@pytest.mark.parametrize(("under_nbgrader", "says"), [(False, "syntax error"), (True, "passes")])
def test_cells_before_the_import_count_except_under_nbgrader(monkeypatch, under_nbgrader, says):
    if under_nbgrader:  # Its notebook holds both cells, and a saved file scores the sound one.
        monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    sources = [DATA, HELPER, ANSWER, BROKEN, f"from course_lib import check\n{CHECK}"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, allow_errors=True).execute()
    assert says in notebook.cells[-1].outputs[0].data["text/plain"]


TABLE = "def tiles():\n    return TILES"
FILL = "for n in range(7, 16, 2):\n    TILES.append(n)"


@pytest.mark.parametrize(
    ("sound", "broken"),
    [
        (FILL, FILL.replace("):", ")")),
        ("TILES[:] = range(7, 16, 2)", "TILES[:] = range(7, oops)"),
        (f"{FILL}\n{ANSWER}", f"%%tim\n{REWRITTEN}"),
    ],
)
def test_a_cell_that_filled_a_table_and_is_now_broken_is_noticed(run, sound, broken):
    assert "passes" in run(TABLE, "TILES = []", ("fill", sound), CHECK)
    assert "stopped with an error" in run(("fill", broken), CHECK)
    assert "passes" in run("TILES = []", ("fill", sound), CHECK)


@pytest.mark.parametrize("scratch", ["tiles = oops()", "print(dict(\nFIRST=2)"])
def test_a_scratch_cell_that_is_fixed_is_forgotten(run, scratch):
    assert "stopped with an error" in run(("scratch", scratch), CHECK)
    assert "passes" in run(("scratch", "print(FIRST)"), CHECK)
    assert "passes" in run(("scratch", "print(FIRST[0])"), CHECK)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python can read it")
def test_newer_syntax_is_not_called_a_mistake(run):
    assert "syntax from Python 3.12" in run(ANSWER.replace("():", "[T]():"), CHECK)
