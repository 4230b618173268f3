"""An additive pattern database that keeps the blank, and charges only for the pattern's moves."""

from collections import deque
from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import Message, Text, say
from course_lib.puzzles.patterns import (
    PatternPuzzle,
    Squares,
    additive_patterns,
    pattern_table,
    squares_of,
)
from course_lib.puzzles.tile_boards import Board
from course_lib.puzzles.tiles import SlidingPuzzle, neighbours

Table = dict[Squares, int]


def reference(goal: Board, width: int, pattern: Squares, other_move: int = 0) -> Table:
    """Relax until nothing improves, which needs no care over the order of the queue."""
    beside = [neighbours(len(goal) // width, width, square) for square in range(len(goal))]
    start = squares_of(pattern, goal), goal.index(0)
    cost, queue = {start: 0}, deque([start])
    while queue:
        squares, blank = state = queue.popleft()
        for target in beside[blank]:
            child = tuple(blank if square == target else square for square in squares), target
            moves = cost[state] + (1 if target in squares else other_move)
            if moves < cost.get(child, moves + 1):
                cost[child] = moves
                queue.append(child)
    table: Table = {}
    for (squares, _), moves in sorted(cost.items(), key=lambda item: item[1]):
        table.setdefault(squares, moves)
    return table


def wrong_entry(table: dict[Any, Any], squares: Squares) -> tuple[Message, Text]:
    """What is wrong under this key, and what the table holds instead."""
    key = str(squares)
    if squares in table:
        summary = say(
            "pattern_database.wrong_entry",
            "{function} has a wrong entry for the key {key}.",
            key=key,
        )
        return summary, repr(table[squares])[:80]
    summary = say(
        "pattern_database.no_entry", "{function} has no entry for the key {key}.", key=key
    )
    if not table:
        return summary, "{}"
    example = repr(next(iter(table)))[:80]
    return summary, say("pattern_database.other_keys", "keys such as {key}", key=example)


def judge(case: Case, run: Run) -> Wrong | None:
    goal, width, pattern = case.args
    if not isinstance(run.value, dict):
        return Wrong(say("pattern_database.form", "{function} should return a dict."), "")
    puzzle = SlidingPuzzle(goal, goal, width)
    for squares, moves in case.expect.items():
        if run.value.get(squares) != moves:
            drawn = [PatternPuzzle(puzzle, pattern).picture(squares), puzzle.picture(goal)]
            key = say("pattern_database.key", "the key {key}", key=str(squares))
            picture = pictures.strip(drawn, [key, pictures.GOAL])
            summary, returned = wrong_entry(run.value, squares)
            return Wrong(summary, str(moves), returned, picture)
    if extra := [key for key in run.value if key not in case.expect]:
        summary = say(
            "pattern_database.extra_key",
            "{function} has the key {key}, which is not a placement of the pattern.",
            key=repr(extra[0])[:80],
        )
        return Wrong(summary, "", "")
    return None


exercise = Exercise("write", judge=judge, forbid=[pattern_table, additive_patterns])


def table_case(goal: Board, width: int, pattern: Squares) -> Case:
    return Case(goal, width, pattern, expect=reference(goal, width, pattern))


@exercise.part(say("pattern_database.part_usual", "The 8-puzzle, with the blank first"), points=3)
def usual(rng: Random) -> Iterator[Case]:
    goal = tuple(range(9))
    for pattern in [(1,), (8,), (1, 2), (1, 3), (5, 4), (1, 2, 5)]:
        yield table_case(goal, 3, pattern)
    for size in (2, 3):
        yield table_case(goal, 3, tuple(rng.sample(goal[1:], size)))


@exercise.part(say("pattern_database.part_general", "Any shape and any goal"), points=3)
def general(rng: Random) -> Iterator[Case]:
    shapes = [(2, 2, 1), (2, 3, 1), (3, 2, 1), (2, 3, 2), (3, 2, 2), (2, 3, 3), (3, 2, 3)]
    for height, width, size in [*shapes, *shapes[3:], (2, 4, 3), (3, 3, 3), (3, 4, 2), (4, 4, 2)]:
        squares = height * width
        goal = tuple(rng.sample(range(squares), squares))
        yield table_case(goal, width, tuple(rng.sample(range(1, squares), size)))


exercise.lookalike(
    say("pattern_database.forgets_blank", "Forgetting the blank"),
    section="7.5",
    advice=say(
        "pattern_database.forgets_blank_advice",
        "This is the lesson's table, in which a tile may slide to any free square. Here it may "
        "slide only into the blank, and the pattern's own tiles can block the blank.",
    ),
    model=lambda goal, width, pattern: pattern_table(SlidingPuzzle(goal, goal, width), pattern),
)
exercise.lookalike(
    say("pattern_database.counts_every_move", "Counting every move"),
    section="7.4",
    advice=say(
        "pattern_database.counts_every_move_advice",
        "You also count the moves of the tiles outside the pattern. Tables like that cannot be "
        "added.",
    ),
    model=lambda goal, width, pattern: reference(goal, width, pattern, other_move=1),
)
exercise.lookalike(
    say("pattern_database.key_order", "Keys in the wrong order"),
    section="7.3",
    advice=say(
        "pattern_database.key_order_advice",
        "Your keys list the squares by tile number. They should follow the order of `pattern`.",
    ),
    model=lambda goal, width, pattern: reference(goal, width, tuple(sorted(pattern))),
)
exercise.lookalike(
    say("pattern_database.one_goal", "Assuming one goal"),
    section="7.3",
    advice=say(
        "pattern_database.one_goal_advice",
        "Your table is right for the goal 0, 1, 2, … Where does `goal` put each tile?",
    ),
    model=lambda goal, width, pattern: reference(tuple(sorted(goal)), width, pattern),
)


def plain_bfs_tables(goal: Board, width: int, pattern: Squares, steps: Squares) -> list[Table]:
    """What a plain BFS gives, trying the blank's steps in this order.

    The first table keeps each key's first cost, and the second its least.
    """
    queue = [(squares_of(pattern, goal), goal.index(0))]
    cost = {queue[0]: 0}
    first: Table = {}
    least: Table = {}
    for squares, blank in queue:
        moves = cost[squares, blank]
        first.setdefault(squares, moves)
        least[squares] = min(moves, least.get(squares, moves))
        beside = neighbours(len(goal) // width, width, blank)
        for target in (blank + step for step in steps if blank + step in beside):
            child = tuple(blank if square == target else square for square in squares), target
            if child not in cost:
                cost[child] = moves + (target in squares)
                queue.append(child)
    return [first, least]


@exercise.mistake(
    say("pattern_database.plain_bfs", "Plain BFS with free moves"),
    section="2.2",
    advice=say(
        "pattern_database.plain_bfs_advice",
        "Your search keeps the first route that it finds to a state. That route has the fewest "
        "moves, but a longer one may have fewer counted moves. In what order must states be "
        "settled?",
    ),
)
def plain_bfs(case: Case, run: Run, ask: Ask) -> bool:
    goal, width, pattern = case.args
    orders = permutations((-width, -1, 1, width))
    return any(run.value in plain_bfs_tables(goal, width, pattern, steps) for steps in orders)
