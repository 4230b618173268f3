"""`solve` and `stress` in the pseudo-language."""

import sys
from contextlib import suppress

import networkx as nx
import pytest

from course_lib import GraphProblem, SlidingPuzzle, bfs
from course_lib.checks.stress import stress, walked_back
from course_lib.cli import main
from tests.pseudo import english_in

NAMES = "search course solve stress tiles knights egyptian puzzle Luogu UTF"


@pytest.fixture
def output_of(capsys, tmp_path, monkeypatch, pseudo):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")

    def run(*words):
        with suppress(SystemExit):
            main(words)
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "words",
    [
        *(
            f"{command} {puzzle} --help"
            for command in ("solve", "stress")
            for puzzle in ("", "tiles", "knights", "egyptian")
        ),
        "solve tiles --goal 1130",
        "solve knights --limit ?",
        "stress tiles --goal 123/405",
        "stress tiles",
        "stress tiles --timeout 0 -- 7",
    ],
)
def test_help_and_bad_options(words, output_of):
    output = output_of(*words.split())
    assert output
    assert english_in(output, NAMES) == []


def test_the_answers_are_the_same_and_the_errors_are_not(output_of, tmp_path):
    (tmp_path / "1").write_text("1203\n2130")
    (tmp_path / "2").write_bytes(b"\xff")
    assert output_of("solve", "tiles", "--moves", "1") == "1 R\n-1\n"
    for words in (["--goal", "123456780", "1"], ["2"]):
        output = output_of("solve", "tiles", *words)
        assert "1:" in output
        assert english_in(output, NAMES) == []


@pytest.mark.parametrize(
    "program", ["", "print(2, 2)", "print(2, 7, 42)", "raise SystemExit('?')", "while 1: print(1)"]
)
def test_a_failing_program(program, output_of):
    options = ["--cases", "2", "--save", "1", "--", sys.executable, "-IS", "-c", program]
    output = output_of("stress", "egyptian", *options)
    assert "--seed 0" in output
    assert english_in(output) == []


def endless(problem):
    while True:
        problem.successors(problem.start)


@pytest.mark.parametrize(
    "solver",
    [bfs, endless, lambda p: 9, lambda p: None, lambda p: [7], lambda p: SlidingPuzzle("1130")],
)
def test_a_report_on_a_function(solver, pseudo):
    for cases in (walked_back(SlidingPuzzle("1230"), 2), [GraphProblem(nx.path_graph(2), 0, 1)]):
        assert english_in(repr(stress(solver, bfs, cases, max_calls=50)), "InputError") == []
