"""A problem that grows a tree from what a learner's function asks of it.

Many nodes may hold equal states. So each node hands out an object of its own, equal to the state,
and is known again by that object when it comes back.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager
from copy import copy, deepcopy
from typing import Any, Protocol

from ..core import Text, say
from ..search.events import BACKWARD
from .recorder import Recorder
from .recording import NONE, Status
from .states import compact, is_hashable, number

THIS_STATE = say("replay.this_state", "this state")
_TWINS = {kind: type(kind.__name__, (kind,), {}) for kind in (int, str, tuple, frozenset)}


class StepWriter(Protocol):
    """What a tree builder needs of the line tracer."""

    is_recording: bool

    def add_to_step(self, message: Text, node: int, status: Status | None = None) -> None: ...

    def untraced(self) -> AbstractContextManager[None]: ...


class TreeBuilder:
    """Stands between the function and the real problem, and tells the `writer` of each call."""

    def __init__(self, recorder: Recorder, writer: StepWriter) -> None:
        self.recorder, self.writer, self.problem = recorder, writer, recorder.problem
        self.calls = {"expanded": 0, "goal tests": 0}
        self._handed_out: dict[int, tuple[Any, Any, int]] = {}
        self._latest: dict[Hashable, int] = {}
        self._statuses: dict[int, Status] = {}
        self._goal_root = NONE
        recorder.begin_round("pass", "1")
        self.start = self._hand_out(self.problem.start, recorder.node(NONE, self.problem.start))
        self.goal = _twin(getattr(self.problem, "goal", None))

    def is_goal(self, state: Any) -> Any:
        real, node = self._arrive(state, again="tested")
        with self.writer.untraced():
            answer = self.problem.is_goal(real)
        self.calls["goal tests"] += 1
        status: Status = "goal" if answer else "tested"
        self._tell(self._call_is("is_goal", real, str(answer)), node, status)
        return answer

    def estimate(self, h: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        real, node = self._arrive(args[0]) if len(args) == 1 else (None, NONE)
        with self.writer.untraced():
            value = h(real, **kwargs) if node != NONE else h(*args, **kwargs)
        if node != NONE:
            self._tell(self._call_is("h", real, compact(value, 30)), node, "waiting")
        return value

    def expand(self, direction: str, state: Any) -> Iterable[Any]:
        real, node = self._arrive(state)
        if state is self.goal and self.writer.is_recording:
            real = self.problem.goal
            self.recorder.forget_children(NONE)
            node = self._goal_root = self.recorder.node(NONE, real, BACKWARD)
        with self.writer.untraced():
            moves: Iterable[Any] = getattr(self.problem, direction)(real)
        self.calls["expanded"] += 1
        asks = say(
            "replay.asks",
            "It asks for {method}({state}).",
            method=direction,
            state=self._name(real),
        )
        self._tell(asks, node, "expanded")
        if node == NONE:
            return moves
        self.recorder.forget_children(node)
        if not isinstance(moves, list | tuple):
            return self._one_by_one(node, iter(moves))
        offered = [self._offer(node, child, cost, is_told=False) for child, cost in moves]
        self._tell("", node, "expanded")
        return offered if isinstance(moves, list) else tuple(offered)

    def node_of(self, state: Any) -> int:
        """The node that handed out this object; or else the last that held an equal state."""
        if id(state) in self._handed_out:
            return self._handed_out[id(state)][2]
        return self._latest.get(state, NONE) if is_hashable(state) else NONE

    def _one_by_one(self, parent: int, moves: Iterator[Any]) -> Iterator[Any]:
        while True:
            with self.writer.untraced():
                move = next(moves, None)
            if move is None:
                return
            yield self._offer(parent, *move)

    def _offer(self, parent: int, state: Any, cost: Any, is_told: bool = True) -> tuple[Any, Any]:
        if not self.writer.is_recording:
            return state, cost
        with self.writer.untraced():
            node = self.recorder.node(parent, state, self.recorder.nodes[parent].side)
        self._tell(self._move(node, cost) if is_told else "", node, "waiting")
        return self._hand_out(state, node), cost

    def _hand_out(self, state: Any, node: int) -> Any:
        twin = _twin(state)
        self._handed_out[id(twin)] = twin, state, node  # Kept alive, so its id stays its own.
        if is_hashable(state):
            self._latest[state] = node
        return twin

    def _arrive(self, state: Any, again: Status = "expanded") -> tuple[Any, int]:
        """The real state and its node. Doing the root over again begins another pass."""
        real = self._handed_out.get(id(state), (state, state))[1]
        if not self.writer.is_recording:
            return real, NONE
        node = self._goal_root if state is self.goal else self.node_of(state)
        if node == 0 and self._statuses.get(0) in ("expanded", again):
            self._statuses.clear()
            self.recorder.begin_round("pass", str(len(self.recorder.recording.round_list) + 1))
            self.writer.add_to_step(say("replay.back_at_start", "It is back at the start."), node)
        return real, node

    def _tell(self, message: Text, node: int, status: Status) -> None:
        """A node's status only rises: a goal stays one when it is expanded."""
        ranks = [None, "waiting", "tested", "expanded", "goal"]
        rises = node != NONE and ranks.index(status) > ranks.index(self._statuses.get(node))
        if rises:
            self._statuses[node] = status
        self.writer.add_to_step(message, node, status if rises else None)

    def _call_is(self, function: str, state: Any, value: str) -> Text:
        return say(
            "replay.call_is",
            "{function}({state}) is {value}.",
            function=function,
            state=self._name(state),
            value=value,
        )

    def _move(self, node: int, cost: Any) -> Text:
        state = self.recorder.name(node) or THIS_STATE
        if cost == 1:
            return say("replay.next_move", "The next move leads to {state}.", state=state)
        return say(
            "replay.next_move_cost",
            "The next move leads to {state}, at a cost of {cost}.",
            state=state,
            cost=number(cost),
        )

    def _name(self, state: Any) -> Text:
        if not self.writer.is_recording:
            return ""
        with self.writer.untraced():
            return self.recorder.name_of(state) or THIS_STATE


class TracedProblem:
    """What the function is given in place of the problem. A copy of it is not traced."""

    _tree: TreeBuilder

    def __init__(self, tree: TreeBuilder) -> None:
        vars(self).update(_tree=tree, start=tree.start, is_goal=tree.is_goal)
        if hasattr(tree.problem, "predecessors"):
            self.predecessors = lambda state: tree.expand("predecessors", state)
            self.predecessors.__name__ = "predecessors"

    def successors(self, state: Any) -> Iterable[Any]:
        return self._tree.expand("successors", state)

    def __getattr__(self, name: str) -> Any:
        real = getattr(self._tree.problem, name)
        return self._tree.goal if name == "goal" else real

    def __getattribute__(self, name: str) -> Any:
        if name == "__class__":  # For the sake of `isinstance`.
            return type(self._tree.problem)
        return object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if not callable(value):  # A new method may well call the old one, through this object.
            setattr(self._tree.problem, name, value)
        if callable(value) or name in ("start", "goal"):
            vars(self)[name] = value

    def __copy__(self) -> Any:
        return copy(self._tree.problem)

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return deepcopy(self._tree.problem, memo)

    def __repr__(self) -> str:
        return repr(self._tree.problem)


def _twin(state: Any) -> Any:
    if type(state) is tuple and state:
        return (*state,)
    return _TWINS[type(state)](state) if type(state) in _TWINS else state
