"""A partition of the 3×4 puzzle's tiles, within a budget of table entries and one of nodes."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import perm
from random import Random

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.core import Message, say, say_count, sentences
from course_lib.puzzles.patterns import PatternPuzzle, Squares, additive_patterns
from course_lib.puzzles.tiles import SlidingPuzzle
from course_lib.search import InputError, Limits, SearchLimit, ida_star

BOARDS = (
    "6 8 2 3 / 5 11 1 0 / 7 4 9 10",
    "6 0 10 7 / 5 1 2 4 / 3 11 9 8",
    "2 5 7 3 / 1 8 9 11 / 6 0 10 4",
    "7 5 0 10 / 2 8 4 1 / 9 3 6 11",
)
PUZZLES = [SlidingPuzzle(board) for board in BOARDS]
SQUARES = 12
MOST_ENTRIES = 15_000
MOST_NODES = 100_000
FAIR_BUDGET, TIGHT_BUDGET = 40_000, 23_000

FORM = Form(
    list[list[int]],
    say(
        "best_partition.form", "{function} should return a list of patterns, each a tuple of tiles."
    ),
)
exercise = Exercise("design", returns=FORM)


@lru_cache(maxsize=4)
def nodes_visited(patterns: tuple[Squares, ...]) -> int | None:
    """Over all the boards, or None if there are too many to count."""
    h, visited = additive_patterns(PUZZLES[0], patterns), 0
    for puzzle in PUZZLES:
        try:
            visited += ida_star(
                puzzle, h, limits=Limits(visited=MOST_NODES - visited)
            ).stats.visited
        except SearchLimit:
            return None
    return visited


def judge(budget: int, case: Case, run: Run) -> Wrong | None:
    if not run.value:
        return Wrong(FORM.summary)
    patterns = tuple(tuple(pattern) for pattern in run.value)
    entries = sum(perm(SQUARES, len(pattern)) for pattern in patterns)
    if entries > MOST_ENTRIES:
        summary = say_count(
            "best_partition.too_many_entries",
            "{function} needs {count:,} table entry, and the budget is {budget:,}.",
            "{function} needs {count:,} table entries, and the budget is {budget:,}.",
            entries,
            budget=MOST_ENTRIES,
        )
        return Wrong(summary)
    try:
        visited = nodes_visited(patterns)
    except InputError as refusal:
        summary = say("best_partition.not_a_partition", "{function} did not return a partition.")
        return Wrong(sentences(summary, *refusal.args))
    if visited is None:
        summary = say_count(
            "best_partition.far_over_budget",
            "{function} is admissible but over budget: IDA* visits more than {count:,} node, and "
            "the budget is {budget:,}.",
            "{function} is admissible but over budget: IDA* visits more than {count:,} nodes, and "
            "the budget is {budget:,}.",
            MOST_NODES,
            budget=budget,
        )
    elif visited > budget:
        summary = say_count(
            "best_partition.over_budget",
            "{function} is admissible but over budget: IDA* visits {count:,} node, and the budget "
            "is {budget:,}.",
            "{function} is admissible but over budget: IDA* visits {count:,} nodes, and the "
            "budget is {budget:,}.",
            visited,
            budget=budget,
        )
    else:
        return None
    return Wrong(summary, picture=drawn(patterns))


def drawn(patterns: tuple[Squares, ...]) -> pictures.Picture:
    trays = (PatternPuzzle(PUZZLES[0], pattern) for pattern in patterns)
    return pictures.strip(tray.picture(tray.goal) for tray in trays)


def title(budget: int) -> Message:
    return say_count(
        "best_partition.part_within", "Within {count:,} node", "Within {count:,} nodes", budget
    )


@exercise.part(title(FAIR_BUDGET), points=1)
def fair(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, FAIR_BUDGET))


@exercise.part(title(TIGHT_BUDGET), points=2)
def tight(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, TIGHT_BUDGET))


@exercise.mistake(
    say("best_partition.overlap", "Patterns that overlap"),
    section="7.4",
    advice=say(
        "best_partition.overlap_advice",
        "Tables may be added only when no move is counted in two of them.",
    ),
)
def overlaps(case: Case, run: Run, ask: Ask) -> bool:
    tiles = [tile for pattern in ask.value(case) for tile in set(pattern)]
    return len(set(tiles)) < len(tiles)


@exercise.mistake(
    say("best_partition.tile_left_out", "A tile left out"),
    section="7.4",
    advice=say(
        "best_partition.tile_left_out_advice",
        "A tile in no pattern adds nothing to h. Even a pattern of its own, which costs only 12 "
        "entries, would add its Manhattan distance.",
    ),
)
def leaves_out(case: Case, run: Run, ask: Ask) -> bool:
    return {tile for pattern in ask.value(case) for tile in pattern} < set(range(1, SQUARES))
