"""`predict_visited(b, d, goal)`: the nodes that deepening visits on a uniform tree."""

from collections.abc import Iterator
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.core import say

exercise = Exercise("predict")


def _one_pass(b: int, d: int) -> int:
    return d + 1 if b == 1 else (b ** (d + 1) - 1) // (b - 1)


def _visited(b: int, d: int, goal: str) -> int:
    earlier = sum((d - depth) * b**depth for depth in range(d))
    return earlier + _one_pass(b if goal == "last" else 1, d)


def _cases(rng: Random, goal: str) -> Iterator[Case]:
    small = [(b, d) for d in (2, 3, 1, 0) for b in (2, 3, 1)]
    large = sorted((rng.randint(1, 10), rng.randint(4, 30)) for _ in range(20))
    for b, d in [*small, *large, (10, 30)]:
        yield Case(b, d, goal, expect=_visited(b, d, goal))


exercise.part(say("predict_visited.part_last", "The goal is the last node"), points=1)(
    lambda rng: _cases(rng, "last")
)
exercise.part(say("predict_visited.part_first", "The goal is the first node"), points=1)(
    lambda rng: _cases(rng, "first")
)

exercise.lookalike(
    say("predict_visited.one_round_only", "Counting one round only"),
    section="1.4",
    advice=say(
        "predict_visited.one_round_only_advice",
        "That is one full pass. Every round starts again from the root, and all of them count.",
    ),
    model=lambda b, d, goal: _one_pass(b, d),
)
exercise.lookalike(
    say("predict_visited.no_round_zero", "Leaving out the round with limit 0"),
    section="1.3",
    advice=say(
        "predict_visited.no_round_zero_advice",
        "The first round has limit 0. It visits the root and nothing else.",
    ),
    model=lambda b, d, goal: _visited(b, d, goal) - 1,
)
exercise.lookalike(
    say("predict_visited.finishes_the_last_round", "Finishing the last round"),
    section="1.4",
    advice=say(
        "predict_visited.finishes_the_last_round_advice",
        "The search stops when it arrives at the goal. How much of the last round is that?",
    ),
    model=lambda b, d, goal: _visited(b, d, "last"),
)


@exercise.mistake(
    say("predict_visited.is_approximate", "An approximate count"),
    section="1.4",
    advice=say(
        "predict_visited.is_approximate_advice",
        "This is close, but it is a float. The factor b/(b − 1) is only a bound, and `/` loses "
        "digits on large numbers. Add up the rounds in whole numbers.",
    ),
)
def is_approximate(case: Case, run: Run, ask: Ask) -> bool:
    b, d, goal = 3, 30, case.args[2]
    estimate, exact = ask.value(Case(b, d, goal)), _visited(b, d, goal)
    is_close = isinstance(estimate, int | float) and 0.999 * exact < estimate < 1.001 * exact
    return isinstance(run.value, float) and is_close
