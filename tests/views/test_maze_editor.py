import random

import networkx as nx
import pytest

from course_lib import InputError, Maze, bfs, bidirectional_bfs
from course_lib.views.maze_editor import PRESETS, maze_editor, replays


@pytest.mark.parametrize("seed", range(20))
def test_replays_are_the_searches_own_and_agree_with_networkx(seed):
    rng = random.Random(seed)
    marks = ["S", "G", *rng.choices("..#", k=46)]
    rng.shuffle(marks)
    rows = ["".join(marks[first : first + 8]) for first in range(0, 48, 8)]
    maze, grid = Maze("\n".join(rows)), nx.grid_2d_graph(6, 8)
    grid.remove_nodes_from([(r, c) for r, c in list(grid) if rows[r][c] == "#"])
    moves = nx.shortest_path_length(grid, maze.start).get(maze.goal, -1)
    for replay, search in zip(replays(rows), (bfs, bidirectional_bfs), strict=True):
        assert len(dict(replay["expanded"])) == search(maze).stats.expanded
        assert len(replay["path"]) - 1 == moves


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("open field", 1.8, 2.5), ("corner to corner", 1, 1.1), ("goal walled in", 20, 50)],
)
def test_the_presets_show_the_savings_that_the_lesson_describes(name, low, high):
    one, two = (len(replay["expanded"]) for replay in replays(PRESETS[name]))
    assert low < one / two < high


def test_a_maze_of_your_own_is_the_one_edited():
    assert maze_editor("S.#\n..G").maze.terrain == ["S.#", "..G"]


def test_a_maze_too_large_to_edit_is_refused():
    with pytest.raises(InputError, match="1 by 61"):
        maze_editor("S" + "." * 59 + "G")
