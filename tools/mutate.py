"""Mutates solutions and checks the mutants: `python tools/mutate.py [CHAPTER or EXERCISE ...]`.

A mutant that passes is tried on other seeds and on the `further_cases` of the exercise's answers
file. If it gets one wrong, the check MISSED it. If not, it is equivalent on that evidence.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import PUBLIC_SEED
from course_lib.checks.examiner import Examiner
from course_lib.checks.exercise import Case
from course_lib.checks.judging import FailedCase, describe
from course_lib.checks.reading import planning
from course_lib.checks.reading.notebook_file import Cell, read_cells
from course_lib.checks.reading.parsing import units_of
from course_lib.worker.runner import Runner
from tools.mutants import mutants

COLUMNS = ("made", "caught", "timed out", "equivalent", "missed")
# Many mutants never end, so by default they get this share of each case's time.
SHARE_OF_TIME = 0.1
# On further cases a mutant gets extra time, since one that is only slow changes no answer.
SHARE_ON_FURTHER_CASES = 5


class Sweep:
    """The mutants of one exercise's solution."""

    def __init__(self, catalogue: Catalogue, name: str, seeds: int, share_of_time: float) -> None:
        self.share_of_time = share_of_time
        self.exercise, self.given = catalogue[name], catalogue.given_cells(name)
        notebook = catalogue.notebook(name)
        if notebook is None:
            raise SystemExit(f"No notebook holds the solution of {name}.")
        (self.solution,) = (c.source for c in read_cells(notebook) if c.grade_id == name)
        self.public = self._cases(PUBLIC_SEED)
        self.further = [cases for n in range(seeds) for cases in self._cases(f"other {n}")]
        if catalogue.lesson(name):
            answers = import_module(f"tests.checks.answers.{name}")
            if hasattr(answers, "further_cases"):
                self.further.append(list(answers.further_cases(Random(0))))

    def _cases(self, seed: str) -> list[Sequence[Case]]:
        return [part.cases(seed) for part in self.exercise.parts]

    def fate(self, source: str) -> tuple[str, FailedCase | None]:
        """The column that a version of the solution counts in, and the case that decided it."""
        name = self.exercise.name
        units = planning.with_given(units_of(Cell(1, source)), self.given, [name])
        program = planning.program([unit for unit in units if unit.code], [name], [])
        with Runner(program, self.exercise.forbid) as runner:
            examiner = Examiner(self.exercise, runner, PUBLIC_SEED, self.share_of_time)
            for cases in self.public:
                if failed := examiner.first_failed(cases):
                    return "timed out" if failed.kind == "timeout" else "caught", failed
            examiner = Examiner(self.exercise, runner, PUBLIC_SEED, SHARE_ON_FURTHER_CASES)
            for cases in self.further:
                failed = examiner.first_failed(cases)
                if failed and failed.kind not in (
                    "budget",
                    "held",
                ):  # Those leave the answer right.
                    return "missed", failed
        return "equivalent", None

    def fates(self) -> Iterator[str]:
        """Try each mutant, and print those that the check passes."""
        name = self.exercise.name
        if failed := self.fate(self.solution)[1]:
            raise SystemExit(f"The solution fails: {failed.wrong.sentence(name)}")
        evidence = sum(len(case.inputs or [case]) for cases in self.further for case in cases)
        for mutant in mutants(self.solution):
            fate, failed = self.fate(mutant.source)
            if fate == "equivalent":
                print(f"{name}: right on {evidence:,} more cases: {mutant.change}", flush=True)
            elif failed and fate == "missed":
                why = f"{failed.wrong.sentence(name)} {describe(self.exercise, failed).case}"
                print(f"{name}: MISSED {mutant.change}\n    {why}", flush=True)
            yield fate


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", nargs="*", help="chapters or exercises; all of them by default")
    parser.add_argument("--seeds", type=int, default=3, help="other seeds to try a survivor on")
    parser.add_argument(
        "--time", type=float, default=SHARE_OF_TIME, help="the share of the time limits to allow"
    )
    args = parser.parse_args(argv)
    catalogue = Catalogue.near(Path.cwd())
    chosen = [catalogue.chapter(int(each)) if each.isdigit() else [each] for each in args.which]
    names = [name for each in chosen for name in each] or catalogue.in_order(catalogue)
    tallies = {
        name: Counter(Sweep(catalogue, name, args.seeds, args.time).fates()) for name in names
    }
    tallies["all"] = sum(tallies.values(), Counter())
    print(f"\n| exercise | {' | '.join(COLUMNS)} |\n|{' --- |' * (1 + len(COLUMNS))}")
    for name, tally in tallies.items():
        tally["made"] = tally.total()
        print(f"| {name} | {' | '.join(str(tally[column]) for column in COLUMNS)} |")
    return int(tallies["all"]["missed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
