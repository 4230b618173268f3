import yaml

from tests.install.environments import PROJECT, ROOT, dependencies


def test_environment_file_agrees_with_pyproject():
    environment = yaml.safe_load((ROOT / "environment.yml").read_bytes())
    # conda needs none of the bounds that keep pip to wheels on other machines.
    wanted = dependencies(sys_platform="linux", platform_machine="x86_64")
    # conda-forge's plain "matplotlib" also brings Qt.
    packages = [line.replace("matplotlib", "matplotlib-base") for line in wanted]
    python = "python" + PROJECT["requires-python"]
    assert environment["dependencies"] == [python, *packages, "pip", {"pip": ["."]}]
    assert environment["channels"] == ["conda-forge", "nodefaults"]
