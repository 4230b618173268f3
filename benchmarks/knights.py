"""`solve knights` against the tutorials' C++ and a tuned C++."""

from tempfile import TemporaryDirectory

from ._inputs import knights_boards, knights_text
from ._measure import COURSE, RATIO_HEADER, header, ratio_row, run, yardstick

SOLVE = [*COURSE, "solve", "knights"]


def side_by_side(boards, program, repeats):
    text = knights_text(boards)
    ours, theirs = run(SOLVE, text, repeats), run(program, text)
    assert ours.numbers == theirs.numbers and len(ours.numbers) == len(boards)
    return ours.seconds, theirs.seconds


def main():
    boards = knights_boards(100_000, nearest=13, farthest=18, seed=1)
    header(*RATIO_HEADER)
    with TemporaryDirectory() as folder:
        plain = yardstick("knights_tutorial", folder)
        skipping = yardstick("knights_tutorial", folder, "-DSKIP_REVERSE")
        ratio_row("10 boards, as the judge gives", *side_by_side(boards[:10], plain, repeats=9))
        for name, program in (("", plain), (", skipping the reverse jump", skipping)):
            times = side_by_side(boards[:1000], program, repeats=9)
            ratio_row(f"1,000 boards, against tutorial C++{name}", *times)
        times = side_by_side(boards, yardstick("knights_tuned", folder), repeats=3)
        ratio_row("100,000 boards, against tuned C++", *times)
    print("\nThe boards are spread evenly over 13 to 18 moves, and the limit is the judge's 15.")
