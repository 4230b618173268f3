"""What the exercises on best sums share: cases that are fair on time, a judge, and mistakes."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise
from math import gcd
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import Message, Text, say, say_count, sentences
from course_lib.puzzles.egyptian import EgyptianFraction, Partial
from course_lib.puzzles.egyptian_search import Round, egyptian_search
from course_lib.puzzles.last_two import last_two
from course_lib.puzzles.unit_fractions import fault_in, highest_denominator
from course_lib.solvers.egyptian import best_egyptian

OURS: list[Callable[..., Any]] = [
    best_egyptian,
    egyptian_search,
    last_two,
    EgyptianFraction.successors,
    Round.next_denominators,
]

MOST_X, MOST_K = 3000, 60_000
NOT_DENOMINATORS = say(
    "sums.form", "{function} did not return a list of whole-number denominators."
)


def best(a: int, b: int, banned: Iterable[int] = ()) -> tuple[int, ...]:
    return tuple(best_egyptian(a, b, banned=banned) or ())


def greedy(a: int, b: int) -> tuple[int, ...]:
    problem = EgyptianFraction(a, b)
    state = problem.start
    while state.p:
        state, _ = next(problem.successors(state))
    return state.terms


def the_fraction(a: int, b: int) -> Message:
    return say("sums.case", "the fraction {a}/{b}", a=a, b=b)


def sum_case(a: int, b: int, *banned: tuple[int, ...], **keywords: Any) -> Case:
    """A case for a function of (a, b), or of (a, b, banned)."""
    about = the_fraction(a, b)
    if banned:
        about = say(
            "sums.case_with_bans",
            "the fraction {a}/{b}, with {banned} banned",
            a=a,
            b=b,
            banned=str(list(*banned)),
        )
    return Case(a, b, *banned, expect=best(a, b, *banned), about=about, **keywords)


def random_fraction(rng: Random, smallest: int, largest: int) -> tuple[int, int]:
    b = rng.randint(smallest, largest)
    return rng.randrange(1, b), b


def is_quick(a: int, b: int, banned: tuple[int, ...] = ()) -> bool:
    """Whether a plain search is short here, whichever way it finds its last two terms."""
    xs = ks = 0
    start = EgyptianFraction(a, b).start
    stack = [(start, length) for length in range(2, len(best(a, b, banned)) + 1)]
    while stack and xs <= MOST_X and ks <= MOST_K:
        state, left = stack.pop()
        low = max(state.low, state.q // state.p + 1)
        choices = range(low, highest_denominator(state.p, state.q, left) + 1)
        xs += len(choices)
        if left == 2 and choices:
            ks += _values_of_k(state, low, banned)
        elif xs <= MOST_X:
            stack += [(state.take(x), left - 1) for x in choices if x not in banned]
    return xs <= MOST_X and ks <= MOST_K


def _values_of_k(state: Partial, low: int, banned: tuple[int, ...]) -> int:
    _, p, q = state
    x = next((x for x, y in last_two(p, q, low) if x not in banned and y not in banned), low)
    return x * x // (p * x - q) - 4 * q // (p * p)


def whole_numbers(value: Any) -> tuple[int, ...] | None:
    """The value as ints, if it is a list of whole numbers. 6.0 counts as 6."""
    if isinstance(value, tuple) and all(
        isinstance(x, int | float | Fraction) and x % 1 == 0 for x in value
    ):
        return tuple(map(int, value))
    return None


def judge_sum(case: Case, run: Run) -> Wrong | None:
    """Accept any sum that ties with the best."""
    a, b, *banned = case.args
    terms, expected = whole_numbers(run.value), case.expect
    if run.value is None:
        summary = say("sums.none", "{function} returned `None`, but every fraction has an answer.")
    elif terms is None:
        summary = NOT_DENOMINATORS
    elif fault := fault_in(terms, a, b, None, *banned):
        summary = sentences(say("sums.invalid", "{function} did not return a valid sum."), fault)
    elif len(terms) > len(expected):
        summary = say_count(
            "sums.too_many_terms",
            "{function} found a sum of {count} term, but the best sum has only {fewest}.",
            "{function} found a sum of {count} terms, but the best sum has only {fewest}.",
            len(terms),
            fewest=len(expected),
        )
    elif terms[-1] > expected[-1]:
        summary = say(
            "sums.not_the_best",
            "{function} found a sum with the fewest terms, but it ends in 1/{last}, and another "
            "ends in 1/{best}.",
            last=terms[-1],
            best=expected[-1],
        )
    else:
        return None
    or_a_tie = say(
        "sums.or_a_tie", "{terms}, or any sum that is equally good", terms=str(list(expected))
    )
    return Wrong(summary, or_a_tie, picture=compared(a, b, expected, terms))


def compared(
    a: int, b: int, expected: tuple[int, ...], returned: tuple[int, ...] | None
) -> pictures.Picture:
    return steps(a, b, expected, pictures.EXPECTED) + steps(a, b, returned, pictures.RETURNED)


def steps(a: int, b: int, terms: tuple[int, ...] | None, title: Text) -> pictures.Picture:
    """Each term above the remainder that it leaves, unless that is too much to read."""
    if not terms or len(terms) > 8 or not all(0 < x < 10**10 for x in terms):
        return []
    taken = EgyptianFraction(a, b).path_through(terms)[1:]
    boxes = [f"{a}/{b}", *(f"− 1/{x}" for x in terms)]
    rests = [say("sums.leaves", "leaves {rest}", rest=str(state.rest)) for state in taken]
    return pictures.strip(boxes, ["", *rests], title)


def passes(case: Case, ask: Ask) -> bool:
    run = ask(case)
    return run.outcome == "returned" and judge_sum(case, run) is None


def watching_floats(answer: Callable[..., Any], a: int, b: int, *more: Any) -> bool:
    """Whether the answer divides a by b, and then subtracts from the float or tests it with ==."""

    class Inexact(BaseException):
        pass

    class Rounded(float):
        def __sub__(self, other: object) -> bool:
            raise Inexact

        __rsub__ = __eq__ = __sub__
        __hash__ = float.__hash__

    class Numerator(int):
        def __floordiv__(self, other: int) -> int:  # survives being reduced
            return Numerator(int(self) // other)

        def __truediv__(self, other: int) -> float:
            return Rounded(int(self) / other)

    try:
        answer(Numerator(a), b, *more)
    except Inexact:
        return True
    return False


def name_floats(exercise: Exercise) -> None:
    @exercise.mistake(
        say("sums.floats", "Floats in place of fractions"),
        section="6.3",
        advice=say(
            "sums.floats_advice",
            "A float is rounded, so a remainder that should be 0 often is not, and one that "
            "should not be 0 can become 0. Can every step be done with whole numbers, or with "
            "`Fraction`?",
        ),
    )
    def floats(case: Case, run: Run, ask: Ask) -> bool:
        terms = whole_numbers(run.value)
        if terms and min(terms) > 0 and len(terms) <= len(case.expect):
            error = abs(sum(Fraction(1, x) for x in terms) - Fraction(*case.args[:2]))
            if 0 < error < 1e-6:
                return True
        return ask(Case(*case.args, through=watching_floats, seconds=1)).value is True


def name_mistakes(exercise: Exercise, case_for: Callable[[int, int], Case]) -> None:
    """Declare the mistakes of any search for a best sum. `case_for(a, b)` makes a plain case."""

    def repeat_in(case: Case, run: Run) -> int | None:
        """How far from the end an otherwise exact sum repeats a term."""
        terms = whole_numbers(run.value)
        if (
            terms
            and min(terms) > 0
            and sum(Fraction(1, x) for x in terms) == Fraction(*case.args[:2])
        ):
            repeats = [x == y for x, y in pairwise(terms)][::-1]
            return repeats.index(True) if any(repeats) else None
        return None

    def answers(ask: Ask, *fractions: tuple[int, int]) -> list[tuple[int, ...]]:
        return [whole_numbers(ask(case_for(a, b)).value) or () for a, b in fractions]

    name_floats(exercise)

    @exercise.mistake(
        say("sums.repeats_last", "A repeat within the last two terms"),
        section="6.7",
        advice=say(
            "sums.repeats_last_advice",
            "The last denominator must be above the one before it. If you solve for the last two, "
            "what does D = 0 mean? If you do not, what is the last term compared with?",
        ),
    )
    def repeats_last(case: Case, run: Run, ask: Ask) -> bool:
        return repeat_in(case, run) == 0

    @exercise.mistake(
        say("sums.repeats_earlier", "A repeat before the last two terms"),
        section="6.6",
        advice=say(
            "sums.repeats_earlier_advice",
            "A term is used twice. Where does the next denominator start, and does the code that "
            "finds the last two terms know what came before them?",
        ),
    )
    def repeats_earlier(case: Case, run: Run, ask: Ask) -> bool:
        return bool(repeat_in(case, run))

    @exercise.mistake(
        say("sums.misses_one_term", "No answer with one term"),
        section="6.5",
        advice=say(
            "sums.misses_one_term_advice",
            "This is a unit fraction already. How many terms does your first round allow?",
        ),
    )
    def misses_one_term(case: Case, run: Run, ask: Ask) -> bool:
        return len(case.expect) == 1 and [len(t) for t in answers(ask, (1, 2), (1, 89))] == [2, 2]

    @exercise.mistake(
        say("sums.unreduced", "Not reducing the fraction"),
        section="6.3",
        advice=say(
            "sums.unreduced_advice",
            "Your function is right on the same fraction in lowest terms. Which of its tests "
            "assumes that the numerator and denominator have no common factor?",
        ),
    )
    def unreduced(case: Case, run: Run, ask: Ask) -> bool:
        a, b, *banned = case.args
        common = gcd(a, b)
        return common > 1 and passes(sum_case(a // common, b // common, *banned), ask)

    @exercise.mistake(
        say("sums.greedy", "Greedy"),
        section="6.2",
        advice=say(
            "sums.greedy_advice",
            "Your function always takes the largest term that fits. The best sum may not use that "
            "term, so the other choices have to be tried too.",
        ),
    )
    def is_greedy(case: Case, run: Run, ask: Ask) -> bool:
        return _is_valid(case, run) and answers(ask, (4, 17), (5, 31)) == [
            greedy(4, 17),
            greedy(5, 31),
        ]

    @exercise.mistake(
        say("sums.first_answer", "The first answer, not the best"),
        section="6.5",
        advice=say(
            "sums.first_answer_advice",
            "Your function returns the first sum that its last round finds. Other sums have the "
            "same number of terms. Does the round continue after an answer, and compare last "
            "denominators?",
        ),
    )
    def first_answer(case: Case, run: Run, ask: Ask) -> bool:
        if not _is_valid(case, run) or len(run.value) != len(case.expect):
            return False
        found = answers(ask, (19, 45), (7, 15), (4, 17))
        return [(len(terms), terms[:1]) for terms in found] == [(3, (3,)), (3, (3,)), (3, (5,))]

    @exercise.mistake(
        say("sums.no_comparison", "Not comparing the answers"),
        section="6.5",
        advice=say(
            "sums.no_comparison_advice",
            "Of the shortest sums, your function returns the one that begins with the smallest "
            "term. That is often the best, but not always. Are their last denominators compared?",
        ),
    )
    def last_answer(case: Case, run: Run, ask: Ask) -> bool:
        if not _is_valid(case, run) or len(run.value) != len(case.expect):
            return False
        return answers(ask, (5, 11), (19, 45), (5, 12)) == [(4, 5, 220), (5, 6, 18), (4, 6)]

    @exercise.mistake(
        say("sums.loses_last_candidate", "Losing the last candidate"),
        section="6.6",
        advice=say(
            "sums.loses_last_candidate_advice",
            "Your function misses sums whose terms are nearly equal, such as 1/3 + 1/4. With a "
            "remainder of 7/12 and two terms to choose, what is the last x that your loop tries?",
        ),
    )
    def loses_the_last(case: Case, run: Run, ask: Ask) -> bool:
        if not _is_valid(case, run):
            return False
        return answers(ask, (5, 12), (7, 12), (19, 45)) == [(3, 12), (2, 12), (5, 6, 18)]


def _is_valid(case: Case, run: Run) -> bool:
    a, b, *banned = case.args
    return fault_in(whole_numbers(run.value) or (), a, b, None, *banned) is None
