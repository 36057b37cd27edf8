"""Writes the files of a game folder from a stored revision, which has the game's content but not its text."""

import json
import shutil
from pathlib import Path

from pydantic.alias_generators import to_camel

from tuckbox.game.content import yaml_style
from tuckbox.game.content.art_use import fills_face_in_a_folder
from tuckbox.game.content.catalogue import CatalogueEntry, WrittenCatalogue
from tuckbox.game.content.definition import Definition, LoadedGame, PieceSet
from tuckbox.game.loading.folder import READING_OPTIONS, RULES_FILE, SCHEMA_FILE
from tuckbox.game.revisions.written_settings import Written, written, written_settings
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.components import CatalogueComponent
from tuckbox.studio.library.rebuilt_sheets import headers_of, new_place_of, write_sheet


def rebuild(revision: LoadedGame, folder: Path) -> None:
    """Into a folder that is not there yet."""
    definition = revision.definition
    (folder / "data").mkdir(parents=True)
    in_cells = {
        path for each in definition.sets.values() for path in (*each.own_backs, *(r.art for r in each.cards.values()))
    }
    for file in filter(Path.is_file, revision.folder.rglob("*")):
        path = file.relative_to(revision.folder).as_posix()
        (copy := folder / (new_place_of(path) if path in in_cells else path)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    settings, schema = written_settings(definition.file), definition.card_schema
    for name, component in definition.file.components.items():
        if isinstance(component, CatalogueComponent) and (pieces := definition.sets[name]).cards:
            keys = settings["components"][name]
            for option in READING_OPTIONS:
                keys.pop(to_camel(option), None)
            if component.sheet:
                keys |= write_sheet(folder, pieces, schema, [settings, written(schema)])
            else:
                keys |= _listed(pieces, schema)
            if pieces.kind == "card" and _is_illustrated(definition, component, pieces):
                keys["illustrated"] = True
    text = "".join(f"{yaml_style.pair(*each, 0)}\n" for each in settings.items())
    (folder / "game.yaml").write_bytes(text.encode())
    if schema != CardSchema(format=1):
        (folder / SCHEMA_FILE).write_bytes(f"{json.dumps(written(schema), indent=2, ensure_ascii=False)}\n".encode())
    if definition.rules:
        (folder / RULES_FILE).write_bytes(definition.rules.encode())


def _listed(pieces: PieceSet, schema: CardSchema) -> Written:
    headers = headers_of(schema)
    rows = (row.fields.items() for row in pieces.cards.values())
    return {"cards": [{headers.get(key, key): value for key, value in row} for row in rows]}


def _is_illustrated(definition: Definition, component: CatalogueComponent, pieces: PieceSet) -> bool:
    """A bare spreadsheet has illustrations where a folder would fill the face."""
    schema, catalogue = definition.card_schema, WrittenCatalogue("", None, pieces.roles, (), pieces.hidden_columns)
    return any(
        fills_face_in_a_folder(
            schema,
            pieces.name,
            component,
            catalogue,
            CatalogueEntry(0, row.fields, 1, row.looks),
            definition.art[row.art],
        )
        for row in pieces.cards.values()
        if row.art and not row.full_art
    )
