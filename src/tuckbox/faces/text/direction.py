"""Works out which way each character of a paragraph runs, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

_MAY_RUN_LEFT = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
# The library knows embeddings and not isolates, which differ only in how they affect their neighbours.
_WITHOUT_ISOLATES = str.maketrans("\u2066\u2067\u2068\u2069", "\u202a\u202b\u200b\u202c")
_OPENING = {")": "(", "]": "[", "}": "{", "）": "（"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def levels_of(text: str) -> tuple[int, Sequence[int]]:
    """That of the paragraph, and of each character unless all are 0. An odd level runs from right to left."""
    return _resolved(text) if _MAY_RUN_LEFT.search(text) else (0, ())


def from_the_left(levels: Sequence[int]) -> list[int]:
    """The places of a line's runs, in the order in which they are seen."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order


@lru_cache(maxsize=2048)
def _resolved(text: str) -> tuple[int, Sequence[int]]:
    """The library's one function gives reordered text. Lines are not broken yet, so its steps are taken one by one."""
    from bidi import algorithm

    steps: Any = algorithm
    text = "".join(each if unicodedata.bidirectional(each) else "*" for each in text.translate(_WITHOUT_ISOLATES))
    storage, base = steps.get_empty_storage(), steps.get_base_level(text)
    storage.update(base_level=base, base_dir="LR"[base])
    steps.get_embedding_levels(text, storage)
    every = list(storage["chars"])
    steps.explicit_embed_and_overrides(storage)
    steps.resolve_weak_types(storage)
    _pair_brackets(storage["chars"])
    steps.resolve_neutral_types(storage, False)
    steps.resolve_implicit_levels(storage, False)
    kept, levels = set(map(id, storage["chars"])), [base]
    for each in every:
        levels.append(each["level"] if id(each) in kept else levels[-1])
    return base, tuple(levels[1:])


def _pair_brackets(characters: list[dict[str, Any]]) -> None:
    """Both of a pair run the same way. This is the algorithm's rule N0, which the library lacks."""
    unclosed: list[int] = []
    pairs = []
    for index, each in enumerate(characters):
        if each["ch"] in _OPENING.values() and len(unclosed) < 63:
            unclosed.append(index)
        elif unclosed and characters[unclosed[-1]]["ch"] == _OPENING.get(each["ch"]):
            pairs.append((unclosed.pop(), index))
    for first, last in sorted(pairs):
        around = "LR"[characters[first]["level"] % 2]
        if inside := {_STRONG[each["type"]] for each in characters[first:last] if each["type"] in _STRONG}:
            before = (_STRONG.get(characters[index]["type"]) for index in reversed(range(first)))
            way = around if around in inside else next(filter(None, before), around)
            characters[first]["type"] = characters[last]["type"] = way
