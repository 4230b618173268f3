import io
import subprocess
import sys

import pytest

from course_lib.cli import main, solve
from course_lib.puzzles.knights import GOAL
from course_lib.solvers import tiles

SEVEN_MOVES = "10110\n01*11\n10111\n01001\n00000\n"


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")

    def run(*arguments, text=""):
        data = text if isinstance(text, bytes) else text.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["solve", *map(str, arguments)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "text", "output"),
    [
        ("tiles", "867254301\n213456780\n123456780", "31\n-1\n0\n"),
        ("tiles --goal 123804765 -", "283104765", "4\n"),
        ("tiles --moves --goal 123804765", "283104765\n123804765\n213804765", "4 ULDR\n0\n-1\n"),
        ("tiles --moves", "2 3\n4 1 2\n5 0 3\n3 2\n1 2\n0 4\n3 5", "5 LURRD\n2 DR\n"),
        ("tiles", "[[1,2,3],[4,0,5]]\n[[1,2,3],[5,4,0]]\n123405786", "1\n-1\n2\n"),
        ("tiles --goal 012/345", "2 3\n102345", "1\n"),
        ("knights", SEVEN_MOVES, "7\n"),
        ("knights --limit 10", "1\n" + SEVEN_MOVES.replace("*", " "), "7\n"),
        ("knights --limit 6", SEVEN_MOVES, "-1\n"),
        ("knights --moves", "11111 01111 00011 00001 0*000", "1 3,3\n"),
        ("egyptian", "19 45\n2/4\n227/827", "5 6 18\n2\n4 41 10433 1415006924\n"),
        ("egyptian --moves", "4/6", "4/6 = 1/2 + 1/6\n"),
        ("egyptian --max-denominator 5", "2 3\n3 4", "-1\n2 4\n"),
    ],
)
def test_answers(command, arguments, text, output):
    assert command(*arguments.split(), text=text) == (0, output, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_names_the_encoding(command, encoding, tmp_path):
    data = "\ufeff19 45\r\n２／４\r\n".encode(encoding)
    (tmp_path / "in.txt").write_bytes(data)
    assert command("egyptian", text=data) == (0, "5 6 18\n2\n", "")
    assert command("egyptian", tmp_path / "in.txt") == (0, "5 6 18\n2\n", "")


def test_the_printed_jumps_solve_the_board(command):
    count, *jumps = command("knights", "--moves", text=SEVEN_MOVES)[1].split()
    board = list(SEVEN_MOVES.replace("\n", ""))
    for jump in jumps:
        row, column = (int(part) - 1 for part in jump.split(","))
        blank = board.index("*")
        assert abs((row - blank // 5) * (column - blank % 5)) == 2
        board[blank], board[5 * row + column] = board[5 * row + column], "*"
    assert (count, len(jumps), "".join(board)) == ("7", 7, GOAL)


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        ("tiles", "1230\n1220", "line 2: In the board, tile 2 is repeated"),
        ("tiles --goal 1230", "1230\n123456780", "line 2: The board is 3×3, but the goal is 2×2"),
        ("tiles --goal 123/450", "12/34/50", "line 1: The board is 3×2, but the goal is 2×3"),
        ("tiles", "1230\n１２３０".encode("gbk"), "line 2: This is not UTF-8"),
        ("tiles", "1230\n1230".encode("utf-16")[:-1], "line 2: This is not UTF-16"),
        ("tiles 123456780", "", "Cannot read the file 123456780"),
        ("knights", "\n", "holds no board"),
        ("egyptian", "1 2\n1 0", "line 2: 1/0 has a zero denominator"),
    ],
)
def test_bad_input_gives_one_message_and_no_answers(command, arguments, text, cause):
    status, output, errors = command(*arguments.split(), text=text)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("tiles --goal 1220", "tile 2 is repeated"),
        ("tiles --goal 123450", "6 tiles"),
        ("knights --limit -1", "from 0 up"),
        ("egyptian --max-denominator 0", "from 1 up"),
    ],
)
def test_bad_options(command, capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        command(*arguments.split())
    assert cause in capsys.readouterr().err


def test_too_much_input_is_refused(command, monkeypatch):
    monkeypatch.setattr(solve, "LARGEST_INPUT", 1_000_000)
    assert "over 1 MB" in command("egyptian", text="1 2\n" * 250_001)[2]


def test_a_board_out_of_reach_is_named_by_its_line(command, monkeypatch):
    monkeypatch.setattr(tiles, "LARGE_BOARD_NODES", 1000)
    monkeypatch.setattr(tiles, "ALLOWANCE", 1000)
    status, output, errors = command("tiles", text=f"1203\n\n{[*range(24, 0, -1), 0]}")
    assert (status, output) == (2, "1\n")
    assert "line 3: This 5×5 board is too far" in errors


def test_the_real_command_reads_a_pipe():
    arguments = [sys.executable, "-m", "course_lib", "solve", "egyptian"]
    done = subprocess.run(arguments, input=b"\xef\xbb\xbf19/45\r\n", capture_output=True)
    assert (done.returncode, done.stdout.split(), done.stderr) == (0, [b"5", b"6", b"18"], b"")


def test_public_tiles_files(command, public_data):
    paths = sorted(public_data.glob("tiles/*.txt"))
    assert paths
    for path in paths:
        answer = -1 if "unsolvable" in path.name else int(path.stem[-2:])
        assert command("tiles", path) == (0, f"{answer}\n", "")


def test_public_knights_files(command, public_data):
    paths = sorted(public_data.glob("knights/*.in"))
    assert paths
    for path in paths:
        assert command("knights", path)[1].split() == path.with_suffix(".out").read_text().split()


def test_public_fractions_files(command, public_data):
    paths = sorted(public_data.glob("egyptian/fraction*.in"))
    assert paths
    for path in paths:
        ours = command("egyptian", path)[1].split()
        theirs = path.with_suffix(".out").read_text().split()
        assert (len(ours), ours[-1]) == (len(theirs), theirs[-1])
