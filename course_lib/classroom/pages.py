"""A student's feedback page and the class report: single files that load nothing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean, median

from jinja2 import Environment
from markupsafe import Markup, escape

from ..checks.showing.report import STYLE, templates_of, verdict_html
from ..checks.verdict import Verdict
from ..core import Message, language, sentences
from .assignment import Assignment
from .gradebook import Row
from .spreadsheet import show_number

BANDS = 10


def feedback(assignment: Assignment, row: Row, verdicts: Sequence[Verdict]) -> bytes:
    shown = {verdict.id: verdict_html(verdict) for verdict in verdicts}
    return _render("feedback.html", assignment=assignment, row=row, verdicts=shown, style=STYLE)


def report(
    assignment: Assignment, rows: Sequence[Row], reading: Message, notices: Sequence[Message]
) -> bytes:
    scores = [row.score for row in rows if row.score is not None]
    # The last band is full marks alone, which a teacher wants to see apart.
    bands = Counter(int(round(BANDS * score / assignment.max_score, 9)) for score in scores)
    results = {row.student: row.results(assignment.points) for row in rows}
    exercises = [
        {
            "name": name,
            "points": points,
            "mean": fmean(row.scores[name] for row in marked),
            "counts": Counter(results[row.student][name] for row in marked),
            "marked": len(marked),
        }
        for name, points in assignment.points.items()
        if (marked := [row for row in rows if name in results[row.student]])
    ]
    mistakes = defaultdict(list)
    for row in rows:
        for exercise, mistake in row.mistakes.items():
            if results[row.student][exercise] != "passed":
                mistakes[exercise, mistake.id].append(row)
    return _render(
        "report.html",
        assignment=assignment,
        rows=rows,
        notices=notices,
        statuses=Counter(row.status for row in rows),
        median=median(scores) if scores else None,
        mean=fmean(scores) if scores else None,
        bands=[bands[band] for band in range(BANDS + 1)],
        checked=sum(bool(row.checked) for row in rows),
        results=results,
        reading=reading,
        exercises=exercises,
        mistakes=sorted(
            ((name, who[0].mistakes[name], who) for (name, _), who in mistakes.items()),
            key=lambda item: -len(item[2]),
        ),
    )


def _render(template: str, **values: object) -> bytes:
    return _templates().get_template(template).render(values).encode(errors="replace")


@cache
def _templates() -> Environment:
    environment = templates_of(__package__)
    environment.globals |= {"sentences": sentences, "language": language}
    environment.filters |= {"number": show_number, "with_tags": _with_tags}
    return environment


def _with_tags(message: Message) -> Markup:
    """For a template's own message, which has HTML tags in it. Its values are escaped."""
    return Markup(replace(message, values={k: escape(v) for k, v in message.values.items()}))
