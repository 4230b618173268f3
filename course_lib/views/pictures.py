"""Pictures of states, paths and small graphs."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes

from ..core import say, say_count
from ..tracing.problems import NOT_A_STATE, picture_of
from . import theme
from .boards import Rows, Stamps, text_width
from .drawing import Drawing
from .graphs import draw_graph

__all__ = ["draw", "draw_graph", "draw_maze"]

PAGE_WIDTH = 860
MOST_STATES = 48
GAP = 26


def draw(
    problem: Any,
    states: Iterable[Any],
    captions: Sequence[object] | None = None,
    *,
    path: bool | None = None,
) -> Drawing:
    """Draw states in a row, which wraps. Of a very long row, the middle is left out.

    A `path` gets arrows, and each move tinted. By default, states that follow one another by
    legal moves are a path.
    """
    states = list(states)
    words = [str(caption) for caption in captions or [""] * len(states)]
    alt = str(say_count("picture.states", "{count} state", "{count} states", len(states)))
    alt += f": {'; '.join(words)}" if captions else ""
    shown = list(zip(states, words, strict=True))
    if left_out := max(0, len(shown) - MOST_STATES):
        del shown[MOST_STATES // 2 : -MOST_STATES // 2]
    if path is None:
        path = _is_path(problem, states[: MOST_STATES // 2])
    items = [(picture_of(problem, state), caption) for state, caption in shown]
    if left_out:
        more = say("picture.more", "… {number:,}\nmore …", number=left_out)
        items.insert(MOST_STATES // 2, (str(more), ""))
    return _in_rows(items or [(str(say("picture.no_states", "no states")), "")], path, alt)


def draw_maze(problem: Any, paths: Mapping[Any, Sequence[Any]] | None = None) -> Drawing:
    """Draw a maze, with each of the named `paths` as a line through it."""
    rows = [list(row) for row in problem.terrain]
    cell = min(28, PAGE_WIDTH / len(rows[0]), 460 / len(rows))
    width, height = cell * len(rows[0]), cell * len(rows)
    figure, axes = theme.new_canvas(max(width + 4, 200), height + 4 + 22 * len(paths or {}))
    stamps = Stamps()
    stamps.board(width / 2 + 2, height / 2 + 2, cell, rows)
    stamps.paint(axes)
    for number, (name, cells) in enumerate((paths or {}).items()):
        style: Any = {"color": theme.SERIES[number % 5], "linestyle": theme.DASHES[number % 5]}
        ys, xs = ([2 + (at[axis] + 0.5) * cell + 3 * number for at in cells] for axis in (0, 1))
        axes.plot(xs, ys, linewidth=2.2, zorder=3.05, alpha=0.8, **style)
        y = height + 17 + 22 * number
        axes.plot([4, 32], [y, y], linewidth=2.2, **style)
        axes.text(40, y, str(name), va="center", color=theme.INK, parse_math=False)
    alt = say(
        "picture.maze", "A maze of {rows} by {columns} cells", rows=len(rows), columns=len(rows[0])
    )
    return Drawing(figure, alt)


def _is_path(problem: Any, states: list[Any]) -> bool:
    if not hasattr(problem, "picture") and not hasattr(problem, "graph"):
        return False
    try:
        return all(
            any(child == b for _, (child, _) in zip(range(100), moves, strict=False))
            for a, b in pairwise(states)
            for moves in [problem.successors(a)]
        )
    except NOT_A_STATE:
        return False


def _in_rows(items: list[tuple[str | Rows, str]], path: bool, alt: str) -> Drawing:
    grids = [picture for picture, _ in items if not isinstance(picture, str)]
    side = max((max(len(grid), len(grid[0])) for grid in grids), default=1)
    cell = min(30 if len(items) <= 7 else 22, (420 if len(items) == 1 else 200) / side)
    sizes = [_size(picture, cell) for picture, _ in items]
    width, height = (max(size[axis] for size in sizes) for axis in (0, 1))
    room = max(width, 130 if len(items) > 2 else 260)
    captions = [
        "\n".join(fill(line, int(room / 7)) for line in caption.splitlines())
        for _, caption in items
    ]
    caption_sizes = [_size(caption, cell) for caption in captions if caption]
    width = max([width, *(size[0] - GAP / 2 - 14 for size in caption_sizes)])
    pitch = height + 12 + max((size[1] - 8 for size in caption_sizes), default=0)
    columns = ceil(len(items) / ceil(len(items) / max(1, PAGE_WIDTH // (width + GAP))))
    figure, axes = theme.new_canvas(columns * (width + GAP), ceil(len(items) / columns) * pitch)
    stamps, before = Stamps(), None
    for number, ((picture, _), caption) in enumerate(zip(items, captions, strict=True)):
        row, column = divmod(number, columns)
        x, y = (column + 0.5) * (width + GAP), row * pitch + 4 + height / 2
        if isinstance(picture, str):
            _write(axes, x, y, picture, va="center", bbox=_BOX)
        else:
            stamps.board(x, y, cell, picture, before)
        before = picture if path and not isinstance(picture, str) else None
        if path and number < len(items) - 1:
            stamps.text(
                x + (width + GAP) / 2 - 6 * (column == columns - 1), y, 14, theme.MUTED, "→"
            )
        _write(axes, x, y + height / 2 + 6, caption, va="top")
    stamps.paint(axes)
    return Drawing(figure, alt)


_BOX = {"boxstyle": "round,pad=0.4", "facecolor": theme.PANEL, "edgecolor": theme.FAINT}


def _write(axes: Axes, x: float, y: float, text: str, **style: Any) -> None:
    axes.text(x, y, text, ha="center", fontsize=9.5, color=theme.INK, parse_math=False, **style)


def _size(picture: str | Rows, cell: float) -> tuple[float, float]:
    if not isinstance(picture, str):
        return cell * max(map(len, picture)), cell * len(picture)
    lines = picture.splitlines() or [""]
    return 7.6 * max(map(text_width, lines)) + 14, 16 * len(lines) + 12
