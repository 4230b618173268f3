"""100 hard 15-puzzles: `solve tiles` against C++ IDA* with Manhattan distance."""

import csv
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from ._inputs import shuffled_boards, tiles_text
from ._measure import COURSE, RATIO_HEADER, header, ratio_row, row, run, yardstick

GOAL = tuple(range(16))
YARDSTICK_SECONDS = 10


def korf_rows():
    default = Path(os.environ.get("SEARCH_COURSE_PUBLIC_DATA", "")) / "korf100.tsv"
    path = Path(os.environ.get("BENCHMARK_KORF", default))
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.is_file() else []
    return list(csv.DictReader(lines, delimiter="\t"))


def main():
    korf = korf_rows()
    name = "Korf's 100" if korf else "100 random 15-puzzles"
    boards = [line["tiles"].split() for line in korf] or shuffled_boards(100, GOAL, seed=1)
    text = tiles_text(boards)
    solve = [*COURSE, "solve", "tiles", "--goal", tiles_text([GOAL])]
    with TemporaryDirectory() as folder:
        # Bytecode comes with an installation, so only our own caches start empty.
        run(solve, text, SEARCH_COURSE_CACHE=f"{folder}/spare", NUMBA_CACHE_DIR=f"{folder}/spare")
        caches = {"SEARCH_COURSE_CACHE": folder, "NUMBA_CACHE_DIR": folder}
        first, later = run(solve, text, **caches), run(solve, text, repeats=5, **caches)
        budget = [] if os.environ.get("BENCHMARK_FULL") else [str(YARDSTICK_SECONDS)]
        cpp = run(yardstick("fifteen", folder) + budget, text)

    lengths, nodes = cpp.numbers[::2], cpp.numbers[1::2]
    assert first.numbers == later.numbers and later.numbers[: len(lengths)] == lengths
    assert not korf or later.numbers == [int(line["optimal_length"]) for line in korf]
    seconds, note = cpp.seconds, ""
    if len(lengths) < len(boards) and korf:
        seconds *= sum(int(line["nodes"]) for line in korf) / sum(nodes)
        note = f" (estimated from {len(lengths)} boards and Korf's node counts)"
    elif len(lengths) < len(boards):
        seconds *= len(boards) / len(lengths)
        note = f" (a rough estimate from {len(lengths)} boards)"

    header(*RATIO_HEADER)
    ratio_row(f"{name}, tables stored", later.seconds, seconds, note)
    ratio_row(f"{name}, first use", first.seconds, seconds, note)
    for use, ours in (("tables stored", later), ("first use", first)):
        row(f"Peak memory, {use}", f"{ours.megabytes:.0f} MB", "", "")
    print(
        f"\nOurs uses every core: {later.cpu_seconds:.2f} s of CPU, and {first.cpu_seconds:.2f} s "
        f"on first use. The C++ uses one, at {sum(nodes) / cpp.cpu_seconds / 1e6:.0f} million "
        "nodes a second."
    )
