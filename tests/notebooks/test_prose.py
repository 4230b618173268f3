"""The figure tests notice every way in which prose and code can come to disagree."""

import pytest

from tests.notebooks.prose import faults_in

PHRASES = ["visits 188,282", "19 states"]


def test_prose_that_agrees_has_no_fault():
    assert faults_in("It holds 19 states and visits 188,282.", PHRASES) == []


@pytest.mark.parametrize(
    "prose",
    [
        "It holds 19 states and visits 188,283.",
        "It holds 19 states and visits 188,282,000.",
        "It holds 119 states and visits 188,282.",
        "It holds 0.19 states and visits 188,282.",
        "It holds 19 states and visits 188,282. BFS holds 29,446.",
        "It holds 19 states and visits 188,282. Either mention of 19 states could change unseen.",
    ],
)
def test_prose_that_disagrees_or_is_unchecked_has_one(prose):
    assert faults_in(prose, PHRASES)
