"""What `import course_lib` costs, against matplotlib."""

import sys

from ._measure import RATIO_HEADER, header, ratio_row, run


def seconds(statement):
    return run([sys.executable, "-c", statement], repeats=9).seconds


def main():
    pyplot = seconds("import matplotlib.pyplot")
    header(*RATIO_HEADER)
    for statement in ("import course_lib", "from course_lib import SlidingPuzzle, ida_star"):
        ratio_row(f"`{statement}`, against `import matplotlib.pyplot`", seconds(statement), pyplot)
