import sys
from contextlib import suppress
from time import monotonic

import psutil
import pytest

from course_lib.checks.stress import programs
from course_lib.cli import main

GREEDY = """
a, b = map(int, input().split())
while a:
    x = -(-b // a)
    print(x)
    a, b = a * x - b, b * x
"""


@pytest.fixture
def stress(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(options, program, *more):
        command = [sys.executable, "-S", "-c", program, *more]
        puzzle, *others = options.split()
        status = main(["stress", puzzle, "--timeout", "120", *others, "--", *command])
        return status, capsys.readouterr().out

    return run


@pytest.mark.parametrize("puzzle", ["tiles --goal 123804765", "knights", "egyptian"])
def test_a_right_program_passes(puzzle, capsys):
    program = [sys.executable, "-m", "course_lib", "solve", *puzzle.split()]
    assert main(["stress", puzzle.split()[0], "--cases=3", "--timeout=120", "--", *program]) == 0
    assert capsys.readouterr().out == "Passed all 3 cases with --seed 0.\n"


def test_a_wrong_answer_is_shown_saved_and_repeatable(stress, tmp_path):
    status, output = stress("egyptian --seed 5", GREEDY)
    (saved,) = tmp_path.iterdir()
    assert (status, saved.read_bytes()) == (1, b"4 5\n")
    assert "Wrong answer" in output and "    4 5\n" in output and saved.name in output
    assert "ends at 20" in output
    assert stress("egyptian --seed 5", GREEDY) == (status, output)


def test_options_reach_the_cases_and_the_program_keeps_its_own(stress):
    program = "import sys; assert sys.argv[1:] == ['--', '--seed', 'a b']; print(0)"
    assert stress("tiles --depth 0", program, "--", "--seed", "a b")[0] == 0
    assert "    1230\n" in stress("tiles --goal 1230", "print(9)")[1]
    assert "Expected:\n    -1\n" in stress("knights --limit 0", "print(0)")[1]


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("print(0); raise SystemExit(3)", ["Crash", "status 3"]),
        ("1 / 0", ["Crash", "ZeroDivisionError"]),
        ("pass", ["Wrong answer", "(nothing)"]),
        ("print('moves: 0')", ["Wrong answer", "whole numbers"]),
        ("print(0, 0)", ["Wrong answer", "    0 0"]),
        ("import os; os.write(1, bytes([255]))", ["Wrong answer"]),
        ("while True: print('y' * 99)", ["Wrong answer", "far more than any answer"]),
    ],
)
def test_each_accident_is_told_briefly(stress, program, words):
    status, output = stress("tiles", program)
    assert status == 1 and len(output) < 1500
    assert all(word in output for word in words)


def test_debugging_on_standard_error_and_stray_spaces_are_fine(stress):
    program = "import os; os.write(2, b'note' * 99999); os.write(1, b' 0 \\r\\n\\r\\n')"
    assert stress("tiles --depth 0", program)[0] == 0


def test_a_time_out(stress):
    status, output = stress("tiles --timeout 0.2", "import time; time.sleep(600)")
    assert status == 1 and "Time-out on case 1" in output


def test_runaway_memory_ends_the_program_and_its_child(stress, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "MOST_MEMORY", 100_000_000)
    child = (
        "import os, pathlib, time; pathlib.Path('pid').write_text(str(os.getpid()));"
        "held = b'x' * 150_000_000; time.sleep(600)"
    )
    program = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert "used more than 0.1 GB" in stress("tiles", program)[1]
    with suppress(psutil.NoSuchProcess):
        process, deadline = psutil.Process(int((tmp_path / "pid").read_text())), monotonic() + 60
        while process.status() != psutil.STATUS_ZOMBIE:
            assert monotonic() < deadline


def test_a_failure_is_still_shown_if_it_cannot_be_saved(stress):
    status, output = stress("tiles --save no/such/folder.in", "print(9)")
    assert status == 1 and "123804765" in output and "could not be saved" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("tiles", "Name the program"),
        ("tiles -- ./no-such-program", "Cannot run './no-such-program'"),
        ("tiles --timeout 0 -- program", "above 0"),
        ("egyptian --depth 0 --cases 2 -- program", "no case"),
    ],
)
def test_bad_usage_exits_2(capsys, arguments, cause):
    assert main(["stress", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_the_goal_must_be_square(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["stress", "tiles", "--goal", "123/450", "--", "program"])
    assert "2×3, not square" in capsys.readouterr().err
