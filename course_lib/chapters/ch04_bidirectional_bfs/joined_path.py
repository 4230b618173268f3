"""Rebuild a path from the parents that the two sides recorded."""

from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import Any, TypeAlias

from course_lib.checks.exercise import Case, Exercise, same
from course_lib.core import say

Parents: TypeAlias = dict[Hashable, Hashable | None]

exercise = Exercise("write")


def side(rng: Random, half: Sequence[Hashable], others: Sequence[Hashable]) -> Parents:
    """A tree that holds `half`, from its root outwards, with `others` hung on it anywhere."""
    parents: Parents = dict(zip(half, [None, *half], strict=False))
    for state in others:
        parents[state] = rng.choice(list(parents))
    return dict(rng.sample(list(parents.items()), len(parents)))


def case_of(rng: Random, states: Sequence[Hashable], there: int, back: int) -> Case:
    """The first states are a path of `there` + `back` moves, and the rest are dead ends."""
    path, others = states[: there + back + 1], states[there + back + 1 :]
    forward = side(rng, path[: there + 1], others[::2])
    backward = side(rng, path[there:][::-1], others[1::2])
    return Case(forward, backward, path[there], expect=list(path))


@exercise.part(say("joined_path.part_named", "Towns with names"), points=1)
def named(rng: Random) -> Iterator[Case]:
    for moves in range(2, 9):
        for there in range(1, moves):
            yield case_of(
                rng, rng.sample("ABCDEFGHJKLMNPQRSTUVWXYZ", 2 * moves - 1), there, moves - there
            )


@exercise.part(say("joined_path.part_anything", "Any states, and a meeting anywhere"), points=1)
def anything(rng: Random) -> Iterator[Case]:
    for moves in range(5):
        for there in range(moves + 1):
            for zero_at in range(moves + 1):
                states = rng.sample(range(1, 20), 2 * moves)
                states.insert(zero_at, 0)
                yield case_of(rng, states, there, moves - there)
    yield case_of(rng, [(1, 2), (), (2,), (3, 1), (1,)], 1, 2)
    yield case_of(rng, rng.sample(range(200), 200), 70, 50)


def half(parents: Parents, state: Any, stop_at_falsy: bool = False) -> list[Any]:
    """From `state` to its side's root."""
    states = [state]
    while (state := parents[state]) is not None and (state or not stop_at_falsy):
        states.append(state)
    return states


exercise.lookalike(
    say("joined_path.repeats_the_meeting", "The meeting state twice"),
    section="4.2",
    advice=say(
        "joined_path.repeats_the_meeting_advice",
        "Both halves hold the meeting state. How many times does the path pass through it?",
    ),
    model=lambda forward, backward, at: half(forward, at)[::-1] + half(backward, at),
)
exercise.lookalike(
    say("joined_path.first_half_backwards", "The first half backwards"),
    section="4.2",
    advice=say(
        "joined_path.first_half_backwards_advice",
        "Parents lead from the meeting to the start. Which way does the path go?",
    ),
    model=lambda forward, backward, at: half(forward, at) + half(backward, at)[1:],
)
exercise.lookalike(
    say("joined_path.second_half_backwards", "The second half backwards"),
    section="4.2",
    advice=say(
        "joined_path.second_half_backwards_advice",
        "The backward side's parents already lead towards the goal.",
    ),
    model=lambda forward, backward, at: half(forward, at)[::-1] + half(backward, at)[:0:-1],
)


@exercise.mistake(
    say("joined_path.stops_at_zero", "A state tested for truth"),
    section="4.2",
    advice=say(
        "joined_path.stops_at_zero_advice",
        "`while state:` also stops at the states `0` and `()`. Only None marks a root.",
    ),
)
def stops_at_zero(case: Case, run: Any, ask: Any) -> bool:
    def joins(path: list[int]) -> bool:
        probe = case_of(Random(0), path, 2, 2)
        return same(ask(probe).value, probe.expect)

    falsy = any(not state for state in case.expect)
    return (
        falsy and joins([5, 1, 2, 3, 4]) and not (joins([1, 0, 2, 3, 4]) and joins([1, 2, 3, 0, 4]))
    )
