"""New Python environments, which cannot see the checkout."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import nbformat
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def uv(*arguments):
    command = [sys.executable, "-m", "uv", "--quiet", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def dependencies(**machine):
    """What the course asks for where these environment markers hold."""
    wanted = [(line.partition(";")[0], Requirement(line)) for line in PROJECT["dependencies"]]
    return [line for line, need in wanted if not need.marker or need.marker.evaluate(machine)]


class Environment:
    def __init__(self, folder, *packages):
        self.folder = folder
        uv("venv", "--python", sys.executable, folder)
        self.install(*packages)

    def install(self, *arguments):
        uv("pip", "install", "--python", self.folder, *arguments)

    def versions(self):
        return set(uv("pip", "freeze", "--python", self.folder).splitlines())

    def run(self, program, *arguments, cwd, status=0, text=None):
        command = [self.folder / ("Scripts" if os.name == "nt" else "bin") / program, *arguments]
        done = subprocess.run(command, cwd=cwd, input=text, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def execute(self, file):
        """Run all of a notebook on this environment's kernel, and return it."""
        self.run("jupyter-execute", "--inplace", file.name, cwd=file.parent)
        return nbformat.read(file, 4)


def outputs(notebook, kind):
    found = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return [output for output in found if output.output_type == kind]
