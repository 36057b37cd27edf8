"""Applies an editor's operation to a game. The canvas, the inspector and an assistant all use it."""

import copy
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from msgspec import Struct

from tuckbox.game.content.definition import BACK_FIELD, ROUNDING_FIELD
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.name_marks import Declares, Sort
from tuckbox.game.schema.references import CONFIGURATIONS, GAME, ROWS, Index, Parts, Thing, hints_of, space_names
from tuckbox.game.text.document import Place
from tuckbox.game.text.problems import GameError, problems_of
from tuckbox.studio.drafts.game_draft import GameDraft
from tuckbox.studio.drafts.setups import hopeless_steps
from tuckbox.studio.files.game_file import Settings, value_at
from tuckbox.studio.files.refusals import NotSaved, Objection
from tuckbox.studio.files.written_values import point
from tuckbox.studio.revising.copies import duplicated, pin_worksheet
from tuckbox.studio.revising.dependents import Dependent, Dependents, remove
from tuckbox.studio.revising.identity import NewNames, as_changes, gone_from, new_name, require_same_meaning, successors
from tuckbox.studio.revising.kinds import fit_to_kind
from tuckbox.studio.revising.originals import Originals
from tuckbox.studio.revising.renames import NameChange, respell
from tuckbox.studio.revising.saved_tables import SavedTables
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.poses import frame_of

_OF_THE_SCHEMA = ("fields", "counters", "icons")


class Rename(Struct, tag="rename", tag_field="do"):
    place: Place
    """In `game.yaml`, or one of the schema's fields, counters and icons. A name can stand for a position in a list."""
    name: str


class Delete(Struct, tag="delete", tag_field="do"):
    place: Place


class Duplicate(Struct, tag="duplicate", tag_field="do"):
    place: Place
    at: tuple[float, float] | None = None
    """Where on the table the copy of a space goes."""


class OtherEdit(Struct, tag="change", tag_field="do"):
    """Any other edit of `game.yaml`. It may yet rename a state, say, or leave a layout with fewer spaces."""

    game: Settings
    places: tuple[Place, ...] = ()
    """Of the values that were set."""
    removes_pieces: bool = False


Operation = Rename | Delete | Duplicate | OtherEdit


class Revised(Struct):
    parts: Parts
    changes: list[NameChange] = []
    dependents: list[Dependent] = []
    """What is lost or altered besides. With any, the designer is asked first."""
    place: Place = ()
    """Of a copy."""
    refusal: str = ""


class ReviseRequest(Struct):
    """A page's request."""

    operation: Operation
    game: Settings
    schema: dict[str, Any]
    """Both with the page's unsaved work in them."""
    renames: list[NameChange] = []

    def answer(self, originals: Originals) -> Revised:
        try:
            schema = {key: value for key, value in self.schema.items() if key in hints_of(CardSchema)}
            if not all(_are_entries(schema.get(key) or []) for key in ("fields", "layouts")):
                raise NotSaved("The card schema's `fields` and `layouts` are lists of entries.")
            return Reviser(originals, schema | {GAME: self.game}, self.renames).revised(self.operation)
        except NotSaved as reason:
            return Revised({}, refusal=str(reason))


class Reviser:
    def __init__(self, originals: Originals, parts: Parts, earlier: Sequence[NameChange] = ()) -> None:
        """`parts` may be unsaved work, in which the `earlier` changes were made."""
        self._originals, self._earlier = originals, earlier
        self._before = Index(originals.followed(parts, earlier), originals.index.sheets)

    def revised(self, operation: Operation) -> Revised:
        """Raises `NotSaved`."""
        parts = copy.deepcopy(self._before.parts)
        if isinstance(operation, OtherEdit):
            places = [(GAME, *place) for place in operation.places]
            return self._settled(parts | {GAME: copy.deepcopy(operation.game)}, places, operation.removes_pieces)
        thing, place = self._find(operation.place)
        if isinstance(operation, Delete):
            if thing and thing.sort == "field" and thing.name in self._before.columns:
                raise NotSaved(f"`{thing.name}` is a column of the cards. Take it out of their spreadsheet first.")
            remove(parts, place)
            return self._settled(parts, (), removes_pieces=place[0] == GAME)
        if thing is None:
            raise NotSaved("That has no name of its own.")
        if isinstance(operation, Duplicate):
            return Revised(parts, place=duplicated(Index(parts, self._before.sheets), thing, place, operation.at)[1:])
        return self._renamed(parts, thing, place, operation.name.strip())

    def _find(self, address: Place) -> tuple[Thing | None, Place]:
        index = self._before
        place = address if address[:1] and address[0] in _OF_THE_SCHEMA else (GAME, *address)
        declarations = (each for each in index.mentions if isinstance(each.mark, Declares))
        declared = [(thing, each.entry) for each in declarations for thing in index.meant(each)]
        declared += [(Thing("field", key), index.declared[Thing("field", key)]) for key in index.columns]
        for thing, entry in declared:
            if place in (entry, (*entry[:-1], thing.name)):
                return thing, entry
        if len(place) < 3 or value_at(index.parts, place) is None:
            raise NotSaved(f"There is nothing at {list(address)}.")
        return None, place

    def _renamed(self, parts: Parts, thing: Thing, place: Place, name: str) -> Revised:
        before, names = self._before, {thing: name}
        if name == thing.name:
            return Revised(parts)
        if thing.sort in ("space", "layout"):
            entry = value_at(parts, place)
            pairs = zip(space_names(thing.name, entry), space_names(name, entry), strict=True)
            names |= {Thing("space", old): new for old, new in pairs}
        dependents = self._dependents(parts)
        self._with_those_shared(names, dependents)
        self._require_free(names)
        if thing.sort == "component":
            pin_worksheet(before, thing.name, value_at(parts, place))
        after = respell(Index(parts, before.sheets), lambda mention: new_name(before, mention, names))
        if thing.sort == "field" and thing.name in before.columns:
            _read_from(parts, name, before.columns[thing.name])
            after = Index(parts, before.sheets)
        if thing.sort == "icon":
            # Cards in a workbook could not follow.
            self._originals.saved_together(parts, [*self._earlier, *as_changes(names)])
        else:
            require_same_meaning(before, after, names, name)
        return Revised(parts, as_changes(names), dependents.listed)

    def _require_free(self, names: NewNames) -> None:
        for thing, name in names.items():
            sorts: tuple[Sort, ...] = ("space", "layout") if thing.sort in ("space", "layout") else (thing.sort,)
            rivals = {Thing(sort, name, thing.of) for sort in sorts} - names.keys()
            if not name:
                raise NotSaved("It needs a name.")
            if rivals & self._before.declared.keys():
                raise NotSaved(f"There is one called `{name}` already.")
            if self._would_be_swapped(thing._replace(name=name), thing.name):
                raise NotSaved(f"`{name}` is still the saved name of another. Save first, and then rename this.")
            if thing.sort == "icon" and set(name) & set("{}\n"):
                raise NotSaved("An icon's name has no braces in it.")
            if thing.sort == "field" and (fixed := {name, thing.name} & {BACK_FIELD, ROUNDING_FIELD}):
                raise NotSaved(f"The key `{min(fixed)}` has a meaning of its own, which a new name would change.")

    def _would_be_swapped(self, wanted: Thing, own: str) -> bool:
        """Names that change places in one save look like no change to the files that have to follow."""
        saved = self._originals.index.declared
        alike = (each for each in self._earlier if (each.sort, each.old, each.of) == wanted)
        given_up_for = (wanted._replace(name=each.new) for each in alike if each.new and each.new != own)
        return wanted in saved and any(each in saved and each in self._before.declared for each in given_up_for)

    def _with_those_shared(self, names: NewNames, dependents: Dependents) -> None:
        """One word can name a state of several components, or a node of several boards. They stay alike."""
        shared = [(each, things) for each in self._before.mentions if len(things := self._before.meant(each)) > 1]
        while found := next(((m, ts) for m, ts in shared if 0 < len(names.keys() & set(ts)) < len(set(ts))), None):
            mention, things = found
            name = next(names[each] for each in things if each in names)
            for other in (each for each in things if each not in names):
                names[other] = name
                if not isinstance(mention.mark, Declares):
                    fate = "is renamed too, as one rule names both"
                    dependents.note(mention.place, fate, f"The {other.sort} `{other.name}` of `{other.of}`")

    def _settled(self, parts: Parts, places: Sequence[Place], removes_pieces: bool) -> Revised:
        """After an edit, all that named what is gone follows it, or goes with it."""
        before, after = self._before, Index(parts, self._before.sheets)
        kinds = [each.name for each in after.declared if each.sort == "component" and each in before.declared]
        kinds = [name for name in kinds if after.kind_of(name) not in (None, before.kind_of(name))]
        if not (kinds or removes_pieces or gone_from(before, after)):
            return Revised(parts)
        dependents = self._dependents(parts)
        for name in kinds:
            if lost := fit_to_kind(parts[GAME]["components"][name]):
                dependents.note((GAME,), f"loses {lost}", f"`{name}`")
        after = Index(parts, before.sheets)
        names = dict(successors(before, after, places))
        self._with_those_shared(names, dependents)
        for mention in (each for each in after.mentions if each.mark.sort == "space" and each.whole != each.place):
            if new := new_name(before, mention, names):
                dependents.note(mention.whole, f"names `{new}` in place of `{mention.name}`")
        after = respell(after, lambda mention: new_name(before, mention, names))
        gone = [each for each in gone_from(before, after) if each not in names]
        declared = {each.get("key") for each in before.parts.get("fields") or ()}
        changes = as_changes(names) + [
            NameChange(each.sort, each.name, None, each.of)
            for each in gone
            if each.sort != "layout" and (each.sort != "field" or each.name in declared)
            if each.owner not in (*gone, *names)
        ]
        if gone:
            self._take_along(self._originals.keeping_fields(after), changes, dependents)
        if parts[GAME] != before.parts[GAME]:
            self._sweep(parts, changes, dependents)
        return Revised(parts, changes, dependents.listed)

    def _take_along(self, after: Index, changes: Sequence[NameChange], dependents: Dependents) -> None:
        originals, parts = self._originals, after.parts
        files = {CONFIGURATIONS: SavedTables(originals.folder).values()}
        files[ROWS] = originals.rows() if any(each.sort == "icon" for each in changes) else {}
        renames = [*self._earlier, *(each for each in changes if each.new)]
        followed = originals.followed(parts | files, renames)
        parts |= {key: followed[key] for key in files}
        after = Index(parts, after.sheets)
        gone = set(gone_from(self._before, after))
        dead = [each for each in after.mentions if not after.meant(each) and gone & set(self._before.meant(each))]
        dependents.take_along(dead)
        for key in files:
            del parts[key]

    def _sweep(self, parts: Parts, changes: Sequence[NameChange], dependents: Dependents) -> None:
        """Some things depend on what they do not name: a deal on there being cards, or a roll on a piece's kind."""
        known = {each.message for each in self._objections(self._before.parts[GAME], ())}
        while True:
            index = Index(parts, self._before.sheets)
            faults = [
                (GAME, *each.place) for each in self._objections(parts[GAME], changes) if each.message not in known
            ]
            values = [
                each for each in index.mentions if each.place in faults and getattr(each.mark, "loss", "") == "value"
            ]
            options = [each for each in faults if each[-1] in ("pile", "flipNewTop") and each[-2] == "place"]
            wholes = {whole for each in faults if (whole := _step_or_trigger(each)) and not dependents.is_new(whole)}
            if values:
                dependents.take_along(values)
            elif options:
                for place in options:
                    dependents.note(place[:-2], "no longer makes a pile")
                dependents.delete((), also=options)
            elif wholes:
                dependents.delete(wholes)
            else:
                return

    def _objections(self, settings: Settings, changes: Sequence[NameChange]) -> list[Objection]:
        originals = self._originals
        draft = GameDraft(originals.folder, originals.file, settings)
        try:
            return draft.objections(hopeless_steps(originals.load(draft, [*self._earlier, *changes])))
        except GameError as error:
            return draft.objections(problems_of(error))

    def _dependents(self, parts: Parts) -> Dependents:
        return Dependents(parts, self._before.parts, lambda space: self._points.get(space))

    @cached_property
    def _points(self) -> dict[str, list[float]]:
        """Where each space lay, or the first seat's copy of it."""
        originals = self._originals
        try:
            game = originals.load(GameDraft(originals.folder, originals.file, self._before.parts[GAME]), self._earlier)
            state = set_up(game, None, None, Random(0))
        except GameError:
            return {}
        spaces = [space for space in state.spaces.values() if space.on_table and state.in_play(space)]
        return {space.name: point(frame_of(state, space)) for space in reversed(spaces)}


def _read_from(parts: Parts, key: str, header: str) -> None:
    """A field with a new key is still read from its column. One that says no more than that needs no declaration."""
    fields: list[dict[str, Any]] = parts.get("fields") or []
    field = next((each for each in fields if each.get("key") == key), None)
    if field is None:
        fields.append(field := {"key": key})
    field.pop("column", None)
    if key.casefold() != header.casefold():
        field["column"] = header
    parts["fields"] = [each for each in fields if each is not field or each != {"key": header}]


def _are_entries(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _step_or_trigger(place: Place) -> Place | None:
    match place:
        case (_, "setup" | "triggers", int(), *_):
            return place[:3]
        case (_, "sequences", _, int(), *_):
            return place[:4]
        case (_, "components", _, "triggers", int(), *_):
            return place[:5]
    return None
