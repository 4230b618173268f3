"""Verdicts as HTML and as a score sheet. A learner's text is always escaped."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...core import Text
from ..verdict import Verdict
from .graph_layout import lay_out

STYLE = (files(__package__) / "templates" / "verdict.css").read_text(encoding="utf-8")
MARKS = {"passed": "✓", "failed": "✗", "not_attempted": "○"}


def verdict_html(verdict: Verdict, lesson_url: str = "", offer_replay: bool = False) -> str:
    """One verdict with its pictures, as a fragment that `STYLE` dresses."""
    return str(_macros().verdict(verdict, lesson_url, offer_replay))


def scores_html(verdicts: Sequence[Verdict], heading: str, notes: Sequence[str] = ()) -> str:
    """The scores of a whole file, with each failure folded under its row."""
    return str(_macros().scores(verdicts, heading, total(verdicts), notes))


def score_line(verdict: Verdict, width: int = 0) -> str:
    """One exercise's row on a score sheet."""
    status = verdict.status.replace("_", " ")
    points = f"{verdict.score:>2}/{verdict.max_score:<2}"
    return f"{MARKS[verdict.status]} {verdict.id:<{width}}  {points}  {status}"


def total(verdicts: Sequence[Verdict]) -> str:
    """The score of several exercises, in words."""
    score, most = sum(v.score for v in verdicts), sum(v.max_score for v in verdicts)
    passed = sum(verdict.status == "passed" for verdict in verdicts)
    return f"{score} of {most} points; {passed} of {len(verdicts)} passed"


def templates_of(package: str) -> Environment:
    """The templates in a package, which escape every value that they are given."""
    return Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


@cache
def _macros() -> Any:
    environment = templates_of(__package__)
    environment.globals |= {"marks": MARKS, "lay_out": lay_out}
    environment.filters["prose"] = _prose
    return environment.get_template("verdict.html").module


def _prose(text: Text, bold: str = "") -> Markup:
    """Backticks become code, and the first use of the name `bold` stands out."""
    html = str(escape(text))
    if bold:
        html = re.sub(rf"(?a)\b{re.escape(bold)}\b", r"<b>\g<0></b>", html, count=1)
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", html))
