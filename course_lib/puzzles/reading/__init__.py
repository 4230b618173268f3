"""Files of boards and fractions, as people type and save them.

Each reader checks the whole text, and gives each item with the number of its first line.
"""

from .fractions import read_fractions
from .knights import KNIGHTS_LIMIT, read_knight_boards
from .lines import at_line
from .tiles import LARGEST_SIDE, Written, read_tile_boards, size_of

__all__ = [
    "KNIGHTS_LIMIT",
    "LARGEST_SIDE",
    "Written",
    "at_line",
    "read_fractions",
    "read_knight_boards",
    "read_tile_boards",
    "size_of",
]
