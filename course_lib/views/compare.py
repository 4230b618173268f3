"""Several searches on one problem, side by side."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from html import escape
from math import isclose
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeAlias

from .. import search
from ..core import Message, Text, listed, say
from ..search import Heuristic, InputError, Limits, Meter, Problem, Result, SearchLimit, zero
from ..search.progress import progress_bar
from ..tracing.labels import label
from .compare_rows import DEFAULT_METHODS, Row
from .tables import Table, table

if TYPE_CHECKING:
    from .drawing import Drawing

Method: TypeAlias = Callable[[Any], Result[Any]]

UNINFORMED: dict[str, Callable[..., Result[Any]]] = {
    "BFS": search.bfs,
    "Bidirectional BFS": search.bidirectional_bfs,
    "IDDFS": search.iddfs,
    "DFS": search.dfs,
    "Uniform cost": search.uniform_cost,
}
INFORMED: dict[str, Callable[..., Result[Any]]] = {
    "IDA*": search.ida_star,
    "A*": search.astar,
    "Greedy": search.greedy,
}
DEFAULT_LIMITS = Limits(visited=1_000_000)
"""Lower than a search's own limit, so that one hopeless method does not hold up the rest."""
_MORE_EXPENSIVE = say("compare.more_expensive", "a more expensive path")
_HEADER = (
    say("compare.method", "method"),
    say("compare.outcome", "outcome"),
    say("compare.cost", "cost"),
    *map(label, ("visited", "expanded", "stored")),
    say("compare.milliseconds", "ms"),
)


@dataclass(frozen=True)
class Comparison:
    """Shows as a table and a chart. The data are in `rows`, or by name, as `comparison["BFS"]`."""

    rows: list[Row]

    def __getitem__(self, method: str) -> Row:
        return {row.method: row for row in self.rows}[method]

    def table(self) -> Table:
        """Each method's answer, counters and time."""
        cheapest = min((row.cost for row in self.rows if row.cost is not None), default=0)
        lines = []
        for row in self.rows:
            costs_more = row.cost is not None and not isclose(row.cost, cheapest)
            outcome = str(_MORE_EXPENSIVE) if costs_more else row.outcome_label
            time = None if row.seconds is None else float(f"{row.seconds * 1000:.2g}")
            lines.append(
                [row.method_label, outcome, row.cost, row.visited, row.expanded, row.stored, time]
            )
        return table(lines, _HEADER)

    def chart(self) -> "Drawing":
        """Nodes expanded and states stored, as bars."""
        from .compare_charts import bar_chart  # Only a picture needs matplotlib.

        return bar_chart(self.rows)

    def __repr__(self) -> str:
        return "\n".join([repr(self.table()), *self._notes()])

    def _repr_html_(self) -> str:
        return self._table_html() + self.chart().html()

    def _ipython_display_(self) -> None:
        from IPython.display import display

        # As an output of its own, the chart is stored as a picture that code hosts show.
        display({"text/html": self._table_html(), "text/plain": repr(self)}, raw=True)
        display(self.chart())

    def _notes(self) -> list[str]:
        return [
            str(
                say(
                    "compare.note", "{method}: {reason}", method=row.method_label, reason=row.reason
                )
            )
            for row in self.rows
            if row.reason
        ]

    def _table_html(self) -> str:
        notes = (f'<p style="font-size:13px">{escape(note)}</p>' for note in self._notes())
        return self.table()._repr_html_() + "".join(notes)


def compare(
    problem: Problem[Any],
    h: Heuristic[Any] | None = None,
    *,
    methods: Iterable[str | Callable[..., Any]] | Mapping[str, Method] | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Comparison:
    """Run several searches on one problem, and show their answers and counters side by side.

    By default they are BFS, bidirectional BFS, IDDFS and IDA*, joined by A* or uniform-cost
    search if moves differ in cost. `methods` may list other names ("DFS", "Uniform cost", "A*",
    "Greedy") or those searches themselves, or map names of your own to functions from a problem
    to a Result, which keep their own limits. A method that meets a limit, or does not apply, says
    so in its row.

    >>> from course_lib import SlidingPuzzle, manhattan
    >>> problem = SlidingPuzzle("845201376", goal="123804765")
    >>> [row.expanded for row in compare(problem, manhattan(problem)).rows]
    [19437, 557, 108086, 69]
    """
    Meter(problem, h=zero if h is None else h)  # A bad problem or h is no fault of one method.
    if not isinstance(methods, Mapping):
        names = (
            [methods]
            if isinstance(methods, str)
            else DEFAULT_METHODS
            if methods is None
            else methods
        )
        chosen = {name: _built_in(name, h, limits) for name in map(_name_of, names)}
    else:
        chosen = dict(methods)
    if not chosen:
        raise InputError(
            say("compare.no_methods", "There is nothing to compare: `methods` is empty.")
        )
    title, unit = say("compare.progress", "Comparing"), say("compare.progress_unit", "methods")
    with progress_bar(chosen.items(), desc=str(title), unit=f" {unit}", delay=1.5) as each:
        rows = [_run(name, method, problem) for name, method in each]
    if methods is None and rows[0].outcome == "does not apply":  # BFS refused the costs.
        name = "Uniform cost" if h is None else "A*"
        rows.append(_run(name, _built_in(name, h, limits), problem))
    return Comparison(rows)


def _name_of(method: object) -> str:
    """One of the course's searches may stand for its name."""
    return next(
        (name for name, its in (UNINFORMED | INFORMED).items() if its is method), str(method)
    )


def _built_in(name: str, h: Heuristic[Any] | None, limits: Limits) -> Method:
    known = {method.casefold(): method for method in (*UNINFORMED, *INFORMED)}
    method = known.get(name.casefold())
    if method is None:
        raise InputError(
            say(
                "compare.unknown_method",
                "There is no method {name}. Choose from {known}.",
                name=repr(name),
                known=listed(known.values(), "commas"),
            )
        )
    if method in UNINFORMED:
        return partial(UNINFORMED[method], limits=limits)
    return _lacks_heuristic if h is None else partial(INFORMED[method], h=h, limits=limits)


def _lacks_heuristic(problem: object) -> Result[Any]:
    raise InputError(
        say("compare.needs_heuristic", "It needs a heuristic: call `compare(problem, h)`.")
    )


def _reason(error: Exception) -> Text:
    return next((part for part in error.args if isinstance(part, Message)), str(error))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """As in timeit: a sweep of the whole kernel would be charged to whichever search it hit."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def _run(name: str, method: Method, problem: Problem[Any]) -> Row:
    began = perf_counter()
    try:
        result = method(problem)
    except InputError as refusal:
        return Row(name, "does not apply", reason=_reason(refusal))
    except SearchLimit as limit:
        counters = vars(limit.stats) if limit.stats else {}
        return Row(
            name, "met a limit", **counters, seconds=perf_counter() - began, reason=_reason(limit)
        )
    seconds = perf_counter() - began
    if not isinstance(result, Result):
        raise InputError(
            say(
                "compare.not_a_result",
                "{method} returned a {kind}, but `compare` needs a `Result` to read the counters "
                "from, like the one that `bfs` returns.",
                method=name,
                kind=type(result).__name__,
            )
        )
    if result.path is None:
        return Row(name, "no path", **vars(result.stats), seconds=seconds)
    moves = len(result.path) - 1
    return Row(name, "solved", result.cost, moves, **vars(result.stats), seconds=seconds)
