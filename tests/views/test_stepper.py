"""explore, its pictures and its layout."""

from functools import partial
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from course_lib import (
    EgyptianFraction,
    GraphProblem,
    InputError,
    KnightsPuzzle,
    Maze,
    SlidingPuzzle,
    UniformTree,
    bfs,
    bidirectional_bfs,
    dfs,
    egyptian_search,
    explore,
    iddfs,
    side_by_side,
)
from course_lib.views.stepper.looks import LOOKS
from course_lib.views.stepper.run_view import PAGE
from course_lib.views.tidy import tidy_columns

TREE = UniformTree(2, 2)
RUNS = {
    "tiles": (bidirectional_bfs, SlidingPuzzle("152403786")),
    "knights": (bfs, KnightsPuzzle("1*111 01111 00111 00001 00000")),
    "fractions": (egyptian_search, EgyptianFraction(19, 45)),
    "maze": (iddfs, Maze("S..\n.#.\n..G")),
    "graph": (dfs, GraphProblem(nx.petersen_graph(), 0, 7)),
    "start is goal": (bfs, GraphProblem(nx.empty_graph(1), 0, 0)),
    "unsolvable": (bfs, SlidingPuzzle("213456780")),
    "long": (dfs, UniformTree(1, 400)),
    "wide": (bfs, UniformTree(400, 1)),
}


@pytest.mark.parametrize("name", RUNS)
def test_every_kind_of_run_fits_the_page_and_can_be_drawn(name):
    stepper = explore(*RUNS[name])
    panels = stepper.runs[0].panels(PAGE)
    assert sum(panel.width for panel in panels) <= PAGE + 0.01
    for panel in panels:
        assert all(0 < x < panel.width and 0 < y < panel.height for x, y in panel.spots)
    assert stepper.to_html().count('class="body"') == sum(len(panel.spots) for panel in panels)
    words = "".join(ElementTree.fromstring(stepper.picture(-1).svg()).itertext())
    assert stepper.recording.steps[-1].says in words


@given(st.lists(st.floats(0, 1, exclude_max=True), max_size=40))
def test_a_tidy_tree_has_no_crossings_and_centres_each_parent(choices):
    parents = [-1, *(int(choice * count) for count, choice in enumerate(choices, 1))]
    columns = tidy_columns(parents)
    tree = nx.DiGraph((parent, node) for node, parent in enumerate(parents))
    for level in nx.bfs_layers(tree, 0):
        assert all(columns[b] - columns[a] >= 1 - 1e-9 for a, b in pairwise(level))
    for node in range(len(parents)):
        if children := list(tree[node]):
            assert columns[node] == pytest.approx(
                (columns[children[0]] + columns[children[-1]]) / 2
            )


def test_colour_is_never_the_only_difference():
    # A backward tree is told by its place, and on a map by its shape; a ghost by its faded face.
    looks = [look for name, look in LOOKS.items() if name not in ("backward", "ghost")]
    assert len({(look.width, look.dashed, look.sign) for look in looks}) == len(looks)


def test_a_step_is_saved_in_the_format_that_its_name_says(tmp_path):
    stepper = explore(iddfs, TREE)
    for name in ("a.png", "a.svg", "a.pdf", "a.html"):
        stepper.save(tmp_path / name, step=4)
    stepper.save(tmp_path / "b.png", step=-1)
    with Image.open(tmp_path / "a.png") as a, Image.open(tmp_path / "b.png") as b:
        assert a.width > 1500
        assert a.tobytes() != b.tobytes()
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("svg")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert 'value="4"' in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_large_maze_shows_the_part_that_was_reached():
    rows = ["." * 500] * 250
    maze = Maze("\n".join([*rows, "." * 250 + "S..G" + "." * 246, *rows]))
    atlas, _ = explore(bfs, maze).runs[0].panels(PAGE)
    assert "part of the maze" in str(atlas.name)
    assert atlas.size[0] > 15


def test_options_reach_the_search():
    problem = GraphProblem(nx.path_graph(3), 0, 2)
    steps = [explore(partial(iddfs, prune=prune), problem).last_step for prune in ("none", "path")]
    assert steps[0] == explore(iddfs, problem=problem, prune="none").last_step == steps[1] + 1


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: explore(bfs(TREE)), "given a Result"),
        (lambda: explore(TREE, bfs), "given a UniformTree"),
        (lambda: explore(bfs, "123405786"), "not a problem"),
        (lambda: explore(bfs, TREE, show="graph"), "`show` must be"),
        (lambda: explore(bfs, TREE, max_nodes=10**6), "20,000"),
        (lambda: explore(bfs, TREE).picture(99), "steps 0 to 10"),
        (lambda: side_by_side(bfs(TREE), dfs(TREE)), "two steppers"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(InputError, match=message):
        mistake()
