"""A workshop is one game folder being edited. It reads what the files hold now, and saves changes to them."""

import hashlib
import threading
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import Struct, structs
from pydantic.alias_generators import to_camel

from tuckbox.game.checks.spaces import spaces_by_name
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.picture_sizes import SUFFIXES
from tuckbox.game.loading.folder import READING_OPTIONS, RULES_FILE, SCHEMA_FILE, load_folder
from tuckbox.game.schema.references import GAME
from tuckbox.game.text.characters import storable
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.sheets.card_sheet import SheetError, shortened
from tuckbox.studio.drafts.game_draft import GameDraft, told_in_full
from tuckbox.studio.drafts.setups import require_setup
from tuckbox.studio.files.catalogues import RowSource, catalogue_files, read_sources
from tuckbox.studio.files.game_file import Settings, settings_in, value_at, with_settings
from tuckbox.studio.files.refusals import ChangedOnDisk, NotSaved, Objection
from tuckbox.studio.files.row_edits import RowEdits, Rows, check_reading, check_roles, filled_cells, rows_after, settled
from tuckbox.studio.files.schema_file import NEW_SCHEMA, pointed, sections_in, with_sections
from tuckbox.studio.files.text_file import LINE_END, TextFile
from tuckbox.studio.files.writing import replace_files, require_folder, staged_files
from tuckbox.studio.library.listing import FONT_SUFFIXES, SHEET_SUFFIXES, Listing, listing_of
from tuckbox.studio.revising.dependents import Dependent
from tuckbox.studio.revising.originals import Originals
from tuckbox.studio.revising.renames import NameChange
from tuckbox.studio.workshop.draft_faces import LaidOutSet, laid_out_sets

_MOST_OBJECTIONS = 50
# A file that never stops changing must not hold the Studio up.
_MOST_READINGS = 3


class Files(Struct):
    version: str
    name: str
    game: Settings
    schema: dict[str, Any]
    sets: list[Rows]
    spaces: list[str]
    pictures: list[str]
    fonts: list[str]
    spreadsheets: list[str]
    broken: list[str]
    """Why the files do not load as they are. The rest is then as they last did."""
    warnings: list[str]
    pieces: list[LaidOutSet]
    rules: str


class SectionEdit(Struct):
    """None where the file does not have the section."""

    was: Any = None
    now: Any = None


class Save(Struct, rename="camel"):
    sections: dict[str, SectionEdit] = {}
    sets: list[RowEdits] = []
    game: SectionEdit | None = None
    """All of `game.yaml`."""
    renames: list[NameChange] = []
    with_dependents: bool = False
    """The designer has agreed to lose what depends on the rows and columns that it deletes."""
    only_asks: bool = False
    """For those dependents. Nothing is written."""
    rules: SectionEdit | None = None


class SaveOutcome(Struct):
    stale: bool = False
    objections: list[Objection] = []
    dependents: list[Dependent] = []
    """With any, nothing was written."""


class Workshop:
    def __init__(self, game: LoadedGame) -> None:
        self.game = game
        """As it last loaded."""
        self._lock = threading.Lock()
        self._contents: dict[str, bytes | None] = {}
        self._sources: dict[str, RowSource] = {}
        self._schema: dict[str, Any] = {"format": 1}
        self._settings: Settings = {}
        self._broken: list[str] = []
        self.version = ""
        """Of the files, as they were last read."""
        self._listing: Listing = {}
        self._fields_seen: set[str] = set()

    def load(self) -> LoadedGame:
        return load_folder(self.game.folder, self.game.file)

    def files(self, have: Collection[str] = ()) -> Files | None:
        """None if their version is among `have`."""
        with self._lock:
            self._catch_up()
            if self.version in have:
                return None
            game, sets = self.game, [source.rows for source in self._sources.values()]
            return Files(
                self.version,
                game.definition.file.name,
                self._settings,
                self._schema,
                [structs.replace(rows, rows=None, numbers={}) if rows.version in have else rows for rows in sets],
                list(spaces_by_name(game.definition.file.spaces)),
                self._listed(SUFFIXES),
                self._listed(FONT_SUFFIXES),
                self._listed(SHEET_SUFFIXES),
                self._broken,
                list(map(str, game.warnings)),
                laid_out_sets(game.definition),
                self._rules(),
            )

    def as_on_disk(self) -> LoadedGame | None:
        """None if the files do not load. It is the same object until they change."""
        with self._lock:
            self._catch_up()
            return None if self._broken else self.game

    def picture(self, path: str) -> Path | None:
        with self._lock:
            if path not in self._listing:
                self._catch_up()
            found = self._find(path) if path in self._listed(SUFFIXES) else None
            return self.game.folder / found if found else None

    def save(self, save: Save) -> SaveOutcome:
        """All of it, or nothing."""
        with self._lock:
            self._catch_up()
            try:
                save = structs.replace(save, sets=self._once_a_sheet([self._settled(edits) for edits in save.sets]))
                dependents = [] if save.with_dependents else self._dependents_of_rows(save)
                if dependents or save.only_asks:
                    return SaveOutcome(dependents=dependents)
                return SaveOutcome(objections=self._save(save))
            except ChangedOnDisk:
                return SaveOutcome(stale=True)
            except NotSaved as reason:
                return SaveOutcome(objections=[Objection(str(reason))])
            except OSError as error:
                return SaveOutcome(objections=[Objection(f"The change cannot be tried out first: {error.strerror}.")])

    def originals(self) -> Originals:
        with self._lock:
            if not self.version:
                self._catch_up()
            return self._originals()

    def _originals(self) -> Originals:
        game = self.game
        return Originals(game.folder, game.file, self._settings, self._schema, self._sources, self._schema_file())

    def _settled(self, edits: RowEdits) -> RowEdits:
        source = self._sources.get(edits.name)
        if source is None or source.rows.version != edits.version:
            raise ChangedOnDisk
        return settled(edits, source.rows)

    def _once_a_sheet(self, sets: list[RowEdits]) -> list[RowEdits]:
        """A column is renamed in every set that has it, and several of those may be read from one sheet."""
        files = {name: source.rows.file for name, source in self._sources.items() if source.sheet}
        kept = list(sets)
        for edits in (each for each in sets if each.name in files):
            others = (each for each in kept if each is not edits and files.get(each.name) == files[edits.name])
            if any(map(edits.adds_nothing_to, others)):
                kept.remove(edits)
        return kept

    def _dependents_of_rows(self, save: Save) -> list[Dependent]:
        originals = self._originals()
        game = {GAME: save.game.now} if save.game and isinstance(save.game.now, dict) else {}
        sections = {key: edit.now for key, edit in save.sections.items()}
        return originals.dependents_of_rows(originals.parts | sections | game, save.renames, save.sets)

    def _with_renames_followed(self, save: Save) -> tuple[Save, dict[str, bytes]]:
        """With the configurations that follow too."""
        if save.game and not isinstance(save.game.now, dict):
            raise NotSaved("A game's settings are keys with values.")
        originals, edits = self._originals(), save.sections | ({GAME: save.game} if save.game else {})
        given = originals.parts | {key: edit.now for key, edit in edits.items()}
        parts, sets, configurations = originals.saved_together(given, save.renames, save.sets)
        for key in (key for key, value in parts.items() if value != given.get(key)):
            edits[key] = SectionEdit(edits[key].was if key in edits else given.get(key), parts[key])
        game = edits.pop(GAME, None)
        return Save(edits, sets, game, rules=save.rules), configurations

    def _save(self, save: Save) -> list[Objection]:
        require_folder(self.game.folder)
        for name in (edits.name for edits in save.sets if save.game and _reads_anew(save.game, edits.name)):
            raise NotSaved(f"The cards of `{name}` are changed in two tabs. Save Card data by itself first.")
        chooses_roles = "roles" in save.sections
        save, configurations = self._with_renames_followed(save)
        new: dict[str, bytes] = {}
        expected = {name: filled_cells(source.rows) for name, source in self._sources.items()} if save.sets else {}
        if self._broken and (save.sets or sections_in(self._contents[self._schema_file()]) is None):
            raise NotSaved(f"First fix the game's files in your editor. {self._broken[0]}")
        if save.game:
            new[self.game.file] = self._game_file_with(save.game)
            edited = {edits.name for edits in save.sets}
            expected = {name: expected[name] for name in expected if name in edited or not _reads_anew(save.game, name)}
        for edits in save.sets:
            source = self._sources[edits.name]
            file = source.rows.file
            if file in new and source.sheet:
                raise NotSaved(f"Two sets are read from {file}. Change the rows of only one at a time.")
            new[file] = source.edited(new.get(file) or self._contents[file] or b"", edits)
            sharing = (name for name, each in self._sources.items() if each.sheet and each.rows.file == file)
            expected |= dict.fromkeys(expected.keys() & {edits.name, *sharing}, rows_after(edits, source.rows))
        if save.sections:
            new[self._schema_file()] = self._schema_with(save.sections)
        if save.rules:
            new[self._find(RULES_FILE) or RULES_FILE] = self._rules_file_with(save.rules)
        with staged_files(new) as scratch:
            try:
                game = load_folder(self.game.folder, self.game.file, scratch)
                if save.game:
                    require_setup(game)
            except GameError as error:
                problems = problems_of(error)[:_MOST_OBJECTIONS]
                in_place = self._in_the_game_file(save.game.now, scratch) if save.game else []
                elsewhere = [each for each in problems if each.file != self.game.file or not in_place]
                return in_place + self._objections(elsewhere, new, scratch)
            sources = read_sources(game, scratch)
        for name in expected.keys() & sources.keys():
            check_reading(sources[name].rows, expected[name])
        for edits in save.sets:
            if edits.reshapes and not chooses_roles and edits.name in sources:
                check_roles(sources[edits.name].rows, self._sources[edits.name].rows, edits)
        # Trying a large game takes seconds, which is time enough for a save in another program.
        if self._read() != self._contents:
            raise ChangedOnDisk
        replace_files(game.folder, new | configurations)
        self.game, self._sources, self._broken = game, sources, []
        self._note(self._contents | new)
        return []

    def _game_file_with(self, edit: SectionEdit) -> bytes:
        if self._settings not in (edit.was, edit.now):
            raise ChangedOnDisk
        return with_settings(self.game.file, self._contents[self.game.file] or b"", edit.now)

    def _rules(self) -> str:
        """With the line ends that a browser's text box has."""
        return LINE_END.sub("\n", self.game.definition.rules)

    def _rules_file_with(self, edit: SectionEdit) -> bytes:
        if self._broken:
            raise NotSaved(f"First fix the game's files in your editor. {self._broken[0]}")
        if self._rules() not in (edit.was or "", edit.now or ""):
            raise ChangedOnDisk
        line_end = "\r\n" if "\r\n" in self.game.definition.rules else "\n"
        return storable(str(edit.now or "")).replace("\n", line_end).encode()

    def _in_the_game_file(self, settings: Settings, staged: Path | None) -> list[Objection]:
        draft = GameDraft(self.game.folder, self.game.file, settings)
        try:
            require_setup(draft.load(staged))
        except GameError as error:
            found = draft.objections(each for each in problems_of(error) if each.file == self.game.file)
            return [Objection(told_in_full(each), ("game", *each.place)) for each in found]
        return []

    def _schema_with(self, sections: Mapping[str, SectionEdit]) -> bytes:
        if "format" in sections:
            raise NotSaved("The Studio does not change `format`.")
        if any(self._schema.get(key) not in (edit.was, edit.now) for key, edit in sections.items()):
            raise ChangedOnDisk
        file = TextFile(SCHEMA_FILE, self._contents[self._schema_file()] or NEW_SCHEMA)
        return with_sections(file, {key: edit.now for key, edit in sections.items()})

    def _objections(
        self, problems: Iterable[Problem], new: Mapping[str, bytes], staged: Path | None
    ) -> list[Objection]:
        try:
            sources = read_sources(self.game, staged)
        except (GameError, SheetError):
            sources = {}
        rows = {
            (source.rows.file, line): ("rows", name, index)
            for name, source in sources.items()
            if not source.rows.read_only
            for index, line in enumerate(source.lines)
        }
        return [
            Objection(problem.message, rows[problem.file, problem.line])
            if problem.line and (problem.file, problem.line) in rows
            else self._objection(problem, new)
            for problem in problems
        ]

    def _objection(self, problem: Problem, new: Mapping[str, bytes]) -> Objection:
        if problem.file != SCHEMA_FILE:
            return Objection(str(problem))
        file = self._schema_file()
        if (key := problem.unknown_field) in self._fields_seen - self._fields():
            cause = f"`{shortened(key)}` has been renamed or removed in the game's files since the Studio started."
            problem = replace(problem, message=f"{problem.message} {cause}")
        try:
            return pointed(problem, TextFile(file, new.get(file) or self._contents[file] or NEW_SCHEMA).text)
        except GameError:
            return Objection(str(problem))

    def _listed(self, suffixes: Collection[str]) -> list[str]:
        return [path for path in (*self._listing, *self._contents) if Path(path).suffix.lower() in suffixes]

    def _fields(self) -> set[str]:
        declared = {field["key"] for field in self._schema.get("fields", ())}
        return declared.union(*(source.rows.keys for source in self._sources.values()))

    def _catch_up(self) -> None:
        """Files are read before they are loaded, so a save in between is noticed next time."""
        for _ in range(_MOST_READINGS):
            contents = self._read()
            used = (*self.game.definition.picture_files, *(font.path for font in self.game.definition.fonts))
            listed = listing_of(self.game.folder, used)
            listing = {path: stamp for path, stamp in listed.items() if path not in contents}
            if (contents, listing) == (self._contents, self._listing):
                return
            try:
                game = self.load()
                self.game, self._sources, self._broken = game, read_sources(game), []
            except GameError as error:
                self._broken = list(map(str, problems_of(error)[:_MOST_OBJECTIONS]))
            except SheetError as error:
                self._broken = [str(error)]
            self._listing = listing
            self._note(contents)

    def _note(self, contents: dict[str, bytes | None]) -> None:
        file = self.game.file
        if contents.get(file) != self._contents.get(file):
            self._settings = settings_in(file, contents.get(file)) or self._settings
        self._contents = contents
        self._schema = sections_in(contents.get(self._schema_file())) or self._schema
        self._fields_seen |= self._fields()
        digests = b"".join(hashlib.sha256(content or b"").digest() for content in contents.values())
        self.version = hashlib.sha256(digests + ascii(self._listing).encode()).hexdigest()[:16]

    def _schema_file(self) -> str:
        """As it is spelled on the disk."""
        return self._find(SCHEMA_FILE) or SCHEMA_FILE

    def _find(self, file: str) -> str | None:
        try:
            return GameFolder(self.game.folder).find(file)
        except ForbiddenPath:
            return None

    def _read(self) -> dict[str, bytes | None]:
        contents: dict[str, bytes | None] = {}
        for file in dict.fromkeys(
            (
                self.game.file,
                self._schema_file(),
                self._find(RULES_FILE) or RULES_FILE,
                *catalogue_files(self.game).values(),
            )
        ):
            try:
                contents[file] = (self.game.folder / file).read_bytes() if self._find(file) else None
            except OSError:
                contents[file] = None
        return contents


def _reads_anew(edit: SectionEdit, component: str) -> bool:
    """Whether a change to the game's settings affects which rows a set has."""
    keys = ("cards", "sheet", *map(to_camel, READING_OPTIONS))
    was, now = (value_at(settings, ("components", component)) for settings in (edit.was, edit.now))
    return any(value_at(was, (key,)) != value_at(now, (key,)) for key in keys)
