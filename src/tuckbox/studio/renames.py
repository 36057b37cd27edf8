"""A name that is changed in one of a game's files is followed in the other.

Deck formats name the spaces of `game.yaml`, and its steps name the counters of the card schema.
"""

import copy
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec import Struct

from tuckbox.studio.bench.references import Entry, all_spaces, all_steps, entries_of, names_of
from tuckbox.studio.gamefile import Settings

Pairs = Sequence[tuple[str, str]]
"""Each old name with its new one, in the order of the changes. Any may have been undone since."""


class Renames(Struct, frozen=True):
    spaces: tuple[tuple[str, str], ...] = ()
    counters: tuple[tuple[str, str], ...] = ()


def formats_following(formats: Any, saved: Settings, settings: Settings, renames: Pairs) -> Any:
    formats = copy.deepcopy(formats)
    sections = (section for each in entries_of(formats) for section in entries_of(each.get("sections")))
    _follow(sections, "space", renames, _space_names(saved), _space_names(settings))
    return formats


def settings_following(settings: Settings, saved: object, counters: object, renames: Pairs) -> Settings:
    settings = copy.deepcopy(settings)
    adjustments = entries_of([step.get("adjust") for step in all_steps(settings)])
    before, now = ([each.get("key") for each in entries_of(listed)] for listed in (saved, counters))
    _follow(adjustments, "name", renames, before, now)
    return settings


def _space_names(settings: Settings) -> set[str]:
    return {each for name, entry, _ in all_spaces(settings) for each in (name, *names_of(name, entry))}


def _follow(holders: Iterable[Entry], key: str, renames: Pairs, before: Collection[Any], now: Collection[Any]) -> None:
    """A name that is still there is left, unless it was given up for one that is new in this save."""
    undone = [(new, old) for old, new in reversed(renames)]
    for holder in holders:
        if not isinstance(written := holder.get(key), str):
            continue
        for pairs in (renames, undone):
            name = written
            for old, new in pairs:
                if name == old and (old not in now or (new in now and new not in before and pairs is renames)):
                    name = new
            if name in now:
                holder[key] = name
                break
