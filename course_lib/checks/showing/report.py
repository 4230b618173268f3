"""Verdicts as HTML and as a score sheet. A learner's text is always escaped."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...core import Message, Text, say, say_count
from ..verdict import Verdict
from .graph_layout import lay_out

STYLE = (files(__package__) / "templates" / "verdict.css").read_text(encoding="utf-8")
MARKS = {"passed": "✓", "failed": "✗", "not_attempted": "○"}
STATUSES = {
    "passed": say("verdict.status_passed", "passed"),
    "failed": say("verdict.status_failed", "failed"),
    "not_attempted": say("verdict.status_not_attempted", "not attempted"),
}


def verdict_html(verdict: Verdict, lesson_url: str = "", offer_replay: bool = False) -> str:
    """One verdict with its pictures, as a fragment that `STYLE` dresses."""
    return str(_macros().verdict(verdict, lesson_url, offer_replay))


def scores_html(verdicts: Sequence[Verdict], heading: Text, notes: Sequence[Text] = ()) -> str:
    """The scores of a whole file, with each failure folded under its row."""
    return str(_macros().scores(verdicts, heading, total_sentence(verdicts), notes))


def score_line(verdict: Verdict, width: int = 0) -> str:
    """One exercise's row on a score sheet."""
    points = f"{verdict.score:>2}/{verdict.max_score:<2}"
    return f"{MARKS[verdict.status]} {verdict.id:<{width}}  {points}  {STATUSES[verdict.status]}"


def total(verdicts: Sequence[Verdict]) -> Message:
    """The score of several exercises."""
    score, most = sum(v.score for v in verdicts), sum(v.max_score for v in verdicts)
    passed = sum(verdict.status == "passed" for verdict in verdicts)
    return say(
        "verdict.total",
        "{points}; {passed} of {exercises} passed",
        points=points_of(score, most),
        passed=passed,
        exercises=len(verdicts),
    )


def total_sentence(verdicts: Sequence[Verdict]) -> Message:
    return say("verdict.total_sentence", "{total}.", total=total(verdicts))


def points_of(score: int, most: int) -> Message:
    return say_count(
        "verdict.points", "{score} of {count} point", "{score} of {count} points", most, score=score
    )


def templates_of(package: str) -> Environment:
    """The templates in a package, which escape every value that they are given."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"say": say, "say_count": say_count}
    return environment


@cache
def _macros() -> Any:
    environment = templates_of(__package__)
    environment.globals |= {"marks": MARKS, "lay_out": lay_out, "points_of": points_of}
    environment.filters["prose"] = _prose
    return environment.get_template("verdict.html").module


def _prose(text: Text, bold: str = "") -> Markup:
    """Backticks become code, and the first use of the name `bold` stands out."""
    html = str(escape(text))
    if bold:
        html = re.sub(rf"(?a)\b{re.escape(bold)}\b", r"<b>\g<0></b>", html, count=1)
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", html))
