"""What the stepper says at each step of `egyptian_search`."""

from collections.abc import Mapping
from typing import Any

from ..core import Message, Text, listed, say, say_count, sentences
from .egyptian import Partial
from .egyptian_round import Round
from .unit_fractions import fewest_terms, highest_denominator, lowest_denominator, rank, spell

MOST_PAIRS = 3
NONE = say("egyptian.none", "none")
GO_BACK = say("egyptian.go_back", "Go back.")


class Reasons:
    """Has the two methods by which a problem may speak for itself."""

    def explain(self, event: str, state: Partial, variables: Mapping[str, Any]) -> Message | None:
        if not (this_round := variables.get("this_round")):
            return None
        if event in ("round", "round_end", "done"):
            return _about_the_round(event, this_round)
        return _answer(state, this_round) if event == "goal" else _at(event, state, this_round)

    def facts(self, variables: Mapping[str, Any]) -> dict[str, Text]:
        this_round = variables["this_round"]
        cap = str(this_round.cap) if this_round.cap else NONE
        return {"cap": cap, "best": spell(this_round.best) or NONE}


def _about_the_round(event: str, this_round: Round) -> Message:
    fraction, limit = this_round.start.rest, this_round.limit
    if event == "round":
        return say_count(
            "egyptian.round",
            "A new round: look for every sum of at most {count} term that makes {fraction}.",
            "A new round: look for every sum of at most {count} terms that makes {fraction}.",
            limit,
            fraction=fraction,
        )
    if event == "round_end" and this_round.answers:
        return say(
            "egyptian.round_found",
            "The round has been walked to its end, so no better sum of this length exists.",
        )
    if event == "round_end":
        return say_count(
            "egyptian.round_failed",
            "The round ends with no answer: {fraction} cannot be made with {count} term.",
            "The round ends with no answer: {fraction} cannot be made with {count} terms.",
            limit,
            fraction=fraction,
        )
    if this_round.answers:
        return say(
            "egyptian.done",
            "No earlier round found a sum, so the best of all is {best}.",
            best=spell(this_round.best),
        )
    return say(
        "egyptian.done_without",
        "With any more terms, even the smallest under the cap add up to too much: no answer.",
    )


def _at(event: str, state: Partial, this_round: Round) -> Message:
    left = this_round.limit - len(state.terms)
    if state.p < 0:
        return say(
            "egyptian.overshot",
            "1/{term} was too large: the sum is over by {excess}.",
            term=state.terms[-1],
            excess=f"{-state.p}/{state.q}",
        )
    if state.terms:
        now = say(
            "egyptian.leaves",
            "Taking 1/{term} leaves {rest}.",
            term=state.terms[-1],
            rest=state.rest,
        )
    else:
        now = say("egyptian.to_make", "The sum must make {rest}.", rest=state.rest)
    if left == 0:
        return sentences(now, say("egyptian.no_more", "This round allows no more terms."))
    if event == "cut_off":
        needs = say_count(
            "egyptian.needs",
            "No term from here can exceed 1/{low}, so it needs at least {count} term.",
            "No term from here can exceed 1/{low}, so it needs at least {count} terms.",
            fewest_terms(state.p, state.q, state.low),
            low=state.low,
        )
        too_few = say_count(
            "egyptian.too_few",
            "Only {count} is left, so cut off.",
            "Only {count} are left, so cut off.",
            left,
        )
        return sentences(now, needs, too_few)
    may_use = say_count("egyptian.left", "{count} term is left.", "{count} terms are left.", left)
    return sentences(
        now, may_use, *_plan(state, this_round, left), GO_BACK if event == "dead_end" else None
    )


def _answer(state: Partial, this_round: Round) -> Message:
    answer = spell(state.terms)
    earlier = [terms for terms in this_round.answers if terms != state.terms]
    if earlier and rank(earlier[-1]) < rank(state.terms):
        return say(
            "egyptian.worse_answer",
            "Nothing is left: {answer} is an answer, but {best} was better.",
            answer=answer,
            best=spell(earlier[-1]),
        )
    if earlier:
        found = say(
            "egyptian.best_answer",
            "Nothing is left: {answer} is an answer, the best so far.",
            answer=answer,
        )
    else:
        found = say(
            "egyptian.first_answer",
            "Nothing is left: {answer} is an answer, the first.",
            answer=answer,
        )
    if "tighten" in this_round.improvements:
        then = say(
            "egyptian.tighten", "From now on no denominator may exceed {cap}.", cap=state.terms[-1]
        )
    else:
        then = say("egyptian.go_on", "Keep it and go on, in case a better one follows.")
    return sentences(found, then)


def _plan(state: Partial, this_round: Round, left: int) -> list[Message]:
    on = set(this_round.improvements)
    if ("last_two" in on and left <= 2) or ({"lowest", "highest"} <= on and left == 1):
        return [_solution(state, this_round, left)]
    low = state.low
    why_low = (
        say("egyptian.next_unused", "the next unused")
        if state.terms
        else say("egyptian.first", "the first")
    )
    if "lowest" in on and lowest_denominator(state.p, state.q) > low:
        low, why_low = (
            lowest_denominator(state.p, state.q),
            say("egyptian.first_fit", "the first that fits"),
        )
    high, why_high = this_round.cap, say("egyptian.the_cap", "the cap")
    if "highest" in on:
        highest = highest_denominator(state.p, state.q, left)
        if high is None or highest <= high:
            high, why_high = highest, say("egyptian.last_large", "the last that is large enough")
    if high is not None and low > high:
        return [
            say(
                "egyptian.empty_range",
                "The denominator must be at least {low} and at most {high}: there is none.",
                low=low,
                high=high,
            )
        ]
    if low == high:
        span = say("egyptian.try_one", "Try 1/{low} only.", low=low)
    else:
        span = say(
            "egyptian.try_range",
            "Try 1/{low} ({why_low}) to 1/{high} ({why_high}).",
            low=low,
            why_low=why_low,
            high=high,
            why_high=why_high,
        )
    skip = say("egyptian.skip_banned", "Skip any that is banned.")
    return [span, skip] if this_round.problem.banned else [span]


def _solution(state: Partial, this_round: Round, left: int) -> Message:
    xs = [x for x in this_round.solve(state, left) if x not in this_round.problem.banned]
    if left == 1 and state.p > 1:
        return say("egyptian.not_unit", "It is not a unit fraction, so one term cannot make it.")
    if left == 1 and xs and this_round.problem.allows(state.q):
        return say("egyptian.unit", "It is a unit fraction: take it.")
    if left == 1:
        return say("egyptian.unit_not_allowed", "It is a unit fraction, but is not allowed here.")
    if not xs and this_round.cap:
        return say(
            "egyptian.no_pair_under_cap",
            "Solve for both: no pair of denominators from {low} to {cap} makes it.",
            low=state.low,
            cap=this_round.cap,
        )
    if not xs:
        return say(
            "egyptian.no_pair",
            "Solve for both: no pair of denominators from {low} up makes it.",
            low=state.low,
        )
    pairs = listed((spell((x, state.take(x).q)) for x in xs[:MOST_PAIRS]), "commas")
    if len(xs) <= MOST_PAIRS:
        return say("egyptian.pairs", "Solve for both: {pairs}.", pairs=pairs)
    return say(
        "egyptian.many_pairs",
        "Solve for both: {pairs} and {more} more.",
        pairs=pairs,
        more=len(xs) - MOST_PAIRS,
    )
