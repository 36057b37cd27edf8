"""Loads a game folder."""

import re
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from pathlib import Path

from pydantic.alias_generators import to_camel

from tuckbox.game.checks.annotations import check_annotations
from tuckbox.game.checks.card_schema import check_field_names, check_formats, check_layout_components, check_schema
from tuckbox.game.checks.components import check_components, check_placed_fields, with_bowls_filled
from tuckbox.game.checks.seats import check_moved_seats
from tuckbox.game.checks.spaces import spaces_by_name
from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.art_use import fills_face_in_a_folder
from tuckbox.game.content.card_sets import check_total, with_catalogue
from tuckbox.game.content.catalogue import WrittenCatalogue, inline_catalogue, sheet_catalogues
from tuckbox.game.content.definition import Definition, LoadedGame, PieceSet
from tuckbox.game.content.fields import typed
from tuckbox.game.content.laid_out_sets import with_layouts
from tuckbox.game.content.own_fonts import own_fonts
from tuckbox.game.content.piece_sets import piece_set
from tuckbox.game.content.rules_text import art_in_rules
from tuckbox.game.content.stock import stock_sets
from tuckbox.game.loading.chosen_rows import chosen_rows
from tuckbox.game.loading.variants import editions
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.components import CatalogueComponent
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.kinds import AnyComponent
from tuckbox.game.schema.set_parts import FoundArt
from tuckbox.game.schema.validation import validated
from tuckbox.game.text.atomic_save import undo_unfinished_saves
from tuckbox.game.text.document import Document, Place
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.game.text.syntax import parse_json, parse_yaml
from tuckbox.game.text.text_files import read_text
from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.options import ReadOptions

SCHEMA_FILE = "data/cardSchema.json"
RULES_FILE = "rules.md"
READING_OPTIONS = tuple(field.name for field in fields(ReadOptions) if field.name != "style")
_WEB_LINK = re.compile(r"\s*https?://[^/\s]", re.IGNORECASE)
_LINK_AS_A_SHEET = (
    "`sheet` is a file, not a link. Give the link as `source`, and a name such as data/cards.csv as `sheet`. "
    "Then `tuckbox refresh` fetches it."
)


def load_folder(root: Path, game_file: str, staged: Path | None = None, draft: Document | None = None) -> LoadedGame:
    """To try an unsaved change, the files in `staged` stand in for the game's own, and `draft` for its game file."""
    undo_unfinished_saves(root)
    return _FolderLoader(root, staged, draft.findings if draft else Findings()).load(game_file, draft)


class _FolderLoader:
    def __init__(self, root: Path, staged: Path | None, findings: Findings) -> None:
        self._staged = staged
        self._folder = GameFolder(root)
        self._findings = findings
        self._sources: dict[str, str] = {}
        self._gallery = ArtFiles(self._folder, self._findings, forbidden_is_error=True, staged=staged)

    def load(self, game_file: str, draft: Document | None) -> LoadedGame:
        document = draft or self._parse(game_file, parse_yaml)
        game = validated(document, GameFile) if document else None
        schema_document = self._parse(SCHEMA_FILE, parse_json)
        schema = validated(schema_document, CardSchema) if schema_document else None
        if schema_document and schema:
            check_schema(schema, schema_document)
        if document is None or game is None:
            unlisted = Problem(game_file, None, "The file cannot be opened.")
            raise self._findings.failure() if self._findings.errors else GameError([unlisted])

        usual, *variants = editions(_with_players_checked(game, document), document, self._gallery)
        game = usual.game
        check_components(game, document)
        check_annotations(game, document)
        check_moved_seats(game, document)
        if schema_document and not schema:
            # Without its schema a sheet may be misread, and errors found in it would mislead.
            usual.check(stock_sets(), None)
            raise self._findings.failure()
        schema = schema or CardSchema(format=1)
        catalogues = self._catalogues(game, document, schema)
        unread = {name for name, component in game.components.items() if _has_catalogue(component)} - set(catalogues)
        if schema_document:
            check_layout_components(schema, game, schema_document)
            if not unread:
                check_field_names(schema, list(catalogues.values()), schema_document)
            schema = with_art_found(schema, schema_document, self._gallery)
        sets = {
            name: self._set(name, component, catalogues.get(name), document, schema)
            for name, component in game.components.items()
            if name not in unread
        }
        sets = with_bowls_filled(game, sets, document) | stock_sets()
        check_placed_fields(game, sets, document)
        for edition in (usual, *variants):
            edition.check(sets, schema)
        if schema_document:
            check_formats(schema, spaces_by_name(game.spaces), schema_document)
        table_art = self._gallery.add(game.table.art or "", document.file, document.line(("table", "art")))
        rules = self._text(RULES_FILE) or ""
        rules_art = art_in_rules(rules, RULES_FILE, self._gallery, self._findings)
        fonts = []
        if schema_document and schema.fonts:
            characters = {each for model in (schema, *sets.values()) for each in set(model.model_dump_json())}
            fonts = own_fonts(schema.fonts, characters, self._folder, schema_document)
        self._findings.stop_at_errors()

        self._gallery.report()
        changed = {
            edition.variant: edition.spaces for edition in variants if edition.variant and edition.game is not game
        }
        art = self._gallery.art
        return LoadedGame(
            Definition(
                file=_without_sources(game),
                card_schema=schema,
                sets=sets,
                art=art,
                table_art=table_art,
                rules=rules,
                rules_art=rules_art,
                variant_spaces=changed,
                fonts=tuple(fonts),
            ),
            self._folder.root,
            document.file,
            tuple(document.line(("setup", index)) for index in range(len(game.setup))),
            tuple(dict.fromkeys(self._findings.warnings)),
            tuple(dict.fromkeys(self._findings.guesses)),
            linked_files=frozenset(self._sources),
            space_lines=usual.checker.lines,
            sequence_lines={
                name: tuple(document.line(("sequences", name, index)) for index in range(len(steps)))
                for name, steps in game.sequences.items()
            },
            live_lines={
                region.bind.field: schema_document.line(("layouts", number, "regions", index))
                for number, layout in enumerate(schema.layouts)
                for index, region in enumerate(layout.regions)
                if schema_document and region.bind.field and region.bind.live
            },
        )

    def _text(self, file: str) -> str | None:
        try:
            found = self._folder.find(file) or (file if self._home_of(file) == self._staged else None)
            return found and read_text(self._home_of(found), found, self._findings)
        except ForbiddenPath as reason:
            self._findings.errors.append(Problem(file, None, f"This file {reason}."))
        except GameError as error:
            self._findings.errors.extend(problems_of(error))
        return None

    def _home_of(self, file: str) -> Path:
        return self._staged if self._staged and (self._staged / file).is_file() else self._folder.root

    def _parse(self, file: str, parse: Callable[[str, str, Findings], Document]) -> Document | None:
        text = self._text(file)
        try:
            return None if text is None else parse(text, file, self._findings)
        except GameError as error:
            self._findings.errors.extend(problems_of(error))
            return None

    def _catalogues(self, game: GameFile, document: Document, schema: CardSchema) -> dict[str, WrittenCatalogue]:
        catalogues = {}
        for name, component in game.components.items():
            if not isinstance(component, CatalogueComponent):
                continue
            whole = self._catalogue(name, component, document, schema)
            if chosen := whole and chosen_rows(name, component.where, typed(whole, schema, self._findings), document):
                catalogues[name] = chosen
        check_total(catalogues.values(), self._findings)
        return catalogues

    def _catalogue(
        self, name: str, component: CatalogueComponent, document: Document, schema: CardSchema
    ) -> WrittenCatalogue | None:
        place = ("components", name)
        options = {option: value for option in READING_OPTIONS if (value := getattr(component, option)) is not None}
        if component.has_catalogue and bool(component.sheet) == bool(component.cards):
            document.error(place, f"`{name}` takes exactly one of `sheet` (a spreadsheet) and `cards` (a list).")
            return None
        if component.source is not None and not _WEB_LINK.match(component.source):
            document.error((*place, "source"), "`source` must be a link that starts with https:// or http://.")
        if component.sheet is None:
            if component.source:
                document.error((*place, "source"), "`source` needs a `sheet` beside it: the file for its copy.")
            for key in (*map(to_camel, options), *["where"] * bool(component.where)):
                document.error((*place, key), f"`{key}` says how to read a `sheet`, and `{name}` has none.")
            return inline_catalogue(name, component, document, schema) if component.cards else None
        try:
            staged = GameFolder(self._staged).find(component.sheet) if self._staged else None
            file = self._folder.find(component.sheet) or staged
        except ForbiddenPath as reason:
            message = f"`{shortened(component.sheet)}` {reason}. Put the file in the folder."
            document.error((*place, "sheet"), _LINK_AS_A_SHEET if _WEB_LINK.match(component.sheet) else message)
            return None
        if file is None:
            missing = f"There is no file `{shortened(component.sheet)}` in the game's folder."
            document.error((*place, "sheet"), missing + " `tuckbox refresh` fetches it." * bool(component.source))
            return None
        if component.source and self._sources.setdefault(file, component.source) != component.source:
            document.error((*place, "source"), f"`{file}` is already the copy of another link. Name another `sheet`.")
        self._gallery.linked_files.update(self._sources)
        found = sheet_catalogues(
            self._home_of(file) / file, file, ReadOptions(**options, style="key"), schema, self._findings
        )
        return self._one_worksheet(name, found, document) if len(found) > 1 else next(iter(found), None)

    def _one_worksheet(
        self, name: str, catalogues: list[WrittenCatalogue], document: Document
    ) -> WrittenCatalogue | None:
        for catalogue in catalogues:
            if str(catalogue.worksheet).casefold() == name.casefold():
                self._findings.guesses.append(f"{catalogue.file}: `{name}` is read from the worksheet of that name.")
                return catalogue
        names = [str(catalogue.worksheet) for catalogue in catalogues]
        example = ReadOptions(style="key").spell("worksheet", names[0])
        message = f"Several worksheets hold cards ({', '.join(names)}). Pick one for `{name}`, as in {example}."
        document.error(("components", name, "sheet"), message)
        return None

    def _set(
        self,
        name: str,
        component: AnyComponent,
        catalogue: WrittenCatalogue | None,
        document: Document,
        schema: CardSchema,
    ) -> PieceSet:
        def find(written: str | None, place: Place) -> FoundArt | None:
            path = self._gallery.add(written or "", document.file, document.line(("components", name, *place)))
            return FoundArt(path, self._gallery.art[path]) if path else None

        pieces = piece_set(name, component, find).model_copy(update={"line": document.line(("components", name))})
        if catalogue:
            fills_face = partial(fills_face_in_a_folder, schema, name, component)
            pieces = with_catalogue(
                pieces, component.measures, catalogue, self._gallery, self._findings, fills_face=fills_face
            )
        return with_layouts(pieces, schema, self._gallery)


def with_art_found(schema: CardSchema, document: Document, gallery: ArtFiles) -> CardSchema:
    """The path of each icon and counter becomes a key of the game's art. One that cannot be used is dropped."""
    icons = {
        name: gallery.add(path, document.file, document.line(("icons", name)), "data")
        for name, path in schema.icons.items()
    }
    counters = []
    for index, counter in enumerate(schema.counters):
        art = gallery.add(counter.art or "", document.file, document.line(("counters", index, "art")), "data")
        counters.append(counter.model_copy(update={"art": art}))
    icons = {name: art for name, art in icons.items() if art}
    return schema.model_copy(update={"icons": icons, "counters": tuple(counters)})


def _without_sources(game: GameFile) -> GameFile:
    """A link can be all that it takes to edit a sheet, so no table is given one."""
    linked = (name for name, each in game.components.items() if getattr(each, "source", None))
    unlinked = {name: game.components[name].model_copy(update={"source": None}) for name in linked}
    return game.model_copy(update={"components": game.components | unlinked})


def _has_catalogue(component: AnyComponent) -> bool:
    return isinstance(component, CatalogueComponent) and component.has_catalogue


def _with_players_checked(game: GameFile, document: Document) -> GameFile:
    players = game.players
    if players.min <= players.max:
        return game
    document.error(("players",), f"`min` is {players.min}, which is more than `max`, {players.max}.")
    # Going on with the wider range keeps this one mistake from being reported at every seat number.
    return game.model_copy(update={"players": players.model_copy(update={"min": players.max, "max": players.min})})
