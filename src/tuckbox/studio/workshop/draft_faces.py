"""Draws some pieces of one set under a draft schema, and says what is wrong with each, for the contact sheet."""

from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct

from tuckbox.client.table import Table
from tuckbox.faces.cards.backs import regions_left_off
from tuckbox.faces.compose import FaceReport, face_report
from tuckbox.game.content.art_use import fills_face_in_a_folder
from tuckbox.game.content.card_sets import card_size
from tuckbox.game.content.catalogue import CatalogueEntry, WrittenCatalogue
from tuckbox.game.content.definition import CardRow, Definition, LoadedGame, PieceSet, field_text
from tuckbox.game.content.matching import LAID_OUT_KINDS, as_laid_out
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.protocol.frames import frame_of
from tuckbox.studio.files.refusals import Objection
from tuckbox.studio.workshop.schema_draft import SchemaDraft, with_template_forced
from tuckbox.studio.workshop.shown_files import ShownFiles

MOST_FACES = 300


class LaidOutSet(Struct):
    """A set that is not of cards, as templates see it."""

    name: str
    kind: str
    faces: list[tuple[int, int, dict[str, str]]]
    """Each one's row and state, and the fields that it has beside those of its row."""


class FacesRequest(Struct):
    schema: dict[str, Any]
    set: str
    faces: Annotated[list[tuple[int, int]], Meta(max_length=MOST_FACES)]
    """By saved row and state. A set with no rows has only row 0."""
    others: Annotated[list[int], Meta(max_length=MOST_FACES)] = []
    """Rows that stand for the rest of the set, which has a say in the back."""
    force: int | None = None
    """A template to draw them with, whether or not it matches."""
    drawn: bool = True
    """Without it there are only the reports."""


class DraftFace(Struct):
    card: str
    state: int
    back: int
    report: FaceReport


class DraftFaces(Struct):
    objections: list[Objection]
    notes: list[str] = []
    component: int = 0
    faces: list[DraftFace] = []
    """None if the draft cannot be drawn."""
    frames: list[bytes] = []
    """What a seat would be sent, if it saw them all."""


def laid_out_sets(definition: Definition) -> list[LaidOutSet]:
    def own_fields(pieces: PieceSet, row: CardRow, state: int) -> dict[str, str]:
        fields = as_laid_out(pieces, row, state).fields
        return {key: field_text(value) for key, value in fields.items() if key not in row.fields}

    return [
        LaidOutSet(
            name,
            pieces.kind,
            [
                (number, state, own_fields(pieces, row, state))
                for number, row in enumerate(_rows_of(pieces))
                for state in range(len(pieces.states) or 1)
            ],
        )
        for name, pieces in definition.own_sets.items()
        if pieces.kind in LAID_OUT_KINDS and pieces.kind != "card"
    ]


def draft_faces(game: LoadedGame, asked: FacesRequest, shown: ShownFiles) -> DraftFaces:
    """It costs the same however large the set is."""
    saved = game.definition.own_sets.get(asked.set)
    rows = _rows_of(saved) if saved and saved.kind in LAID_OUT_KINDS else []
    wanted = [*asked.faces, *((row, 0) for row in asked.others)]
    if not saved or not asked.faces or not all(_has(saved, rows, *each) for each in wanted):
        raise GameError([Problem(game.file, None, "There is no such piece to show.")])
    draft = SchemaDraft(game, asked.schema)
    if draft.schema is None:
        return DraftFaces(draft.objections)
    schema = with_template_forced(draft.schema, asked.force, saved.name)
    cards = {rows[at].key: refitted(game.definition, saved, schema, rows[at]) for at, _ in wanted if saved.cards}
    definition, ledger = draft.table_of(schema, saved.model_copy(update={"cards": cards}), shown)
    pieces, component = definition.sets[saved.name], list(definition.sets).index(saved.name)
    chosen = [(pieces.row(rows[at].key), state) for at, state in asked.faces]
    faces = [DraftFace(row.key, state, row.back, face_report(definition, pieces, row, state)) for row, state in chosen]
    notes = [*(warning.message for warning in draft.findings.warnings), *regions_left_off(definition, pieces)]
    answer = DraftFaces(draft.objections, notes, component, faces)
    if asked.drawn:
        fronts = [(component, each.card, each.state) for each in faces]
        sent = ledger.gallery.faces_of([*fronts, *((component, "", -each.back) for each in faces if each.back)], set())
        assert sent
        answer.frames = [*Table(ledger, Random(0)).seat(1, record=True).frames, frame_of([sent])]
    return answer


def refitted(game: Definition, pieces: PieceSet, schema: CardSchema, row: CardRow) -> CardRow:
    """Its template decides whether a card's art is its whole face, and with that which way up the card is."""
    if pieces.kind != "card":
        return row
    component, art = game.file.components[pieces.name], game.art[row.art] if row.art else None
    catalogue = WrittenCatalogue("", None, pieces.roles, (), pieces.hidden_columns)
    entry = CatalogueEntry(0, row.fields, 1, row.looks)
    fills = art is not None and fills_face_in_a_folder(schema, pieces.name, component, catalogue, entry, art)
    size = card_size(component.measures, art if fills else None, pieces.bleed)
    return row.model_copy(update={"full_art": fills, "size": size})


def _rows_of(pieces: PieceSet) -> list[CardRow]:
    return list(pieces.cards.values()) or [pieces.row("")]


def _has(pieces: PieceSet, rows: list[CardRow], row: int, state: int) -> bool:
    return 0 <= row < len(rows) and 0 <= state < (len(pieces.states) or 1)
