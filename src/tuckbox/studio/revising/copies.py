"""Duplicates things so that the copies work like their originals, under new names."""

import copy
from collections.abc import Iterator
from itertools import count
from typing import Any

from tuckbox.game.schema.name_marks import Declares
from tuckbox.game.schema.references import GAME, Index, Thing, space_names
from tuckbox.game.text.document import Place
from tuckbox.geometry.pose import Pose
from tuckbox.studio.files.game_file import Settings, value_at
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.written_values import point, put
from tuckbox.studio.revising.identity import new_name
from tuckbox.studio.revising.renames import respell

_SECTIONS = {
    "space": "spaces",
    "layout": "spaces",
    "component": "components",
    "sequence": "sequences",
    "variant": "variants",
}


def duplicated(index: Index, thing: Thing, place: Place, at: tuple[float, float] | None) -> Place:
    """It is added to the index's parts, and its place is returned."""
    if thing.sort not in _SECTIONS:
        raise NotSaved("A space, component, sequence or variant can be duplicated.")
    section, game, entry = _SECTIONS[thing.sort], index.parts[GAME], copy.deepcopy(value_at(index.parts, place))
    if section == "spaces" and value_at(entry, ("at",)) is not None:
        if at is None:
            raise NotSaved("Say where on the table the copy goes, with `at`.")
        for each in (entry, *(entry.get("variants") or {}).values()):
            put(each, {"at": point(Pose(*at)) if each is entry else None})
    if section == "components":
        pin_worksheet(index, thing.name, entry)
    name, entry = under_free_names(game, section, thing.name, entry)
    # The rules that are keyed by the original hold for the copy too, and so do the steps of a variant.
    for mention in reversed(index.uses().get(thing, []) if section != "spaces" else []):
        if mention.is_key:
            holder = value_at(index.parts, mention.place[:-1])
            holder[name] = copy.deepcopy(holder[thing.name])
        elif section == "variants":
            steps, number = value_at(index.parts, mention.whole[:-1]), int(mention.whole[-1])
            steps.insert(number + 1, copy.deepcopy(steps[number]))
            value_at(steps[number + 1], mention.place[len(mention.whole) : -1])["variant"] = name
    game[section] = {**(game.get(section) or {}), name: entry}
    return GAME, section, name


def under_free_names(game: Settings, section: str, name: str, entry: Any) -> tuple[str, Any]:
    """An entry for a section of the game, with a name that is free for it and for each space in it."""
    taken, own = set(Index({GAME: game}).declared), Index({GAME: {section: {name: entry}}})
    taken |= {Thing("space", each.name) for each in taken if each.sort == "layout"}
    names: dict[Thing, str] = {}
    for mention in (each for each in own.mentions if isinstance(each.mark, Declares) and each.mark.sort in _SECTIONS):
        thing, declared = Thing(mention.mark.sort, mention.name), value_at(own.parts, mention.place)
        for new in () if thing in names else _numbered(thing.name):
            needed = {thing._replace(name=new)}
            if _SECTIONS[thing.sort] == "spaces":
                needed |= {Thing("space", each) for each in (new, *space_names(new, declared))}
            if taken.isdisjoint(needed):
                names[thing], taken = new, taken | needed
                break
    respell(own, lambda mention: new_name(own, mention, names))
    ((name, entry),) = own.parts[GAME][section].items()
    return name, entry


def pin_worksheet(index: Index, component: str, entry: Any) -> None:
    """A workbook's sheet is found by the component's name, which is about to be another."""
    sheet = index.sheet_of(component)
    if sheet and sheet.worksheet and sheet.worksheet.casefold() == component.casefold():
        entry.setdefault("worksheet", sheet.worksheet)


def _numbered(name: str) -> Iterator[str]:
    """After an underscore, since a layout's spaces take the bare numbers."""
    stem, _, number = name.rpartition("_")
    yield name
    yield from (f"{stem if stem and number.isdigit() else name}_{each}" for each in count(2))
