"""argparse's own words, and the help of the commands, in another language."""

import argparse

import pytest

from course_lib.cli import main
from tests.pseudo import english_in

# Names that are typed: commands, options' values, and `int`.
NAMES = """search course start check solve stress assign grade sample site
files folders sections canvas moodle int"""


@pytest.mark.parametrize(
    ("words", "status"),
    [
        *(
            (f"{name} --help", 0)
            for name in ("", "start", "check", "assign", "grade", "sample", "site")
        ),
        ("", 2),
        ("ξ", 2),
        ("grade", 2),
        ("grade 3 ξ --out", 2),
        ("grade 3 ξ --out ξ --due ξ", 2),
        ("grade 3 ξ --out ξ --encoding ξ", 2),
        ("grade 3 ξ --out ξ --layout ξ", 2),
        ("grade 3 ξ --out ξ --again=1", 2),
        ("assign --n", 2),
        ("site ξ", 2),
        ("start --port ξ", 2),
    ],
)
def test_help_and_bad_usage(pseudo, capsys, monkeypatch, words, status):
    monkeypatch.setenv("COLUMNS", "500")  # No option is broken across lines.
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    said = "".join(capsys.readouterr())
    assert (stop.value.code, said[:6]) == (status, "θσαγε:")
    assert english_in(said, NAMES) == []


def test_another_programs_parser_keeps_its_words(pseudo):
    with pytest.raises(SystemExit):
        main([])
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")
