"""The section of a lesson that a mistake names.

Its id is its number, such as "3.4", or a word after the chapter's number, such as "3.mistakes".
A teacher's check may give a heading instead.
"""

import re

from ..core import Message, Text, say

NUMBERED = re.compile(r"\d+\.\d+")
COMMON_MISTAKES = re.compile(r"\d+\.mistakes")


def section_name(section: str) -> Text:
    """Its number, or else its heading."""
    is_mistakes = COMMON_MISTAKES.fullmatch(section)
    return say("verdict.common_mistakes", "Common mistakes") if is_mistakes else section


def see_section(section: str) -> Message:
    """The sentence that sends a learner there.

    >>> str(see_section("3.4")), str(see_section("3.mistakes"))
    ('See section 3.4 of the lesson.', 'See “Common mistakes” in the lesson.')
    """
    if NUMBERED.fullmatch(section):
        return say("verdict.see_section", "See section {number} of the lesson.", number=section)
    return say(
        "verdict.see_heading", "See “{heading}” in the lesson.", heading=section_name(section)
    )
