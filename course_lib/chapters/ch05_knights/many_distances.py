"""The distances of many states from one goal, on one budget of expansions."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random
from typing import Any

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong, same
from course_lib.checks.graphs import (
    Graph,
    chain,
    distances_to_goal,
    random_graphs,
    shrinking,
    small_graphs,
)
from course_lib.core import Message, say, say_count
from course_lib.puzzles.knights import GOAL, KnightsPuzzle
from course_lib.solvers.knights import knights_distances

from ._boards import RULES

SMALL_BUDGET = 5_000


class ShuffledKnights:
    """The knights with their squares in a secret order, so only `successors` knows the moves."""

    def __init__(self, order: Sequence[int]) -> None:
        self._rules = KnightsPuzzle(GOAL)
        self._shuffle = itemgetter(*order)
        self._sort = itemgetter(*map(order.index, range(25)))
        self.start = self.goal = self.state_of(GOAL)

    def state_of(self, board: str) -> str:
        return "".join(self._shuffle(board))

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def successors(self, state: str) -> Iterator[tuple[str, int]]:
        for board, cost in self._rules.successors("".join(self._sort(state))):
            yield self.state_of(board), cost

    predecessors = successors


def wrong_distance(value: str, start: str, expected: int, limit: int) -> Message:
    if expected < 0:
        return say(
            "many_distances.past_the_limit",
            "{function} gives {value} for the start {start}, whose distance is more than {limit}.",
            value=value,
            start=start,
            limit=limit,
        )
    return say(
        "many_distances.wrong_distance",
        "{function} gives {value} for the start {start}, whose distance is {distance}.",
        value=value,
        start=start,
        distance=expected,
    )


def judge(case: Case, run: Run) -> Wrong | None:
    _, starts, limit = case.args
    if len(run.value) != len(starts):
        summary = say_count(
            "many_distances.wrong_length",
            "{function} should return one answer for each start. It returned {answers:,} for "
            "{count:,} start.",
            "{function} should return one answer for each start. It returned {answers:,} for "
            "{count:,} starts.",
            len(starts),
            answers=len(run.value),
        )
        return Wrong(summary)
    for start, value, expected in zip(starts, run.value, case.expect, strict=True):
        if not same(value, expected):
            return Wrong(wrong_distance(repr(value), repr(start), expected, limit))
    return None


FORM = Form(
    tuple[object, ...],
    say("many_distances.form", "{function} should return a list, with one number for each start."),
)
exercise = Exercise("design", judge=judge, returns=FORM)


def graph_case(graph: Graph, limit: int, starts: Sequence[Any] = ()) -> Case:
    distances, starts = distances_to_goal(graph), tuple(starts or sorted(graph.nodes))
    expect = [distances[start] if distances[start] <= limit else -1 for start in starts]
    about = say(
        "many_distances.graph_case",
        "{edges}; goal {goal}, starts {starts}, limit {limit}",
        edges=graph.edges_in_words(),
        goal=graph.goal,
        starts=str(list(starts)),
        limit=limit,
    )
    return Case(graph, starts, limit, expect=expect, budget=SMALL_BUDGET, about=about)


def knights_case(rng: Random, count: int, limit: int, budget: int) -> Case:
    problem = ShuffledKnights(rng.sample(range(25), 25))
    boards = [walked_back(rng, RULES, limit + rng.randint(0, 8)) for _ in range(count)]
    expect = [-1 if moves is None else moves for moves in knights_distances(boards, limit)]
    starts = tuple(map(problem.state_of, boards))
    about = say_count(
        "many_distances.knights_case",
        "{count:,} knights board, limit {limit}",
        "{count:,} knights boards, limit {limit}",
        count,
        limit=limit,
    )
    return Case(problem, starts, limit, expect=expect, budget=budget, seconds=20, about=about)


@exercise.part(say("many_distances.part_graphs", "Small graphs"), points=2)
def graphs(rng: Random) -> Iterator[Case]:
    for graph in small_graphs(4):
        for limit in range(4):
            yield graph_case(graph, limit)
    for graph in random_graphs(rng, 60, nodes=(5, 11)):
        limit = rng.randint(1, 5)
        yield shrinking(lambda smaller, limit=limit: graph_case(smaller, limit), graph)  # type: ignore[misc]
        yield graph_case(graph, limit, rng.choices(graph.nodes, k=rng.randint(1, 3)))
    yield graph_case(chain(40), 35, [0, 4, 5, 20, 5])


@exercise.part(say("many_distances.part_one_batch", "200 boards on one budget"), points=2)
def one_batch(rng: Random) -> Iterator[Case]:
    yield knights_case(rng, 200, 13, 55_000)


@exercise.part(say("many_distances.part_any_batch", "Few boards or many, near or far"), points=2)
def any_batch(rng: Random) -> Iterator[Case]:
    yield knights_case(rng, 2, 12, 4_500)
    yield knights_case(rng, 1_000, 8, 12_000)
    yield knights_case(rng, 3, 17, 60_000)


def with_limit(change: int, problem: Any, starts: Sequence[Any], limit: int) -> list[float] | None:
    if not isinstance(problem, Graph):  # The knights have too many boards to measure them all.
        return None
    distances = distances_to_goal(problem)
    return [distances[s] if distances[s] <= max(0, limit + change) else -1 for s in starts]


for change in (-1, 1):
    exercise.lookalike(
        say("many_distances.limit_off_by_one", "The limit is wrong by one"),
        section="5.7",
        advice=say(
            "many_distances.limit_off_by_one_advice",
            "Your answers are right for a limit that differs by 1. The table's radius and a "
            "search's depth should add up to exactly the limit.",
        ),
        model=lambda *args, change=change: with_limit(change, *args),
    )


@exercise.mistake(
    say("many_distances.repeats_goal_search", "Searching from the goal again for each start"),
    section="5.7",
    advice=say(
        "many_distances.repeats_goal_search_advice",
        "You expand the goal again and again. The states near it are the same for every start.",
    ),
)
def repeats_the_goal(case: Case, run: Run, ask: Ask) -> bool:
    problem, starts, limit = case.args
    if not isinstance(problem, ShuffledKnights) or run.expanded <= (case.budget or 0):
        return False
    events = ask(Case(problem, starts[:8], min(limit, 6), budget=SMALL_BUDGET)).events
    return sum(name != "is_goal" and state == problem.goal for name, state in events) >= 4
