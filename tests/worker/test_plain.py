from collections import deque
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_lib.worker.plain import TOO_LARGE, Opaque, brief, loads, plain
from course_lib.worker.protocol import Run

hashable = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text()
    | st.fractions(),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3),
    max_leaves=8,
)


@given(hashable | st.dictionaries(hashable | st.just("tuple"), hashable, max_size=3))
def test_plain_data_arrives_unchanged(value):
    assert plain([value]) == (value,)


@pytest.mark.parametrize(
    ("value", "arrives"),
    [
        (deque([[1], [2]]), ((1,), (2,))),
        (np.array([[1, 2], [3, 4]]), ((1, 2), (3, 4))),
        (np.int8(3), 3),
        (np.bool_(True), True),
        (range(2), (0, 1)),
        ({"a": 1}.items(), frozenset({("a", 1)})),
        (Fraction(1, 3), Fraction(1, 3)),
        (1j, Opaque("1j")),
    ],
)
def test_other_containers_arrive_as_their_plain_form(value, arrives):
    assert plain(value) == arrives


def test_an_endless_value_is_refused():
    loop = []
    loop += [loop, loop]
    assert all(plain(value) == Opaque(TOO_LARGE["opaque"]) for value in (loop, count()))


def test_any_value_can_be_shown_briefly():
    assert all(len(brief(value)) < 500 for value in (10**9000, "x" * 10**6, [[0] * 999] * 999))


@pytest.mark.parametrize(
    "reply", ['{"outcome": "passed"}', '{"outcome": "returned", "calls": {"h": "x"}}', "{}"]
)
def test_a_malformed_reply_is_not_a_run(reply):
    with pytest.raises((KeyError, ValueError)):
        Run.from_reply(loads(reply))
