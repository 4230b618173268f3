"""Bidirectional BFS: the fewest moves, within a budget that a one-way search cannot meet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any

from course_lib.checks.boards import boards_at
from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.checks.graphs import (
    Graph,
    chain,
    distances_to_goal,
    random_graphs,
    shrinking,
    small_graphs,
)
from course_lib.core import say, sentences
from course_lib.puzzles import SlidingPuzzle

from ._two_way import fewest

BUDGET = 5_000
TRAP = Graph([(0, 2), (0, 5), (1, 3), (2, 4), (3, 4), (3, 5)], 0, 1)
TWO_TREES = Graph(
    [(sign * (n // 2), sign * n) for n in range(2, 16) for sign in (1, -1)] + [(15, -15)], 1, -1
)
"""Two binary trees joined at a leaf, which shows in what order an answer expands its states."""


@dataclass(frozen=True)
class Dial:
    """One-way moves from x to 2x and to 3x + 1, modulo a prime."""

    start: int
    goal: int
    SIZE = 30_011

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def successors(self, state: int) -> list[tuple[int, int]]:
        return [(2 * state % self.SIZE, 1), ((3 * state + 1) % self.SIZE, 1)]

    def predecessors(self, state: int) -> list[tuple[int, int]]:
        half, third = pow(2, -1, self.SIZE), pow(3, -1, self.SIZE)
        return [(state * half % self.SIZE, 1), ((state - 1) * third % self.SIZE, 1)]


@dataclass(frozen=True)
class Islands:
    """A ring of the states -1, -2 and -3, and apart from it a binary tree of 1 to 20,000.

    If `directed`, a one-way bridge leads from the goal to the start, and so is of no use.
    """

    start: int
    goal: int
    directed: bool = False

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def successors(self, state: int) -> list[tuple[int, int]]:
        return self._on_island(state) + [(self.start, 1)] * (self.directed and state == self.goal)

    def predecessors(self, state: int) -> list[tuple[int, int]]:
        return self._on_island(state) + [(self.goal, 1)] * (self.directed and state == self.start)

    def _on_island(self, state: int) -> list[tuple[int, int]]:
        if state < 0:
            return [(other, 1) for other in (-1, -2, -3) if other != state]
        return [
            (other, 1) for other in (state // 2, 2 * state, 2 * state + 1) if 0 < other <= 20_000
        ]


def judge(case: Case, run: Any) -> Wrong | None:
    if run.value == case.expect and not isinstance(run.value, bool):
        return None
    if run.value is not None and (
        isinstance(run.value, bool) or not isinstance(run.value, int | float)
    ):
        summary = say(
            "bidirectional_distance.form", "{function} should return a number of moves, or None."
        )
    elif case.expect is None:
        summary = say(
            "bidirectional_distance.no_path",
            "{function} answered {value}, but there is no path, so the answer is None.",
            value=run.shown,
        )
    elif run.value is None:
        summary = say(
            "bidirectional_distance.missed_path",
            "{function} found no path, but the fewest moves is {fewest}.",
            fewest=case.expect,
        )
    else:
        summary = say(
            "bidirectional_distance.wrong_distance",
            "{function} answered {value}, but the fewest moves is {fewest}.",
            value=run.shown,
            fewest=case.expect,
        )
    return Wrong(summary)


exercise = Exercise("write", judge=judge)


def graph_case(graph: Graph) -> Case:
    return Case(graph, expect=fewest(graph), budget=BUDGET, seconds=2)


def graph_cases(rng: Random, directed: bool) -> Iterator[Case]:
    graphs = [
        *small_graphs(3 if directed else 4, directed=directed),
        *random_graphs(rng, 80, directed=directed),
        *([] if directed else [TRAP]),
        *(sparse_graph(rng, size, directed) for size in range(12, 62) for _ in range(3)),
        chain(120),
    ]
    return (shrinking(graph_case, graph) for graph in graphs)


def sparse_graph(rng: Random, size: int, directed: bool) -> Graph:
    """Long paths and cycles of odd length, where half a layer gives a wrong answer."""
    edges = {tuple(rng.sample(range(size), 2)) for _ in range(size * (4 if directed else 3) // 2)}
    goal = rng.randrange(size)
    distances = distances_to_goal(Graph(sorted(edges), goal, goal, directed=directed))
    far = [state for state, moves in distances.items() if 3 <= moves < size] or [goal]
    return Graph(sorted(edges), rng.choice(far), goal, directed=directed)


@exercise.part(say("bidirectional_distance.part_two_way", "Moves that go both ways"), points=2)
def two_way(rng: Random) -> Iterator[Case]:
    yield from graph_cases(rng, directed=False)
    for moves in (7, 12, 18, 19):
        for board in boards_at(rng, moves, 2):
            yield Case(SlidingPuzzle(board), expect=moves, budget=BUDGET)


@exercise.part(say("bidirectional_distance.part_one_way", "One-way moves"), points=2)
def one_way(rng: Random) -> Iterator[Case]:
    yield from graph_cases(rng, directed=True)
    start = rng.randrange(Dial.SIZE)
    dial, layer, seen = Dial(start, start), {start}, {start}
    for _ in range(16):
        layer = {child for state in layer for child, _ in dial.successors(state)} - seen
        seen |= layer
    for goal in rng.sample(sorted(layer), 3):
        about = say(
            "bidirectional_distance.dial",
            "from {start} to {goal}, where x leads to 2x and 3x + 1, modulo {size:,}",
            start=start,
            goal=goal,
            size=Dial.SIZE,
        )
        yield Case(Dial(start, goal), expect=16, budget=BUDGET, about=about)


@exercise.part(
    say("bidirectional_distance.part_one_small_side", "No path, with few states on one side"),
    points=2,
    seed="No path, with one side shut in",
)
def one_small_side(rng: Random) -> Iterator[Case]:
    yield from (shrinking(graph_case, graph) for graph in small_graphs(3, directed=True))
    tree = rng.randrange(1, 8)
    small_goal = say(
        "bidirectional_distance.goal_on_small_island",
        "There are two islands. The goal is on the one with 3 states, and the other has 20,000.",
    )
    small_start = say(
        "bidirectional_distance.start_on_small_island",
        "There are two islands. The start is on the one with 3 states, and the other has 20,000.",
    )
    bridge = say(
        "bidirectional_distance.bridge", "A one-way bridge leads from the goal to the start."
    )
    for start, goal, islands in [(tree, -1, small_goal), (-1, tree, small_start)]:
        yield Case(Islands(start, goal), expect=None, budget=BUDGET, about=islands)
        about = sentences(islands, bridge)
        yield Case(Islands(start, goal, directed=True), expect=None, budget=BUDGET, about=about)


def over_budget(run: Any) -> bool:
    return bool(run.expanded > BUDGET)


def answers_on_boards(ask: Any) -> dict[int, Any]:
    """The answers by true distance, where both sides grow and half a layer does no harm."""
    boards = {moves: boards_at(Random(0), moves, 1)[0] for moves in (7, 10, 14)}
    return {d: ask(Case(SlidingPuzzle(b), budget=BUDGET)).value for d, b in boards.items()}


def is_always_off_by(error: int, ask: Any) -> bool:
    return all(answer == moves + error for moves, answer in answers_on_boards(ask).items())


@exercise.mistake(
    say("bidirectional_distance.misses_start_at_goal", "Start equal to goal"),
    section="4.2",
    advice=say(
        "bidirectional_distance.misses_start_at_goal_advice",
        "The two sides have met before either has grown. When do you first look for a meeting?",
    ),
)
def misses_start_at_goal(case: Case, run: Any, ask: Any) -> bool:
    return case.expect == 0 and is_always_off_by(0, ask)


@exercise.mistake(
    say("bidirectional_distance.off_by_one", "Off by one at the meeting"),
    section="4.3",
    advice=say(
        "bidirectional_distance.off_by_one_advice",
        "Your answers are always wrong by 1. Count the moves on each side, and the one between.",
    ),
)
def off_by_one(case: Case, run: Any, ask: Any) -> bool:
    return case.expect is not None and any(
        run.value == case.expect + error and is_always_off_by(error, ask) for error in (-1, 1)
    )


@exercise.mistake(
    say("bidirectional_distance.counts_one_side", "Counting one side only"),
    section="4.3",
    advice=say(
        "bidirectional_distance.counts_one_side_advice",
        "On long paths you return about half of the moves. How far has the other side come?",
    ),
)
def counts_one_side(case: Case, run: Any, ask: Any) -> bool:
    if not (isinstance(run.value, int) and case.expect and run.value < case.expect):
        return False
    return all(
        isinstance(answer, int) and abs(2 * answer - moves) <= 3
        for moves, answer in answers_on_boards(ask).items()
    )


@exercise.mistake(
    say("bidirectional_distance.successors_backwards", "Successors used backwards"),
    section="4.2",
    advice=say(
        "bidirectional_distance.successors_backwards_advice",
        "You ask where the goal leads to. The backward side needs the states that lead to it.",
    ),
)
def successors_backwards(case: Case, run: Any, ask: Any) -> bool:
    problem = case.args[0]
    if not (isinstance(problem, Dial) or getattr(problem, "directed", False)):
        return False
    fork = Graph([(0, 1), (0, 2), (1, 3), (3, 4), (4, 5)], 0, 4, directed=True)
    probe = ask(graph_case(fork))
    return ("successors", 4) in probe.events and not probe.calls.get("predecessors")


@exercise.mistake(
    say("bidirectional_distance.leaves_a_layer_unfinished", "One node at a time"),
    section="4.7",
    advice=say(
        "bidirectional_distance.leaves_a_layer_unfinished_advice",
        "Your search changes sides in the middle of a layer, so its first meeting need not be the "
        "best.",
    ),
)
def leaves_a_layer_unfinished(case: Case, run: Any, ask: Any) -> bool:
    if not (isinstance(case.args[0], Graph) and case.expect and run.value == case.expect + 1):
        return False
    return changes_sides_early(case, ask) or changes_sides_early(graph_case(TWO_TREES), ask)


def changes_sides_early(case: Case, ask: Any) -> bool:
    graph = case.args[0]
    mirror = Graph([edge[1::-1] for edge in graph.edges], graph.goal, graph.start, graph.directed)
    depths = {"successors": distances_to_goal(mirror), "predecessors": distances_to_goal(graph)}
    waiting = {name: Counter(depth.values()) for name, depth in depths.items()}
    last = None
    for name, state in dict.fromkeys(event for event in ask(case).events if event[0] in depths):
        if depths[name][state] == inf:
            return False
        if last and last[0] != name and waiting[last[0]][last[1]]:
            return True
        last = name, depths[name][state]
        waiting[name][last[1]] -= 1
    return False


@exercise.mistake(
    say("bidirectional_distance.searches_one_way", "Searching from one end only"),
    section="4.1",
    advice=say(
        "bidirectional_distance.searches_one_way_advice",
        "Your search grows from one end all the way to the other. Where else could it start?",
    ),
)
def searches_one_way(case: Case, run: Any, ask: Any) -> bool:
    if not over_budget(run):
        return False
    probe = ask(graph_case(TWO_TREES))
    expanded = {state for name, state in probe.events if name != "is_goal"}
    return probe.value == 7 and len(expanded & {1, -1}) == 1


@exercise.mistake(
    say("bidirectional_distance.goes_on", "Going on after one side is exhausted"),
    section="4.2",
    advice=say(
        "bidirectional_distance.goes_on_advice",
        "One side has no state left to expand, and has not met the other. What does that prove?",
    ),
)
def goes_on(case: Case, run: Any, ask: Any) -> bool:
    problem = case.args[0]
    if isinstance(problem, Islands) and over_budget(run):
        expanded = Counter(state for name, state in ask(case).events if name != "is_goal")
        return all(expanded[state] == 1 for state in (-1, -2, -3))
    return (
        isinstance(problem, Graph)
        and not problem.edges
        and case.expect is None
        and run.outcome == "timeout"
    )
