"""In the pseudo-language, every view works and shows none of our English."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import networkx as nx
import pytest

from course_lib import (
    EgyptianFraction,
    GraphProblem,
    InputError,
    KnightsPuzzle,
    Limits,
    Maze,
    SlidingPuzzle,
    UniformTree,
    astar,
    bfs,
    bidirectional_bfs,
    compare,
    experiment,
    explore,
    ida_star,
    iddfs,
    manhattan,
    side_by_side,
    table,
    views,
    zero,
)
from course_lib.core import use_language
from course_lib.views import display
from course_lib.views.compare_charts import growth_chart
from course_lib.views.deepening_cost import arrivals_map, rounds_chart
from course_lib.views.egyptian_trees import draw_trees
from course_lib.views.fraction_bars import draw_candidates, draw_sums
from course_lib.views.heuristic_lab import lab
from course_lib.views.knights_board import KnightsBoard, play_knights
from course_lib.views.knights_charts import distance_chart, radius_chart
from course_lib.views.layer_chart import layer_chart
from course_lib.views.maze_editor import maze_editor
from course_lib.views.pictures import draw, draw_graph, draw_maze
from course_lib.views.planting import plant
from course_lib.views.square_maps import draw_numbers
from course_lib.views.unfolding import unfold
from tests.pseudo import english_in

pytestmark = pytest.mark.usefixtures("pseudo")

METHODS = "BFS DFS IDDFS IDA"
TILES = SlidingPuzzle("123468705")
MAZE = Maze("S..\n.#.\n..G")
TREE = UniformTree(2, 2)
DETOUR = GraphProblem(nx.Graph([(0, 1, {"weight": 5}), (0, 2), (2, 1), (1, 3)]), 0, 3)
KNIGHTS = "111110111100011000010*000"


def walk(problem):
    path = [problem.start]
    for _ in range(2):
        path = [child for child, _ in problem.successors(problem.start)]
    return problem.is_goal(path[0])


PICTURES = {
    "rounds": lambda: rounds_chart(10, 7),
    "arrivals": lambda: arrivals_map(MAZE),
    "trees": lambda: draw_trees(EgyptianFraction(2, 3, 6), [(), ("count",)]),
    "trees with no answer": lambda: draw_trees(EgyptianFraction(2, 3, 5), [()]),
    "sums": lambda: draw_sums(2, 3, [[2, 6], [3, 4, 12]]),
    "candidates": lambda: draw_candidates(19, 45, 3),
    "no candidates": lambda: draw_candidates(2, 3, 1),
    "good heuristic": lambda: lab(lambda board: 0),
    "bad heuristic": lambda: lab(lambda board: 9 * board[8]),
    "not zero at the goal": lambda: lab(lambda board: 1),
    "distances": lambda: distance_chart([1, 8, 40], 1),
    "radii": lambda: radius_chart([1, 2], [5, 50], [90, 9]),
    "layers": lambda: layer_chart(["a", "ab", "abc"], ["a", "ab"]),
    "many states": lambda: draw(TREE, range(60)),
    "no states": lambda: draw(TREE, []),
    "maze": lambda: draw_maze(MAZE),
    "large graph": lambda: draw_graph(GraphProblem(nx.path_graph(61), 0, 3)),
    "numbers": lambda: draw_numbers({"1": [1, 2]}, 2),
    "unfolded": lambda: unfold(DETOUR, 2),
    "growth": lambda: growth_chart({5: compare(TILES, zero, limits=Limits(visited=30))}),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture(name):
    assert english_in(PICTURES[name]().svg(), allowed=f"{METHODS} count") == []


def test_a_comparison_keeps_its_keys():
    comparison = compare(DETOUR, methods=["DFS", "Uniform cost", "Greedy"])
    assert [(row.method, row.outcome) for row in comparison.rows] == [
        ("DFS", "solved"),
        ("Uniform cost", "solved"),
        ("Greedy", "does not apply"),
    ]
    assert english_in(comparison._repr_html_() + comparison.chart().svg(), METHODS) == []
    with use_language("en"):
        assert comparison["Greedy"].note.startswith("It needs a heuristic")


STEPPERS = {
    "thresholds": lambda: explore(ida_star, TILES, manhattan(TILES)),
    "limits": lambda: explore(iddfs, MAZE),
    "graph": lambda: explore(astar, DETOUR, zero),
    "two": lambda: side_by_side(explore(bfs, MAZE), explore(bidirectional_bfs, MAZE)),
}


@pytest.mark.parametrize("name", STEPPERS)
def test_a_stepper(name, tmp_path):
    stepper = STEPPERS[name]()
    for run in stepper.runs:  # The search's code is the same in every language.
        for source in run.recording.sources:
            source.lines, source.name = ["x"], "f"
    with use_language("en"):
        assert "Search stepper" in stepper.to_html()
    stepper.save(tmp_path / "run.html")
    page = (tmp_path / "run.html").read_text(encoding="utf-8")
    assert english_in(page + stepper.picture(-1).svg(), allowed="bfs iddfs astar") == []
    assert english_in(" ".join([*labels_in(page).values(), *sentences_in(page)])) == []


def runs_in(page):
    return json.loads(re.search(r'application/json">(.*?)</script>', page)[1])


def sentences_in(page):
    return [run["texts"][step[6]] for run in runs_in(page) for step in run["steps"]]


def labels_in(page):
    """The label of each fact and variable, by its id, as the script gets them."""
    runs = runs_in(page)
    shown = [run["texts"][n] for run in runs for step in run["steps"] for n in step[-2] + step[-1]]
    return {id: label for id, label, _ in shown}


def test_a_learners_variable_keeps_its_name_though_a_label_has_the_same():
    stepper = explore(walk, TREE)
    labels = labels_in(stepper.to_html())
    assert labels["path"] == "path"
    assert english_in(labels["expanded"]) == []
    assert "path = " in stepper.picture(-1).svg()


def test_the_knights_board():
    board = KnightsBoard(KnightsPuzzle(KNIGHTS))
    shown = [*board.labels.values(), board.scene["words"]]
    board.observe(
        lambda c: shown.extend([c.new["words"], c.new["moves"], *c.new["names"]]), "scene"
    )
    for square in (0, 21, 10, 21, 12):
        board.jump(square)
    for action in (board.undo, board.reset, board.undo, board.hint, lambda: board.jump(12)):
        action()
    assert board.message.ids == ["knights_board.solved_with_hints", "knights_board.shortest"]
    assert english_in(" ".join(shown)) == []


@pytest.mark.parametrize("maze", ["S.G", "S#G"])
def test_the_maze_editor(maze):
    buttons, grids, controls = maze_editor(maze).widget.children
    shown = [widget.description for widget in (*buttons.children, *controls.children)]
    shown += grids.words.values()
    shown += [each[key] for each in grids.replays for key in ("title", "title_so_far", "spoken")]
    assert english_in(re.sub(r"{\w+}", "", " ".join(shown)), METHODS) == []


@pytest.mark.parametrize("on_the_web", ["", "1"])
@pytest.mark.parametrize("make", [maze_editor, lambda: play_knights(KNIGHTS)])
def test_the_still_of_a_widget(make, on_the_web, monkeypatch):
    shown = []
    monkeypatch.setenv("SEARCH_COURSE_WEB", on_the_web)
    monkeypatch.setattr(display, "display", lambda *bundles, **_: shown.extend(bundles))
    make()._ipython_display_()
    pages = [bundle["text/html"] for bundle in shown if "text/html" in bundle]
    assert len(pages) == 2
    assert english_in(" ".join(pages), METHODS) == []


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: explore(TREE, bfs),
        lambda: explore(bfs, TREE, show="?"),
        lambda: explore(bfs, TREE, max_nodes=0),
        lambda: explore(bfs, TREE).picture(99),
        lambda: explore(bfs, SimpleNamespace(start=0, successors=list, picture=abs)),
        lambda: side_by_side(1, 2),
        lambda: compare(TILES, methods=[]),
        lambda: compare(TILES, methods={"x": lambda problem: TREE}),
        lambda: table([[1], [1, 2]]),
        lambda: experiment(walk, x=1),
        lambda: experiment(walk, problem=None),
        lambda: rounds_chart(0, 0),
        lambda: lab(lambda board: "?"),
        lambda: plant(walk, "?", ""),
        lambda: unfold(GraphProblem(nx.complete_graph(30), 0, 29), 20),
        lambda: maze_editor("S" + "." * 60 + "G"),
    ],
)
def test_an_error(mistake):
    with pytest.raises(InputError) as caught:
        mistake()
    assert english_in(caught.value, allowed="UniformTree tree map both") == []


def test_no_script_holds_a_sentence_or_a_label():
    scripts = list(Path(views.__file__).parent.rglob("*.js"))
    code = re.sub(r"//.*", "", "\n".join(path.read_text(encoding="utf-8") for path in scripts))
    strings = re.findall(r'"[^"\n]*"|`[^`]*`', code)
    words = {
        text for text in strings if re.search(r"\b[A-Z][a-z]+\b(?!\.\w)|^.[a-z]+ [a-z$]", text)
    }
    assert words == {'"Enter"'}  # The name of a key.
