"""Writes new names wherever the old ones are used, and finds what a name was changed to."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from tuckbox.game.schema.name_marks import Sort
from tuckbox.game.schema.references import Index, Mention, Thing
from tuckbox.game.text.document import Place
from tuckbox.studio.files.game_file import value_at


class NameChange(Struct, frozen=True, rename="camel"):
    """A tab is saved, discarded and undone by itself, so the rest of the game follows its changes at a save."""

    sort: Sort
    old: str
    new: str | None
    """None if the thing was deleted."""
    of: str = ""
    followed_in: tuple[str, ...] = ()
    """The parts of the game that followed at once."""


def respell(index: Index, new_name: Callable[[Mention], str | None]) -> Index:
    """The index's parts are changed in place, and indexed again."""
    names: dict[tuple[bool, Place], dict[str, str]] = defaultdict(dict)
    mentions: dict[tuple[bool, Place], Mention] = {}
    for mention in index.mentions:
        if (new := new_name(mention)) not in (None, mention.name):
            names[mention.is_key, mention.place][mention.name] = str(new)
            mentions[mention.is_key, mention.place] = mention
    keys: dict[Place, dict[str | int, str]] = defaultdict(dict)
    for (is_key, place), mention in mentions.items():
        holder = value_at(index.parts, place[:-1])
        if is_key:
            keys[place[:-1]][place[-1]] = mention.respelled(str(place[-1]), names[is_key, place])
        else:
            holder[place[-1]] = mention.respelled(str(holder[place[-1]]), names[is_key, place])
    # A new key changes the place of all that is under it.
    for place in sorted(keys, key=len, reverse=True):
        holder = value_at(index.parts, place)
        pairs = [(keys[place].get(key, key), value) for key, value in holder.items()]
        holder.clear()
        holder.update(pairs)
    return Index(index.parts, index.sheets) if mentions else index


class Trail:
    """The changes of name that a page has made. Any may have been undone since, before a save or after it."""

    def __init__(self, changes: Sequence[NameChange], saved: Index, now: Index) -> None:
        self._changes, self._saved, self._now = changes, saved, now

    def name_now(self, thing: Thing, part: str) -> str | None:
        """A name that is still there is left, unless it was given up for one that is new in this save."""
        is_there = thing in self._now.declared
        if is_there and thing not in self._saved.declared:
            return thing.name
        changes = [each for each in self._of(thing) if not (is_there and part in each.followed_in)]
        made = [(each.old, each.new) for each in changes if each.new]
        undone = [] if is_there else [(new, old) for old, new in made]
        for steps in (made, undone + made):
            for name in _reached(thing.name, steps):
                other = thing._replace(name=name)
                if other in self._now.declared and not (is_there and other in self._saved.declared):
                    return name
        return thing.name if is_there else None

    def was_deleted(self, thing: Thing, part: str) -> bool:
        changes = [each for each in self._of(thing) if part not in each.followed_in]
        names = {thing.name, *_reached(thing.name, [(each.old, each.new) for each in changes if each.new])}
        return thing not in self._now.declared and any(each.new is None and each.old in names for each in changes)

    def _of(self, thing: Thing) -> list[NameChange]:
        alike = [each for each in self._changes if each.sort == thing.sort]
        if not (owner := thing.owner):
            return alike
        return [each for each in alike if owner.name in (each.of, self.name_now(owner._replace(name=each.of), part=""))]


def _reached(start: str, steps: Sequence[tuple[str, str]]) -> Iterator[str]:
    """The nearest first, and of those the latest."""
    found = [start]
    for name in found:
        for old, new in reversed(steps):
            if old == name and new not in found:
                found.append(new)
                yield new
