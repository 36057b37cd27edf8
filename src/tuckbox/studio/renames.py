"""A name that is changed in one of a game's files is followed in the others.

Deck formats name the spaces of `game.yaml`, and its steps name the counters of the card schema. Configurations name
all sorts.
"""

import copy
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tuckbox.game.document import Place
from tuckbox.studio.bench.references import Entry, all_spaces, all_steps, entries_of, names_of, spaces_renamed
from tuckbox.studio.gamefile import Settings
from tuckbox.studio.savedtables import NewNames

Pairs = Sequence[tuple[str, str]]
"""Each old name with its new one, in the order of the changes. Any may have been undone since."""


class Renames(Struct, frozen=True):
    spaces: tuple[tuple[str, str], ...] = ()
    counters: tuple[tuple[str, str], ...] = ()
    components: tuple[tuple[str, str], ...] = ()
    variants: tuple[tuple[str, str], ...] = ()
    sequences: tuple[tuple[str, str], ...] = ()


def renames_made(settings: Settings, place: Place, name: str) -> Renames:
    """By giving the entry at a place this name."""
    if spaces := spaces_renamed(settings, place, name):
        return Renames(spaces=spaces)
    return Renames(**{str(place[0]): ((str(place[1]), name.strip()),)})


def declared_names(settings: Settings, counters: object) -> dict[str, Collection[Any]]:
    """For each field of `Renames`."""
    sections = {key: settings.get(key) for key in ("components", "variants", "sequences")}
    names: dict[str, Collection[Any]] = {key: each if isinstance(each, dict) else () for key, each in sections.items()}
    return names | {"spaces": _space_names(settings), "counters": _counter_keys(counters)}


def new_names(renames: Renames, before: Mapping[str, Collection[Any]], now: Mapping[str, Collection[Any]]) -> NewNames:
    """What has become of the names that were declared before."""
    changes = {}
    for sort, names in before.items():
        holders = {name: {"name": name} for name in names}
        _follow(holders.values(), "name", getattr(renames, sort), names, now[sort])
        changes[sort] = {old: holder["name"] for old, holder in holders.items() if holder["name"] != old}
    return changes


def formats_following(formats: Any, saved: Settings, settings: Settings, renames: Pairs) -> Any:
    formats = copy.deepcopy(formats)
    sections = (section for each in entries_of(formats) for section in entries_of(each.get("sections")))
    _follow(sections, "space", renames, _space_names(saved), _space_names(settings))
    return formats


def settings_following(settings: Settings, saved: object, counters: object, renames: Pairs) -> Settings:
    settings = copy.deepcopy(settings)
    adjustments = entries_of([step.get("adjust") for step in all_steps(settings)])
    _follow(adjustments, "name", renames, _counter_keys(saved), _counter_keys(counters))
    return settings


def _counter_keys(counters: object) -> list[Any]:
    return [each.get("key") for each in entries_of(counters)]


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
