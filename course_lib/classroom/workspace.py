"""A learner's working folder: a copy of the course in which nothing is ever overwritten."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from ..checks.materials import course_files, course_folder
from ..core import say
from ..search import InputError
from .outputs import write

RECORD = ".search-course.json"
FORMAT = 1


@dataclass
class CopyResult:
    """What a copy did, as paths inside the working folder."""

    added: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def default_folder() -> Path:
    """The working folder that we are already inside, or else a new one called my-course."""
    here = Path.cwd()
    return next((f for f in (here, *here.parents) if (f / RECORD).is_file()), here / "my-course")


def copy_course(folder: Path) -> CopyResult:
    """Add the files that `folder` lacks, and list those that the course has since changed."""
    if (folder / "exercises").resolve() == course_folder("exercises"):
        raise InputError(
            say(
                "start.folder_has_originals",
                "That folder holds the course's originals, which an update would replace. Name "
                "another folder for your work, such as `my-course`.",
            )
        )
    editions, changes = _read_record(folder), CopyResult()
    for name, original in course_files().items():
        edition = _edition(original)
        if not (folder / name).exists():
            write(folder / name, original.read_bytes())
            editions[name] = edition
            changes.added.append(name)
        elif editions.setdefault(name, edition) != edition:
            changes.outdated.append(name)
    write(folder / RECORD, json.dumps({"format": FORMAT, "editions": editions}).encode())
    return changes


def _edition(file: Path) -> str:
    """A fingerprint of the words and code alone, since outputs change with every run."""
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".ipynb":
        text = json.dumps(["".join(cell["source"]) for cell in json.loads(text)["cells"]])
    return hashlib.sha256(text.encode()).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["editions"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}  # Without a record, only the news of later editions is lost.
