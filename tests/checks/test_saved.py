"""`check_saved` scores the right file, out of what was set."""

import nbformat

from course_lib import check_saved

NAME = "03_ida_star.ipynb"
RIGHT = "def predict_thresholds():\n    return dict(map=[4, 5, 8, 9, 11], tiles=range(7, 16, 2))\n"


def test_the_saved_file_may_import_a_module_and_is_told_to_hand_it_in(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("TILES = range(7, 16, 2)")
    source = "import math, mine\n" + RIGHT.replace("range(7, 16, 2)", "mine.TILES")
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), tmp_path / NAME
    )
    check_saved(tmp_path / NAME)
    out = capsys.readouterr().out
    assert out.startswith("3 of 3 points")
    assert "It imports mine.py, which you must hand in" in out
