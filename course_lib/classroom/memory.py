"""What a results folder keeps from one run to the next: its options, and whom each name meant."""

import json
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import datetime
from pathlib import Path
from shlex import quote
from typing import Self

from ..core import Message, say
from ..search import InputError
from .identity.layouts import Layout
from .identity.references import References
from .outputs import STATE, write

FILE = "memory.json"
FORMAT = 2  # A folder of format 1 has no such file; first_format.py reads what it does have.


@dataclass(frozen=True)
class Settings:
    """The options that say how to read a class, and so must not change by being left out."""

    gradebook: Path | None = None
    column: str | None = None
    due: datetime | None = None
    layout: Layout | None = None
    encoding: str | None = None

    def given(self) -> dict[str, object]:
        return {f.name: value for f in fields(self) if (value := getattr(self, f.name))}


@dataclass
class Memory:
    settings: Settings = Settings()  # Its gradebook is our own copy.
    gradebook_from: str = ""  # where that was copied from
    references: References = field(default_factory=References)

    @classmethod
    def load(cls, out: Path) -> Self | None:
        path = out / STATE / FILE
        if not path.exists():
            return None
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] <= FORMAT:
                options = stored["settings"]
                gradebook, due = options.pop("gradebook"), options.pop("due")
                settings = Settings(
                    gradebook=gradebook and path.with_name(gradebook),
                    due=due and datetime.fromisoformat(due),
                    **options,
                )
                references = References.from_dict(stored["references"])
                return cls(settings, stored["gradebook_from"], references)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(
                say(
                    "grade.damaged_memory",
                    "{path} is damaged. Delete it, and give the options of the last run again.",
                    path=path,
                )
            ) from error
        raise InputError(
            say(
                "classroom.later_release",
                "{path} was written by a later release. Upgrade `search-course`.",
                path=path,
            )
        )

    def completed(self, asked: Settings) -> tuple[Settings, list[Message]]:
        """The options for this run, and what to say about those that were not given."""
        kept = {k: v for k, v in self.settings.given().items() if k not in asked.given()}
        shown = kept | {"gradebook": self.gradebook_from} if "gradebook" in kept else kept
        options = " ".join(f"--{name} {quote(str(value))}" for name, value in shown.items())
        reused = say(
            "grade.options_reused",
            "As in the last run: {options}. Add --forget to run without these options.",
            options=options,
        )
        notices = [reused] if kept else []
        copy, original = self.settings.gradebook, Path(self.gradebook_from)
        if "gradebook" in kept and copy and _differ(copy, original):
            notices.append(
                say(
                    "grade.gradebook_changed",
                    "{path} has changed, and the copy from the last run was used. To use the new "
                    "one, give --gradebook again.",
                    path=original,
                )
            )
        return replace(asked, **kept), notices  # type: ignore[arg-type]

    def keep(self, settings: Settings, references: References, out: Path) -> None:
        """Write what the next run is to remember."""
        state, gradebook, copy = out / STATE, settings.gradebook, None
        source = self.gradebook_from
        if gradebook:
            write(copy := state / f"gradebook{gradebook.suffix}", gradebook.read_bytes(), 0o600)
            source = source if gradebook == self.settings.gradebook else str(gradebook.resolve())
        due = settings.due and settings.due.isoformat()
        stored = {
            "format": FORMAT,
            "settings": asdict(settings) | {"gradebook": copy and copy.name, "due": due},
            "gradebook_from": source,
            "references": asdict(references),
        }
        write(state / FILE, json.dumps(stored).encode(), mode=0o600)
        for old in state.glob("gradebook*"):
            if old != copy:
                old.unlink()


def _differ(copy: Path, original: Path) -> bool:
    return copy.is_file() and original.is_file() and copy.read_bytes() != original.read_bytes()
