"""One student for each person, from a reading of the download and from the gradebook."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256

from ...core import listed, say
from ...search import InputError
from ..name_words import squashed
from ..rosters import Roster
from .directory import Directory
from .file_names import FileNames
from .layouts import Submission
from .matching import common_words, match_to_roster
from .students import MOST_NAMED, Key, Student, give_names, place_of

MOST_FILES_IN_A_KEY = 50


def enrol(
    submissions: Sequence[Submission], directory: Directory, file_names: FileNames
) -> list[Student]:
    """Everyone who handed something in, and everyone in the gradebook who did not."""
    roster = directory.roster
    if roster:
        students = match_to_roster(
            submissions, roster, directory, common_words(submissions, file_names)
        )
    else:
        students = [Student([submission], id=submission.id) for submission in submissions]
    give_names(students, roster)
    for student in students:
        student.keys = list(dict.fromkeys(_keys(student, roster)))
        if any(submission.names_nobody for submission in student.submissions):
            student.notes.append(say("identity.names_nobody", "Its name does not say whose it is."))
        if student.person and student.person.is_draft and student.files:
            student.notes.append(
                say(
                    "identity.draft",
                    "Moodle has this as a draft, which the student did not submit.",
                )
            )
    _flag_doubles(students, file_names)
    return sorted(students, key=lambda student: (student.name.casefold(), student.name))


def _keys(student: Student, roster: Roster | None) -> Iterator[Key]:
    yield from ((each.platform, each.id) for each in student.submissions if each.platform)
    if roster and student.person:
        # A teacher may number a list afresh, so there the id alone does not make a person.
        in_a_list = f"{student.id}/{squashed(student.person.name)}"
        yield (roster.platform, student.id) if roster.platform else ("list", in_a_list)
    for submission in (each for each in student.submissions if not each.platform):
        if submission.names_nobody:
            # In the next download, the same name may be on somebody else's file.
            digest = sha256()
            for file in submission.files[:MOST_FILES_IN_A_KEY]:
                with suppress(InputError):
                    digest.update(file.read())
            yield "work", f"{digest.hexdigest()}/{submission.label}"
            yield "work", digest.hexdigest()
        else:
            yield "name", f"{place_of(submission)}/{submission.label}"
            yield "name", submission.label


def _flag_doubles(students: Sequence[Student], file_names: FileNames) -> None:
    """`ann` and `ann_v2` keep two rows, since `ann_lee` might be somebody else, but are flagged."""
    names = {
        student: name
        for student in students
        if student.submissions
        and (name := frozenset(file_names.person(student.submissions[0].label)))
    }
    having = defaultdict[str, set[Student]](set)
    for student, name in names.items():
        for word in name:
            having[word].add(student)
    doubles = defaultdict[Student, set[str]](set)
    for student, name in names.items():
        for other in min((having[word] for word in name), key=len):
            if other is not student and name <= names[other] and not (student.id and other.id):
                doubles[student].add(other.label)
                doubles[other].add(student.label)
    for student, others in doubles.items():
        named = listed(sorted(others)[:MOST_NAMED], "or")
        student.notes.append(
            say(
                "identity.maybe_the_same", "This may be the same student as {others}.", others=named
            )
        )
