"""An answer written for a newer Python is flagged for the teacher, and a syntax error is not."""

import json
import sys

import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_submission
from course_lib.checks.reading.submission import parse_submission
from course_lib.checks.showing.report import verdict_html

CATALOGUE = Catalogue()
NAME = "predict_thresholds"
RETURN = "    return dict(map=[4, 5, 8, 9, 11], tiles=range(7, 16, 2))"
NEXT_PYTHON = f"3.{sys.version_info.minor + 1}.0"

NEWER = {
    """print(f"{ {"a": 1}["a"] }")""": 12,
    r"""print(f"{'\n'.join("ab")!r:>{len("x")}} {{")""": 12,
    """print(f'{1 +\n2  # a comment with a ' in it\n    }')""": 12,
    """print(rf"\\{f"{f"{1=}"}"}")""": 12,
    "type Pair = tuple[int, int]": 12,
    "type Pair[T] = tuple[T, T]": 12,
    "def first[T: (list[int], str), *Ts](x: T) -> T: return x": 12,
    "class Box[T]: pass": 12,
    "class Box[T = int]: pass": 13,
    "print(t'{1}')": 14,
    "try: pass\n    except KeyError, OSError: pass": 14,
}
PLAIN = [
    "if True print(1)",
    'print(f"{1 +}")',
    'print(f"{}")',
    'print(f"{1:"f}")',
    'print(f"{1")',
    'print(f"1}")',
    'print(f"{1})',
    'print(f"say "hi" {1}")',
    'print("{d["a"]}")',
    """print(f"{ {"a": 1}["a"] }"))""",
    "type Pair tuple",
    "def first[T](x) return x",
    "print 'hello'",
]


def verdict_on(*sources, version=None):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    notebook = {"cells": cells, "metadata": {"language_info": {"version": version}}}
    submission = parse_submission(json.dumps(notebook).encode(), "a.ipynb")
    return check_submission(submission, [NAME], CATALOGUE)[0]


def answer_with(line):
    return f"def {NAME}():\n    {line}\n{RETURN}"


def assert_is_flagged(verdict, minor):
    if sys.version_info >= (3, minor):
        assert (verdict.status, verdict.doubts) == ("passed", [])
        return
    (doubt,) = verdict.doubts
    assert f"Grade again with Python 3.{minor} or newer" in str(doubt)
    page = verdict_html(verdict)
    assert "not a mistake" in page
    assert not any(
        blame in page for blame in ("syntax error", "SyntaxError", "NameError", "raised")
    )


@pytest.mark.parametrize(("line", "minor"), NEWER.items())
def test_newer_syntax_in_an_answer_is_flagged(line, minor):
    assert_is_flagged(verdict_on(answer_with(line)), minor)


@pytest.mark.parametrize(
    "helper",
    [
        "def table[T](): return 1",
        """names = {}\nfor n in "ab":\n    names[n] = f"{n + "x"}"\ntable = lambda: names["a"]""",
    ],
)
def test_newer_syntax_in_what_an_answer_needs_is_flagged(helper):
    assert_is_flagged(verdict_on(helper, answer_with("table()")), 12)


def test_newer_syntax_that_a_wrong_answer_does_not_need_is_not_flagged():
    verdict = verdict_on("def unused[T](): pass", answer_with("return None"))
    assert (verdict.status, verdict.doubts) == ("failed", [])


@pytest.mark.parametrize("line", PLAIN)
def test_a_syntax_error_is_not_flagged_even_in_a_newer_notebook(line):
    verdict = verdict_on(answer_with(line), version="3.14.0")
    assert str(verdict.headline) == f"{verdict.id} has a syntax error, so it cannot be run."
    assert verdict.doubts == []


@pytest.mark.parametrize(
    ("line", "version", "is_flagged"),
    [
        ("lazy lazy import json", "3.99.0", True),
        ("from itertools import invented", NEXT_PYTHON, True),
        ("import math; math.invented", NEXT_PYTHON, True),
        ("import math; math.invented", "3.11.0", False),
        ("import math; math.invented", None, False),
        ("from course_lib import invented", NEXT_PYTHON, False),
    ],
)
def test_what_only_the_notebooks_version_can_explain(line, version, is_flagged):
    doubts = verdict_on(answer_with(line), version=version).doubts
    assert ["may use something that Python" in str(doubt) for doubt in doubts] == [
        True
    ] * is_flagged
