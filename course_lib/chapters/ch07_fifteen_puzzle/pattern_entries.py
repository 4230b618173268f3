"""A prediction: three entries of the table for the middle row of the 8-puzzle."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from course_lib.checks import pictures
from course_lib.checks.exercise import Case, Exercise, Run, Wrong
from course_lib.core import Text, say
from course_lib.puzzles.patterns import PatternPuzzle, additive_patterns, pattern_table
from course_lib.puzzles.tiles import SlidingPuzzle
from course_lib.search import bfs

PATTERN = (3, 4, 5)
ROWS = {"A": (3, 5, 4), "B": (4, 5, 3), "C": (5, 4, 3)}


def judge(case: Case, run: Run) -> Wrong | None:
    if not isinstance(run.value, tuple) or len(run.value) != len(ROWS):
        return Wrong(
            say(
                "pattern_entries.form",
                "{function} should return three numbers, for the trays A, B and C.",
            )
        )
    for (name, row), value in zip(ROWS.items(), run.value, strict=True):
        tray = PatternPuzzle(SlidingPuzzle((0, 1, 2, *row, 6, 7, 8), range(9)), PATTERN)
        if value != bfs(tray).cost:
            captions: list[Text] = [name, say("pattern_entries.home", "home")]
            drawn = pictures.states(tray, [tray.start, tray.goal], captions)
            summary = say(
                "pattern_entries.wrong_tray", "{function} is wrong about tray {tray}.", tray=name
            )
            return Wrong(summary, picture=drawn)
    return None


exercise = Exercise("predict", judge=judge, forbid=[pattern_table, additive_patterns])


@exercise.part(say("pattern_entries.part_entries", "The three entries"), points=2)
def entries(rng: Random) -> Iterator[Case]:
    yield Case()


def steps_home(row: tuple[int, ...]) -> int:
    return sum(abs(tile - home) for tile, home in zip(row, PATTERN, strict=True))


exercise.lookalike(
    say("pattern_entries.manhattan", "Tiles that pass through each other"),
    section="7.3",
    advice=say(
        "pattern_entries.manhattan_advice",
        "Those are the Manhattan distances. In the tray, a tile has to go round another.",
    ),
    model=lambda: [steps_home(row) for row in ROWS.values()],
)
exercise.lookalike(
    say("pattern_entries.detour_per_pair", "A detour for every reversed pair"),
    section="2.6",
    advice=say(
        "pattern_entries.detour_per_pair_advice",
        "A tile that has left the row can pass several others on one trip.",
    ),
    model=lambda: [
        steps_home(row) + 2 * sum(left > right for left, right in combinations(row, 2))
        for row in ROWS.values()
    ],
)
