import csv
import os
import sysconfig
from pathlib import Path

import pytest
from hypothesis import settings

from course_lib.core.language import FOLDER, LANGUAGE
from tools.messages import PSEUDO, write_catalogues

# nbgrader runs its helper programs by name, and this environment may not have been activated.
os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])

# An exception in a check raises, here and in every process that a test starts.
os.environ["SEARCH_COURSE_STRICT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_data():
    """Other people's test files, which are read where they lie and never copied in."""
    folder = Path(os.environ.get("SEARCH_COURSE_PUBLIC_DATA", ""))
    if not (folder / "korf100.tsv").is_file():
        pytest.skip("SEARCH_COURSE_PUBLIC_DATA does not name a folder of public test files")
    return folder


@pytest.fixture(scope="session")
def known_answers():
    """Reads a table in tests/data as a list of dicts."""

    def read(name):
        text = (Path(__file__).parent / "data" / name).read_text(encoding="utf-8")
        return list(csv.DictReader(text.splitlines(), delimiter="\t"))

    return read


@pytest.fixture(scope="session")
def pseudo_catalogue(tmp_path_factory):
    write_catalogues(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def pseudo(pseudo_catalogue, monkeypatch):
    """Shows every message in Greek letters, here and in any process that is started."""
    monkeypatch.setenv(FOLDER, str(pseudo_catalogue))
    monkeypatch.setenv(LANGUAGE, PSEUDO)
