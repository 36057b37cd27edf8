"""Checks people's names. None may look like another person's, or like the table's own words in the log."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import count

from tuckbox.game.schema.model import MAX_SEATS
from tuckbox.table.model.refusal import Refused

_SEATS = [f"Seat {seat}" for seat in range(1, MAX_SEATS + 1)]
_RESERVED = ("The table", "The host", "Someone", *_SEATS)

# Unicode's default-ignorable code points, which the standard library does not list.
_IGNORABLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Letters and signs that are drawn as a gap: the Hangul fillers, an empty Braille cell, and a note with no head.
_GAPS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")
# Persian, the scripts of India, and emoji are spelled with the joiners, and some flags with the tags.
_SPELLING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def tidy_name(typed: str) -> str:
    """The name is on one line, without the control and direction characters."""
    kept = (c for c in typed if c.isspace() or _SPELLING.match(c) or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())


def require_honest(name: str, taken: Collection[str]) -> None:
    """The very same name as another's is let through, since it will get a number."""
    if not any(unicodedata.category(c)[0] in "LNPS" for c in _visible(name)):
        raise Refused("not_allowed", "That name is invisible. Type one with a letter or a symbol in it.")
    for reserved in _RESERVED:
        # A line of the log begins with a name, and one who plays several seats has the seat after it.
        word = re.escape(_words(reserved)).replace(r"\ ", " ?")
        if re.search(rf"{'(^| )' if reserved in _SEATS else '^'}{word}( |$)", _words(name)):
            raise Refused("not_allowed", f"The table itself says “{reserved}” in its log. Choose another name.")
    if name.casefold() not in map(str.casefold, taken) and (other := _lookalike(name, taken)):
        raise Refused("not_allowed", f"That looks too much like “{other}”, who is at this table. Choose another name.")


def numbered_apart(name: str, taken: Collection[str]) -> str:
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    used = {shape for other in taken for shape in _shapes(other)}
    return next(candidate for candidate in candidates if used.isdisjoint(_shapes(candidate)))


def _lookalike(name: str, taken: Collection[str]) -> str | None:
    return next((other for other in taken if _shapes(name) & _shapes(other)), None)


@lru_cache(maxsize=4096)
def _shapes(name: str) -> frozenset[str]:
    """Names that look alike share one of these. There are two, as a capital I is both an i and an l."""
    visible = _visible(name)
    return frozenset(_skeleton(each).replace(" ", "") for each in (visible, visible.casefold()))


@lru_cache(maxsize=64)
def _words(text: str) -> str:
    """This is coarser than a shape: accents and punctuation make no difference."""
    plain = "".join(c for c in _skeleton(_visible(text)) if unicodedata.category(c)[0] != "M")
    return " ".join(re.findall(r"[^\W_]+", plain.replace("i", "l")))


def _visible(name: str) -> str:
    return unicodedata.normalize("NFKD", _IGNORABLE.sub("", _GAPS.sub(" ", name)))


def _skeleton(text: str) -> str:
    return text.translate(_prototypes()).casefold().translate(_prototypes()).casefold()


@cache
def _prototypes() -> dict[int, str]:
    """Gives one spelling for each family of Unicode's confusable characters (Technical Standard 39)."""
    # Its tables take a while to read, and only a server needs them.
    from confusable_homoglyphs.confusables import confusables_data

    # It wraps right-to-left characters in direction marks.
    alike = {
        text.strip("\u200e"): [each["c"].strip("\u200e") for each in others]
        for text, others in confusables_data.items()
    }
    prototypes = {}
    for text, others in alike.items():
        # Each member lists only the head of its family, and the head lists them all.
        head = others[0] if len(others) == 1 else text
        family = [head, *alike[head]]
        if len(text) == 1:
            prototypes[ord(text)] = head if family[2:] else min(family, key=lambda each: (-len(each), each))
    return prototypes
