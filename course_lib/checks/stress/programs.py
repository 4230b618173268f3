"""Stress testing a program in any language, one case a run."""

import re
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from os import fstat
from tempfile import TemporaryFile
from typing import IO

import psutil

from ...core import Message, Text, say
from ...search import InputError
from ...solvers.progress import progress
from ...worker.process_tree import ProcessTree
from .hunt import Counterexample, Kind, Report, hunt
from .judges import Case, Judge

MOST_OUTPUT = 1_000_000
MOST_ERROR_OUTPUT = 200_000_000
MOST_MEMORY = 2_000_000_000
SHOWN_CHARACTERS = 600
SHOWN_LINES = 8


def stress_program(
    command: Sequence[str], judge: Judge, count: int, seconds: float
) -> Report[Case]:
    """Run `command` on `count` of the judge's cases, for at most `seconds` each."""
    tried: set[Case] = set()

    def attempt(case: Case) -> Counterexample[Case] | None:
        tried.add(case)
        output, trouble = _run(command, case.text, seconds)
        shown = _shortened(output.strip())
        if trouble:
            return Counterexample(trouble[0], case, case.answer, shown, trouble[1])
        words = output.split()
        if not words or not all(re.fullmatch(r"-?[0-9]{1,100}", word) for word in words):
            fault: Text | None = say(
                "stress.not_numbers",
                "The judge takes whole numbers on standard output, and nothing else.",
            )
        else:
            fault = judge.fault(case, tuple(map(int, words)))
        return (
            None
            if fault is None
            else Counterexample("wrong answer", case, case.answer, shown, fault)
        )

    def smaller(case: Case) -> Iterator[Case]:
        offers = (offer for offer in judge.smaller(case) if offer not in tried)
        yield from progress(offers, say("stress.shrinking", "Looking for a smaller input"))

    cases = judge.cases(count)
    if not cases:
        raise InputError(say("stress.options_leave_no_case", "These options leave no case to try."))
    return hunt(progress(cases, say("stress.testing", "Testing")), attempt, smaller)


def _run(command: Sequence[str], text: str, seconds: float) -> tuple[str, tuple[Kind, Text] | None]:
    """The program's output, and what went wrong if it did not end well.

    Files stand in for pipes, which a child that outlives the program could hold open.
    """
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)
        try:
            process = psutil.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr)
        except OSError as error:
            raise InputError(
                say(
                    "stress.cannot_run",
                    "Cannot run {program}: {reason}. Give the command as you would type it, "
                    "such as `./a.out` or `python solution.py`, and compile it first if it "
                    "needs that.",
                    program=repr(command[0]),
                    reason=error.strerror,
                )
            ) from None
        tree = ProcessTree(process.pid)
        try:
            trouble = _watch(process, tree, seconds, stdout, stderr)
        finally:
            tree.kill()  # With whatever it started, such as the binary behind a script.
            process.wait()
        if not trouble and process.returncode:
            stderr.seek(max(0, _size(stderr) - SHOWN_CHARACTERS))
            said = stderr.read().decode(errors="replace").strip()
            trouble = "crash", _ending(process.returncode, said)
        stdout.seek(0)
        return stdout.read(MOST_OUTPUT).decode("utf-8-sig", errors="replace"), trouble


def _watch(
    process: psutil.Popen, tree: ProcessTree, seconds: float, stdout: IO[bytes], stderr: IO[bytes]
) -> tuple[Kind, Text] | None:
    deadline = time.monotonic() + seconds
    while True:
        with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
            process.wait(min(seconds, 0.05))
        if _size(stdout) > MOST_OUTPUT or _size(stderr) > MOST_ERROR_OUTPUT:
            return "wrong answer", say(
                "stress.too_much_output",
                "It printed far more than any answer needs, and was stopped.",
            )
        if process.returncode is not None:
            return None
        if time.monotonic() > deadline:
            return "time-out", say(
                "stress.still_running", "It was still running after {seconds:g} s.", seconds=seconds
            )
        tree.find_descendants()
        if tree.measure()[1] > MOST_MEMORY:
            return "crash", say(
                "stress.too_much_memory",
                "It used more than {size:g} GB, and was stopped.",
                size=MOST_MEMORY / 1e9,
            )


def _ending(status: int, error_output: str) -> Message:
    if status < 0:
        ending = say(
            "stress.signal",
            "It was ended by signal {number} ({name}).",
            number=-status,
            name=signal.strsignal(-status),
        )
    else:
        ending = say(
            "stress.exit_status",
            "It exited with status {status}.",
            status=status if status < 256 else hex(status),
        )
    if not error_output:
        return ending
    return say("stress.error_output", "{ending}\n{output}", ending=ending, output=error_output)


def _size(file: IO[bytes]) -> int:
    return fstat(file.fileno()).st_size


def _shortened(text: str) -> str:
    lines = text.splitlines()
    shown = "\n".join(lines[:SHOWN_LINES])[:SHOWN_CHARACTERS]
    return shown if shown == "\n".join(lines) else f"{shown} ..."
