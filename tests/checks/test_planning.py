"""A statement that may fill an answer's table must be waited for; a trial run need not be."""

import pytest

from course_lib.checks.reading.planning import program, without_idle_imports
from course_lib.checks.reading.submission import parse_submission

ANSWER = "def answer(x):\n    return TABLE[x]\n"


def is_scratch(source):
    units = parse_submission((ANSWER + source).encode(), "a.py").units
    return program(units, ["answer"], []).statements[-1].is_scratch


@pytest.mark.parametrize(
    "source",
    [
        "TABLE = {}\nfor n in range(9): TABLE[n] = n",
        "TABLE = []\ndef fill(): TABLE.append(1)\nfill()",
        "def build():\n    global TABLE\n    TABLE = [1]\nbuild()",
        "TABLE = []\nclass Builder:\n    def fill(self): TABLE.append(1)\nBuilder().fill()",
        "TABLE = [[]]\nrow = TABLE[0]\nrow.append(1)",
        "rows = []\nTABLE = dict(rows=rows)\nrows.append(1)",
        "answer.cache = {}",
        "from numpy import *",
    ],
)
def test_a_statement_that_may_feed_the_answer_is_needed(source):
    assert not is_scratch(source)


@pytest.mark.parametrize(
    "source", ["while True: pass", "TABLE = [1]\nprint(answer(0))", "TABLE = [1]\nx = answer(0)"]
)
def test_any_other_is_scratch(source):
    assert is_scratch(source)


def test_only_an_import_that_nothing_uses_is_left_out():
    source = (
        "import networkx as nx\nimport os.path\nfrom mine import answer\nfrom math import *\nos"
    )
    units = without_idle_imports(parse_submission(source.encode(), "a.py").units, ["answer"])
    assert [unit.text for unit in units] == source.split("\n")[1:]
