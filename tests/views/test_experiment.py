import pytest

from course_lib import InputError, Limits, UniformTree, experiment, iddfs


def deepen(d=2, prune="path"):
    result = iddfs(UniformTree(2, d), prune=prune, limits=Limits(visited=99))
    return f"<{result.stats.visited}> {1 / d}"


def parts(live):
    row, output = live.widget.children
    return *row.children[:-1], output


def test_a_control_reruns_the_function_and_limits_and_errors_show_in_place():
    slider, menu, output = parts(experiment(deepen, d=(0, 9), prune=["none", "path"]))
    assert (slider.value, menu.value) == (2, "path")
    assert "&lt;11&gt;" in output.value
    slider.value = 9
    assert "limit of 99 nodes" in output.value
    slider.value = 0
    assert "ZeroDivisionError" in output.value
    slider.value = 3
    assert "&lt;26&gt;" in output.value


def test_a_misspelt_control_is_named():
    with pytest.raises(InputError, match="no argument called `depth`"):
        experiment(deepen, depth=(0, 9))
