"""`check_saved`: the score of the notebook that the learner has saved."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ..core import Message, listed, say, sentences
from ..search import InputError
from ..search.progress import is_in_a_notebook
from .catalogue import FOLDER_BESIDE_A_NOTEBOOK, Catalogue
from .engine import check_submission
from .notebook import learners_seed, show
from .reading.notebook_file import read_cells
from .reading.set_work import SetWork, set_work
from .reading.submission import Submission, read_submission
from .running_notebook import running_notebook
from .showing import report
from .verdict import Verdict


def check_saved(file: str | Path) -> None:
    """Score a saved notebook in a fresh process, as a grader will. Save it first.

    The name that this notebook was given out with means this notebook, even after a rename.
    Any other name or path means that file.
    """
    if "NBGRADER_EXECUTION" in os.environ:  # nbgrader has just run every check itself.
        return
    path, notes = _choose(str(file))
    if not path.is_file():
        missing = say(
            "saved.no_file",
            "There is no {file} in {folder}. If you renamed this notebook, put its new name in "
            "`check_saved`. On Colab, download it and upload it to Files first.",
            file=path.name,
            folder=str(path.resolve().parent),
        )
        print(missing, *notes, sep="\n")
        return
    submission = read_submission(path)
    verdicts, left_out = _score(submission, set_work(read_cells(path)), Catalogue.near(path.parent))
    notes += left_out
    saved = time.localtime(path.stat().st_mtime)
    heading = say(
        "saved.heading",
        "This is {file} as it was saved at {time} on {date}.",
        file=path.name,
        time=time.strftime("%H:%M:%S", saved),
        date=time.strftime("%Y-%m-%d", saved),
    )
    if needed := submission.local_imports():
        notes.append(
            say(
                "saved.imports",
                "It imports {files}, which you must hand in with it.",
                files=listed(needed),
            )
        )
    width = max((len(verdict.id) for verdict in verdicts), default=0)
    rows = [report.score_line(verdict, width) for verdict in verdicts]
    text = "\n".join(map(str, [sentences(report.total_sentence(verdicts), heading), *notes, *rows]))
    if is_in_a_notebook():
        show(report.scores_html(verdicts, heading, notes), text)
    else:
        print(text)


def _choose(file: str) -> tuple[Path, list[Message]]:
    """The file to score, and a note on each other file that the learner may have meant."""
    named, running = Path(file), running_notebook()
    means_this_notebook = running and file in (running.path.name, _given_name(running.path))
    path = running.path if running and means_this_notebook else named
    if running and running.is_certain:
        others = [named, running.path]
    else:
        others = [named, *_answered_copies(path.parent, _given_name(path) or named.name)]
    unscored = {other.resolve() for other in others if other.is_file()} - {path.resolve()}
    return path, [
        say(
            "saved.another_file",
            "`{file}` is another file, and is not scored here. To score it, run `{call}`.",
            file=other.name,
            call=f'check_saved("{_way_to(other)}")',
        )
        for other in sorted(unscored)
    ]


def _given_name(path: Path) -> str:
    with suppress(OSError, InputError):
        return set_work(read_cells(path)).file
    return ""


def _answered_copies(folder: Path, given_name: str) -> Iterator[Path]:
    for path in folder.glob("*.ipynb"):
        if _given_name(path) == given_name:
            exercises = set_work(read_cells(path)).exercises or Catalogue.near(folder)
            if read_submission(path).attempted(exercises):
                yield path


def _way_to(path: Path) -> str:
    """A path that cannot be taken for the name that this notebook was given out with."""
    return f"./{path.name}" if path.parent == Path.cwd().resolve() else path.as_posix()


def _score(
    submission: Submission, work: SetWork, near: Catalogue
) -> tuple[list[Verdict], list[Message]]:
    """The verdicts on what was set, and a note on whatever they leave out."""
    found, notes = submission.found(near), []
    if not work.exercises:
        notes.append(
            say(
                "saved.nothing_set",
                "The file does not say which exercises were assigned, "
                "so this counts all that it holds.",
            )
        )
    elif extra := [name for name in found if name not in work.exercises]:
        notes.append(
            say("saved.not_set", "Not assigned, so not counted: {names}.", names=_listed(extra))
        )
    if work.private:
        notes.append(
            say(
                "saved.private",
                "Checked after you hand in, so not counted here: {names}.",
                names=_listed(work.private),
            )
        )
    names = [name for name in work.exercises or found if name not in work.private]
    # A check that another assignment left in the folder must not stand in for one of ours.
    ours, teachers = Catalogue(), {name for name in near if not near.lesson(name)}
    wanted = teachers if work.teachers is None else set(work.teachers)
    groups = {
        ours: [name for name in names if name not in wanted and name in ours],
        near: [name for name in names if name in wanted and name in teachers],
    }
    verdicts = {
        verdict.id: verdict
        for catalogue, group in groups.items()
        for verdict in check_submission(submission, group, catalogue, learners_seed())
    }
    if unchecked := [name for name in names if name not in verdicts]:
        notes.append(
            say(
                "saved.check_missing",
                "The check is missing, so not counted here: {names}. Put your teacher's "
                "`{folder}` folder beside this notebook, or update the course.",
                names=_listed(unchecked),
                folder=FOLDER_BESIDE_A_NOTEBOOK,
            )
        )
    return [verdicts[name] for name in names if name in verdicts], notes


def _listed(names: Iterable[str]) -> Message:
    return listed((f"`{name}`" for name in names), "commas")
