"""The search algorithms. They know no puzzle and draw nothing."""

from .best_first import astar, greedy, uniform_cost
from .bidirectional import bidirectional_bfs
from .breadth_first import bfs, layers
from .depth_first import depth_limited, dfs
from .errors import CutOff, InputError, SearchLimit
from .ida import ida_star
from .iterative_deepening import iddfs
from .listings import shown_as
from .meter import Limits, Meter
from .path import Prune
from .problem import Heuristic, Picture, Problem, ReversibleProblem, zero
from .result import Result, Stats
from .runs import FrontierRun, PathRun

__all__ = [
    "CutOff",
    "FrontierRun",
    "Heuristic",
    "InputError",
    "Limits",
    "Meter",
    "PathRun",
    "Picture",
    "Problem",
    "Prune",
    "Result",
    "ReversibleProblem",
    "SearchLimit",
    "Stats",
    "astar",
    "bfs",
    "bidirectional_bfs",
    "depth_limited",
    "dfs",
    "greedy",
    "ida_star",
    "iddfs",
    "layers",
    "shown_as",
    "uniform_cost",
    "zero",
]
