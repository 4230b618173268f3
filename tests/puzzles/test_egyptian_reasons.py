"""What the stepper says about an Egyptian search must be what the search then does."""

from fractions import Fraction
from itertools import combinations

import pytest

from course_lib import EgyptianFraction, Limits, bfs, egyptian_search, explore
from course_lib.puzzles.egyptian_search import IMPROVEMENTS
from course_lib.puzzles.unit_fractions import spell


def story(problem, improvements):
    """Each step's message, the terms at its node, and the terms of the children visited next."""
    recording = explore(egyptian_search, problem, improvements=improvements).recording

    def terms(node):
        labels = [recording.nodes[n].label for n in recording.path_to(node)[1:]]
        return [int(label.split()[0].removeprefix("1/")) for label in labels]

    for step in recording.steps:
        visited = {other.node for other in recording.steps if other.round == step.round}
        children = [n for n in sorted(visited) if n >= 0 and recording.nodes[n].parent == step.node]
        yield step.message, terms(step.node), sorted(terms(n)[-1] for n in children if terms(n))


@pytest.mark.parametrize(
    "improvements",
    [chosen for size in range(5) for chosen in combinations(IMPROVEMENTS[:4], size)],
    ids="+".join,
)
def test_the_remainders_and_plans_are_true(improvements):
    plans = 0
    for message, terms, children in story(EgyptianFraction(4, 5, 10), improvements):
        rest = Fraction(4, 5) - sum(Fraction(1, x) for x in terms)
        for sentence in message.values.get("items", [message]):
            said = sentence.values
            match sentence.id.removeprefix("egyptian."):
                case "leaves":
                    assert Fraction(said["rest"]) == rest
                case "overshot":
                    assert Fraction(said["excess"]) == -rest
                case "try_one" | "try_range":
                    assert children == list(range(said["low"], said.get("high", said["low"]) + 1))
                    plans += 1
                case "pairs":
                    pairs = [spell((x, int(1 / (rest - Fraction(1, x))))) for x in children]
                    assert sorted(said["pairs"].values["items"]) == sorted(pairs)
                case "go_back":
                    assert children == []
    assert plans


def test_a_worse_answer_is_called_worse():
    sentences = [str(said) for said, *_ in story(EgyptianFraction(19, 45), IMPROVEMENTS[:3])]
    assert "Nothing is left: 1/4 + 1/6 + 1/180 is an answer, but 1/3 + 1/18 + 1/30 was better." in (
        sentences
    )


def test_no_answer_and_banned_terms():
    sentences = [
        str(said) for said, *_ in story(EgyptianFraction(1, 2, 5, banned=[2]), IMPROVEMENTS)
    ]
    assert "It is a unit fraction, but is not allowed here." in sentences[1]
    assert sentences[-1].endswith("no answer.")


def test_other_searches_keep_their_own_words():
    steps = explore(bfs, EgyptianFraction(19, 45), limits=Limits(visited=5)).recording.steps
    assert "limit" in steps[-1].says
