"""Finds where a line may break, other than at a space."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate

from tuckbox.faces.text.characters import clusters

# Narrower than Unicode's rules, which would part `+1/-1`, `1–3` and an icon from its number.
_AFTER_DASH = re.compile(r"[-–—/](?<=[^\W\d]{2}.)(?=[^\W\d]{2})")
_OTHER_SCRIPT = re.compile("[\u0590-\u1cff\u200b\u2e80-\ufaff\ufb1d-\ufffb\U00010000-\U0010ffff]")
_WORD = re.compile(r"\S+")
_THAI = re.compile("[\u0e01-\u0e3a\u0e40-\u0e4e]+")
_INSIDE_A_THAI_SYLLABLE = re.compile("[เแโใไ].|.[ะาๅๆฯ]")
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)

_examples: dict[tuple[object, ...], str] = {}


def breaks_in(paragraph: str) -> set[int]:
    """The places of the characters that may start a line."""
    found = {dash.end() for dash in _AFTER_DASH.finditer(paragraph)}
    if _OTHER_SCRIPT.search(paragraph):
        for word in _WORD.finditer(paragraph):
            if _OTHER_SCRIPT.search(word[0]):
                found.update(word.start() + place for place in _breaks_in_word(word[0]))
    return found


@lru_cache(maxsize=4096)
def _breaks_in_word(word: str) -> tuple[int, ...]:
    letters = clusters(word)
    kinds, thai = "".join(_example_of(letter[0]) for letter in letters), set(_between_thai_words(word))
    return tuple(
        place
        for index, place in enumerate(accumulate(map(len, letters[:-1])), 1)
        if place in thai or _may_break(kinds[max(index - 2, 0) : index], kinds[index : index + 2])
    )


@lru_cache(maxsize=16384)
def _example_of(character: str) -> str:
    """One character for all that the rules treat alike. The rules are slow, and this lets their answers be kept."""
    from uniseg.linebreak import line_break

    if ord(character) in _FLAG_LETTERS:
        return _example_of("🎲")
    kind = line_break(character), unicodedata.east_asian_width(character), unicodedata.category(character)
    return _examples.setdefault(kind, character)


@lru_cache(maxsize=16384)
def _may_break(before: str, after: str) -> bool:
    from uniseg.linebreak import line_break_boundaries

    return len(before) in line_break_boundaries(before + after)


def _between_thai_words(text: str) -> Iterator[int]:
    """Thai has no spaces between its words, and Unicode's rules leave finding them to others."""
    for run in _THAI.finditer(text):
        for place in accumulate(map(len, _thai_words()(run[0])[:-1]), initial=run.start()):
            if place > run.start() and not _INSIDE_A_THAI_SYLLABLE.match(text, place - 1):
                yield place


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
