"""How an exercise is defined: its parts, their cases, and the mistakes that it can name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isclose
from random import Random
from typing import Any, Literal, Protocol, TypeAlias

from ..core import Message, Text, say, use_language
from ..core.language import ENGLISH
from ..worker.plain import plain
from ..worker.protocol import Call, Run
from .forms import Form
from .pictures import Picture

__all__ = ["Ask", "Batch", "Case", "Exercise", "Form", "Run", "Wrong", "same"]

Kind: TypeAlias = Literal["write", "repair", "predict", "counterexample", "design"]
Judge: TypeAlias = Callable[["Case", Run], "Wrong | None"]
Cases: TypeAlias = Callable[[Random], Iterable["Case"]]
Evidence: TypeAlias = Callable[["Case", Run, "Ask"], object]

INPUTS_COMPARED = 400
# The share of a batch's time that any one input may take. The first may be building a table.
SHARE_FOR_ONE_INPUT, MOST_SECONDS_FOR_ONE_INPUT = 1 / 4, 10


@dataclass(frozen=True)
class Wrong:
    """Why a value is wrong.

    A summary made by `say` is a whole sentence, in which `{function}` is the answer's name.
    A plain string follows that name: "returned a list that is too long."

    `expected` and `returned` replace the usual text, and "" hides it. `at` is the index of the
    input in a batch.
    """

    summary: Text
    expected: Text | None = None
    returned: Text | None = None
    picture: Picture | None = None
    at: int | None = None

    def sentence(self, function: str) -> Message:
        """The summary, said of the function with this name."""
        if isinstance(self.summary, Message):
            return self.summary.given(function=function)
        return say("verdict.own_words", "{function} {words}", function=function, words=self.summary)


class Case:
    """One call of an answer, and the rules that it must keep. docs/exercises.md has the keywords.

    Only the arguments, `through` and the limits reach the worker.
    """

    inputs: Sequence[Any] | None = None

    def __init__(
        self,
        *args: Any,
        expect: Any = None,
        judge: Judge | None = None,
        budget: int | None = None,
        held: int | None = None,
        tables: bool = False,
        seconds: float = 4,
        through: Callable[..., Any] | None = None,
        about: Text | None = None,
        picture: Picture | Callable[[], Picture | None] | None = None,
        smaller: Callable[[], Iterable["Case"]] | None = None,
        log: bool = False,
    ) -> None:
        self.args, self.through, self.log = args, through, log
        self.expect, self.judge = expect, judge
        self.budget, self.held, self.tables, self.seconds = budget, held, tables, seconds
        self.about, self.picture, self.smaller = about, picture, smaller

    def call(self, share_of_time: float = 1) -> Call:
        """What the worker is told."""
        seconds = patience = self.seconds * share_of_time
        if self.inputs is not None:
            patience = min(seconds * SHARE_FOR_ONE_INPUT, MOST_SECONDS_FOR_ONE_INPUT)
        return Call(
            self.args,
            seconds,
            self.inputs,
            self.through,
            self.budget,
            self.held,
            self.log,
            patience,
        )


class Batch(Case):
    """Many calls in one case: `answer(x, *args)`, or `through(answer, *args)(x)`, for each x."""

    inputs: Sequence[Any]

    def __init__(
        self, inputs: Sequence[Any], *args: Any, seconds: float = 30, **keywords: Any
    ) -> None:
        super().__init__(*args, seconds=seconds, **keywords)
        self.inputs = inputs


class Ask(Protocol):
    """Runs the failing answer on one more case, to gather evidence."""

    nearby: Sequence[Case]  # The cases round the one that failed.
    at: int | None  # The input that failed, in a batch.

    def __call__(self, case: Case) -> Run: ...

    def value(self, case: Case) -> Any:
        """What the answer returns. Without a value of the right form, the mistake is not named."""


@dataclass(frozen=True)
class Part:
    """Cases that earn their points together or not at all."""

    title: Text
    points: int
    generate: Cases
    seed: str  # Sets its random cases apart from those of the other parts.

    def cases(self, seed: str) -> Sequence[Case]:
        """The cases for a seed, smallest first."""
        return _cases(self, seed)


@lru_cache(maxsize=256)
def _cases(part: Part, seed: str) -> Sequence[Case]:
    cases = tuple(part.generate(Random(f"{seed}:{part.seed}")))
    if not cases:
        raise ValueError(
            say(
                "exercise.no_cases",
                "The part '{title}' has no cases, so every answer would pass it.",
                title=part.title,
            )
        )
    return cases


@dataclass(frozen=True)
class Mistake:
    """A misconception, the section of the lesson that treats it, and how to recognise it."""

    title: Text
    section: str
    advice: Text
    is_shown_by: Evidence

    @property
    def id(self) -> str:
        """The same in every language. A title that is a plain string is its own id."""
        return self.title.id if isinstance(self.title, Message) else self.title


class Exercise:
    """What one named function must do. The catalogue names it after its module."""

    def __init__(
        self,
        kind: Kind,
        *,
        judge: Judge | None = None,
        returns: Form | None = None,
        forbid: Iterable[Callable[..., Any]] = (),
    ) -> None:
        self.kind, self.judge, self.returns = kind, judge, returns
        self.forbid = {f"{each.__module__}:{each.__qualname__}" for each in forbid}
        self.name = ""
        self.parts: list[Part] = []
        self.mistakes: list[Mistake] = []

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    def part(self, title: Text, points: int, seed: str | None = None) -> Callable[[Cases], Cases]:
        """Decorate a function that takes a random generator and yields cases, smallest first.

        The generator depends on `seed`, which is by default the title in English. To reword a
        title and keep the cases, pass the old title as `seed`.
        """
        if seed is None:
            with use_language(ENGLISH):
                seed = str(title)

        def add(generate: Cases) -> Cases:
            self.parts.append(Part(title, points, generate, seed))
            return generate

        return add

    def mistake(self, title: Text, section: str, advice: Text) -> Callable[[Evidence], Evidence]:
        """Decorate `evidence(case, run, ask)`, which says whether a failure shows this mistake."""

        def add(evidence: Evidence) -> Evidence:
            self.mistakes.append(Mistake(title, section, advice, evidence))
            return evidence

        return add

    def lookalike(self, title: Text, section: str, advice: Text, model: Callable[..., Any]) -> None:
        """Name a mistake when an answer returns what `model` does, on this case and those near."""

        def behaves_alike(case: Case, run: Run, ask: Ask) -> bool:
            return _agrees(model, case, run, ask.at) and all(
                _agrees(model, other, ask(other)) for other in ask.nearby
            )

        self.mistake(title, section, advice)(behaves_alike)


def _agrees(model: Callable[..., Any], case: Case, run: Run, at: int | None = None) -> bool:
    if run.outcome != "returned":
        return False
    if case.inputs is None:
        value = case.through(model, *case.args) if case.through else model(*case.args)
        return same(run.value, value)
    model, args = (case.through(model, *case.args), ()) if case.through else (model, case.args)
    spread = range(0, len(case.inputs), len(case.inputs) // INPUTS_COMPARED + 1)
    return all(same(run.value[i], model(case.inputs[i], *args)) for i in (at or 0, *spread))


def same(value: Any, expected: Any) -> bool:
    """Whether a returned value is the expected one. Lists equal tuples, and floats may round.

    >>> same((1, 0.1 + 0.2), [1, 0.3]), same(None, 0), same(10**17 + 1, 10**17)
    (True, False, False)
    """
    return bool(value == expected) or _close(value, plain(expected))


def _close(value: Any, expected: Any) -> bool:
    if isinstance(value, tuple) and isinstance(expected, tuple):
        return len(value) == len(expected) and all(map(_close, value, expected))
    if isinstance(expected, float) and isinstance(value, int | float):
        return abs(value) < 1e300 and isclose(value, expected, abs_tol=1e-9)
    return bool(value == expected)
