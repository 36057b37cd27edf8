"""Finds the cards in JSON, however they are nested, and makes a flat row of each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tuckbox.exchange.importers.files.source_files import MAX_NESTING
from tuckbox.sheets.vocabulary import part_of

Record = dict[str, Any]

_HOLDS_CARDS = re.compile(r"(?i).*(cards|cartes|karten|cartas)|card_?list|deck|tokens|mainboard|sideboard|items|data")
_HOLDS_OTHERS = re.compile(
    r"(?i)_?(meta(data)?|info|links|sets|packs|cycles|factions|sides|(sub)?types|keywords|rarities|formats|package(-lock)?"
    r"|.*schema|[tj]sconfig)"
)
_OF_A_GROUP = re.compile(r"(?i)(\w+_)?(name|title|label|id|code|slug|description|colou?r|icon|official|version|author)")
_PARTS_OF_A_CARD = re.compile(
    r"(?i).*(abilities|attacks|effects|moves|powers|skills|actions|faces|sides|costs?|stats|traits|tags|types|keywords"
    r"|rules|rulings|texts?|options|choices|answers|printings|sets|images|translations|related.*|linked.*|other.*)"
)
_FRONTS = ("front", "attributes", "fields", "properties", "node", "card", "data")
_FACES = ("card_faces", "faces")
kind_of = lru_cache(maxsize=4096)(part_of)
"""Every card asks about the same few keys."""


class TooDeep(Exception):
    pass


def holds_other_things(name: str) -> bool:
    """Whether a key or a file's name is one for what a catalogue has besides its cards."""
    return _HOLDS_OTHERS.fullmatch(name) is not None


def lists_in(document: Any, is_one_of_many: bool) -> Iterator[tuple[str, list[Any]]]:
    """Each collection that may be of cards, with the key that it is under."""
    if isinstance(document, dict) and _has_a_name(document) and not _inner_lists(document):
        others = [each for each in document.values() if isinstance(each, list | dict) and len(each) > 1]
        if is_one_of_many or not any(all(map(_has_a_name, _values(each))) for each in others):
            yield "", [document]
            return
    yield from _search(document, "", 0)


def _search(node: Any, key: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    if depth > MAX_NESTING:
        raise TooDeep
    if not isinstance(node, dict | list) or not node:
        return
    members = _values(node)
    records = [each for each in members if isinstance(each, dict) and not _inner_lists(each)]
    is_named_for_cards = key.casefold().endswith("cards")
    if isinstance(node, list):
        is_text = all(isinstance(each, str) for each in members) and (is_named_for_cards or not depth)
        if is_text or any(_has_a_name(each) or is_named_for_cards or _is_flat(each) for each in records):
            yield key, [{"name": each} for each in members] if is_text else members
            return
    elif len(records) > len(members) / 2 and _are_keyed_cards(node, records):
        yield key, [_keyed(name, each) for name, each in node.items()]
        return
    for name, inner in node.items() if isinstance(node, dict) else ((key, each) for each in node):
        yield from _search(inner, name, depth + 1)


def _are_keyed_cards(node: Record, records: list[Record]) -> bool:
    are_cards = all(_has_a_name(each) or _is_flat(each) for each in records)
    return are_cards and not _inner_lists(node) and not any(map(holds_other_things, node))


def _values(node: list[Any] | Record) -> list[Any]:
    return list(node.values()) if isinstance(node, dict) else node


def _keyed(key: str, record: Any) -> Any:
    return {"id" if _has_a_name(record) else "name": key, **record} if isinstance(record, dict) else record


def _inner_lists(record: Record) -> bool:
    """Whether it is a set or a deck, which has a name as a card does."""
    return _is_only_a_group(record) or any(
        _HOLDS_CARDS.fullmatch(key) and not re.match(r"(?i)related|linked|other", key) and _are_records(value)
        for key, value in record.items()
        if isinstance(value, list | dict)
    )


def _is_only_a_group(record: Record) -> bool:
    """A faction with its `units`, say: it has lists of what could be cards, and no more of its own than a name."""
    lists = [key for key, value in record.items() if isinstance(value, list)]
    if not lists or not all(isinstance(value, list) or _OF_A_GROUP.fullmatch(key) for key, value in record.items()):
        return False
    members = [each for key in lists if not _PARTS_OF_A_CARD.fullmatch(key) for each in record[key]]
    return bool(members) and all(isinstance(each, dict) and (_has_a_name(each) or "text" in each) for each in members)


def _are_records(node: list[Any] | Record) -> bool:
    members = _values(node)
    return sum(isinstance(each, dict | list) for each in members) > len(members) / 2


def _is_flat(record: Record) -> bool:
    return bool(record) and not any(isinstance(each, list | dict) and _are_records(each) for each in record.values())


def _has_a_name(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    parts = (record, *(record[key] for key in _FRONTS if isinstance(record.get(key), dict)))
    return any(_is_a_name(key, value) for part in parts for key, value in part.items())


def _is_a_name(key: str, value: Any) -> bool:
    is_text = isinstance(value, str | int) or (isinstance(value, dict) and "en" in value)
    return is_text and kind_of(key) == "name"


def flattened(record: Record) -> dict[str, str]:
    """The front's fields are the card's own, and those of its back start with `back`."""
    faces: list[Any] = next((record[key] for key in _FACES if isinstance(record.get(key), list)), [])
    sides = {side: face for side, face in zip(("front", "back"), faces, strict=False) if isinstance(face, dict)}
    row: dict[str, str] = {}
    for key, text in _fields(
        {key: value for key, value in record.items() if not sides or key not in _FACES} | sides, "", 0
    ):
        if text and key not in row:
            row[key] = text
    return row


def _fields(record: Record, prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in sorted(record.items(), key=lambda item: isinstance(item[1], dict)):
        if isinstance(value, dict) and "en" not in value and depth < 3:
            is_its_own = not prefix and key in (*_FRONTS, "stats")
            yield from _fields(value, "" if is_its_own else f"{prefix}{key} ", depth + 1)
        else:
            yield " ".join(f"{prefix}{key}".split())[:100] or "field", _text(value, depth)


def _text(value: Any, depth: int) -> str:
    if depth > MAX_NESTING:
        raise TooDeep
    if isinstance(value, dict):
        parts = [value["en"]] if "en" in value else value.values()
        return " · ".join(filter(None, (_text(each, depth + 1) for each in parts)))
    if isinstance(value, list):
        texts = list(filter(None, (_text(each, depth + 1) for each in value)))
        return ("\n" if any(len(text) > 30 for text in texts) else ", ").join(texts)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value).strip()
