"""Lays out the search tree, with each node as the richest face that there is room for."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from matplotlib.axes import Axes

from ...core import say
from ...search.events import BACKWARD, FORWARD
from ...tracing.recording import NONE, Node, Recording
from .. import theme
from ..boards import KNIGHTS, Stamps, text_width
from ..tidy import tidy_columns
from .panel import GHOST, Panel, Shown

MARGIN = 14
TALL, TALLER, TALLEST = 400, 520, 700
"""A tree may pass the first height only to keep faces that are already small."""
MOST_FACES = 250
LETTER = 0.62
"""The width of a character, as a share of the font's size."""


class Face(NamedTuple):
    """A way to draw every node: its size, the least space round it, and what to put in it."""

    width: float
    height: float
    gap: float
    tallest: float = TALL
    key: str = ""
    """What the numbers on it are."""
    draw: Callable[[Stamps, int, float, float, str | None], None] | None = None


def tree_panel(recording: Recording, width: float) -> Panel:
    """The forward tree grows down from the top; a backward tree grows up to meet it."""
    nodes = recording.nodes
    columns, rows = _grid(nodes)
    across, levels = max(columns), max(rows)
    room = width - 2 * MARGIN

    def fits(face: Face) -> bool:
        return (
            across * (face.width + face.gap) + face.width <= room
            and levels * (face.height + 2 * face.gap) + face.height <= face.tallest
        )

    faces = _faces(nodes) if len(nodes) <= MOST_FACES else iter(())
    face = next(filter(fits, faces), None)
    if face is None:
        dot = max(3, min(14, 0.72 * room / (across + 1), 0.62 * TALL / (levels + 1)))
        face = Face(dot, dot, 0)
    pitch = min((room - face.width) / max(across, 1), face.width + 46)
    drop = min((TALL - face.height) / max(levels, 1), face.height + 42)
    drop = max(drop, face.height + 2 * face.gap) if face.draw else drop
    left, top = MARGIN + face.width / 2, MARGIN + face.height / 2
    spots = [(left + c * pitch, top + r * drop) for c, r in zip(columns, rows, strict=True)]

    def decorate(axes: Axes, shown: Shown | None) -> None:
        clear, faded = Stamps(), Stamps()
        for index in range(len(nodes)) if shown is None else shown:
            is_ghost = shown is not None and shown[index] == "ghost"
            tag = f"face:{index}" if shown is None else None
            if face.draw:
                face.draw(faded if is_ghost else clear, index, *spots[index], tag)
        clear.paint(axes)
        faded.paint(axes, alpha=GHOST)

    return Panel(
        say("panel.tree", "search tree"),
        2 * left + across * pitch,
        2 * top + levels * drop,
        slot_of=list(range(len(nodes))),
        spots=spots,
        size=(face.width, face.height),
        corners=[face.width / 2 if face.width == face.height <= 34 else 5] * len(nodes),
        edges=[(node.parent, index) for index, node in enumerate(nodes) if node.parent != NONE],
        decorate=decorate,
        is_tree=True,
        key=face.key,
    )


def _grid(nodes: list[Node]) -> tuple[list[float], list[int]]:
    rows: list[int] = []
    for node in nodes:
        rows.append(0 if node.parent == NONE else rows[node.parent] + 1)
    sides = [[i for i, node in enumerate(nodes) if node.side == s] for s in (FORWARD, BACKWARD)]
    bottom = sum(max((rows[i] for i in side), default=-1) for side in sides) + 1
    columns = [0.0] * len(nodes)
    for side in filter(None, sides):
        position = {NONE: NONE} | {index: n for n, index in enumerate(side)}
        tidy = tidy_columns([position[nodes[index].parent] for index in side])
        middle = max(tidy) / 2
        for index, column in zip(side, tidy, strict=True):
            columns[index] = column - middle
    for index in sides[BACKWARD]:
        rows[index] = bottom - rows[index]
    leftmost = min(columns)
    return [column - leftmost for column in columns], rows


def _faces(nodes: list[Node]) -> Iterator[Face]:
    """Faces from the richest to the plainest."""
    if all(not isinstance(node.picture, str) and not node.label for node in nodes):
        needs_no_reading = any(label in KNIGHTS for label in nodes[0].picture[0])
        for cell in (20, 18, 16, 14, 13, 12, 11, 10, 9)[: None if needs_no_reading else -2]:
            yield _board_face(nodes, cell)
    elif all(node.label for node in nodes):
        for with_sum in (True, False):
            for size in (14, 12.5, 11):
                yield _label_face(
                    nodes, size, [node.label for node in nodes], with_sum, _key(nodes) * with_sum
                )
        first_lines = [node.label.split("\n")[0] for node in nodes]
        for size in (12.5, 11, 10):
            yield _label_face(nodes, size, first_lines, False, "")
    values = [node.sum.rpartition("=")[2] for node in nodes]
    if any(values):
        for size in (13, 11.5, 10):
            yield _label_face(
                nodes, size, values, False, "f" if "+" in nodes[0].sum else nodes[0].sum[:1]
            )


def _key(nodes: list[Node]) -> str:
    return "g+h=f" if "+" in nodes[0].sum else ""


def _board_face(nodes: list[Node], cell: float) -> Face:
    across = cell * max(len(node.picture[0]) for node in nodes)
    down = cell * max(len(node.picture) for node in nodes)
    size = 11 if cell > 14 else 10.5
    longest = max(len(node.sum) for node in nodes) * size * LETTER
    strip = size + 3 if longest else 0
    tallest = TALL if cell > 14 else TALLER if cell > 12 else TALLEST

    def draw(stamps: Stamps, index: int, x: float, y: float, tag: str | None) -> None:
        node = nodes[index]
        rows: Any = node.picture
        before: Any = nodes[node.parent].picture if node.parent != NONE else None
        stamps.board(x, y - strip / 2, cell, rows, before, tag)
        stamps.text(x, y + down / 2 + 1, size, theme.INK, node.sum, tag)

    return Face(max(across + 7, longest + 2), down + strip + 7, 7, tallest, _key(nodes), draw)


def _label_face(
    nodes: list[Node], size: float, labels: list[str], with_sum: bool, key: str
) -> Face:
    lines = [label.splitlines() or [""] for label in labels]
    sums = [node.sum if with_sum else "" for node in nodes]
    small = max(10, size - 2.5)
    across = max(
        size * max(text_width(line) for label in lines for line in label),
        small * max(map(len, sums)),
    )
    down, strip = 1.2 * size * max(map(len, lines)), small + 3 if any(sums) else 0
    width, height = across * LETTER + size * 0.7, down + strip + size * 0.55
    if not strip and across <= 2 * size and down < 2 * size:
        width = height = round(size * (2.2 if size > 13 else 1.8))

    def draw(stamps: Stamps, index: int, x: float, y: float, tag: str | None) -> None:
        for number, line in enumerate(lines[index]):
            middle = y - strip / 2 + (number - (len(lines[index]) - 1) / 2) * 1.2 * size
            stamps.text(x, middle, size, theme.INK, line, tag)
        stamps.text(x, y + down / 2, small, theme.INK, sums[index], tag)

    return Face(width, height, 7 if size > 12 else 4, TALLER if size <= 11 else TALL, key, draw)
