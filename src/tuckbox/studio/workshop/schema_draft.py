"""Reads a card schema that is not saved yet, and makes a game of one set under it."""

from dataclasses import replace
from random import Random
from typing import Any

from tuckbox.game.checks.card_schema import check_layout_components, check_schema
from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.definition import Definition, LoadedGame, PieceSet
from tuckbox.game.content.laid_out_sets import with_layouts
from tuckbox.game.content.own_fonts import own_fonts
from tuckbox.game.loading.folder import SCHEMA_FILE, with_art_found
from tuckbox.game.revisions.revision import pictures_of
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.space_settings import FaceSpaces
from tuckbox.game.schema.validation import validated
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import GameFolder
from tuckbox.game.text.syntax import parse_json
from tuckbox.room.ledger import Ledger
from tuckbox.studio.files.refusals import Objection
from tuckbox.studio.files.schema_file import NEW_SCHEMA, pointed, with_sections
from tuckbox.studio.files.text_file import TextFile
from tuckbox.studio.workshop.shown_files import ShownFiles


class SchemaDraft:
    def __init__(self, game: LoadedGame, written: dict[str, Any]) -> None:
        self._game, self._folder = game, GameFolder(game.folder)
        sections = {key: value for key, value in written.items() if key != "format"}
        self._text = with_sections(TextFile(SCHEMA_FILE, NEW_SCHEMA), sections).decode()
        self.findings = Findings()
        self._document = document = parse_json(self._text, SCHEMA_FILE, self.findings)
        self.gallery = ArtFiles(self._folder, self.findings, forbidden_is_error=True)
        if schema := validated(document, CardSchema):
            check_schema(schema, document)
            check_layout_components(schema, game.definition.file, document)
        # Templates in the wrong order can still be drawn, but not a faulty region or counter.
        is_faulty = any("regions" in each.place or "counters" in each.place for each in self.objections)
        self.schema = None if schema is None or is_faulty else with_art_found(schema, document, self.gallery)
        """None if nothing can be drawn with it."""

    @property
    def objections(self) -> list[Objection]:
        errors = self.findings.errors
        return [pointed(each, self._text) if each.file == SCHEMA_FILE else Objection(each.message) for each in errors]

    def table_of(
        self, schema: CardSchema, pieces: PieceSet, shown: ShownFiles, **settings: object
    ) -> tuple[Definition, Ledger]:
        """For two seats, with just this set to draw. `settings` are keys of its `game.yaml`."""
        saved = self._game.definition
        alone = {"spaces": FaceSpaces(), "triggers": ()}
        bare: dict[str, object] = {
            "kind": "card",
            "cards": {},
            "art": None,
            "back": None,
            "states": (),
            "pages": (),
            "pictures": {},
        }
        # The other sets keep their places, as a set's own colour goes by its place.
        sets = {name: each.model_copy(update={**bare, "own_backs": (), **alone}) for name, each in saved.sets.items()}
        sets[pieces.name] = with_layouts(pieces.model_copy(update={"pictures": {}, **alone}), schema, self.gallery)
        self.gallery.report()
        art = {path: saved.art[path] for path in pictures_of(sets[pieces.name]) if path in saved.art}
        characters = {*self._text, *pieces.model_dump_json()}
        definition = Definition(
            file=GameFile.model_validate(
                {"format": 1, "name": saved.file.name, "players": {"min": 2, "max": 2}, **settings}
            ),
            card_schema=schema,
            sets=sets,
            art=art | self.gallery.art,
            fonts=tuple(own_fonts(schema.fonts, characters, self._folder, self._document)),
        )
        game = replace(self._game, definition=definition, setup_lines=(None,) * len(definition.file.setup))
        # With one seed, a picture keeps its token, and the browser fetches it once.
        ledger = Ledger.begin(game, 2, None, Random(0))
        shown.note(game.folder, ledger.gallery)
        return definition, ledger


def with_template_forced(schema: CardSchema, template: int | None, component: str) -> CardSchema:
    """It draws every piece of the component, whether or not it matches."""
    if template is None or not 0 <= template < len(schema.layouts):
        return schema
    forced = schema.layouts[template].model_copy(update={"types": (), "match": (), "components": (component,)})
    return schema.model_copy(update={"layouts": (forced, *schema.layouts)})
