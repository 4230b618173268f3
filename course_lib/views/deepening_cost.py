"""Where iterative deepening spends its visits: round by round, and cell by cell."""

from collections import Counter
from itertools import accumulate
from types import SimpleNamespace

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..core import say, say_count, sentences
from ..puzzles.maze import Cell, Maze
from ..search import InputError, iddfs
from . import theme
from .boards import Stamps, square_colour
from .drawing import Drawing

MOST_BRANCHES, MOST_DEPTH = 10, 30
HEAT = (theme.PANEL, theme.YELLOW_TINT, theme.ORANGE_TINT, theme.RED_TINT)


def round_sizes(b: int, d: int) -> list[int]:
    """The nodes visited in each round on a uniform tree whose goal is its last leaf.

    >>> round_sizes(4, 3)
    [1, 5, 21, 85]
    """
    return list(accumulate(b**depth for depth in range(d + 1)))


def rounds_chart(b: int, d: int) -> Drawing:
    """Each round's size on a uniform tree, and the cost of all the rounds in full passes."""
    if b not in range(1, MOST_BRANCHES + 1) or d not in range(MOST_DEPTH + 1):
        raise InputError(
            say(
                "deepening.out_of_range",
                "The chart takes whole numbers: b from 1 to {most_b}, d from 0 to {most_d}.",
                most_b=MOST_BRANCHES,
                most_d=MOST_DEPTH,
            )
        )
    sizes = round_sizes(b, d)
    summary = say_count(
        "deepening.summary",
        "All rounds: {count:,} node.   Last round alone: {last:,}.   Ratio: {ratio:.2f}",
        "All rounds: {count:,} nodes.   Last round alone: {last:,}.   Ratio: {ratio:.2f}",
        sum(sizes),
        last=sizes[-1],
        ratio=_passes(b, d),
    )
    figure = theme.new_figure(8.6, 3.6)
    figure.suptitle(str(summary), fontsize=11)
    left, right = figure.subplots(1, 2)
    _draw_rounds(left, sizes)
    _draw_ratio(right, b, d)
    about = say("deepening.rounds_chart", "Deepening with b = {b} and d = {d}.", b=b, d=d)
    return Drawing(figure, sentences(about, summary))


def arrivals(maze: Maze) -> Counter[Cell]:
    """How often iterative deepening arrives at each cell, over all its rounds."""
    counts: Counter[Cell] = Counter()

    def is_goal(cell: Cell) -> bool:  # The search asks this once on each arrival.
        counts[cell] += 1
        return maze.is_goal(cell)

    iddfs(
        SimpleNamespace(
            start=maze.start, is_goal=is_goal, successors=maze.successors, unit_costs=True
        )
    )
    return counts


def arrivals_map(maze: Maze) -> Drawing:
    """The maze with its number of arrivals written on each cell."""
    counts = arrivals(maze)
    cell = min(50, 440 / maze.height, 860 / maze.width)
    summary = say_count(
        "deepening.arrivals",
        "{count:,} arrival at {cells}",
        "{count:,} arrivals at {cells}",
        counts.total(),
        cells=say_count("deepening.cells", "{count:,} cell", "{count:,} cells", len(counts)),
    )
    figure, axes = theme.new_canvas(max(cell * maze.width, 260), cell * maze.height + 30)
    axes.text(2, 14, str(summary), va="center", fontsize=11)
    stamps, most = Stamps(), max(counts.values())
    for row, line in enumerate(maze.terrain):
        for column, mark in enumerate(line):
            x, y, count = (column + 0.5) * cell, 30 + (row + 0.5) * cell, counts[row, column]
            heat = HEAT[count * len(HEAT) // (most + 1)]
            stamps.square(x, y, cell - 2, heat if mark == "." else square_colour(mark))
            stamps.text(x, y, cell * 0.27, theme.INK, f"{count:,}" if count else "")
            stamps.text(x - cell * 0.33, y - cell * 0.31, cell * 0.24, theme.INK, mark.strip("#."))
    stamps.paint(axes)
    alt = say(
        "deepening.arrivals_map", "Iterative deepening in a maze: {arrivals}", arrivals=summary
    )
    return Drawing(figure, alt)


def _passes(b: int, d: int) -> float:
    sizes = round_sizes(b, d)
    return sum(sizes) / sizes[-1]


def _draw_rounds(axes: Axes, sizes: list[int]) -> None:
    limits, repeated = range(len(sizes)), [0.0, *map(float, sizes[:-1])]
    new = [size - before for size, before in zip(sizes, repeated, strict=True)]
    axes.bar(
        limits,
        new,
        bottom=repeated,
        color=theme.BLUE,
        label=str(say("deepening.new_layer", "the new layer")),
    )
    hatched = {"color": theme.ORANGE_TINT, "edgecolor": theme.ORANGE, "hatch": "///"}
    label = say("deepening.repeated", "repeated")
    axes.bar(limits, repeated, label=str(label), linewidth=0.6, **hatched)  # type: ignore[arg-type]
    axes.set(
        xlabel=say("deepening.limit", "the round's limit"),
        ylabel=say("deepening.nodes_visited", "nodes visited"),
        ylim=(0, sizes[-1] * 1.05),
    )
    axes.xaxis.set_major_locator(MaxNLocator(13, integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.yaxis.set_major_formatter(_short_number)
    axes.legend(loc="upper left", frameon=False)


def _draw_ratio(axes: Axes, b: int, d: int) -> None:
    branches = range(1, MOST_BRANCHES + 1)
    smooth = [1 + step / 20 for step in range(2, 20 * (MOST_BRANCHES - 1) + 1)]
    axes.plot(smooth, [x / (x - 1) for x in smooth], "--", color=theme.MUTED, label="b / (b − 1)")
    ratios = [_passes(each, d) for each in branches]
    exact = say("deepening.exact", "exact, for d = {d}", d=d)
    axes.plot(branches, ratios, "x", color=theme.BLUE, label=str(exact))
    axes.plot(b, ratios[b - 1], "o", color=theme.RED, markersize=9)
    axes.annotate(
        f"{ratios[b - 1]:.2f}",
        (b, ratios[b - 1]),
        (8, 7),
        textcoords="offset points",
        weight="bold",
    )
    axes.set(
        xlabel=say("deepening.branching", "branching factor b"),
        ylabel=say("deepening.ratio", "all rounds ÷ last round"),
        xticks=branches,
    )
    axes.set(xlim=(0.5, MOST_BRANCHES + 1), ylim=(0, max(4, ratios[0] + 1)))
    axes.axhline(1, color=theme.FAINT, linewidth=1, zorder=0)
    axes.legend(loc="upper right", frameon=False)


def _short_number(value: float, position: float) -> str:
    for size, words in (
        (1e12, say("deepening.trillion", "{number:g} trillion", number=value / 1e12)),
        (1e9, say("deepening.billion", "{number:g} billion", number=value / 1e9)),
        (1e6, say("deepening.million", "{number:g} million", number=value / 1e6)),
    ):
        if value >= size:
            return str(words)
    return f"{value:,.0f}"
