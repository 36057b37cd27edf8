"""Tells what kind of character one is, and which of them a reader counts as one."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

ICON = "\ufffc"
"""Stands for an icon in the text of a paragraph."""

_FIRST_EMOJI = "\U0001f000"
# Flags, Korean in parts, and the vowel that Thai and Lao write on the letter before.
_JOINS_WITHOUT_BEING_A_MARK = re.compile("[\U0001f1e6-\U0001f1ff\u1100-\u11ff\u0e33\u0eb3\uff9e\uff9f]")


def is_mark(character: str) -> bool:
    """Whether this only modifies or joins its neighbours, and takes no room of its own."""
    return unicodedata.category(character) in ("Mn", "Me", "Cf") or "\U0001f3fb" <= character <= "\U0001f3ff"


def is_invisible(character: str) -> bool:
    """Whether it needs no font."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f" or character >= "\U000e0000"


def estimated_width(character: str) -> float:
    """In ems. A browser takes the character from a font of its own, and squeezes the run if it must."""
    if is_mark(character):
        return 0
    if character >= _FIRST_EMOJI or unicodedata.category(character) == "So":
        return 1.25
    return 1.0 if unicodedata.east_asian_width(character) in ("W", "F") else 0.62


def clusters(text: str) -> Sequence[str]:
    """Characters as a reader counts them: with their accents, and joined emoji as one."""
    if text.isascii():
        return text
    # Unicode's rules are slow to apply, so they get only the stretches that need them.
    found: list[str] = []
    start = 0
    for index in range(1, len(text) + 1):
        if index == len(text) or not (_may_join(text[index]) or _may_join(text[index - 1])):
            found += _graphemes(text[start:index]) if index - start > 1 else text[start]
            start = index
    return found


@lru_cache(maxsize=8192)
def _may_join(character: str) -> bool:
    is_a_vowel_sign = unicodedata.category(character) == "Mc"
    return is_mark(character) or is_a_vowel_sign or bool(_JOINS_WITHOUT_BEING_A_MARK.match(character))


@lru_cache(maxsize=16384)
def _graphemes(text: str) -> tuple[str, ...]:
    from uniseg.graphemecluster import grapheme_clusters

    return tuple(grapheme_clusters(text))
