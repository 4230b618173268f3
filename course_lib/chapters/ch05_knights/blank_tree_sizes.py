"""A prediction: the first three layers of the search tree when the blank starts in a corner."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from course_lib.checks.exercise import Case, Exercise, Run, Wrong
from course_lib.core import say
from course_lib.puzzles.knights import JUMPS

DEPTH = 3


def sizes(skip_parent: bool = True) -> list[int]:
    paths, counts = [[0]], []
    for _ in range(DEPTH):
        longer = ([*path, square] for path in paths for square in JUMPS[path[-1]])
        paths = [path for path in longer if not (skip_parent and path[-3:-2] == path[-1:])]
        counts.append(len(paths))
    return counts


def judge(case: Case, run: Run) -> Wrong | None:
    if not isinstance(run.value, tuple) or len(run.value) != DEPTH:
        return Wrong(
            say(
                "blank_tree_sizes.form",
                "{function} should return three numbers, for the depths 1, 2 and 3.",
            )
        )
    for depth, (count, expected) in enumerate(zip(run.value, sizes(), strict=True), 1):
        if count != expected:
            return Wrong(
                say(
                    "blank_tree_sizes.wrong_depth",
                    "{function} gives its first wrong count at depth {depth}.",
                    depth=depth,
                )
            )
    return None


exercise = Exercise("predict", judge=judge)


@exercise.part(say("blank_tree_sizes.part_counts", "The three counts"), points=2)
def counts(rng: Random) -> Iterator[Case]:
    yield Case()


exercise.lookalike(
    say("blank_tree_sizes.move_back", "Counting the move back"),
    section="5.3",
    advice=say(
        "blank_tree_sizes.move_back_advice",
        "Below the root, one of each node's jumps leads to its parent, and is skipped.",
    ),
    model=lambda: sizes(skip_parent=False),
)
exercise.lookalike(
    say("blank_tree_sizes.eight_jumps", "Eight jumps from every square"),
    section="5.3",
    advice=say(
        "blank_tree_sizes.eight_jumps_advice",
        "Only the centre has eight jumps. How many does a corner have?",
    ),
    model=lambda: (8, 8 * 7, 8 * 7 * 7),
)
exercise.lookalike(
    say("blank_tree_sizes.running_totals", "Running totals"),
    section="5.3",
    advice=say(
        "blank_tree_sizes.running_totals_advice",
        "Each of your numbers includes the layers above it. Count one depth at a time.",
    ),
    model=lambda: list(accumulate(sizes())),
)
