"""Charts of comparisons: bars for one problem, and lines for problems of growing depth."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from math import ceil, log10
from typing import Any, Protocol

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, NullLocator

from ..core import Message, Text, listed, say, sentences
from . import theme
from .boards import text_width
from .compare_rows import DEFAULT_METHODS, Row, method_label
from .drawing import Drawing

COUNTERS = {
    "expanded": say("compare.nodes_expanded", "nodes expanded"),
    "stored": say("compare.states_stored", "states stored"),
}
PANEL, PITCH, TOP = 310, 26, 26
ROOM_FOR_NUMBER = 90
FIXED_STYLES = {method: style for style, method in enumerate((*DEFAULT_METHODS, "A*"))}


class HasRows(Protocol):
    """What `compare` returns."""

    @property
    def rows(self) -> Sequence[Row]: ...


def bar_chart(rows: Sequence[Row]) -> Drawing:
    """Each method's counters on one logarithmic scale. A bar that a limit cut short is hatched."""
    left = 16 + 7.5 * max(text_width(row.method_label) for row in rows)
    bottom = TOP + PITCH * len(rows)
    figure, axes = theme.new_canvas(left + PANEL * len(COUNTERS), bottom + 26)
    largest = max(getattr(row, counter) or 1 for row in rows for counter in COUNTERS)
    decades = max(1, ceil(log10(largest)))
    decade = (PANEL - ROOM_FOR_NUMBER) / decades
    for line, row in enumerate(rows):
        _write(axes, left - 8, TOP + PITCH * (line + 0.5), row.method_label, ha="right")
    styles = styles_of(row.method for row in rows)
    for panel, (counter, title) in enumerate(COUNTERS.items()):
        x = left + PANEL * panel
        _write(axes, x, 12, title, weight="bold")
        grid = [x + decade * power for power in range(decades + 1)]
        axes.vlines(grid, TOP, bottom, color=theme.FAINT, linewidth=0.8, zorder=0)
        for line, row in enumerate(rows):
            count, y = getattr(row, counter), TOP + PITCH * (line + 0.5)
            length = max(2, decade * log10(count)) if count else 0
            colour, stopped = theme.SERIES[styles[row.method]], row.outcome == "met a limit"
            look: Any = {"color": colour, "fill": not stopped, "hatch": "////" * stopped}
            axes.add_artist(Rectangle((x, y - 8), length, 16, **look))
            words = row.outcome_label if count is None else f"{'≥ ' * stopped}{count:,}"
            backing = {"facecolor": theme.PAPER, "linewidth": 0, "pad": 1}
            _write(axes, x + length + 6, y, words, bbox=backing)
    scale = say("compare.log_scale", "Logarithmic scale: each line is ten times the one before.")
    _write(axes, left, bottom + 13, scale, color=theme.MUTED, fontsize=9)
    return Drawing(
        figure, sentences(say("compare.bar_chart", "A bar chart."), *map(_describe, rows))
    )


def growth_chart(comparisons: Mapping[int, HasRows]) -> Drawing:
    """Each method's counters against the moves to the goal. A cross marks where it gave up."""
    figure = theme.new_figure(8.6, 3.7)
    panels = figure.subplots(1, len(COUNTERS), sharey=True)
    runs: dict[str, dict[int, Row]] = {}
    for moves, comparison in sorted(comparisons.items()):
        for row in comparison.rows:
            if row.expanded is not None:
                runs.setdefault(row.method, {})[moves] = row
    for axes, (counter, title) in zip(panels, COUNTERS.items(), strict=True):
        for method, style in styles_of(runs).items():
            _plot_method(axes, style, method, runs[method], counter)
        axes.set(yscale="log", xticks=sorted(comparisons))
        axes.set_xlabel(str(say("compare.moves_to_goal", "moves to the goal")))
        axes.set_title(str(title), loc="left", fontsize=10, weight="bold")
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.0f}"))
        axes.yaxis.set_minor_locator(NullLocator())
        axes.grid(axis="y")
    gave_up = str(say("compare.gave_up", "gave up"))
    panels[0].plot([], [], "x", color=theme.INK, markersize=9, mew=2, label=gave_up)
    key = panels[0].get_legend_handles_labels()
    figure.legend(*key, loc="outside upper center", ncols=5, frameon=False, handlelength=3)
    alt = say(
        "compare.growth_chart",
        "Nodes expanded and states stored by {methods}, by depth",
        methods=listed(map(method_label, runs), "commas"),
    )
    return Drawing(figure, alt)


def styles_of(methods: Iterable[str]) -> dict[str, int]:
    """The course's main methods look the same in every chart; others take the styles left.

    >>> styles_of(["A*", "mine", "BFS"])
    {'A*': 4, 'mine': 1, 'BFS': 0}
    """
    names = list(methods)
    left = [style for method, style in FIXED_STYLES.items() if method not in names]
    spare = cycle(left or FIXED_STYLES.values())
    return {name: FIXED_STYLES[name] if name in FIXED_STYLES else next(spare) for name in names}


def _describe(row: Row) -> Message:
    if row.outcome in ("solved", "no path"):
        return say(
            "compare.bar",
            "{method} expands {expanded:,} and stores {stored:,}.",
            method=row.method_label,
            expanded=row.expanded,
            stored=row.stored,
        )
    return say(
        "compare.no_bar", "{method}: {outcome}.", method=row.method_label, outcome=row.outcome_label
    )


def _plot_method(axes: Axes, style: int, method: str, rows: dict[int, Row], counter: str) -> None:
    counts = {moves: max(1, getattr(row, counter)) for moves, row in rows.items()}
    stopped = [moves for moves, row in rows.items() if row.outcome == "met a limit"]
    finished = [moves for moves in rows if moves not in stopped]
    colour = theme.SERIES[style]
    line: Any = {"marker": theme.MARKERS[style], "linestyle": theme.DASHES[style]}
    line["label"] = str(method_label(method))
    axes.plot(finished, [counts[moves] for moves in finished], color=colour, markersize=5, **line)
    axes.plot(stopped, [counts[moves] for moves in stopped], "x", color=colour, markersize=9, mew=2)


def _write(axes: Axes, x: float, y: float, text: Text, **style: Any) -> None:
    axes.text(x, y, str(text), va="center", parse_math=False, **{"color": theme.INK, **style})
