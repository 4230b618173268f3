import pytest

from course_lib.checks import setup_report as module


def test_a_working_installation_passes_and_shows_no_path(capsys):
    module.setup_report()
    text = capsys.readouterr().out
    assert text.count("\nok ") == 4
    assert text.endswith("All is well.\n")
    assert not {"/", "\\"} & set(text)


@pytest.mark.parametrize("folder", ["/home/a name/env/", "C:\\Users\\A Name\\env\\"])
def test_a_failure_is_named_without_its_folder_and_the_rest_go_on(folder, monkeypatch, capsys):
    def broken():
        raise ImportError(f"cannot load {folder}fast.so")

    monkeypatch.setattr(module, "TESTS", {"a": broken, "b": lambda: False, "c": lambda: True})
    monkeypatch.setattr(module, "PACKAGES", ("no-such-package",))
    module.setup_report()
    text = capsys.readouterr().out
    assert "no no-such-package" in text
    assert "FAILED  a: ImportError: cannot load …/fast.so\nFAILED  b: it gave" in text
    assert "ok      c\n\nSomething is wrong" in text
