"""`iddfs_path(problem)`: a shortest path or None, holding only one path and its children."""

from collections.abc import Iterator
from random import Random

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Case, Exercise
from course_lib.checks.graphs import Graph, chain, distances_to_goal, shrinking
from course_lib.core import say
from course_lib.puzzles import SlidingPuzzle

from ._cases import METHOD, WIDE_TREE, deepening_case
from ._mistakes import name_mistakes
from ._problems import Tree, varied_graphs

exercise = Exercise("write")
name_mistakes(exercise)

# Pruning is judged by the later parts, so the first leaves room for an answer that has none.
ROOM_NOT_TO_PRUNE = 2_000


def _has_path(graph: Graph) -> bool:
    return distances_to_goal(graph)[graph.start] < len(graph.nodes)


def _graph_case(graph: Graph) -> Case:
    return deepening_case(graph, ROOM_NOT_TO_PRUNE * _has_path(graph))


def _keeping_a_path(case: Case) -> Case:
    """A failure to find a path must not shrink to a graph with none, which is another lesson."""
    smaller = case.smaller
    assert smaller
    case.smaller = lambda: (_keeping_a_path(other) for other in smaller() if other.expect)
    return case


@exercise.part(say("iddfs_path.part_shortest_paths", "A shortest path"), points=4)
def shortest_paths(rng: Random) -> Iterator[Case]:
    for graph in filter(_has_path, varied_graphs(rng)):
        yield _keeping_a_path(shrinking(_graph_case, graph))
    for depth in range(1, 7):
        goals = [(depth, rng.randrange(1, 2**depth - (depth > 1))), (depth + 1, 0)]
        about = say(
            "iddfs_path.infinite_tree",
            "an infinite tree where each node has 2 children, with goals at (depth, place) {goals}",
            goals=str(goals),
        )
        yield deepening_case(Tree([], goals, endless=2), about=about)
    yield deepening_case(WIDE_TREE, **METHOD)


@exercise.part(say("iddfs_path.part_no_path", "None when there is no path"), points=2)
def no_path(rng: Random) -> Iterator[Case]:
    graphs = varied_graphs(rng)
    yield from (shrinking(_graph_case, graph) for graph in graphs if not _has_path(graph))
    yield deepening_case(Graph(chain(40).edges, 0, 99))
    yield deepening_case(WIDE_TREE, **METHOD)


@exercise.part(say("iddfs_path.part_deep_answers", "Deep answers"), points=2)
def deep_answers(rng: Random) -> Iterator[Case]:
    solved = SlidingPuzzle("123804765", goal="123804765")
    for moves in (3, 6, 9, 12):
        yield deepening_case(SlidingPuzzle(walked_back(rng, solved, moves), solved.goal))
    for moves in (21, 25, 31, 33, 51, 65, 101, 300):
        about = say(
            "iddfs_path.corridor", "a corridor: the states 0 to {last} in a line", last=moves
        )
        yield deepening_case(chain(moves), about=about)
    yield deepening_case(WIDE_TREE, **METHOD)
