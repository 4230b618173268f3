"""Tries a heuristic on every 8-puzzle board, and draws the simplest case of each fault."""

from collections.abc import Callable
from math import isfinite
from numbers import Real

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from ..core import Message, Text, say, say_count, sentences
from ..puzzles.tile_boards import Board, BoardLike, read_board
from ..puzzles.tiles import SlidingPuzzle
from ..search import InputError
from ..solvers.eight_puzzle import ROUNDING, USUAL_GOAL, DistanceTable, distance_table
from . import theme
from .boards import Stamps
from .drawing import Drawing

WIDTH, HEIGHT = 860, 430
TEXT_LEFT, CELL = 500, 28
MOST_ROWS_OF_DOTS = 64

Values = NDArray[np.float64]
Finding = tuple[Message, dict[Board, Text]]
"""A verdict, and the boards that show a fault, each with its caption."""


def lab(h: Callable[[Board], float], goal: BoardLike = USUAL_GOAL) -> Drawing:
    """Plot `h(board)` against the true distance to `goal`, on all 181,440 solvable boards."""
    table = distance_table(read_board(goal))
    values = _estimates(h, table)
    figure, canvas = theme.new_canvas(WIDTH, HEIGHT)
    _plot(figure.add_axes((0.06, 0.115, 0.49, 0.86), facecolor="none"), table, values)
    means = say(
        "lab.means",
        "Mean estimate {estimate:.2f}; mean true distance {distance:.2f}.",
        estimate=values.mean(),
        distance=table.distances.mean(),
    )
    canvas.text(TEXT_LEFT, 20, str(means), va="center", fontsize=10)
    puzzle = SlidingPuzzle(table.goal, table.goal)
    findings = [_admissibility(table, values), _consistency(table, values)]
    top = 60
    for verdict, boards in findings:
        _write_finding(canvas, top, str(verdict), boards, puzzle)
        top += 185 if boards else 50
    return Drawing(figure, sentences(means, *(verdict for verdict, _ in findings)))


def _estimates(h: Callable[[Board], float], table: DistanceTable) -> Values:
    values = list(map(h, table.boards))
    numbers = all(issubclass(kind, Real) for kind in set(map(type, values)))
    if not (numbers and all(map(isfinite, values))):
        board, value = next(
            (board, value)
            for board, value in zip(table.boards, values, strict=True)
            if not (isinstance(value, Real) and isfinite(value))
        )
        raise InputError(
            say(
                "lab.not_a_number",
                "h must return a finite number, but h({board}) is {value}.",
                board=str(board),
                value=repr(value),
            )
        )
    return np.array(values, dtype=float)


def _admissibility(table: DistanceTable, values: Values) -> Finding:
    too_high = table.overestimates(values)
    if not too_high.size:
        return say("lab.admissible", "✓ Admissible: it never overestimates."), {}
    first = too_high[0]
    caption = say(
        "lab.overestimate",
        "h = {h:g}, but the\ntrue distance is {distance}",
        h=values[first],
        distance=table.distances[first],
    )
    return (
        say_count(
            "lab.not_admissible",
            "✗ Not admissible: too high on {count:,} board.",
            "✗ Not admissible: too high on {count:,} boards.",
            len(too_high),
        ),
        {table.boards[first]: caption},
    )


def _consistency(table: DistanceTable, values: Values) -> Finding:
    drops = table.inconsistencies(values)
    if drops.size:
        return (
            say_count(
                "lab.not_consistent",
                "✗ Not consistent: it falls by more than 1\n    on {count:,} move.",
                "✗ Not consistent: it falls by more than 1\n    on {count:,} moves.",
                len(drops),
            ),
            {table.boards[index]: f"h = {values[index]:g}" for index in drops[0]},
        )
    if abs(values[0]) > ROUNDING:
        verdict = say("lab.not_zero_at_goal", "✗ Not consistent: it is not 0 at the goal.")
        return verdict, {table.goal: f"h = {values[0]:g}"}
    return say("lab.consistent", "✓ Consistent: no move lowers it by more than 1."), {}


def _write_finding(
    canvas: Axes, top: float, verdict: str, boards: dict[Board, Text], puzzle: SlidingPuzzle
) -> None:
    colour = theme.RED if boards else theme.GREEN
    canvas.text(TEXT_LEFT, top - 8, verdict, va="top", fontsize=10, color=colour)
    stamps, before, y = Stamps(), None, top + 62 + 16 * verdict.count("\n")
    for number, (board, caption) in enumerate(boards.items()):
        x, rows = TEXT_LEFT + 75 + 125 * number, list(map(list, puzzle.picture(board)))
        stamps.board(x, y, CELL, rows, before)
        canvas.text(x, y + 1.5 * CELL + 6, str(caption), ha="center", va="top", fontsize=10)
        stamps.text(x - 62, y, 16, theme.MUTED, "→" if before else "")
        before = rows
    stamps.paint(canvas)


def _plot(axes: Axes, table: DistanceTable, values: Values) -> None:
    # Estimates are put in rows, so that a heuristic with many values still draws few dots.
    step = 0.5 * max(1, np.ceil(2 * np.ptp(values) / MOST_ROWS_OF_DOTS))
    points = table.distances + 1j * np.round(values / step) * step
    too_high = np.zeros(len(values), dtype=bool)
    too_high[table.overestimates(values)] = True
    for chosen, marker, colour, label in (
        (
            ~too_high,
            "o",
            theme.BLUE,
            str(say("lab.boards", "boards (larger dots are more boards)")),
        ),
        (too_high, "X", theme.RED, str(say("lab.overestimates", "overestimates"))),
    ):
        places, counts = np.unique(points[chosen], return_counts=True)
        if places.size:
            sizes = (5 if marker == "o" else 36) + 0.8 * np.sqrt(counts.clip(max=12_000))
            axes.scatter(places.real, places.imag, sizes, colour, marker=marker, lw=0, label=label)
    farthest, exact = table.distances[-1], say("lab.exact", "h = true distance")
    axes.plot([0, farthest], [0, farthest], "--", color=theme.MUTED, lw=1, label=str(exact))
    axes.set(xlabel=say("lab.distance", "true distance"), ylabel=say("lab.estimate", "estimate h"))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="upper left", frameon=False, fontsize=9.5)
