"""Timing whole commands, building the C++ yardsticks, and printing the tables."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryFile
from typing import NamedTuple

COURSE = [sys.executable, "-m", "course_lib"]
RATIO_HEADER = ("work", "ours", "compared with", "ratio")
# A child's peak memory starts from its parent's, so a small process starts each command.
STOPWATCH = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
cpu_seconds = usage.ru_utime + usage.ru_stime
print(time.perf_counter() - began, cpu_seconds, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str

    @property
    def numbers(self):
        return list(map(int, self.output.split()))


def run(command, text="", repeats=1, **environment):
    """The run with the median wall time. Memory is the peak resident size (POSIX only)."""
    return median_low(_run_once(command, text, environment) for _ in range(repeats))


def _run_once(command, text, environment):
    with TemporaryFile("w+") as stdin, TemporaryFile("w+") as stdout:
        stdin.write(text)
        stdin.seek(0)
        report = subprocess.run(
            [sys.executable, "-S", "-c", STOPWATCH, *command],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | environment,
        )
        assert report.returncode == 0, f"{command} failed: {report.stderr}"
        seconds, cpu_seconds, peak = map(float, report.stderr.split()[-3:])
        stdout.seek(0)
        unit = 1 if sys.platform == "darwin" else 1024
        return Run(seconds, cpu_seconds, peak * unit / 1e6, stdout.read())


def yardstick(name, folder, *flags):
    """Compile one of the C++ programs as a judge would, with -O2."""
    source = Path(__file__).parent / "yardsticks" / f"{name}.cpp"
    program = Path(folder) / "".join([name, *flags])
    compiler = [os.environ.get("CXX", "g++"), "-O2", "-std=c++17", *flags]
    subprocess.check_call([*compiler, source, "-o", program])
    return [program]


def header(*titles):
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def ratio_row(work, ours, theirs, note=""):
    row(work, f"{ours:.3f} s", f"{theirs:.3f} s{note}", f"{theirs / ours:.1f}×")
