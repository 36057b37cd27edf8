"""Holds a game's saved files, and updates each for what an editor has renamed or deleted in another."""

import copy
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import structs

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.folder import SCHEMA_FILE
from tuckbox.game.schema.name_marks import Refers
from tuckbox.game.schema.references import CONFIGURATIONS, GAME, ROWS, Index, Mention, Parts, SheetNames, Thing
from tuckbox.studio.drafts.game_draft import GameDraft
from tuckbox.studio.files.catalogues import RowSource
from tuckbox.studio.files.game_file import Settings, value_at
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import Cells, RowEdits, filled_cells
from tuckbox.studio.files.writing import staged_files
from tuckbox.studio.revising.columns import follow_columns, follow_order, key_columns, key_in
from tuckbox.studio.revising.dependents import Dependent, Dependents
from tuckbox.studio.revising.renames import NameChange, Trail, respell
from tuckbox.studio.revising.saved_tables import SavedTables

_NOT_SCHEMA = (GAME, ROWS, CONFIGURATIONS)


@dataclass(frozen=True)
class Originals:
    folder: Path
    file: str
    settings: Settings
    schema: dict[str, Any]
    sources: Mapping[str, RowSource]
    schema_file: str = SCHEMA_FILE

    @property
    def parts(self) -> Parts:
        return {**self.schema, GAME: self.settings}

    @cached_property
    def index(self) -> Index:
        sheets = (
            SheetNames(written, source.sheet.worksheet, tuple(source.rows.columns), source.cards, name)
            for name, source in self.sources.items()
            if source.sheet and (written := value_at(self.settings, ("components", name, "sheet")))
        )
        return Index(self.parts, sheets)

    def rows(self) -> dict[str, list[Cells]]:
        """Of the spreadsheets, each once."""
        sheets = {(each.rows.file, each.sheet.worksheet): each.rows for each in self.sources.values() if each.sheet}
        return {rows.name: filled_cells(rows) for rows in sheets.values()}

    def followed(
        self, parts: Parts, changes: Sequence[NameChange], sheets: Sequence[SheetNames] | None = None
    ) -> Parts:
        """A copy of unsaved parts, in which each has caught up with what was done in the others."""
        now = Index(copy.deepcopy(parts), self.index.sheets if sheets is None else sheets)
        if not changes:
            return self.keeping_fields(now).parts
        trail, taken = Trail(changes, self.index, now), _spaces_of_configurations(now)

        def new_name(index: Index, mention: Mention) -> str | None:
            things = (each for group in index.candidates(mention) for each in group)
            names = (trail.name_now(each, str(mention.place[0])) for each in things)
            name = next(filter(None, names), None) if isinstance(mention.mark, Refers) else None
            # A space that was added at the table may have the new name already, and two cannot share one.
            return None if mention.mark.sort == "space" and (*mention.place[:2], name) in taken else name

        # A state or a node is known by its owner's name, so that has to follow first.
        first = respell(now, lambda each: None if each.owners else new_name(now, each))
        now = respell(first, lambda each: new_name(first, each) if each.owners else None)
        dead = [
            mention
            for mention in now.mentions
            if not now.meant(mention)
            and any(
                trail.was_deleted(each, str(mention.place[0])) for group in now.candidates(mention) for each in group
            )
        ]
        Dependents(now.parts, now.parts, lambda _: None).take_along(dead)
        return self.keeping_fields(Index(now.parts, now.sheets) if dead else now).parts

    def keeping_fields(self, now: Index) -> Index:
        """The cards' designs outlive the last set that had their fields: the schema then declares those itself."""
        saved, parts = self.index, now.parts
        gone = {key for key in saved.columns if Thing("field", key) not in now.declared and not now.unread}
        gone -= {each.get("key") for each in self.schema.get("fields") or ()}
        named = [each.name for each in now.mentions if each.mark.sort == "field" and each.place[0] not in _NOT_SCHEMA]
        types = {role for source in self.sources.values() if (role := source.rows.roles.get("type"))}
        is_needed = any(value_at(each, ("types",)) for each in parts.get("layouts") or ())
        is_lost = (
            types and not now.unread and {saved.columns.get(each) for each in types}.isdisjoint(now.columns.values())
        )
        if is_needed and is_lost and not value_at(parts, ("roles", "type")):
            parts["roles"] = {**(parts.get("roles") or {}), "type": min(types)}
            named.append(min(types))
        kept = [{"key": key} for key in dict.fromkeys(named) if key in gone]
        if not kept:
            return now
        parts["fields"] = [*(parts.get("fields") or ()), *kept]
        return Index(parts, now.sheets)

    def staged_schema(self, settings: Settings, changes: Sequence[NameChange]) -> dict[str, bytes]:
        """The card schema that would be saved with these settings, if it is not the saved one."""
        schema = self.followed(self.parts | {GAME: settings}, changes)
        del schema[GAME]
        return {} if schema == self.schema else {self.schema_file: json.dumps(schema, indent=2).encode()}

    def load(self, draft: GameDraft, changes: Sequence[NameChange]) -> LoadedGame:
        with staged_files(self.staged_schema(draft.settings, changes)) as staged:
            return draft.load(staged)

    def saved_together(
        self, parts: Parts, changes: Sequence[NameChange], edits: Sequence[RowEdits] = ()
    ) -> tuple[Parts, list[RowEdits], dict[str, bytes]]:
        """All that a save of these parts and rows comes to: the parts, the rows, and the configurations' files."""
        edited = {each.name: each for each in edits if each.name in self.sources}
        changes = [*changes, *(change for each in edited.values() for change in self._cards_renamed(each))]
        changes += (change for each in edited.values() for change in self._cards_deleted(each))
        moving = [each for each in edited.values() if each.reshapes or each.order]
        if not (changes or moving):
            return self.followed(parts, ()), list(edits), {}
        rows = self.rows() if any(each.sort == "icon" for each in changes) else {}
        files = {self.sources[name].rows.file for name in edited if self.sources[name].sheet}
        rows = {name: cells for name, cells in rows.items() if self.sources[name].rows.file not in files}
        rows |= {name: self._rows_with(each) for name, each in edited.items()}
        tables = SavedTables(self.folder)
        given = parts | {ROWS: rows, CONFIGURATIONS: tables.values()}
        after = self.followed(
            given | {GAME: self._with_cards(parts[GAME], edited, changes)}, changes, self._sheets(changes)
        )
        for name in edited:
            # Rows that are listed in the game's file are written there by their own edits.
            if (cards := value_at(parts, (GAME, "components", name, "cards"))) is not None:
                after[GAME]["components"][name]["cards"] = cards
        cells = after.pop(ROWS)
        if moving:
            follow_order(Index(after, self.index.sheets), self.sources, moving)
            follow_columns(Index(after, self.index.sheets), self.sources, moving)
        for name, now in cells.items():
            if now != rows[name]:
                edited[name] = self._edits_making(name, rows[name], now, edited.get(name))
        unknown = [each for each in edits if each.name not in self.sources]
        return after, [*edited.values(), *unknown], tables.files_saying(after.pop(CONFIGURATIONS))

    def dependents_of_rows(
        self, parts: Parts, changes: Sequence[NameChange], edits: Sequence[RowEdits]
    ) -> list[Dependent]:
        """What a save would take along with the rows and columns that it deletes."""
        deleted = [change for each in edits if each.name in self.sources for change in self._cards_deleted(each)]
        if not (deleted or any(each.removed for each in edits)):
            return []
        parts = self.followed(parts | {CONFIGURATIONS: SavedTables(self.folder).values()}, changes)
        gone = {Thing("card", each.old, each.of) for each in deleted}
        uses = Index(parts, self.index.sheets).uses()
        dependents = Dependents(parts, parts, lambda _: None)
        dependents.take_along(mention for thing in sorted(gone) for mention in uses.get(thing, ()))
        known = [each for each in edits if each.name in self.sources]
        return dependents.listed + follow_columns(Index(parts, self.index.sheets), self.sources, known)

    def _cards_deleted(self, edits: RowEdits) -> Iterator[NameChange]:
        """A row that is cut and pasted elsewhere is still there, and so is a name that another row has."""
        source = self.sources[edits.name]
        if edits.version != source.rows.version:
            return
        saved, rows = filled_cells(source.rows), self._rows_with(edits)
        kept = {at for at, cells in enumerate(rows) if any(map(str.strip, cells.values()))}
        kept -= {at for at in edits.deleted if at < len(saved)}
        keys = {key_in(rows[at], source.rows) for at in kept}
        for index, card in enumerate(source.cards):
            if index not in kept and card not in keys:
                is_numbered = card != (key := key_in(saved[index], source.rows)) and key in keys
                if not is_numbered:
                    yield NameChange("card", card, None, edits.name)

    def _cards_renamed(self, edits: RowEdits) -> Iterator[NameChange]:
        """A row is the same card after its key, or the name that stands for one, is typed over."""
        source = self.sources[edits.name]
        rows, saved = source.rows, filled_cells(source.rows)
        for index, cells in edits.changed.items() if edits.version == rows.version else ():
            if 0 <= index < len(saved) and cells.keys() & set(key_columns(rows)):
                key = key_in(saved[index] | cells, rows)
                if key and source.cards[index] and key not in source.cards:
                    yield NameChange("card", source.cards[index], key, edits.name)

    def _sheets(self, changes: Sequence[NameChange]) -> list[SheetNames]:
        renamed = [(self.index.sheet_of(each.of), each.old, each.new) for each in changes if each.sort == "card"]
        names = {(sheet, old): new for sheet, old, new in renamed}
        return [
            SheetNames(
                each.file,
                each.worksheet,
                each.columns,
                tuple(filter(None, (names.get((each, key), key) for key in each.cards))),
                each.component,
            )
            for each in self.index.sheets
        ]

    def _with_cards(
        self, settings: Settings, edited: Mapping[str, RowEdits], changes: Sequence[NameChange]
    ) -> Settings:
        """With the keys that the edited sets in the game's file will have."""
        settings = copy.deepcopy(settings)
        for name in (name for name in edited if value_at(settings, ("components", name, "cards")) is not None):
            names = {each.old: each.new for each in changes if (each.sort, each.of) == ("card", name)}
            keys = filter(None, (names.get(key, key) for key in self.sources[name].cards))
            blank = dict.fromkeys(self.sources[name].rows.columns, "")
            settings["components"][name]["cards"] = [blank | {"key": key} for key in keys]
        return settings

    def _rows_with(self, edits: RowEdits) -> list[Cells]:
        """Each saved row as it is edited, and then those that are added."""
        saved = filled_cells(self.sources[edits.name].rows)
        return [cells | edits.changed.get(at, {}) for at, cells in enumerate(saved)] + [each for _, each in edits.added]

    def _edits_making(self, name: str, was: list[Cells], now: list[Cells], edits: RowEdits | None) -> RowEdits:
        rows = self.sources[name].rows
        if rows.read_only:
            raise NotSaved(f"The cards of `{name}` name an icon that is renamed. {rows.read_only}")
        edits, count = edits or RowEdits(name, rows.version), len(rows.rows or ())
        changed = dict(edits.changed)
        for index in (index for index in range(count) if was[index] != now[index]):
            differing = {column: cell for column, cell in now[index].items() if cell != was[index][column]}
            changed[index] = changed.get(index, {}) | differing
        added = [(after, cells) for (after, _), cells in zip(edits.added, now[count:], strict=True)]
        return structs.replace(edits, changed=changed, added=added)


def _spaces_of_configurations(index: Index) -> set[tuple[object, ...]]:
    """Each by its file and name."""
    return {
        (*each.place[:2], each.name)
        for each in index.mentions
        if each.place[0] == CONFIGURATIONS and each.mark.sort == "space"
    }
