"""Where a game's settings name a space, component, variant or sequence, and giving one another name throughout."""

import copy
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from tuckbox.game.document import Place
from tuckbox.studio.gamefile import Settings, value_at
from tuckbox.table.refusal import Refused

Entry = dict[str, Any]
Reference = tuple[Any, Any]
"""A mapping or a list, and the key or position in it that holds a name."""

_NAMED = [("spaces",), ("components",), ("variants",), ("sequences",)]


def entries_of(value: object) -> list[Entry]:
    """The settings may be half made, so nothing is taken to have its proper shape."""
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [each for each in inner if isinstance(each, dict)]


def spaces_in(spaces: object) -> Iterator[tuple[str, Entry, Entry]]:
    """Each at any depth, with its name and the mapping that holds it."""
    if isinstance(spaces, dict):
        for name, entry in list(spaces.items()):
            if isinstance(entry, dict):
                yield name, entry, spaces
                yield from spaces_in(entry.get("spaces"))


def all_spaces(settings: Settings) -> Iterator[tuple[str, Entry, Entry]]:
    yield from spaces_in(settings.get("spaces"))
    for component in entries_of(settings.get("components")):
        for face in entries_of(component.get("spaces")):
            yield from spaces_in(face)


def names_of(name: str, entry: Entry) -> list[str]:
    """Those of the spaces that an entry makes."""
    if not isinstance(layout := entry.get("layout"), dict):
        return [name]
    rows, columns = (n if isinstance(n := layout.get(key), int) and 0 < n <= 100 else 1 for key in ("rows", "columns"))
    return [f"{name}{index + 1}" for index in range(rows * columns)]


def _with_overrides(settings: Settings) -> list[Entry]:
    return [each for _, entry, _ in all_spaces(settings) for each in (entry, *entries_of(entry.get("variants")))]


def all_steps(settings: Settings) -> list[Entry]:
    sequences = settings.get("sequences")
    lists = [settings.get("setup"), *(sequences.values() if isinstance(sequences, dict) else ())]
    return [step for steps in lists for step in entries_of(steps)]


def _picks(step: Entry) -> list[Entry]:
    """What a step does, and its condition."""
    return [each for deed in entries_of(step) for each in (deed, deed.get("if")) if isinstance(each, dict)]


def _space_references(step: Entry) -> Iterator[Reference]:
    for pick in _picks(step):
        for key in ("in", "from", "to", "space"):
            holder, at = (pick[key], "name") if isinstance(pick.get(key), dict) else (pick, key)
            names = holder.get(at)
            yield from ((names, index) for index in range(len(names))) if isinstance(names, list) else [(holder, at)]


def _named(reference: Reference) -> str | None:
    name = value_at(reference[0], (reference[1],))
    return name if isinstance(name, str) else None


def steps_naming(steps: list[Entry], spaces: Collection[str]) -> Iterator[Entry]:
    return (step for step in steps if any(_named(each) in spaces for each in _space_references(step)))


def spaces_renamed(settings: Settings, place: Place, name: str) -> tuple[tuple[str, str], ...]:
    """The old and new name of each space that the entry at a place makes. None, if it is no space."""
    entry, old, name = value_at(settings, place), str(place[-1]), name.strip()
    if len(place) == 2 and place[0] != "spaces":
        return ()
    entry = entry if isinstance(entry, dict) else {}
    return tuple(({old: name} | dict(zip(names_of(old, entry), names_of(name, entry), strict=True))).items())


def renamed(settings: Settings, place: Place, name: str) -> Settings:
    settings, name = copy.deepcopy(settings), name.strip()
    holder, old = value_at(settings, place[:-1]), place[-1] if place else None
    is_named = place[:-1] in _NAMED or "spaces" in place[-3:-1]
    if not isinstance(holder, dict) or not isinstance(old, str) or old not in holder or not is_named:
        raise Refused("not_allowed", "There is nothing there to rename.")
    section = place[0] if len(place) == 2 else "spaces"
    taken = {each for each, _, _ in all_spaces(settings)} if section == "spaces" else holder.keys()
    if not name:
        raise Refused("not_allowed", "It needs a name.")
    if name != old and name in taken:
        raise Refused("not_allowed", f"There is one called `{name}` already.")
    names, references, keyed = {old: name}, list[Reference](), [holder]
    picks, spaces = [pick for step in all_steps(settings) for pick in _picks(step)], _with_overrides(settings)
    components = entries_of(settings.get("components"))
    if section == "spaces":
        names = dict(spaces_renamed(settings, place, name))
        references = [each for step in all_steps(settings) for each in _space_references(step)]
    elif section == "components":
        references = [(pick, key) for pick in picks for key in ("component", "into")] + [(c, "of") for c in components]
        grids = entries_of([space.get("grid") for space in spaces])
        cells = [cell for grid in grids for key in ("cells", "nodes") for cell in entries_of(grid.get(key))]
        keyed += entries_of([*(each.get("dropPolicy") for each in (*spaces, *cells)), *(g.get("snap") for g in grids)])
    elif section == "variants":
        references = [(pick, "variant") for pick in picks]
        keyed += entries_of([space.get("variants") for space in spaces])
    elif section == "sequences":
        triggers = [each for owner in (*spaces, *components) for each in entries_of(owner.get("triggers"))]
        references = [(each, "run") for each in (*triggers, *all_steps(settings))] + [(p, "sequence") for p in picks]
    for reference in references:
        if (known := _named(reference)) and known in names:
            reference[0][reference[1]] = names[known]
    for mapping in keyed:
        _rename_keys(mapping, {old: name})
    return settings


def _rename_keys(mapping: Entry, names: Mapping[str, str]) -> None:
    pairs = [(names.get(key, key), value) for key, value in mapping.items()]
    mapping.clear()
    mapping.update(pairs)
