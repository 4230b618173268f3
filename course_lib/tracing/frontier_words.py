"""The sentences for the steps of a search that keeps a frontier."""

from ..core import Message, Text, say, say_count, sentences
from ..search.events import FORWARD

ALREADY_REACHED = say("step.already_reached", "already reached")
REACHED_FROM_THIS_SIDE = say("step.reached_from_this_side", "already reached from this side")
REACHED_AS_CHEAPLY = say("step.reached_as_cheaply", "already reached at least as cheaply")
ONLY_THE_START = say("step.only_the_start", "The frontier holds only the start.")
START_IS_A_GOAL = say("step.start_is_a_goal", "The start is a goal.")
FORWARD_BEGINS = say("step.forward_begins", "The forward search begins at the start.")
BACKWARD_BEGINS = say("step.backward_begins", "The backward search begins at the goal.")
GOAL_MUST_WAIT = say(
    "step.goal_must_wait", "It is a goal, but that counts only when it is taken off the frontier."
)


def joins(name: Text) -> Message:
    return say("step.joins", "{name} is new and not a goal, so it joins the frontier.", name=name)


def expand(name: Text) -> Message:
    return say("step.expand_taken", "Expand {name}.", name=name)


def take_goal(name: Text) -> Message:
    return say("step.take_goal", "Take {name} off the frontier. It is a goal.", name=name)


def dropped(name: Text) -> Message:
    return say("step.dropped", "{name} is dropped from the frontier.", name=name)


def expand_oldest(name: Text) -> Message:
    return say(
        "step.expand_oldest", "Expand {name}: it has waited longest in the frontier.", name=name
    )


def nearest_goal(name: Text) -> Message:
    return say(
        "step.nearest_goal",
        "{name} is a goal. Every state nearer the start has been reached, and none was a goal, so "
        "no path is shorter.",
        name=name,
    )


def side_grows(side: int, forward: int, backward: int) -> Message:
    sizes = say_count(
        "step.frontier_sizes",
        "The forward frontier holds {count} state and the backward one {backward:,}.",
        "The forward frontier holds {count:,} states and the backward one {backward:,}.",
        forward,
        backward=backward,
    )
    if forward == backward:
        choice = say(
            "step.tie_goes_forward", "A tie goes forward: the forward search adds a whole layer."
        )
    elif side == FORWARD:
        choice = say(
            "step.forward_grows", "The smaller one grows: the forward search adds a whole layer."
        )
    else:
        choice = say(
            "step.backward_grows", "The smaller one grows: the backward search adds a whole layer."
        )
    return sentences(sizes, choice)


def expand_a_side(name: Text, side: int) -> Message:
    if side == FORWARD:
        return say("step.expand_forwards", "Expand {name} forwards.", name=name)
    return say(
        "step.expand_backwards", "Expand {name} backwards: which states lead to it?", name=name
    )


def joins_a_side(name: Text, side: int) -> Message:
    if side == FORWARD:
        return say(
            "step.joins_forward",
            "{name} is new to both searches, so it joins the forward frontier.",
            name=name,
        )
    return say(
        "step.joins_backward",
        "{name} is new to both searches, so it joins the backward frontier.",
        name=name,
    )


def meet(name: Text, from_start: int, from_goal: int) -> Message:
    where = say_count(
        "step.meeting_point",
        "It is {count} move from the start and {from_goal:,} from the goal.",
        "It is {count:,} moves from the start and {from_goal:,} from the goal.",
        from_start,
        from_goal=from_goal,
    )
    return sentences(
        say("step.meet", "The searches meet: both have reached {name}.", name=name), where
    )


def only_the_start_with(working: str) -> Message:
    return say(
        "step.only_the_start_with",
        "The frontier holds only the start, with {working}.",
        working=working,
    )


def joins_with(name: Text, working: str) -> Message:
    return say(
        "step.joins_with", "{name} joins the frontier with {working}.", name=name, working=working
    )


def reached_before(g: str, is_dropped: bool) -> Message:
    if is_dropped:
        return say(
            "step.old_entry_dropped",
            "It was reached before at g = {g}; this is cheaper, so the old entry is dropped.",
            g=g,
        )
    return say(
        "step.reopened",
        "It was reached before at g = {g}; this is cheaper, so it is reopened.",
        g=g,
    )


def lowest(name: Text, rank: str, is_tied: bool, is_goal: bool) -> Message:
    tie = say("step.tie", "A tie goes to the larger g, then to the older.") if is_tied else None
    if is_goal:
        taken = say(
            "step.take_lowest",
            "Take {name}: its {rank} is the lowest in the frontier.",
            name=name,
            rank=rank,
        )
        return sentences(taken, tie, say("step.it_is_a_goal", "It is a goal."))
    taken = say(
        "step.expand_lowest",
        "Expand {name}: its {rank} is the lowest in the frontier.",
        name=name,
        rank=rank,
    )
    return sentences(taken, tie)
