"""Checks the numbers in a lesson's prose against the code, so that no test holds a copy of them."""

import re

import nbformat

from course_lib.checks.materials import course_folder

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
LARGE_NUMBER = r"\d{1,3}(?:(?:,|\{,\})\d{3})+"


def prose_of(lesson):
    cells = nbformat.read(course_folder("notebooks") / f"{lesson}.ipynb", 4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def in_words(*numbers):
    """Numbers as the lessons list them: 4, 6 and 8."""
    *others, last = (f"{number:,}" for number in numbers)
    return f"{', '.join(others)} and {last}"


def arrows(path):
    return " → ".join(path)


def faults_in(prose, phrases):
    """Each phrase must occur once, and each number like 1,234 must lie inside one of them."""
    faults, covered = [], set()
    for phrase in phrases:
        whole_numbers = rf"(?<!\d)(?<!\d[.,]){re.escape(phrase)}(?![.,]?\d)"
        places = list(re.finditer(whole_numbers, prose))
        if len(places) != 1:
            faults.append(f"The code gives {phrase!r}, which the prose says {len(places)} times.")
        covered.update(index for place in places for index in range(*place.span()))
    for number in re.finditer(LARGE_NUMBER, prose):
        if not covered.issuperset(range(*number.span())):
            around = prose[max(number.start() - 30, 0) : number.end() + 30]
            faults.append(f"No phrase accounts for {number[0]} in {around!r}.")
    return faults


def assert_prose_says(lesson, phrases):
    if faults := faults_in(prose_of(lesson), phrases):
        raise AssertionError("\n".join(faults))
