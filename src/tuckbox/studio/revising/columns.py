"""Has a game follow the columns that the grid renames, removes or moves, and the cards that it puts in a new order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tuckbox.game.content.definition import BACK_FIELD, ROUNDING_FIELD
from tuckbox.game.schema.name_marks import Refers
from tuckbox.game.schema.references import GAME, Index, Thing
from tuckbox.sheets.columns import NO_COLUMN
from tuckbox.sheets.vocabulary import part_of
from tuckbox.studio.files.catalogues import RowSource
from tuckbox.studio.files.game_file import value_at
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import RowEdits, Rows, filled_cells
from tuckbox.studio.revising.dependents import Dependent, Dependents
from tuckbox.studio.revising.identity import NewNames, new_name
from tuckbox.studio.revising.renames import respell

_OPTIONS = {"title": "nameColumn", "count": "countColumn"}
_WITHOUT_THE_ROLE = {
    "count": "has one copy of each card",
    "art": "loses its cards' pictures",
    "type": "loses its cards' types",
    "key": "knows its cards by their names",
}
_NUMBERED = re.compile(r" \([0-9]+\)$")


def follow_columns(index: Index, sources: Mapping[str, RowSource], edits: Sequence[RowEdits]) -> list[Dependent]:
    """The index's parts are changed in place. It answers with what goes along with the removed columns."""
    by_set = {
        name: each
        for each in edits
        for name, source in sources.items()
        if each.reshapes and (name == each.name or (source.sheet and source.rows.file == sources[each.name].rows.file))
    }
    if not by_set:
        return []
    follower = _Follower(index, sources, by_set)
    follower.remove()
    follower.rename()
    return follower.dependents.listed


class _Follower:
    def __init__(self, index: Index, sources: Mapping[str, RowSource], edits: Mapping[str, RowEdits]) -> None:
        self._index, self._parts, self._sources, self._edits = index, index.parts, sources, edits
        self.dependents = Dependents(index.parts, index.parts, lambda _: None)
        self._keys = {header.casefold(): key for key, header in index.columns.items()}
        self._keys |= {header: key for key, header in index.columns.items()}
        self._staying: dict[str, str] = {}
        """For each field that some set keeps as it is, that set."""
        for name, source in sources.items():
            changed = (*edits[name].removed, *edits[name].renamed) if name in edits else ()
            self._staying |= {self._key(column): name for column in source.rows.columns if column not in changed}

    def remove(self) -> None:
        renamed = {self._key(column) for each in self._edits.values() for column in each.renamed}
        removed = {self._key(column) for each in self._edits.values() for column in each.removed}
        gone, uses = removed - renamed - self._staying.keys(), self._index.uses()
        typed = set(self._sets_with("type"))
        for name, edits in self._edits.items():
            for role in (role for role, column in self._roles(name).items() if column in edits.removed):
                if role == "title":
                    cause = f"The column `{self._roles(name)[role]}` names the cards of `{name}`."
                    raise NotSaved(f"{cause} Choose another Title under Roles, and save, before you remove it.")
                self.dependents.note((GAME,), _WITHOUT_THE_ROLE[role], f"`{name}`")
                typed -= {name} if role == "type" else set()
        self.dependents.take_along(each for key in sorted(gone) for each in uses.get(Thing("field", key), ()))
        if self._sets_with("type") and not typed:
            layouts = enumerate(self._parts.get("layouts") or ())
            self.dependents.delete(("layouts", at) for at, each in layouts if value_at(each, ("types",)))
        self._drop_fields(gone)
        self._index = Index(self._parts, self._index.sheets)

    def rename(self) -> None:
        index, names = self._index, NewNames()
        for name, edits in self._edits.items():
            for column, header in edits.renamed.items():
                names |= self._renamed(name, column, header)
        self._drop_fields({old.name for old, new in names.items() if new != old.name and self._field(new)})
        index = Index(self._parts, index.sheets)
        respell(index, lambda mention: new_name(index, mention, names))
        for name, edits in self._edits.items():
            for role, column in self._roles(name).items():
                key = self._key(column)
                self._keep_role(name, edits, role, column, names.get(Thing("field", key), key))
        self._parts |= {key: None for key in ("fields", "roles", "filters") if self._parts.get(key) in ([], {})}

    def _renamed(self, name: str, column: str, header: str) -> NewNames:
        """A field's key follows its header, unless it is a key of its own, or the new one would be misread."""
        thing = Thing("field", key := self._key(column))
        uses, field = self._index.uses().get(thing, ()), self._field(key)
        if key in self._staying:
            if uses or field:
                raise NotSaved(f"`{column}` is a column of `{self._staying[key]}` too. Rename it in both, or neither.")
            return {}
        is_taken = Thing("counter", header) in self._index.declared or any(
            isinstance(each.mark, Refers) and header in each.mark.reserved for each in uses
        )
        if key.casefold() == column.casefold() and key not in (BACK_FIELD, ROUNDING_FIELD) and not is_taken:
            if field:
                field.pop("column", None)
            return {thing: header}
        if field is None:
            self._parts["fields"] = [*(self._parts.get("fields") or ()), field := {"key": key}]
        field["column"] = header
        if header == key:
            del field["column"]
        return {}

    def _keep_role(self, name: str, edits: RowEdits, role: str, column: str, key: str) -> None:
        """A role that was found by its header, or given by its letter, stays with its column."""
        component, sheet = value_at(self._parts, (GAME, "components", name)), self._sources[name].sheet
        header, option = edits.renamed.get(column, column), _OPTIONS.get(role) if sheet else None
        if option and component and component.get(option) is not None:
            is_as_it_was = header == column and str(component[option]).casefold() == column.casefold()
            if column in edits.removed or not is_as_it_was:
                component[option] = NO_COLUMN if column in edits.removed else header
            return
        usual, declared = "name" if role == "title" else role, value_at(self._parts, ("roles", role))
        if header == column or declared == key or (part_of(header) if sheet else header) == usual:
            return
        if not declared:
            self._parts["roles"] = {**(self._parts.get("roles") or {}), role: key}
        elif option and component:
            component[option] = header

    def _key(self, column: str) -> str:
        return self._keys.get(column) or self._keys.get(column.casefold(), column)

    def _roles(self, name: str) -> dict[str, str]:
        return self._sources[name].rows.role_columns

    def _sets_with(self, role: str) -> list[str]:
        return [name for name in self._sources if role in self._roles(name)]

    def _field(self, key: str) -> dict[str, Any] | None:
        return next((each for each in self._parts.get("fields") or () if value_at(each, ("key",)) == key), None)

    def _drop_fields(self, keys: set[str]) -> None:
        if fields := self._parts.get("fields"):
            self._parts["fields"] = [each for each in fields if value_at(each, ("key",)) not in keys]


def follow_order(index: Index, sources: Mapping[str, RowSource], edits: Sequence[RowEdits]) -> None:
    """Cards of one name are numbered by their order, so in a new order the steps name them by new numbers."""
    names = {
        Thing("card", old, each.name): new
        for each in edits
        if each.order
        for old, new in _renumbered(sources[each.name], each)
    }

    def renumbered(things: Sequence[Thing]) -> str | None:
        return next((names[each] for each in things if each in names), None)

    if names:
        respell(index, lambda each: renumbered(index.candidates(each)[0]) if _names_a_card(each.mark) else None)


def _names_a_card(mark: object) -> bool:
    return isinstance(mark, Refers) and mark.sort == "card"


def _renumbered(source: RowSource, edits: RowEdits) -> Iterator[tuple[str, str]]:
    saved, namesakes = filled_cells(source.rows), defaultdict[str, list[int]](list)
    for at in edits.order:
        card, written = source.cards[at], key_in(saved[at], source.rows)
        if not written and card == f"Card {at + 1}":
            cause = f"Row {at + 1} of `{edits.name}` has no name, and is known only by its place."
            raise NotSaved(f"{cause} Name it, and save, before you keep a new order.")
        if key_in(saved[at] | edits.changed.get(at, {}), source.rows) == written:
            namesakes[card if card == written else _NUMBERED.sub("", card)].append(at)
    for group in namesakes.values():
        pairs = zip(group, sorted(group), strict=True)
        yield from ((source.cards[at], source.cards[place]) for at, place in pairs if at != place)


def key_columns(rows: Rows) -> list[str]:
    return [rows.role_columns[role] for role in ("key", "title") if role in rows.role_columns]


def key_in(cells: Mapping[str, str], rows: Rows) -> str:
    return next(filter(None, (cells.get(each, "").strip() for each in key_columns(rows))), "")
