"""A maze to draw in, which BFS and bidirectional BFS search again after every change."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypedDict

import ipywidgets as widgets
import traitlets

from ..core import Message, Text, language, say, say_count, sentences
from ..puzzles.maze import Cell, Maze
from ..search import InputError, Result, bfs, bidirectional_bfs
from . import theme
from .boards import Stamps
from .compare_rows import method_label
from .display import Live
from .drawing import Drawing
from .linked import LinkedView

LONGEST_SIDE = 60
HEIGHT, WIDTH = 21, 27
SEARCHES: dict[str, Callable[[Any], Result[Cell]]] = {
    "BFS": bfs,
    "Bidirectional BFS": bidirectional_bfs,
}
COLOURS = {
    "floor": theme.PANEL,
    "wall": theme.WALL,
    "forward": theme.BLUE_TINT,
    "backward": theme.PURPLE_TINT,
    "stripe": theme.PURPLE,
    "ink": theme.INK,
    "paper": theme.PAPER,
    "cursor": theme.RED,
}
WORDS = {
    "forward": say("maze_editor.forward", "expanded from S"),
    "backward": say("maze_editor.backward", "expanded from G"),
    "path": say("maze_editor.path", "path"),
    "wall": say("maze_editor.wall", "wall"),
    "floor": say("maze_editor.floor", "floor"),
    "start": say("maze_editor.start", "start"),
    "goal": say("maze_editor.goal", "goal"),
    "cursor": say(
        "maze_editor.cursor",
        "Row {row}, column {column}: {kind}. "
        "Arrow keys move, Space changes a wall, S and G move the start and the goal.",
        row="{row}",
        column="{column}",
        kind="{kind}",
    ),
}
"""For maze_editor.js, which fills in the values in braces."""


class SearchReplay(TypedDict):
    """One search of the maze, as the browser replays it."""

    expanded: list[tuple[Cell, str]]
    """The cells in order, each with the side that expanded it."""
    path: list[Cell]
    title: str
    title_so_far: str
    """While the replay is under way. The browser fills in {expanded}."""
    spoken: str
    """What a screen reader calls its grid."""


class _LoggedMaze(Maze):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.expanded: list[tuple[Cell, str]] = []

    def successors(self, state: Cell) -> Iterator[tuple[Cell, int]]:
        self.expanded.append((state, "forward"))
        return super().successors(state)

    def predecessors(self, state: Cell) -> Iterator[tuple[Cell, int]]:
        self.expanded.append((state, "backward"))
        return super().predecessors(state)


def replays(rows: list[str]) -> list[SearchReplay]:
    """What each search does on the maze with these rows."""
    found = []
    for name, search in SEARCHES.items():
        maze = _LoggedMaze("\n".join(rows))
        result = search(maze)
        method = method_label(name)
        so_far = say(
            "maze_editor.so_far",
            "{method}: {expanded} expanded so far",
            method=method,
            expanded="{expanded}",
        )
        spoken = say(
            "maze_editor.grid",
            "The maze under {method}. Arrow keys move; Space, S and G change a cell.",
            method=method,
        )
        found.append(
            SearchReplay(
                expanded=maze.expanded,
                path=result.path or [],
                title=str(_title(method, result)),
                title_so_far=str(so_far),
                spoken=str(spoken),
            )
        )
    return found


def _title(method: Text, result: Result[Cell]) -> Message:
    values = {"method": method, "expanded": result.stats.expanded}
    if result.path is None:
        return say("maze_editor.no_path", "{method}: {expanded:,} expanded, no path", **values)
    return say_count(
        "maze_editor.solved",
        "{method}: {expanded:,} expanded, {count} move",
        "{method}: {expanded:,} expanded, {count} moves",
        len(result.path) - 1,
        **values,
    )


def _field(start: Cell, goal: Cell, is_wall: Callable[[int, int], bool] | None = None) -> list[str]:
    def mark(row: int, column: int) -> str:
        ground = "#" if is_wall and is_wall(row, column) else "."
        return {start: "S", goal: "G"}.get((row, column), ground)

    return ["".join(mark(row, column) for column in range(WIDTH)) for row in range(HEIGHT)]


PRESETS = {
    "open field": _field((10, 10), (10, 20)),
    "corner to corner": _field((0, 0), (HEIGHT - 1, WIDTH - 1)),
    "goal walled in": _field((10, 10), (10, 20), lambda r, c: max(abs(r - 10), abs(c - 20)) == 2),
    "long wall": _field((10, 8), (10, 18), lambda r, c: c == 13 and 3 <= r <= 17),
}
BUTTONS = {
    "yours": say("maze_editor.yours", "Your maze"),
    "open field": say("maze_editor.open_field", "Open field"),
    "corner to corner": say("maze_editor.corner_to_corner", "Corner to corner"),
    "goal walled in": say("maze_editor.goal_walled_in", "Goal walled in"),
    "long wall": say("maze_editor.long_wall", "Long wall"),
}


class _Grids(LinkedView):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    colours = traitlets.Dict({k: theme.adaptive(v) for k, v in COLOURS.items()}).tag(sync=True)
    words = traitlets.Dict().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    rows = traitlets.List(traitlets.Unicode()).tag(sync=True)
    replays: Any = traitlets.List().tag(sync=True)
    step = traitlets.Int().tag(sync=True)


class MazeEditor(Live):
    """The editor. `maze` is the maze as it now stands, ready for any search or for `compare`."""

    def __init__(self, rows: list[str], presets: dict[str, list[str]]) -> None:
        self._grids = _Grids(words={k: str(v) for k, v in WORDS.items()}, language=language())
        label = say("maze_editor.slider", "expansions")
        self._slider = widgets.IntSlider(description=str(label), layout={"flex": "1"})
        self._play = widgets.Play(interval=40, show_repeat=False)
        self._grids.observe(self._search_again, "rows")
        self._grids.rows = rows
        links = [
            widgets.jslink((self._play, "value"), (self._slider, "value")),
            widgets.jsdlink((self._slider, "value"), (self._grids, "step")),
        ]
        self._grids.links = [link.model_id for link in links]
        buttons = [self._button(name, preset) for name, preset in presets.items()]
        top = widgets.HBox(buttons, layout={"flex_flow": "row wrap"})
        box = widgets.VBox([top, self._grids, widgets.HBox([self._play, self._slider])])
        box.layout.max_width = "860px"
        super().__init__(box, lambda: _still(self._grids.rows, self._grids.replays), links)

    @property
    def maze(self) -> Maze:
        return Maze("\n".join(self._grids.rows))

    def _button(self, name: str, rows: list[str]) -> Any:
        button = widgets.Button(description=str(BUTTONS[name]))
        button.on_click(lambda _: setattr(self._grids, "rows", rows))
        return button

    def _search_again(self, change: object) -> None:
        found = replays(self._grids.rows)
        last = max(len(replay["expanded"]) for replay in found)
        self._grids.replays = found
        self._play.max = self._slider.max = last
        self._play.value = self._slider.value = self._grids.step = last


def maze_editor(maze: Maze | str | None = None) -> MazeEditor:
    """Show BFS beside bidirectional BFS on a maze that the mouse or the keyboard can change."""
    if maze is None:
        return MazeEditor(PRESETS["open field"], PRESETS)
    maze = maze if isinstance(maze, Maze) else Maze(maze)
    if max(maze.height, maze.width) > LONGEST_SIDE:
        raise InputError(
            say(
                "maze_editor.too_large",
                "The editor takes up to {most} rows and columns, but this maze is "
                "{height} by {width}. `compare(maze)` works at any size.",
                most=LONGEST_SIDE,
                height=maze.height,
                width=maze.width,
            )
        )
    return MazeEditor(maze.terrain, {"yours": maze.terrain, **PRESETS})


def _still(rows: list[str], found: list[SearchReplay]) -> Drawing:
    cell = min(28, 400 / max(len(rows), len(rows[0])))
    pitch = max(cell * len(rows[0]), 340) + 24
    figure, axes = theme.new_canvas(pitch * len(found), cell * len(rows) + 32)
    stamps, titles = Stamps(), []
    for panel, replay in enumerate(found):
        titles.append(replay["title"])
        axes.text(pitch * panel + 2, 13, titles[-1], va="center", color=theme.INK)
        sides, path = dict(replay["expanded"]), set(replay["path"])
        for r, row in enumerate(rows):
            for c, mark in enumerate(row):
                x, y = pitch * panel + 2 + cell * (c + 0.5), 28 + cell * (r + 0.5)
                kind = "wall" if mark == "#" else sides.get((r, c), "floor")
                stamps.square(x, y, cell - 1, COLOURS[kind])
                if mark in "SG":
                    stamps.text(x, y, cell, theme.INK, mark)
                elif (r, c) in path:
                    stamps.text(x, y, cell * 0.6, theme.INK, "●")
                elif kind == "backward":
                    stamps.text(x, y, cell * 0.7, COLOURS["stripe"], "/")
    stamps.paint(axes)
    about = say("maze_editor.still", "The cells that each search expands in a maze.")
    return Drawing(figure, sentences(about, ". ".join(titles)))
