"""Stress testing: run a solver against a reference until they disagree, then shrink the case."""

from .functions import stress, walked_back
from .hunt import Counterexample, Report

__all__ = ["Counterexample", "Report", "stress", "walked_back"]
