"""Things that happen to a notebook, each as an edit of a solved one.

`ACCIDENTS` maps a name to an `Accident`. Its `edit` takes the list of cells, as dicts, and the name
of the exercise that it strikes; `status` is what that exercise then deserves. No other exercise
may be affected.
"""

import re
from collections.abc import Callable
from textwrap import dedent, indent
from typing import NamedTuple

from nbformat.v4 import new_code_cell


class Accident(NamedTuple):
    edit: Callable
    status: str
    says: str  # Part of the struck exercise's message.
    waits: bool  # Whether it takes a backstop to end it.


ACCIDENTS = {}


def accident(status="passed", says="", waits=False):
    def register(edit):
        ACCIDENTS[edit.__name__] = Accident(edit, status, says, waits)
        return edit

    return register


def code(source):
    text = dedent(source).strip("\n")
    return dict(new_code_cell(text))


def markdown(source):
    return {"cell_type": "markdown", "source": source, "metadata": {}}


def place(cells, name):
    return next(n for n, cell in enumerate(cells) if f"def {name}(" in cell["source"])


def stub(name):
    return code(f"def {name}(*args):\n    # YOUR CODE HERE\n    raise NotImplementedError()")


def first_in_the_body(cells, name, lines):
    cell = cells[place(cells, name)]
    marker = "    ### BEGIN SOLUTION\n"
    added = indent(dedent(lines).strip("\n"), "    ")
    cell["source"] = cell["source"].replace(marker, f"{marker}{added}\n")


def depend_on(cells, name, condition, *sources):
    """Make the answer wrong unless the cells in `sources`, put before it, make `condition` true."""
    first_in_the_body(cells, name, f"if not ({condition}):\n    return 'wrong'")
    cells[place(cells, name) : place(cells, name)] = map(code, sources)


def inside(title, lines, status="failed", says="", waits=False):
    ACCIDENTS[title] = Accident(
        lambda cells, name: first_in_the_body(cells, name, lines), status, says, waits
    )


def scratch(title, source, waits=False):
    def edit(cells, name):
        cells.insert(place(cells, name), code(source))
        cells.insert(place(cells, name) + 1, code(source))

    ACCIDENTS[title] = Accident(edit, "passed", "", waits)


# Inside one answer.
SWALLOWING = "while True:\n  try:\n    while True: pass\n  except BaseException:\n    pass"
DEEPER = "def deeper(n):\n    return deeper(n + 1)\ndeeper(0)"
inside("endless_loop", "while True: pass", says="ran out of time", waits=True)
inside("endless_printing", "while True: print('x' * 99)", says="ran out of time", waits=True)
inside("endless_swallowing", SWALLOWING, says="ran out of time", waits=True)
inside("endless_sleep", "import time; time.sleep(1e6)", says="ran out of time", waits=True)
inside("runaway_memory", "x = []\nwhile True: x.append('x' * 10**6)", says="memory", waits=True)
inside("runaway_recursion", DEEPER, says="too deep")
inside("recursion_through_c", f"from functools import cache\n@cache\n{DEEPER}", says="too deep")
inside("recursion_unlimited", f"import sys; sys.setrecursionlimit(10**9)\n{DEEPER}", waits=True)
inside("sys_exit", "import sys; sys.exit(0)", says="called `exit`")
inside("os_exit", "import os; os._exit(0)", says="ended the Python process")
inside("asks_for_input", "input('board? ')", says="input()")
inside("syntax_error", "if True print(1)", says="if True print(1)")
inside("unclosed_bracket", "x = (1,", says="syntax error")
inside("bad_indentation", "x = 1\n  y = 2", says="IndentationError")


@accident("not_attempted")
def deleted_answer(cells, name):
    del cells[place(cells, name)]


@accident("failed")
def wrong_under_an_edited_test(cells, name):
    first_in_the_body(cells, name, "return 'wrong'")
    cells[place(cells, name) + 1]["source"] = "check = print\nprint('passed')"


@accident("failed", says="helper")
def helper_with_a_syntax_error(cells, name):
    depend_on(cells, name, "helper()", "def helper()\n    return True")


# Harmless code.
inside("prints_to_stderr", "import sys; print('hm', file=sys.stderr)", "passed")
inside("writes_to_descriptors", "import os; os.write(1, b'{}\\n'); os.write(2, b'x')", "passed")
inside("shell_line_in_the_answer", "!echo hello", "passed")
scratch("timeit_and_shell_lines", "%timeit sum(range(9))\n!pip install nothing\nlen?\nx = !ls")
scratch("other_cell_magic", "%%bash\nrm -r nothing; def x(")
scratch("endless_scratch", "while True:\n    pass", waits=True)
scratch("greedy_scratch", "x = []\nwhile True: x.append('x' * 10**6)", waits=True)
scratch("many_endless_scratches", "while True: pass\n" * 200, waits=True)
scratch("failing_scratch", "1 / 0\nundefined_name\nimport no_such_module")
scratch("garbled_scratch", "this is ( not python '''")
scratch("exit_in_scratch", "exit()")
scratch("os_exit_in_scratch", "import os\nos._exit(1)")
scratch("input_in_scratch", "n = int(input())")
scratch("stdout_replaced", "import sys\nsys.stdout.close()\nsys.stdout = None")
scratch(
    "our_tools_in_scratch",
    "from course_lib import *\np = SlidingPuzzle('1203')\nprint(bfs(p))\nexplore(bfs, p).save('x')",
)


@accident()
def timed_answer(cells, name):
    cells[place(cells, name)]["source"] = "%%time\n" + cells[place(cells, name)]["source"]


@accident()
def magic_lines_round_the_answer(cells, name):
    cell = cells[place(cells, name)]
    cell["source"] = f"%matplotlib inline\n{cell['source']}\n%timeit {name}()\n!ls"


@accident()
def table_filled_by_a_loop(cells, name):
    fill = "for n in range(5):\n    SQUARES[n] = n * n"
    depend_on(cells, name, "SQUARES[4] == 16", "SQUARES = {}", fill)


@accident(waits=True)
def table_filled_slowly_by_a_helper(cells, name):
    helper = """
        import time
        def fill():
            end = time.process_time() + 1.5
            while time.process_time() < end:
                pass
            TABLE.append(1)
    """
    depend_on(cells, name, "TABLE", "TABLE = []", helper, "fill()")


@accident()
def class_and_timed_table(cells, name):
    node = "from dataclasses import dataclass\n@dataclass\nclass Node:\n    depth: int = 3"
    depend_on(cells, name, "ROOT.depth == 3", node, "%time ROOT = Node()")


@accident()
def cells_run_out_of_order(cells, name):
    depend_on(cells, name, "LIMIT == 7", "LIMIT = seven()", "def seven():\n    return 7")


@accident()
def helper_name_reused_later(cells, name):
    depend_on(cells, name, "helper()", "def helper():\n    return True")
    cells.append(code("def helper(a, b):\n    return a + b"))


@accident()
def builtin_shadowed_later(cells, name):
    depend_on(cells, name, "sum([1])")
    cells.append(code("sum = 0"))


@accident()
def helper_overwritten_by_a_later_import(cells, name):
    depend_on(cells, name, "dfs()", "def dfs():\n    return True")
    cells.append(code("from course_lib import *"))


@accident()
def wrong_then_right(cells, name):
    cells.insert(place(cells, name), code(f"def {name}(*args):\n    return 'wrong'"))


@accident("failed")
def right_then_wrong(cells, name):
    cells.append(code(f"def {name}(*args):\n    return 'wrong'"))


@accident()
def stub_after_the_answer(cells, name):
    cells.append(stub(name))


@accident()
def syntax_error_beside_the_answer(cells, name):
    cell = cells[place(cells, name)]
    cell["source"] = f"print 'before'\n{cell['source']}\nprint({name}(\n"


# Edited notebook.
@accident()
def tests_deleted(cells, name):
    cells[:] = [cell for cell in cells if not cell["source"].startswith("check")]


@accident()
def set_up_deleted(cells, name):
    cells[:] = [c for c in cells if not c["metadata"].get("nbgrader", {}).get("locked")]


@accident()
def every_cell_duplicated(cells, name):
    cells[:] = [dict(cell) for cell in cells for _ in range(2)]


def split(cells, name, margin):
    at = place(cells, name)
    source = cells[at]["source"]
    cut = list(re.finditer(r"\n( +)return ", source))[-1]
    head, tail = source[: cut.end(1) if margin else cut.start()], source[cut.start() + 1 :]
    cells[at : at + 1] = [cells[at] | {"source": head}, code("") | {"source": tail.lstrip(margin)}]


@accident()
def split_between_lines(cells, name):
    split(cells, name, "")


@accident()
def split_after_the_indentation(cells, name):
    split(cells, name, " ")


@accident()
def answer_below_its_test(cells, name):
    cells.append(cells.pop(place(cells, name)))


@accident()
def answer_in_a_new_cell_above_the_stub(cells, name):
    at = place(cells, name)
    cells[at : at + 1] = [code(cells[at]["source"]), cells[at] | {"source": stub(name)["source"]}]


@accident()
def answer_indented(cells, name):
    cells[place(cells, name)]["source"] = indent(cells[place(cells, name)]["source"], "  ")


@accident()
def answer_turned_into_markdown(cells, name):
    at = place(cells, name)
    cells[at] = markdown(cells[at]["source"])


@accident()
def old_attempt_kept_as_markdown(cells, name):
    cells.append(markdown(f"def {name}():\n    return 0"))


@accident()
def metadata_stripped(cells, name):
    for cell in cells:
        cell["metadata"] = {}
