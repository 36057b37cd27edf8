"""Matches each thing before an edit with the same thing after it."""

from collections.abc import Iterator, Sequence

from tuckbox.game.schema.name_marks import Declares
from tuckbox.game.schema.picks import HERE
from tuckbox.game.schema.references import Index, Mention, Thing
from tuckbox.game.schema.steps import THE_BOX
from tuckbox.game.text.document import Place
from tuckbox.studio.files.game_file import value_at
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.revising.renames import NameChange

NewNames = dict[Thing, str]


def new_name(before: Index, mention: Mention, names: NewNames) -> str | None:
    return next((names[each] for each in before.meant(mention) if each in names), None)


def as_changes(names: NewNames) -> list[NameChange]:
    return [NameChange(each.sort, each.name, new, each.of) for each, new in names.items() if each.sort != "layout"]


def gone_from(before: Index, after: Index) -> list[Thing]:
    def is_unknown(thing: Thing) -> bool:
        return bool(after.unread) if thing.sort == "field" else thing.sort == "card" and thing.of in after.unread

    return [each for each in before.declared if each not in after.declared and not is_unknown(each)]


def successors(before: Index, after: Index, places: Sequence[Place]) -> Iterator[tuple[Thing, str]]:
    """A thing that is gone and one that is new are the same only on evidence, and never by position alone."""
    new = [each for each in after.declared if each not in before.declared]
    for old in (each for each in gone_from(before, after) if each.sort not in ("layout", "field")):
        was = before.declared[old]
        for thing in (each for each in new if (each.sort, each.of) == (old.sort, old.of)):
            now = after.declared[thing]
            was_typed_over = any(place[: len(was)] == was for place in places)
            is_the_entry = was == now and (isinstance(was[-1], str) or was_typed_over)
            content = value_at(before.parts, was)
            has_a_new_key = isinstance(was[-1], str) and was[:-1] == now[:-1] and content == value_at(after.parts, now)
            if is_the_entry or (has_a_new_key and content):
                new.remove(thing)
                yield old, thing.name
                break


def require_same_meaning(before: Index, after: Index, names: NewNames, name: str) -> None:
    def now(thing: Thing) -> Thing:
        return Thing(
            thing.sort, names.get(thing, thing.name), names.get(thing.owner or thing, thing.of) if thing.of else ""
        )

    old, new = ([each for each in index.mentions if not isinstance(each.mark, Declares)] for index in (before, after))
    is_same = len(old) == len(new) and all(
        set(map(now, meant)) == set(after.meant(later))
        for earlier, later in zip(old, new, strict=False)
        if (meant := before.meant(earlier)) or earlier.name in (HERE, THE_BOX)
    )
    if not is_same:
        raise NotSaved(f"`{name}` means something else in one of the game's steps or rules. Choose another name.")
