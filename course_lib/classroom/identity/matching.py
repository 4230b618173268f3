"""Give each submission to its row in the gradebook, or to none where there is doubt."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from ...core import listed, say
from ..name_words import squashed, words
from ..rosters import Person, Roster
from .directory import Directory, Match
from .file_names import FileNames, stem_of
from .layouts import Submission
from .students import MOST_NAMED, Student

ADVICE = say("identity.rename_it", "To give it to a student, rename it to their id.")


def common_words(submissions: Sequence[Submission], file_names: FileNames) -> set[str]:
    times = Counter(word for each in submissions for word in set(file_names.person(each.label)))
    return {word for word, n in times.items() if n > max(1, len(submissions) / 2)}


def match_to_roster(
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
    enrolled = {}
    for person in roster.people.values():
        theirs = _one_persons(claims[person])
        enrolled[person] = Student(theirs, person, id=person.id)
        for submission, match in claims[person].items():
            if submission not in theirs:
                strangers[submission] = [person]
            elif not match.is_sure:
                enrolled[person].notes.append(
                    say(
                        "identity.partial_match",
                        '"{name}" was taken to be {person}, though only part of it matches.',
                        name=submission.label,
                        person=_who(person),
                    )
                )
    for submission, people in strangers.items():
        for student in (enrolled[person] for person in people if not enrolled[person].submissions):
            student.notes.append(
                say("identity.may_be_theirs", '"{name}" may be theirs.', name=submission.shown)
            )
    return [*enrolled.values(), *(_stranger(*each, roster) for each in strangers.items())]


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
    # A class list may have a column of sections, and the folders may be named after them.
    folders = {squashed(stem_of(name)) for name in submission.folder} - {""}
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
        # late/ann is Ann's second try, but CS101/ann and CS102/ann may be two people.
        folders = sorted({each.folder for each in group if not claims[each].by_id})
        is_one_place = all(b[: len(a)] == a for a, b in pairwise(folders))
        if is_one_place and sum(bool(each.platform) for each in group) <= 1:
            return sorted(group, key=lambda submission: not submission.platform)
    return []


def _stranger(submission: Submission, people: Sequence[Person], roster: Roster) -> Student:
    if not submission.id_is_sure:  # It may be a classmate's.
        submission = replace(submission, platform=None, id="")
    id_ = submission.id if submission.platform == roster.platform else ""
    if people:
        note = say(
            "identity.may_be_by",
            "It may be by {people}.",
            people=listed(map(_who, people[:MOST_NAMED]), "or"),
        )
    else:
        note = say(
            "identity.matches_nobody", "It matches nobody in the {roster}.", roster=roster.title
        )
    return Student([submission], notes=[note, ADVICE], id=id_)


def _who(person: Person) -> str:
    return f"{person.name} ({person.id})"
