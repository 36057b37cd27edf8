"""Previews one card under a draft schema, at a table of its own, as its owner and another seat see it."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct

from tuckbox.client.table import Table
from tuckbox.faces.cards.backs import regions_left_off
from tuckbox.faces.compose import face_report
from tuckbox.game.content.art_use import fills_face_in_a_folder
from tuckbox.game.content.card_sets import Size, most_common, with_catalogue
from tuckbox.game.content.catalogue import CatalogueEntry, WrittenCatalogue
from tuckbox.game.content.definition import (
    BACK_FIELD,
    CellLook,
    Definition,
    FieldValue,
    LoadedGame,
    PieceSet,
    shown_value,
)
from tuckbox.game.content.fields import as_number, typed
from tuckbox.game.content.live_values import ValueRule, live_fields, value_rules
from tuckbox.game.content.matching import layout_of
from tuckbox.game.schema.card_schema import MAX_COUNT, CardSchema, Roles
from tuckbox.game.schema.kinds import CardComponent
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.studio.files.refusals import Objection
from tuckbox.studio.workshop.draft_faces import refitted
from tuckbox.studio.workshop.preview_outcomes import CellOutcome, Sample, outcomes
from tuckbox.studio.workshop.schema_draft import SchemaDraft, with_template_forced
from tuckbox.studio.workshop.shown_files import ShownFiles
from tuckbox.table.placement.card_values import MAX_LIVE_TEXT

_STAND_INS = 3
_MOST_CARDS = 300


class PreviewRequest(Struct):
    schema: dict[str, Any]
    set: str
    roles: dict[str, str]
    cards: list[dict[str, str]]
    """The first is shown. The others stand for the rest of the set, which has a say in the back."""
    force: int | None = None
    """A template to draw it with, whether or not it matches."""
    samples: dict[str, Sample] = {}
    """Counts, changes and writing to try, in place of the usual ones."""


class Preview(Struct, rename="camel"):
    objections: list[Objection]
    notes: list[str] = []
    frames: dict[str, list[bytes]] = {}
    """All that a seat is sent on joining: for `canvas`, `faceUp`, `faceDown` and `others`."""
    outcomes: list[CellOutcome] = []


def preview(game: LoadedGame, asked: PreviewRequest, shown: ShownFiles) -> Preview:
    """It costs the same however large the catalogue is."""
    component = game.definition.file.components.get(asked.set)
    if not isinstance(component, CardComponent) or not asked.cards or asked.roles.keys() - Roles.model_fields:
        raise GameError([Problem(game.file, None, "There is no such card to show.")])
    draft = SchemaDraft(game, asked.schema)
    if draft.schema is None:
        return Preview(draft.objections)
    schema = _open_to_all(with_template_forced(draft.schema, asked.force, asked.set))
    cards = _cards(game, schema, component, asked, draft)
    key = next(iter(cards.cards))
    definition, ledger = draft.table_of(
        schema,
        cards,
        shown,
        spaces={"own": {"at": (0, 0), "size": (400, 400), "owner": 1}},
        setup=[{"place": {"component": asked.set, "card": key, "in": "own", "faceUp": True}}],
    )
    cards = definition.sets[asked.set]
    notes = [
        *(warning.message for warning in draft.findings.warnings),
        *(f"On this card, {fault}" for fault in face_report(definition, cards, cards.cards[key]).faults),
        *regions_left_off(definition, cards),
    ]
    return Preview(draft.objections, notes, *_played(Table(ledger, Random(0)), definition, asked))


def _open_to_all(schema: CardSchema) -> CardSchema:
    """Anyone may change anything, which has no bearing on who is sent it."""
    anyone = {"changed_by": "anySeat"}
    layouts = tuple(
        layout.model_copy(update={"regions": tuple(region.model_copy(update=anyone) for region in layout.regions)})
        for layout in schema.layouts
    )
    counters = tuple(counter.model_copy(update=anyone) for counter in schema.counters)
    return schema.model_copy(update={"layouts": layouts, "counters": counters})


def _cards(
    game: LoadedGame, schema: CardSchema, component: CardComponent, asked: PreviewRequest, draft: SchemaDraft
) -> PieceSet:
    saved, roles = game.definition.sets[asked.set], Roles(**asked.roles)
    # Only the art of the card that is shown is looked at, and only what is wrong with that card is told.
    others = [{**card, roles.art or "": "", roles.key or "": "", BACK_FIELD: ""} for card in asked.cards[1:_MOST_CARDS]]
    entries = [CatalogueEntry(0, dict[str, FieldValue](card), 1) for card in (asked.cards[0], *others)]
    entries[0] = replace(entries[0], looks=_looks_of(asked.cards[0], saved))
    file_of_rows = next(iter(saved.cards.values())).file
    catalogue = WrittenCatalogue(file_of_rows, None, roles, tuple(entries), saved.hidden_columns)
    typed(replace(catalogue, entries=catalogue.entries[:1]), schema, draft.findings)
    fills_face = partial(fills_face_in_a_folder, schema, asked.set, component)
    catalogue = typed(catalogue, schema, Findings())
    cards = with_catalogue(saved, component.measures, catalogue, draft.gallery, draft.findings, fills_face=fills_face)
    return cards.model_copy(update={"size": component.measures or _outline(game.definition, saved, schema)})


def _looks_of(card: dict[str, str], saved: PieceSet) -> dict[str, CellLook]:
    """The page has a workbook's cells as they show. Their styles and numbers are those of the row that reads alike."""
    for row in saved.cards.values():
        telling = (*row.looks, saved.roles.title or "")
        if row.looks and all(card.get(field, "") == str(shown_value(row, field)) for field in telling):
            return {
                field: CellLook(number=float(row.fields[field])) if look.text else look
                for field, look in row.looks.items()
            }
    return {}


def _outline(game: Definition, cards: PieceSet, schema: CardSchema) -> Size:
    """With no declared size, the back's shape depends on which templates let the art fill the face."""
    rows = list(cards.cards.values())
    return most_common(refitted(game, cards, schema, row).size for row in rows[:: 1 + len(rows) // _MOST_CARDS])


def _played(
    table: Table, definition: Definition, asked: PreviewRequest
) -> tuple[dict[str, list[bytes]], list[CellOutcome]]:
    owner, schema, cards = table.seat(1), definition.card_schema, definition.sets[asked.set]
    card, rules = owner.view().pieces[0], value_rules(schema)
    layout = layout_of(schema, cards, row := next(iter(cards.cards.values())))
    regions, live = layout.regions if layout else (), set(live_fields(layout, row))
    for key in {key for region in regions for key in region.bind.counters}:
        owner.adjust(card, key, _STAND_INS)
    frames = {"canvas": table.seat(1, record=True).frames}

    rules = {name: rule for name, rule in rules.items() if rule.counter or name in live}
    samples = {name: _sample(rule, asked.samples.get(name)) for name, rule in rules.items()}
    counts = owner.view().piece(card.id).counters
    for name, sample in samples.items():
        if isinstance(sample, str):
            if sample:
                owner.write(card, name, sample)
        elif change := sample - counts.get(name, 0):
            owner.adjust(card, name, change)
    face_up, frames["faceUp"] = owner.view().piece(card.id), table.seat(1, record=True).frames
    owner.flip(card)
    frames["faceDown"], other = table.seat(1, record=True).frames, table.seat(2, record=True)
    frames["others"] = other.frames
    seen = face_up, owner.view().pieces[0], other.view().pieces[0]
    return {cell: list(sent) for cell, sent in frames.items()}, outcomes(rules, samples, *seen)


def _sample(rule: ValueRule, asked: Sample | None) -> Sample:
    """Text for a field that is written over, and otherwise a number that the table would take."""
    if rule.kind == "replace":
        text = " ".join(str("7" if asked is None else asked).split())[:MAX_LIVE_TEXT]
        return "" if rule.is_number and as_number(text) is None else text
    if rule.counter:
        return min(max(asked if isinstance(asked, int) else 2, 0), rule.counter.max)
    return min(max(asked if isinstance(asked, int) else 1, -MAX_COUNT), MAX_COUNT)
