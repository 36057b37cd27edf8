"""A layout for a spreadsheet whose pictures are illustrations, which a game folder would take for whole faces."""

import csv
from functools import partial
from pathlib import Path
from typing import Any

from tuckbox.exchange.building import Builder
from tuckbox.exchange.report import Guess
from tuckbox.faces.columns import choose_columns
from tuckbox.game.artuse import fills_face_in_a_folder, fills_face_in_a_spreadsheet
from tuckbox.game.bare import plain_table
from tuckbox.game.cardschema import CardSchema
from tuckbox.game.cardsets import USUAL_SIZE, Size, with_catalogue
from tuckbox.game.catalogue import sheet_catalogues
from tuckbox.game.components import CardComponent
from tuckbox.game.definition import PieceSet
from tuckbox.game.findings import Findings
from tuckbox.game.gallery import Gallery
from tuckbox.game.paths import GameFolder
from tuckbox.game.piecesets import piece_set
from tuckbox.sheets.options import ReadOptions

_MOST_TEXTS, _MOST_STATS = 3, 5
_WHICH_LAYOUT = "@layout"
_LEFT, _WIDTH = 0.06, 0.88


def keep_text_in_view(builder: Builder, sets: dict[str, tuple[Size, dict[str, Any]]]) -> None:
    """A game folder is readier than a bare spreadsheet to let a picture cover the whole face."""
    hidden: dict[str, PieceSet] = {}
    for name, (_, settings) in sets.items():
        reading = ReadOptions(None, "comma", 1, settings["nameColumn"], settings["countColumn"])
        schema, findings = CardSchema.model_validate({"format": 1, **builder.card_schema}), Findings()
        for catalogue in sheet_catalogues(builder.folder / settings["sheet"], name, reading, schema, findings):
            gallery = Gallery(GameFolder(builder.folder), findings, forbidden_is_error=False)
            blank = piece_set(name, CardComponent(kind="card"), lambda *_: None)
            alone, here = (
                with_catalogue(blank, None, catalogue, gallery, findings, fills_face=rule)
                for rule in (fills_face_in_a_spreadsheet, partial(fills_face_in_a_folder, schema))
            )
            if any(row.full_art for row in here.cards.values()) and not any(
                row.full_art for row in alone.cards.values()
            ):
                hidden[name] = alone
    if not hidden:
        return
    layouts = builder.card_schema["layouts"] = []
    for number, (name, cards) in enumerate(hidden.items(), 1):
        layouts.append(layout := _layout_for(cards))
        # A layout is for the whole game, and other sheets have other columns.
        if len(sets) > 1:
            _add_column(builder.folder / sets[name][1]["sheet"], _WHICH_LAYOUT, value := f"illustrated {number}")
            layout |= {"name": name, "match": [{"field": _WHICH_LAYOUT, "op": "equals", "value": value}]}
    sizes = {
        name: settings["size"] or USUAL_SIZE if name in hidden else size for name, (size, settings) in sets.items()
    }
    builder.game |= plain_table(sizes)
    builder.report.guessed.append(Guess("The pictures are illustrations, so the cards have a layout round them."))


def _add_column(sheet: Path, heading: str, value: str) -> None:
    with sheet.open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream)
    with sheet.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream).writerows([[*header, heading], *([*row, value] for row in rows)])


def _layout_for(cards: PieceSet) -> dict[str, Any]:
    """As the card schema has it: the name, the picture, the texts, and a row of numbers with their labels."""
    columns, roles = choose_columns(cards, 0), cards.roles
    stats = [(each.key, each.label) for each in columns.stats]
    stats = ([(columns.badge, columns.badge)] if columns.badge else []) + stats
    stats, texts = stats[:_MOST_STATS], columns.body[:_MOST_TEXTS]
    regions: list[dict[str, Any]] = []

    def add(rect: tuple[float, float, float, float], bind: dict[str, Any], **style: object) -> None:
        regions.append({"rect": [round(each, 3) for each in rect], "bind": bind, **style})

    centred, bottom = {"align": "center", "verticalAlign": "middle"}, 0.82 if stats else 0.96
    if roles.title:
        add((_LEFT, 0.03, _WIDTH, 0.11), {"field": roles.title}, size=13, bold=True, **centred)
    if roles.type:
        add((_LEFT, 0.135, _WIDTH, 0.045), {"field": roles.type}, size=8, italic=True, **centred)
    top = 0.54 if texts else bottom
    add((_LEFT, 0.19, _WIDTH, top - 0.2), {"field": roles.art})
    for number, text in enumerate(texts):
        height = (bottom - top) / len(texts)
        add((_LEFT, top + number * height, _WIDTH, height), {"field": text.key}, size=9, italic=text.is_flavor)
    for number, (key, label) in enumerate(stats):
        left, width = _LEFT + number * _WIDTH / len(stats), _WIDTH / len(stats)
        add((left, 0.83, width, 0.09), {"field": key}, size=13, bold=True, **centred)
        if len(label) > 1:
            add((left, 0.92, width, 0.045), {"text": label}, size=7, **centred)
    return {"name": "Illustrated", "regions": regions}
