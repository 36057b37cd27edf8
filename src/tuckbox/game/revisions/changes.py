"""Compares two revisions of a game card by card, and describes the differences in words."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from tuckbox.game.content.definition import BACK_FIELD, CardRow, Definition, PieceSet, field_text, shown_value
from tuckbox.game.revisions.name_identity import new_component_names, new_field_names
from tuckbox.game.revisions.revision import pictures_of
from tuckbox.game.revisions.row_identity import old_keys_of
from tuckbox.game.text.labels import readable

_LONGEST_VALUE = 80
_AT_THE_TABLE = {"cards", "line", "roles", "own_backs", "pictures", "picture_faults", "triggers", "spaces", "supplies"}
_LAID_OUT = {
    "table": "table's settings", "players": "number of players", "spaces": "spaces", "annotations": "annotations",
    "variants": "variants", "setup": "setup", "sequences": "sequences", "triggers": "triggers",
}  # fmt: skip

Between = Callable[[], Iterable[Definition]]
"""Gives the contents that a game went through from one to another, in order."""


@dataclass(frozen=True)
class CardChange:
    component: str
    before: CardRow | None
    after: CardRow | None
    fields: tuple[str, ...] = ()
    """Those that differ, but for its key, name, count and pictures."""
    has_new_art: bool = False
    retired_as: str = ""
    """For a removed row whose key has passed to a namesake: the key that its copies go by."""

    @property
    def key(self) -> str:
        """That its copies have from now on."""
        return self.retired_as or self.row.key

    @property
    def row(self) -> CardRow:
        """As it is now, or as it last was."""
        row = self.after or self.before
        assert row
        return row

    @property
    def more_copies(self) -> int:
        return (self.after.count if self.after else 0) - (self.before.count if self.before else 0)

    def in_words(self, only: Collection[str | None] | None = None) -> str:
        """With `only`, it tells of no other field, and not of the count. It is empty if that leaves nothing."""
        words = self.what_changed(only)
        return words and f"{_brief((self.before or self.row).name)}: {words}"

    def what_changed(self, only: Collection[str | None] | None = None) -> str:
        before, after = self.before, self.after
        if before is None or after is None:
            copies = f" ({after.count} copies)" if after and after.count != 1 else ""
            return f"{'added' if after else 'removed'}{copies}"
        parts = [f"renamed to {_brief(after.name)}"] if before.name != after.name else []
        for field in self.fields:
            if only is None or field in only:
                was, now = (_quoted(_text(row, field)) for row in (before, after))
                parts.append(f"{readable(field).lower()} {was} to {now}")
        parts += ["no art" if before.art and not after.art else "new art"] * self.has_new_art
        parts += [f"copies {before.count} to {after.count}"] * bool(only is None and self.more_copies)
        return ", ".join(parts)


def card_changes(old: Definition, new: Definition, between: Between = tuple) -> list[CardChange]:
    return [change for name in new.sets if name in old.sets for change in _in_a_set(name, old, new, between)]


def changes_in_words(old: Definition, new: Definition) -> list[str]:
    """Of all that a table in play takes on."""
    lines = [words for change in card_changes(old, new) if (words := change.in_words())]
    for name, pieces in new.sets.items():
        if name not in old.sets:
            lines.append(f"{readable(name)}: a new component")
            continue
        for was, now in new_field_names(old.sets[name], pieces).items():
            lines.append(f"{readable(name)}: the field {was} renamed to {now}")
        if _looks(old, old.sets[name]) != _looks(new, pieces):
            lines.append(f"{readable(name)}: a new look")
    if old.card_schema != new.card_schema or _shared_files(old) != _shared_files(new):
        lines.append("The card layouts")
    rest = {
        "rules": (_rules(old), _rules(new)),
        "name": (old.file.name, new.file.name),
        "survey": (old.file.survey, new.file.survey),
    }
    return lines + [f"The game's {part}" for part, (was, now) in rest.items() if was != now]


def changes_for_the_next_game(in_play: Definition, published: Definition) -> list[str]:
    old, new = in_play.file, published.file
    lines = [f"The {words}" for key, words in _LAID_OUT.items() if getattr(old, key) != getattr(new, key)]
    names = new_component_names(in_play, published)
    for name, pieces in in_play.sets.items():
        now = published.sets.get(name)
        if name in names:
            lines.append(f"{readable(name)}: renamed to {readable(names[name])}")
        elif now is None:
            lines.append(f"{readable(name)}: removed")
        elif any(getattr(pieces, key) != getattr(now, key) for key in ("kind", "two_sided", "triggers", "spaces")):
            lines.append(f"{readable(name)}: its kind, sides, spaces or triggers")
    return lines


def _in_a_set(name: str, old: Definition, new: Definition, between: Between) -> Iterator[CardChange]:
    was, now = old.sets[name], new.sets[name]
    before, after = _rows(was), _rows(now)
    saves = (_rows(each.sets[name]) for each in between() if name in each.sets)
    roles = (each for pieces in (was, now) for each in (pieces.roles.key, pieces.roles.title, pieces.roles.count))
    apart = {*roles, was.roles.art, now.roles.art, BACK_FIELD}
    apart |= {key for pair in new_field_names(was, now).items() for key in pair}
    old_keys, gone = old_keys_of(before, after, now.roles, saves), dict(before)
    for key, row in after.items():
        earlier = gone.pop(old_keys[key]) if key in old_keys else None
        if earlier is None:
            yield CardChange(name, None, row)
            continue
        is_alike = (earlier.fields, earlier.looks) == (row.fields, row.looks)
        columns = () if is_alike else dict.fromkeys((*row.fields, *earlier.fields))
        fields = tuple(each for each in columns if each not in apart and _text(earlier, each) != _text(row, each))
        has_new_art = _art(old, was, earlier) != _art(new, now, row)
        if fields or has_new_art or (earlier.key, earlier.name, earlier.count) != (row.key, row.name, row.count):
            yield CardChange(name, earlier, row, fields, has_new_art)
    for key, row in gone.items():
        spare = (f"{key} (removed {number})" for number in count(1))
        retired_as = next(each for each in spare if each not in was.cards and each not in after) if key in after else ""
        yield CardChange(name, row, None, retired_as=retired_as)


def new_keys(changes: Iterable[CardChange]) -> dict[tuple[str, str], str]:
    """By component and old key, where they differ."""
    return {
        (each.component, each.before.key): each.key for each in changes if each.before and each.before.key != each.key
    }


def _rows(pieces: PieceSet) -> dict[str, CardRow]:
    return {key: row for key, row in pieces.cards.items() if not row.retired}


def _art(definition: Definition, pieces: PieceSet, row: CardRow) -> list[str | None]:
    paths = (row.art, pieces.own_backs[row.back - 1] or None if row.back else None)
    return [path and definition.art[path].digest for path in paths]


def _looks(definition: Definition, pieces: PieceSet) -> object:
    pictures = pictures_of(pieces.model_copy(update={"cards": {}, "own_backs": ()}))
    return pieces.model_dump(exclude=_AT_THE_TABLE), [definition.art[path].digest for path in pictures]


def _rules(definition: Definition) -> object:
    return definition.rules, [definition.art[path].digest for path in definition.rules_art.values()]


def _shared_files(definition: Definition) -> list[str]:
    """The fonts, and the pictures that the card layouts name."""
    schema = definition.card_schema.model_dump_json()
    pictures = (art.digest for path, art in sorted(definition.art.items()) if f'"{path}"' in schema)
    return [*pictures, *(font.digest for font in definition.fonts)]


def _text(row: CardRow, field: str) -> str:
    look = row.looks.get(field)
    return (look and look.styled) or field_text(shown_value(row, field))


def _brief(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 1]}…"


def _quoted(text: str) -> str:
    text = _brief(text)
    return f"“{text}”" if " " in text else text or "nothing"
