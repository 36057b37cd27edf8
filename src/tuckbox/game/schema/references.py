"""Indexes the references between things in `game.yaml`, the card schema, the sheets and configurations.

It reads plain values, as they are written. They may be half made, so nothing is taken to have its proper shape.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from tuckbox.game.schema import card_schema, components, regions, steps
from tuckbox.game.schema.configuration import Configuration, SavedPiece, SavedSpace
from tuckbox.game.schema.game_file import PLAYER_AREA, GameFile
from tuckbox.game.schema.kinds import KINDS, BowlComponent
from tuckbox.game.schema.model import Kind, Model, Shorthand
from tuckbox.game.schema.name_marks import Declares, Filled, Overrides, Printed, Refers, Sort
from tuckbox.game.schema.sheet_fields import unnumbered
from tuckbox.game.text.document import MAX_DEPTH, Place
from tuckbox.geometry.grids import JOINT

Parts = dict[str, Any]
"""Each section of the card schema by its key, and these three. A place in the index starts with one of the keys."""
GAME = "game"
ROWS = "rows"
"""By set: each row of its sheet, with its cells by header."""
CONFIGURATIONS = "configurations"
"""By file."""

ICON = re.compile(r"(?<=\{)(?<!\{\{)[^{}\n]+(?=\})")

_DISPENSERS = [kind for kind, traits in KINDS.items() if traits.dispenses]
_OWNED_BY: dict[Sort, Sort] = {"state": "component", "card": "component", "box": "component", "node": "space"}
_OWNER_KEYS: dict[type[Model], dict[Sort, str]] = {
    steps.PlaceStep: {"component": "component", "space": "in"},
    steps.MoveStep: {"space": "to"},
    BowlComponent: {"component": "of"},
    SavedPiece: {"component": "component"},
    SavedSpace: {"space": "name"},
}
"""The key that says whose state, card or node the model's other keys name."""
_WHOLES = (
    steps.Step, steps.Trigger, regions.Layout, regions.Region, card_schema.Attachment, card_schema.Filter,
    card_schema.Transfer,
)  # fmt: skip


class Thing(NamedTuple):
    sort: Sort
    name: str
    of: str = ""
    """The component or the board that it belongs to, for the sorts that do."""

    @property
    def owner(self) -> "Thing | None":
        return Thing(_OWNED_BY[self.sort], self.of) if self.of else None


@dataclass(frozen=True)
class SheetNames:
    """What a set's spreadsheet gives names to."""

    file: str
    """As the component's `sheet` has it."""
    worksheet: str | None
    columns: tuple[str, ...]
    cards: tuple[str, ...]
    component: str = ""
    """Sets that share a sheet can have different rows of it."""


@dataclass(frozen=True)
class Mention:
    """One name in one value or key. A declaration is one too."""

    mark: Declares | Refers
    name: str
    place: Place
    is_key: bool
    owners: tuple[str, ...]
    whole: Place
    """Of the step, region or rule around it."""

    @property
    def entry(self) -> Place:
        """Of a declaration: all that is written of its thing."""
        return self.place if self.is_key or isinstance(self.place[-1], int) else self.place[:-1]

    def respelled(self, written: str, names: Mapping[str, str]) -> str:
        """The whole value, which may hold several names."""
        if self.mark.sort == "icon" and isinstance(self.mark, Refers):
            return ICON.sub(lambda found: names.get(found[0], found[0]), written)
        if self.mark is Filled:
            new = {old.casefold(): name for old, name in names.items()}
            return regions.CELL.sub(lambda found: f"{{{{{new.get(found[1].strip().casefold(), found[1])}}}}}", written)
        if self.mark.sort == "node":
            return JOINT.join(names.get(part, part) for part in written.split(JOINT))
        if self.mark.sort == "box" and self.name != written:
            return names.get(self.name, self.name) + written.removeprefix(self.name)
        return names.get(self.name, written)


@dataclass(frozen=True)
class _Around:
    place: Place
    model: type[Model] = Model
    whole: Place = ()
    owners: Mapping[Sort, tuple[str, ...]] = field(default_factory=dict)

    def at(self, step: str | int) -> "_Around":
        return _Around((*self.place, step), self.model, self.whole, self.owners)


class Index:
    def __init__(self, parts: Parts, sheets: Iterable[SheetNames] = ()) -> None:
        self.parts, self.sheets = parts, tuple(sheets)
        self.mentions: list[Mention] = []
        self.declared: dict[Thing, Place] = {}
        """Each with the entry that declares it. That of a field that is only a column is ("fields", its key)."""
        self.columns: dict[str, str] = {}
        """The header of each field that some set has."""
        self.unread: set[str] = set()
        """The components whose spreadsheets are not among `sheets`, so that their cards and fields are not known."""
        self._components = _keys(_keys(parts.get(GAME)).get("components"))
        self._walk(GameFile, parts.get(GAME), _Around((GAME,)))
        self._walk(card_schema.CardSchema, parts, _Around(()))
        for file, configuration in parts.get(CONFIGURATIONS, {}).items():
            self._walk(Configuration, configuration, _Around((CONFIGURATIONS, file)))
        for name, rows in parts.get(ROWS, {}).items():
            for index, cells in enumerate(rows):
                self._note_cells(cells, _Around((ROWS, name, index)))
        self._declare_what_has_no_entry()
        self._respell_filled_fields()

    def candidates(self, mention: Mention) -> list[list[Thing]]:
        """What it could mean, the likelier first. A landing rule for a kind names a state of several components."""
        mark = mention.mark
        name = mention.name.strip().casefold() if mark.sort.endswith("tag") else mention.name
        if isinstance(mark, Refers) and name in mark.reserved:
            return []
        if mark.sort in _OWNED_BY:
            owners = (each for owner in mention.owners for each in self._covered_by(owner, mention))
            return [[Thing(mark.sort, name, owner) for owner in owners]]
        other = mark.otherwise if isinstance(mark, Refers) else None
        if other == "component" and self.kind_of(name) not in (*_DISPENSERS, None):
            other = None
        layout: Sort | None = "layout" if mark.sort == "space" and isinstance(mark, Refers) else None
        return [[Thing(sort, name)] for sort in (mark.sort, layout, other) if sort]

    def meant(self, mention: Mention) -> list[Thing]:
        """Nothing, if it is a reserved word, a stock piece, a board's cell or a mistake."""
        found = ([each for each in things if each in self.declared] for things in self.candidates(mention))
        return next(filter(None, found), [])

    def uses(self) -> dict[Thing, list[Mention]]:
        """All that refers to each thing."""
        uses = defaultdict(list)
        for mention in self.mentions:
            for thing in self.meant(mention) if isinstance(mention.mark, Refers) else ():
                uses[thing].append(mention)
        return dict(uses)

    def kind_of(self, component: str) -> object:
        return _keys(self._components.get(component)).get("kind")

    def sheet_of(self, component: str) -> SheetNames | None:
        entry = _keys(self._components.get(component))
        alike = [sheet for sheet in self.sheets if sheet.file == entry.get("sheet")]
        alike.sort(key=lambda sheet: sheet.component != component)
        wanted = str(entry.get("worksheet") or component).casefold()
        return next((each for each in alike if str(each.worksheet).casefold() == wanted), next(iter(alike), None))

    def _covered_by(self, owner: str, mention: Mention) -> list[str]:
        if owner in get_args(Kind) and mention.place[-4:-2] == ("dropPolicy", owner):
            return [name for name in self._components if self.kind_of(name) == owner]
        return [owner]

    def _walk(self, hint: Any, value: Any, around: _Around) -> None:
        if value is None or len(around.place) > MAX_DEPTH:
            return
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            self._walk_annotated(arguments[0], arguments[1:], value, around)
        elif origin in (Union, UnionType):
            for each in (each for each in arguments if _suits(each, value)):
                self._walk(each, value, around)
        elif origin is tuple and isinstance(value, list):
            for index, each in enumerate(value):
                self._walk(arguments[0], each, around.at(index))
        elif origin is tuple:
            self._walk(arguments[0], value, around)
        elif origin is dict:
            for key, each in _keys(value).items():
                self._walk(arguments[1], each, self._inside_key(arguments[0], key, each, around.at(key)))
        elif _is_a_model(hint) and isinstance(value, dict):
            self._walk_model(hint, value, around)

    def _walk_annotated(self, hint: Any, notes: tuple[Any, ...], value: Any, around: _Around) -> None:
        if marks := [note for note in notes if isinstance(note, Declares | Refers)]:
            for mark in marks:
                self._note(mark, value, around)
            return None
        for note in notes:
            if isinstance(note, Overrides):
                return self._walk(around.model, value, around)
            if isinstance(note, Shorthand) and note.key and _is_a_model(hint) and not isinstance(value, dict):
                if issubclass(hint, components.Appearance):
                    return self._note(Declares("state"), value, around)
                return self._walk(hints_of(hint).get(note.key), value, around)
        return self._walk(hint, value, around)

    def _walk_model(self, model: type[Model], value: dict[str, Any], around: _Around) -> None:
        owners = {sort: _names_in(value.get(key)) for sort, key in _OWNER_KEYS.get(model, {}).items()}
        whole = around.place if issubclass(model, _WHOLES) else around.whole
        around, hints = _Around(around.place, model, whole, {**around.owners, **owners}), hints_of(model)
        if model is components.InlineCard:
            self._note_cells(value, around)
            key = "key" if value.get("key") else "name"
            self._note(Declares("card"), value.get(key), around.at(key))
            return
        if issubclass(model, components.Appearance) and not value.get("name"):
            self._note(Declares("state"), value.get("text"), around.at("text"))
        for key, each in value.items():
            self._walk(hints.get(key), each, around.at(key))

    def _inside_key(self, hint: Any, key: str, value: Any, around: _Around) -> _Around:
        mark = next((each for each in get_args(hint) if isinstance(each, Declares | Refers)), None)
        if mark is None:
            return around
        names = [key]
        if mark == Declares("space"):
            names = space_names(key, value)
            self.declared |= {
                Thing("space", name): self.declared.get(Thing("space", name), around.place) for name in names
            }
            mark = mark if key in names else Declares("layout")
        self._note(mark, key, around, is_key=True)
        return replace(around, owners={**around.owners, "space" if mark.sort == "layout" else mark.sort: tuple(names)})

    def _note_cells(self, cells: Mapping[str, Any], around: _Around) -> None:
        for column, cell in cells.items():
            if isinstance(cell, str) and "{" in cell:
                self._note(Printed, cell, around.at(column))

    def _note(self, mark: Declares | Refers, value: Any, around: _Around, is_key: bool = False) -> None:
        if not isinstance(value, str | int) or isinstance(value, bool):
            return
        names, place = [str(value)], around.place
        if place[0] == CONFIGURATIONS and isinstance(mark, Declares):
            # A configuration has its own copy of each board, whose nodes the game's sequences name.
            mark = Refers(mark.sort, "nothing")
        if mark is Printed:
            names = list(dict.fromkeys(ICON.findall(names[0])))
        elif mark is Filled:
            names = list(dict.fromkeys(name.strip() for name in regions.CELL.findall(names[0])))
        elif mark.sort == "node":
            names = names[0].split(JOINT)
        elif mark.sort == "box" and isinstance(mark, Refers):
            whole = any(Thing("box", names[0], owner) in self.declared for owner in around.owners.get("component", ()))
            names = names if whole else [unnumbered(names[0])]
        owners = around.owners.get(_OWNED_BY[mark.sort], ()) if mark.sort in _OWNED_BY else ()
        for name in names:
            self.mentions.append(mention := Mention(mark, name, place, is_key, owners, around.whole or place))
            for thing in self.candidates(mention)[0] if isinstance(mark, Declares) else ():
                self.declared.setdefault(thing, mention.entry)

    def _declare_what_has_no_entry(self) -> None:
        if _keys(_keys(self.parts.get(GAME)).get("table")).get("playerAreas"):
            self.declared[Thing("space", PLAYER_AREA)] = GAME, "table", "playerAreas"
        headers: list[str] = []
        for name, entry in self._components.items():
            entry, sheet = _keys(entry), self.sheet_of(name)
            headers += (key for row in _listed(entry.get("cards")) for key in _keys(row))
            if sheet:
                headers += sheet.columns
                rows = enumerate(sheet.cards)
                self.declared |= {Thing("card", key, name): (ROWS, name, row) for row, key in rows if key}
            elif entry.get("sheet"):
                self.unread.add(name)
        roles = [{"key": key} for key in _keys(self.parts.get("roles")).values() if key]
        fields = [_keys(each) for each in (*roles, *_listed(self.parts.get("fields")))]
        keys = {str(each.get("column") or each.get("key")).strip().casefold(): str(each.get("key")) for each in fields}
        self.columns = {keys.get(header.casefold(), header): header for header in headers}
        for key in self.columns:
            self.declared.setdefault(Thing("field", key), ("fields", key))

    def _respell_filled_fields(self) -> None:
        """`{{Type}}` is the field `type`, unless there is one with that very spelling."""
        keys = {thing.name.casefold(): thing.name for thing in self.declared if thing.sort == "field"}
        for at, mention in enumerate(self.mentions):
            if mention.mark is Filled and Thing("field", mention.name) not in self.declared:
                self.mentions[at] = replace(mention, name=keys.get(mention.name.casefold(), mention.name))


def space_names(name: str, entry: Any) -> list[str]:
    """Of the spaces that an entry makes, in the usual game or in a variant."""
    usual = _keys(entry).get("layout")
    layouts = [usual, *(_keys(each).get("layout", usual) for each in _keys(_keys(entry).get("variants")).values())]
    names: list[str] = []
    for layout in layouts:
        spans = (_keys(layout).get(key) for key in ("rows", "columns"))
        rows, columns = (span if isinstance(span, int) and 0 < span <= 100 else 1 for span in spans)
        names += [f"{name}{index + 1}" for index in range(rows * columns)] if isinstance(layout, dict) else [name]
    return list(dict.fromkeys(names))


@cache
def hints_of(model: type[Model]) -> dict[str, Any]:
    """The type of each key, with its marks."""
    return {
        each.alias or name: Annotated[(each.annotation, *each.metadata)] if each.metadata else each.annotation
        for name, each in model.model_fields.items()
    }


def _is_a_model(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Model)


def _suits(hint: Any, value: Any) -> bool:
    """Of the components' models, only that of the value's kind."""
    if not (_is_a_model(hint) and issubclass(hint, components.BaseComponent)):
        return get_origin(hint) in (Annotated, tuple, dict) or _is_a_model(hint)
    return _keys(value).get("kind") in get_args(hint.model_fields["kind"].annotation)


def _names_in(value: Any) -> tuple[str, ...]:
    names = value.get("name") if isinstance(value, dict) else value
    return tuple(str(each) for each in (names if isinstance(names, list) else [names]) if each is not None)


def _keys(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
