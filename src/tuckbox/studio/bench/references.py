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


def _entries(value: object) -> list[Entry]:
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
    for component in _entries(settings.get("components")):
        for face in _entries(component.get("spaces")):
            yield from spaces_in(face)


def names_of(name: str, entry: Entry) -> list[str]:
    """Those of the spaces that an entry makes."""
    if not isinstance(layout := entry.get("layout"), dict):
        return [name]
    rows, columns = (n if isinstance(n := layout.get(key), int) and 0 < n <= 100 else 1 for key in ("rows", "columns"))
    return [f"{name}{index + 1}" for index in range(rows * columns)]


def _with_overrides(settings: Settings) -> list[Entry]:
    return [each for _, entry, _ in all_spaces(settings) for each in (entry, *_entries(entry.get("variants")))]


def _steps(settings: Settings) -> list[Entry]:
    sequences = settings.get("sequences")
    lists = [settings.get("setup"), *(sequences.values() if isinstance(sequences, dict) else ())]
    return [step for steps in lists for step in _entries(steps)]


def _picks(step: Entry) -> list[Entry]:
    """What a step does, and its condition."""
    return [each for deed in _entries(step) for each in (deed, deed.get("if")) if isinstance(each, dict)]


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


def renamed(settings: Settings, place: Place, name: str) -> Settings:
    settings, name = copy.deepcopy(settings), name.strip()
    holder, old = value_at(settings, place[:-1]), place[-1] if place else None
    if not isinstance(holder, dict) or not isinstance(old, str) or old not in holder or len(place) < 2:
        raise Refused("not_allowed", "There is nothing there to rename.")
    section = place[0] if len(place) == 2 else "spaces"
    taken = {each for each, _, _ in all_spaces(settings)} if section == "spaces" else holder.keys()
    if not name:
        raise Refused("not_allowed", "It needs a name.")
    if name != old and name in taken:
        raise Refused("not_allowed", f"There is one called `{name}` already.")
    names, references, keyed = {old: name}, list[Reference](), [holder]
    picks, spaces = [pick for step in _steps(settings) for pick in _picks(step)], _with_overrides(settings)
    components = _entries(settings.get("components"))
    if section == "spaces":
        entry = holder[old] if isinstance(holder[old], dict) else {}
        names |= zip(names_of(old, entry), names_of(name, entry), strict=True)
        references = [each for step in _steps(settings) for each in _space_references(step)]
    elif section == "components":
        references = [(pick, key) for pick in picks for key in ("component", "into")] + [(c, "of") for c in components]
        grids = _entries([space.get("grid") for space in spaces])
        cells = [cell for grid in grids for key in ("cells", "nodes") for cell in _entries(grid.get(key))]
        keyed += _entries([*(each.get("dropPolicy") for each in (*spaces, *cells)), *(g.get("snap") for g in grids)])
    elif section == "variants":
        references = [(pick, "variant") for pick in picks]
        keyed += _entries([space.get("variants") for space in spaces])
    elif section == "sequences":
        triggers = [each for owner in (*spaces, *components) for each in _entries(owner.get("triggers"))]
        references = [(each, "run") for each in (*triggers, *_steps(settings))] + [(p, "sequence") for p in picks]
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
