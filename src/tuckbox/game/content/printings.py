"""Tells a card's name in a deck list from the codes and tags that say which printing of it is meant."""

import re
from collections import defaultdict
from collections.abc import Iterable

_NUMBER = r"(?=\S{0,7}[0-9])\S{1,9}"
# Alone in its brackets, a word is a code only in capitals or with a digit: `(Used)` is part of a name.
_CODE = r"(?:[A-Z]{2,6}|(?=\w{0,5}[0-9])\w{2,6})"
_CERTAIN = (
    rf"^\[(?:{_CODE}(?::\w*)?)?\]\s*",
    rf"\s+[(\[]\w{{2,6}}[)\]]\s+{_NUMBER}$",
    rf"\s+(?:<[^<>]{{1,40}}>\s+)?\[{_CODE}(?::\S{{1,9}})?\]$",
    r"(?<=\S)\|\w{2,6}(?:\|\w{1,4})?$",
)
# These have the shape of `Wizard (Level 2)`, `Sword (II)` and `Droid MK2 4` too.
_DOUBTFUL = (
    rf"\s+\({_CODE}\)$",
    r"\s+\([^()]+ #?\w*[0-9]\w*\)$",
    r"\s+(?:[A-Z][A-Z0-9]{2}|PR-[A-Z]{2,3}|(?<=Energy )Energy) [A-Z]{0,4}[0-9]{1,3}[a-z]?(?: PH)?$",
)
_IS_CERTAIN = re.compile("|".join(_CERTAIN))
_PRINTING = re.compile("|".join((*_CERTAIN, *_DOUBTFUL)))
_MARKS = re.compile(r"(?:\s+\*\w{1,4}\*)*(?P<tags>\s+#!?[^\W\d][^()]*)?$")
_SMALL_CODE = re.compile(r"\s+[(\[][a-z]{3}[)\]]$")


def without_printing(text: str) -> tuple[str, str]:
    """A card's name, and what follows or leads it to say which edition it is. Its owner's tags are in neither."""
    bare, finish = _without_marks(text)
    return _PRINTING.sub("", bare), " ".join(" ".join([*_PRINTING.findall(bare), finish]).split())


def spellings_of(text: str) -> tuple[str, ...]:
    """What a catalogue may call this card, the most exact first."""
    name = without_printing(text)[0]
    unpadded = name.lstrip("0") if name.isdigit() else name
    return text, _without_marks(text)[0], name, name.partition(" // ")[0], unpadded, _SMALL_CODE.sub("", name)


def whole_names(texts: Iterable[str]) -> dict[str, str]:
    """The names of those that only a doubtful code tells from another card of the list, and so keep it."""
    bare = {text: _without_marks(text)[0] for text in texts}
    doubtful = {text: name for text, name in bare.items() if not _IS_CERTAIN.search(name)}
    namesakes = defaultdict[str, set[str]](set)
    for name in doubtful.values():
        namesakes[_PRINTING.sub("", name).casefold()].add(name.casefold())
    return {
        text: name
        for text, name in doubtful.items()
        if (short := _PRINTING.sub("", name)) != name and len(namesakes[short.casefold()]) > 1
    }


def _without_marks(text: str) -> tuple[str, str]:
    """Apart from marks such as `*F*` for foil, which come second, and from tags such as `#Ramp`."""
    marks = _MARKS.search(text)
    return (text[: marks.start()], marks[0].removesuffix(marks["tags"] or "")) if marks else (text, "")
