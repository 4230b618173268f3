"""Tell the course's own files from a student's, in a copy of the course that was handed in."""

import re
from functools import cache

from ..checks.materials import course_files
from ..search import InputError
from .download import Entry

_SOLUTION_NOTE = re.compile(rb'"tags":\s*\[[^][]*"solution-note"')
_places = cache(course_files)


def is_in_the_courses_place(file: Entry) -> bool:
    """Whether it lies where `start` puts a file of that name."""
    return "/".join(file.parts[-2:]) in _places()


def is_our_solutions(file: Entry) -> bool:
    """By its content, so also a copy that was run, renamed, or came from another release."""
    try:
        data = file.read()
    except InputError:
        return False
    is_among_solutions = file.parts[-2:-1] == ("solutions",) and b"BEGIN SOLUTION" in data
    return is_among_solutions or bool(_SOLUTION_NOTE.search(data))
