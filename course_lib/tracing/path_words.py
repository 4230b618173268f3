"""The sentences for the steps of a depth-first search."""

from math import inf

from ..core import Message, Text, say, say_count, sentences
from .states import number

CAME_FROM_THERE = say("step.came_from_there", "the search has just come from there")
ON_THE_PATH = say("step.on_the_path", "already on the path")
BACK_UP = say("step.back_up", "There is no child to try, so the search goes back.")


def walk_begins(limit: float) -> Message:
    if limit == inf:
        return say(
            "step.dfs_begins",
            "The search begins. It will follow each branch to its end before it tries another.",
        )
    return say_count(
        "step.limited_begins",
        "The search begins. It will go at most {count} move deep.",
        "The search begins. It will go at most {count:,} moves deep.",
        int(limit),
    )


def first_round(kind: str, bound: str, is_h_of_the_start: bool) -> Message:
    if kind == "limit" and bound == "0":
        return say("step.first_limit_0", "Round 1 begins with limit 0: no moves at all.")
    if kind == "limit":
        return say("step.first_limit", "Round 1 begins with limit {bound}.", bound=bound)
    if not is_h_of_the_start:
        return say("step.first_threshold", "Round 1 begins with threshold {bound}.", bound=bound)
    return say(
        "step.first_threshold_h",
        "Round 1 begins with threshold {bound}, which is h of the start.",
        bound=bound,
    )


def round_begins(count: int, kind: str, bound: str) -> Message:
    if kind == "threshold":
        again = say(
            "step.again_threshold",
            "Round {round} starts again from the root, with threshold {bound}.",
            round=count,
            bound=bound,
        )
    else:
        again = say(
            "step.again_limit",
            "Round {round} starts again from the root, with limit {bound}.",
            round=count,
            bound=bound,
        )
    return sentences(again, say("step.forgets", "Nothing is remembered from the round before."))


def cut_off(name: Text, working: str, threshold: str, f: float, so_far: float) -> Message:
    over = say(
        "step.cut_off",
        "Cut off {name}: {working} is over the threshold, {threshold}.",
        name=name,
        working=working,
        threshold=threshold,
    )
    if not f < so_far:
        smallest = say(
            "step.still_smallest", "The smallest f cut off is still {f}.", f=number(so_far)
        )
    elif so_far == inf:
        smallest = say("step.first_cut", "That is the first f cut off so far.")
    else:
        smallest = say("step.smallest_cut", "That is the smallest f cut off so far.")
    return sentences(over, smallest)


def cut_off_by_a_bound(name: Text, working: str) -> Message:
    return say(
        "step.cut_off_by_a_bound", "Cut off {name}, where {working}.", name=name, working=working
    )


def goal_passed(name: Text) -> Message:
    return say("step.goal_passed", "{name} is a goal, but the search goes on.", name=name)


def at_the_limit(name: Text, limit: str) -> Message:
    return say(
        "step.at_limit",
        "Cut off {name}: it is not a goal, and it lies at the depth limit, {limit}.",
        name=name,
        limit=limit,
    )


def goal(name: Text, working: str) -> Message:
    if not working:
        return say("step.goal", "{name} is a goal. The search stops here.", name=name)
    return say(
        "step.goal_within",
        "{name} is a goal, and {working} is within the threshold. The search stops here.",
        name=name,
        working=working,
    )


def expand_within(name: Text, working: str, threshold: str) -> Message:
    return say(
        "step.expand_within",
        "Expand {name}: it is not a goal, and {working} is within the threshold, {threshold}.",
        name=name,
        working=working,
        threshold=threshold,
    )


def expand(name: Text, depth: int, limit: float) -> Message:
    if limit == inf:
        return say("step.expand", "Expand {name}: it is not a goal.", name=name)
    return say(
        "step.expand_above_limit",
        "Expand {name}: it is not a goal, and its depth, {depth}, is less than the limit, {limit}.",
        name=name,
        depth=depth,
        limit=number(limit),
    )


def exhausted(count: int) -> Message:
    return say(
        "step.exhausted",
        "Round {round} ends with no goal and nothing cut off, so another round would see "
        "nothing new.",
        round=count,
    )


def adds_increment(count: int, f: str, increment: float) -> Message:
    return say(
        "step.adds_increment",
        "Round {round} ends with no goal. The smallest f cut off was {f}, but this search just "
        "adds {increment} to the threshold.",
        round=count,
        f=f,
        increment=number(increment),
    )


def next_threshold(count: int, f: str, name: str) -> Message:
    return say(
        "step.next_threshold",
        "Round {round} ends with no goal. The smallest f cut off was {f}, at {name}, so that is "
        "the next threshold.",
        round=count,
        f=f,
        name=name or say("step.marked_node", "the marked node"),
    )


def go_deeper(count: int) -> Message:
    return say(
        "step.go_deeper",
        "Round {round} ends with no goal. Something was cut off, so a goal may lie one move "
        "deeper.",
        round=count,
    )
