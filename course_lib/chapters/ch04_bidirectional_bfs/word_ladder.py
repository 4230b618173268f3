"""Word ladders: model the moves, search from both ends, and join the path."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, pairwise, permutations
from random import Random
from string import ascii_lowercase
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.core import Message, Text, say, say_count

from ._two_way import shortest_ways

BUDGET = 250_000
ODD_RING = "toy top hop hog bog bug bun run ran can cap tap"
ENGLISH = """
    bad bag bat bed beg bet bid big bit bog box boy bud bug bun but buy cab can cap car cat cob cod
    cog cot cow cry cub cup cut day den dig dim dip dog dot dry dug elk fan far fat fig fin fit fix
    fly fog fox fry fun gap gem gum gun hat hay hen hid hip hit hog hop hot hug hut ink jam jar jaw
    jet jog joy lap law leg let lid lip log lot man map mat mix mop mud mug nap net nut owl pan pen
    pet pig pin pot rag ran rat red rib rod rug run saw say sit six sky sun tap ten tin top toy
    try van wax way web wet wig win zap zip zoo
"""


@dataclass(frozen=True, repr=False)
class Dictionary:
    """The `is_word` that an answer is given."""

    words: frozenset[str]

    def __call__(self, text: str) -> bool:
        return text in self.words

    def __repr__(self) -> str:
        return "is_word"


class FarOverBudget(BaseException):
    """Ends a run that shows no sign of ending; `except Exception` cannot swallow it."""


def patience(words: frozenset[str]) -> int:
    """Calls enough to flood the dictionary, so that a one-way search hears that it was right."""
    return BUDGET + 110 * len(words)


def counting(
    answer: Callable[..., Any], start: str, goal: str, is_word: Dictionary, most: int
) -> Any:
    calls = 0

    def counted(text: str) -> bool:
        nonlocal calls
        calls += 1
        if calls > most:
            raise FarOverBudget
        return is_word(text)

    try:
        return answer(start, goal, counted), calls
    except FarOverBudget:
        return None, calls


def judge(case: Case, run: Any) -> Wrong | None:
    is_word, (ladder, calls) = case.args[2], run.value
    if calls > patience(is_word.words):
        summary = say_count(
            "word_ladder.stopped",
            "{function} was stopped after {count:,} call of `is_word`. The budget is {budget:,}.",
            "{function} was stopped after {count:,} calls of `is_word`. The budget is {budget:,}.",
            calls - 1,
            budget=BUDGET,
        )
        return Wrong(summary, expected="", returned="")
    if fault := fault_in(ladder, case):
        expected: Text = "None"
        if case.expect is not None:
            expected = say_count(
                "word_ladder.ladder",
                "a ladder of {count} word",
                "a ladder of {count} words",
                case.expect + 1,
            )
        shown = list(ladder) if isinstance(ladder, tuple) else ladder
        return Wrong(fault, expected, f"{shown!r:.300}")
    if calls > BUDGET:
        summary = say_count(
            "word_ladder.over_budget",
            "{function} is right on this case but over budget: it called `is_word` {count:,} "
            "time, and the budget is {budget:,}.",
            "{function} is right on this case but over budget: it called `is_word` {count:,} "
            "times, and the budget is {budget:,}.",
            calls,
            budget=BUDGET,
        )
        return Wrong(summary, expected="", returned="")
    return None


def fault_in(ladder: Any, case: Case) -> Message | None:
    start, goal, is_word = case.args
    if ladder is None:
        if case.expect is None:
            return None
        return say("word_ladder.missed_ladder", "{function} found no ladder, but there is one.")
    if not (isinstance(ladder, tuple) and ladder and all(isinstance(w, str) for w in ladder)):
        return say("word_ladder.form", "{function} should return a list of words, or None.")
    if (ladder[0], ladder[-1]) != (start, goal):
        return say(
            "word_ladder.wrong_ends",
            "{function} returned a ladder that does not go from `{start}` to `{goal}`.",
            start=start,
            goal=goal,
        )
    for word, after in pairwise(ladder):
        if not is_word(after):
            return say(
                "word_ladder.not_a_word",
                "{function} used `{text}`, which is not a word.",
                text=after[:20],
            )
        if len(word) != len(after) or sum(map(str.__ne__, word, after)) != 1:
            return say(
                "word_ladder.not_one_change",
                "{function} went from `{word}` to `{after}`, which is not a change of one letter.",
                word=word,
                after=after,
            )
    if len(ladder) - 1 > case.expect:
        return say_count(
            "word_ladder.too_long",
            "{function} found a ladder of {count} word, but a shorter one exists.",
            "{function} found a ladder of {count} words, but a shorter one exists.",
            len(ladder),
        )
    return None


exercise = Exercise("write", judge=judge)


def neighbours_in(words: frozenset[str]) -> Callable[[str], list[str]]:
    """Words that share a pattern such as `c?t` are one change apart."""
    sharing: dict[str, list[str]] = {}

    def patterns(word: str) -> list[str]:
        return [f"{word[:at]}?{word[at + 1 :]}" for at in range(len(word))]

    for word in sorted(words):
        for pattern in patterns(word):
            sharing.setdefault(pattern, []).append(word)
    return lambda word: [near for p in patterns(word) for near in sharing[p] if near != word]


def ladder_case(start: str, goal: str, words: frozenset[str], near: Any = None) -> Case:
    near = near or neighbours_in(words)
    changes, ways = shortest_ways(start, goal, near, near)
    if len(words) <= 40:
        about = say(
            "word_ladder.small_case",
            "from `{start}` to `{goal}`, with the dictionary `{words}`",
            start=start,
            goal=goal,
            words=" ".join(sorted(words)),
        )
    else:
        about = say_count(
            "word_ladder.large_case",
            "from `{start}` to `{goal}`, with a dictionary of {count:,} word",
            "from `{start}` to `{goal}`, with a dictionary of {count:,} words",
            len(words),
            start=start,
            goal=goal,
        )

    def smaller() -> Iterator[Case]:
        spare = sorted(words - {start, goal}) if len(words) < 400 else []
        for size in (32, 8, 1):
            for first in range(0, len(spare), size):
                yield ladder_case(start, goal, words.difference(spare[first : first + size]))

    return Case(
        start,
        goal,
        Dictionary(words),
        expect=changes if ways else None,
        through=partial(counting, most=patience(words)),
        about=about,
        smaller=smaller,
        seconds=3 if len(words) < 400 else 8,
    )


@exercise.part(say("word_ladder.part_small_dictionaries", "A shortest ladder"), points=2)
def small_dictionaries(rng: Random) -> Iterator[Case]:
    yield ladder_case("cat", "cat", frozenset(["cat", "cot"]))
    yield ladder_case("cat", "cot", frozenset(["cat", "cot"]))
    yield ladder_case("cat", "dog", frozenset(["cat", "dog"]))
    yield ladder_case("a", "i", frozenset("aio"))
    yield ladder_case("cold", "warm", frozenset(["cold", "cord", "card", "ward", "warm", "wore"]))
    for letter in ascii_lowercase:
        a, b = [other for other in "aeo" if other != letter][:2]
        rungs = [a + a, letter + a, letter + b, b + b]  # No way round this letter.
        yield ladder_case(rungs[0], rungs[-1], frozenset(rungs))
    # Two ways round that differ by one word. Which a search meets first depends on the alphabet.
    for alphabet in (ascii_lowercase, ascii_lowercase[::-1]):
        ring = ODD_RING.translate(str.maketrans(ascii_lowercase, alphabet)).split()
        for start, goal in permutations(ring, 2):
            if ring[0] in (start, goal):
                yield ladder_case(start, goal, frozenset(ring))
    for _ in range(10):
        words = frozenset(rng.sample(ENGLISH.split(), 85))
        near = neighbours_in(words)
        for _ in range(10):
            start, goal = rng.sample(sorted(words), 2)
            yield ladder_case(start, goal, words, near)


@exercise.part(
    say("word_ladder.part_large_dictionary", "A large dictionary, within the budget"), points=2
)
def large_dictionary(rng: Random) -> Iterator[Case]:
    def spell(number: int) -> str:
        return "".join(ascii_lowercase[number // 26**place % 26] for place in range(4))

    listed = [spell(number) for number in rng.sample(range(26**4), 14_000)]
    words = frozenset(listed)
    near = neighbours_in(words)
    pairs = (rng.sample(listed, 2) for _ in count())
    cases = (ladder_case(start, goal, words, near) for start, goal in pairs)
    apart = next(case for case in cases if case.expect is None)
    yield from (apart, ladder_case(apart.args[1], apart.args[0], words, near))
    for changes in (10, 11, 11):
        yield next(case for case in cases if case.expect == changes)


@exercise.mistake(
    say("word_ladder.repeats_the_meeting", "The meeting word twice"),
    section="4.2",
    advice=say(
        "word_ladder.repeats_the_meeting_advice",
        "Both halves of the ladder hold the word where they met.",
    ),
)
def repeats_the_meeting(case: Case, run: Any, ask: Any) -> bool:
    ladder = run.value[0] if run.outcome == "returned" else None
    if not (isinstance(ladder, tuple) and case.expect and len(ladder) == case.expect + 2):
        return False
    return sum(word == after for word, after in pairwise(ladder)) == 1


@exercise.mistake(
    say("word_ladder.runs_backwards", "The two halves swapped"),
    section="4.2",
    advice=say(
        "word_ladder.runs_backwards_advice",
        "Your ladder runs from the goal to the start. If the sides change places as you search, "
        "which one began at the start?",
    ),
)
def runs_backwards(case: Case, run: Any, ask: Any) -> bool:
    ladder = run.value[0] if run.outcome == "returned" else None
    return (
        isinstance(ladder, tuple)
        and ladder[-1:] + ladder[:1] == tuple(case.args[:2])
        and bool(case.expect)
    )


@exercise.mistake(
    say("word_ladder.searches_one_way", "Searching from one end only"),
    section="4.1",
    advice=say(
        "word_ladder.searches_one_way_advice",
        "Your search spreads from one word all the way to the other. Could it start from both?",
    ),
)
def searches_one_way(case: Case, run: Any, ask: Any) -> bool:
    if ask.value(case)[1] <= BUDGET:
        return False
    asked = {text for _, text in ask(case).events}
    changes_tried = (
        sum(sum(map(str.__ne__, end, text)) == 1 for text in asked) for end in case.args[:2]
    )
    return sorted(tried > 50 for tried in changes_tried) == [False, True]
