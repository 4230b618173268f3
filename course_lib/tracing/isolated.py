"""Records a learner's function in a worker, so that no accident in it can reach the kernel."""

import inspect
import linecache
import pickle
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core import Message, say, sentences
from ..search import InputError
from ..worker.packing import pack
from ..worker.protocol import Call, Run
from ..worker.runner import Runner
from .line_tracer import stopped_with
from .recording import Recording, Step
from .replay import Replay, assemble

MAX_NODES = 1_200
"""Which allows 3,000 steps. Each holds every variable, so it costs more than one of ours."""
LIBRARY = Path(__file__).parents[1]
"""A check may wrap an answer in code from here, which gets no steps."""
SECONDS_IN_ALL, SECONDS_FOR_A_STEP = 10, 2
"""Once the recording is full, the rest of the run counts as one step."""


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
        # In one piece, or the function and the problem could share no class.
        statements = pack(replay, "replay").statements
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            say(
                "replay.cannot_pack",
                "`explore` runs a copy of `{name}` in another process, and something that it uses "
                "cannot be copied: {error}. Make that thing inside the function instead.",
                name=title,
                error=str(error),
            )
        ) from None
    with Runner(program._replace(statements=statements)) as runner:
        runner.start()
        for failed in runner.failed_statements.values():
            raise InputError(
                say(
                    "replay.cannot_unpack",
                    "`explore` could not copy `{name}` to another process: {error}",
                    name=title,
                    error=failed.error_text,
                )
            )
        call = Call((), SECONDS_IN_ALL, patience=SECONDS_FOR_A_STEP, reports=True)
        # With nothing to forbid, the function may call the course's own searches.
        [run] = runner.run("replay", [call], forbid=None)
    recording = assemble(title, run.reports)
    if run.outcome != "returned":
        _add_accident(recording, run)
    return recording


def _add_accident(recording: Recording, run: Run) -> None:
    last = recording.steps[-1] if recording.steps else Step("")
    last.message = last.message or say("replay.line_begins", "This line begins.")
    if not recording.steps:
        where = say("replay.before_any_line", "None of its lines had begun.")
    elif recording.left_out:
        where = say("replay.ran_on", "It ran on past the last recorded line.")
    else:
        where = say("replay.on_this_line", "It got as far as this line.")
    message = sentences(where, _accident(run))
    recording.steps.append(replace(last, message=message, tone="trouble", marks=[]))


def _accident(run: Run) -> Message:
    match run.outcome:
        case "timeout":
            return say(
                "replay.timeout",
                "It had not ended, so it was stopped. It may never end, or it may just be slow: "
                "look for steps that repeat.",
            )
        case "memory":
            return say("replay.memory", "It used too much memory, so it was stopped.")
        case "died":
            return say("replay.died", "It ended the process that it was running in.")
    return stopped_with(run.error_text)


def _own_file(function: Callable[..., Any]) -> dict[str, str]:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return {code.co_filename: "".join(linecache.getlines(code.co_filename))} if code else {}
