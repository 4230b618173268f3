"""Records a learner's function in a worker, so that no accident in it can reach the kernel."""

import inspect
import linecache
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

import cloudpickle

from ..search import InputError
from ..worker.packing import pack
from ..worker.protocol import Call
from ..worker.runner import Runner
from .recording import Recording, Step
from .replay import Replay

MAX_NODES = 1_200
"""Which allows 3,000 steps. Each holds every variable, so it costs more than one of ours."""
LIBRARY = Path(__file__).parents[1]
"""A check may wrap an answer in code from here, which gets no steps."""
SECONDS_A_STAGE = 3
LOSSES = {
    "memory": "it used too much memory, and was stopped",
    "timeout": "it stalled, and was stopped",
    "died": "it ended the process that it was running in",
}


def record_function(
    function: Callable[..., Any],
    problem: Any,
    args: tuple[Any, ...],
    options: dict[str, Any],
    max_nodes: int | None = None,
) -> Recording:
    """Record a copy of `function` on copies of its arguments, however the call ends."""
    title = getattr(function, "__name__", type(function).__name__)
    try:
        program = pack(function, "function")
        theirs = {f: text for f, text in program.sources.items() if LIBRARY not in Path(f).parents}
        sources = theirs | _own_file(function)
        replay = Replay(title, function, problem, args, options, sources, max_nodes or MAX_NODES)
        with _sent_whole():  # In one piece, or the function and the problem could share no class.
            statements = pack(replay, "replay").statements
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"explore runs a copy of {title} in another process, and something that it uses "
            f"cannot be copied: {error}. Make that thing inside the function instead."
        ) from None
    with Runner(program._replace(statements=statements)) as runner:
        runner.start()
        for failed in runner.failed_statements.values():
            raise InputError(f"explore could not copy {title} to another process: {failed.error}")
        return _gather(title, runner)


def _gather(title: str, runner: Runner) -> Recording:
    latest = Recording(title).to_json()
    # The worker reports after so many steps: often at first, and then ever more rarely.
    for steps in chain(range(1, 16), (4**n for n in count(2))):
        # With nothing to forbid, the function may call the course's own searches.
        [run] = runner.run("replay", [Call((steps,), SECONDS_A_STAGE)], forbid=None)
        if run.outcome != "returned":
            break
        latest, is_over = run.value
        if is_over:
            return Recording.from_json(latest)
    recording = Recording.from_json(latest)
    last = recording.steps[-1] if recording.steps else Step("")
    last.message = last.says or "This line begins."
    fate = LOSSES.get(run.outcome, f"it stopped with {run.error}")
    says = f"On this line or a later one, {fate}." if recording.steps else f"As it began, {fate}."
    recording.steps.append(replace(last, message=says, tone="trouble", marks=[]))
    return recording


def _own_file(function: Callable[..., Any]) -> dict[str, str]:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return {code.co_filename: "".join(linecache.getlines(code.co_filename))} if code else {}


@contextmanager
def _sent_whole() -> Iterator[None]:
    """A worker cannot import this package, so it is sent along with the call."""
    package = sys.modules[__package__]
    cloudpickle.register_pickle_by_value(package)
    try:
        yield
    finally:
        cloudpickle.unregister_pickle_by_value(package)
