"""One student for each person, from a reading of the download and from the gradebook."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256

from ...search import InputError
from ..download import Entry
from ..rosters import Person, Roster
from ..words import squashed, words
from .canvas_names import MOST_FILES_COMPARED
from .directory import Directory, Match
from .file_names import FileNames, stem_of
from .layouts import Submission

Key = tuple[str, str]  # a kind of key, such as "Canvas" or "name", and its value
MOST_NAMED = 4


@dataclass(eq=False)
class Student:
    submissions: list[Submission]
    person: Person | None = None
    notes: list[str] = field(default_factory=list)
    id: str = ""  # the gradebook's, or with no gradebook the download's
    label: str = ""  # in grades.csv; no two are the same
    name: str = ""  # on pages; no two are the same
    keys: list[Key] = field(default_factory=list)  # what finds them in a later run, surest first

    @property
    def files(self) -> list[Entry]:
        return [file for submission in self.submissions for file in submission.files]

    @property
    def spellings(self) -> set[str]:
        """Their names in the download and in the gradebook, which others may share."""
        labels = {submission.label for submission in self.submissions}
        return labels | {self.person.name} if self.person else labels


def enrol(
    submissions: Sequence[Submission], directory: Directory, file_names: FileNames
) -> list[Student]:
    """Everyone who handed something in, and everyone in the gradebook who did not."""
    roster = directory.roster
    if roster:
        students = _matched(submissions, roster, directory, _common_words(submissions, file_names))
    else:
        students = [Student([submission], id=submission.id) for submission in submissions]
    _name(students, roster)
    for student in students:
        student.keys = list(dict.fromkeys(_keys(student, roster)))
        if any(submission.names_nobody for submission in student.submissions):
            student.notes.append("Its name does not say whose it is.")
        if student.person and student.person.is_draft and student.files:
            student.notes.append("Moodle has this as a draft, which the student did not submit.")
    _flag_doubles(students, file_names)
    return sorted(students, key=lambda student: (student.name.casefold(), student.name))


def _common_words(submissions: Sequence[Submission], file_names: FileNames) -> set[str]:
    times = Counter(word for each in submissions for word in set(file_names.person(each.label)))
    return {word for word, n in times.items() if n > max(1, len(submissions) / 2)}


def _matched(
    submissions: Sequence[Submission], roster: Roster, directory: Directory, common: set[str]
) -> list[Student]:
    strangers: dict[Submission, Sequence[Person]] = {}
    claims = defaultdict[Person, dict[Submission, Match]](dict)
    for submission in submissions:
        match = _match(submission, roster, directory, common)
        if match.person:
            claims[match.person][submission] = match
        else:
            strangers[submission] = match.people
    listed = {}
    for person in roster.people.values():
        theirs = _one_persons(claims[person])
        listed[person] = Student(theirs, person, id=person.id)
        for submission, match in claims[person].items():
            if submission not in theirs:
                strangers[submission] = [person]
            elif not match.is_sure:
                listed[person].notes.append(
                    f'"{submission.label}" was taken to be {_who(person)}, '
                    "though only part of it matches."
                )
    for submission, people in strangers.items():
        for student in (listed[person] for person in people if not listed[person].submissions):
            student.notes.append(f'"{submission.label}" may be theirs.')
    return [*listed.values(), *(_stranger(*each, roster) for each in strangers.items())]


def _match(submission: Submission, roster: Roster, directory: Directory, common: set[str]) -> Match:
    if submission.names_nobody:
        return Match()
    if submission.platform and submission.platform == roster.platform:
        return _match_by_id(submission, roster)
    match = directory.find(submission.label, common)
    if submission.platform == "Canvas":
        # A class list may have Canvas's ids, or the ids that students put in their files' names.
        others = [directory.find(stem_of(original)) for original in submission.originals]
        named = {each.person for each in others if each.person and each.is_sure}
        if not named and submission.id in roster.people and submission.id_is_sure:
            named = {roster.people[submission.id]}
        if not match.people and len(named) == 1:
            return Match(tuple(named), "part")
        return _narrowed(match, named.__contains__)
    folders = {squashed(stem_of(name)) for name in submission.folder} - {
        ""
    }  # as in a list of sections
    return _narrowed(match, lambda person: not folders.isdisjoint(map(squashed, person.cells)))


def _narrowed(match: Match, fits: Callable[[Person], bool]) -> Match:
    """Tell namesakes apart. Clues that disagree are not settled so."""
    people = tuple(filter(fits, match.people))
    return replace(match, people=people) if people and match.is_sure else match


def _match_by_id(submission: Submission, roster: Roster) -> Match:
    person = roster.people.get(submission.id)
    if not (person and submission.id_is_sure):
        return Match()
    # Either may add words, such as a middle name. Under blind marking Moodle has "Participant".
    ours = set(words(submission.label))
    agrees = any(
        squashed(submission.label) == squashed(name) or ours <= theirs or theirs <= ours
        for name in (person.name, person.cells[0])
        if (theirs := set(words(name)))
    )
    # Moodle numbers a group's folder by the group, so there the number alone proves nothing.
    return Match((person,), "whole", True) if agrees or roster.platform == "Canvas" else Match()


def _one_persons(claims: dict[Submission, Match]) -> list[Submission]:
    """Of the submissions that fit one person, those that cannot be a namesake's."""
    sure = [submission for submission, match in claims.items() if match.is_sure]
    by_id = [submission for submission in sure if claims[submission].by_id]
    for group in (list(claims) if len(claims) == 1 else sure, by_id):
        is_one_place = len({each.folder for each in group if not claims[each].by_id}) <= 1
        if is_one_place and sum(bool(each.platform) for each in group) <= 1:
            return sorted(group, key=lambda submission: not submission.platform)
    return []


def _stranger(submission: Submission, people: Sequence[Person], roster: Roster) -> Student:
    if not submission.id_is_sure:  # It may be a classmate's.
        submission = replace(submission, platform=None, id="")
    id_ = submission.id if submission.platform == roster.platform else ""
    choices = " or ".join(map(_who, people[:MOST_NAMED]))
    doubt = f"It may be by {choices}. To settle that, rename it to the right id."
    note = doubt if people else f"It matches nobody in the {roster.title}."
    return Student([submission], notes=[note], id=id_)


def _who(person: Person) -> str:
    return f"{person.name} ({person.id})"


def _name(students: Sequence[Student], roster: Roster | None) -> None:
    """grades.csv keeps the download's names beside a platform's ids. A class list gives both."""
    names, labels = {}, {}
    for student in students:
        names[student] = student.person.name if student.person else student.submissions[0].label
        keeps_label = student.submissions and roster and roster.platform
        labels[student] = student.submissions[0].label if keeps_label else names[student]
    # A name that two could answer to, or that is another's id, is nobody's name alone.
    uses = Counter(text for s in students for text in {*s.spellings, s.id})
    shared = {s for s in students if uses[names[s]] > 1 or uses[labels[s]] > 1}
    for student, name in _distinct(names, shared).items():
        student.name = name
    for student, label in _distinct(labels, shared).items():
        student.label = label


def _distinct(names: dict[Student, str], shared: set[Student]) -> dict[Student, str]:
    distinct, taken = {}, Counter[str]()
    for student, name in names.items():
        if student in shared and (detail := student.id or _place(student.submissions[0])):
            name = f"{name} ({detail})"
        taken[name] += 1
        distinct[student] = name if taken[name] == 1 else f"{name} #{taken[name]}"
    return distinct


def _place(submission: Submission) -> str:
    return (
        f"{submission.platform} {submission.id}"
        if submission.platform
        else "/".join(submission.folder)
    )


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
            for file in submission.files[:MOST_FILES_COMPARED]:
                with suppress(InputError):
                    digest.update(file.read())
            yield "work", f"{digest.hexdigest()}/{submission.label}"
            yield "work", digest.hexdigest()
        else:
            yield "name", f"{_place(submission)}/{submission.label}"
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
        named = " or ".join(sorted(others)[:MOST_NAMED])
        student.notes.append(f"This may be the same student as {named}.")
