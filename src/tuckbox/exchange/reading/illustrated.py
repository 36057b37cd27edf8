"""Marking a spreadsheet's pictures as illustrations, where a game folder would take them for whole faces."""

from functools import partial
from typing import Any

from tuckbox.exchange.building import Builder
from tuckbox.exchange.report import Guess
from tuckbox.game.artuse import fills_face_in_a_folder, fills_face_in_a_spreadsheet
from tuckbox.game.cardschema import CardSchema
from tuckbox.game.cardsets import Size, with_catalogue
from tuckbox.game.catalogue import sheet_catalogues
from tuckbox.game.findings import Findings
from tuckbox.game.gallery import Gallery
from tuckbox.game.kinds import CardComponent
from tuckbox.game.paths import GameFolder
from tuckbox.game.piecesets import piece_set
from tuckbox.sheets.options import ReadOptions

Sets = dict[str, tuple[Size, dict[str, Any]]]


def with_text_in_view(builder: Builder, sets: Sets) -> Sets:
    """So that the cards look as they do when the spreadsheet is played by itself."""
    illustrated, component = Sets(), CardComponent(kind="card")
    for name, (_, settings) in sets.items():
        reading = ReadOptions(None, "comma", 1, settings["nameColumn"], settings["countColumn"])
        schema, findings = CardSchema.model_validate({"format": 1, **builder.card_schema}), Findings()
        for catalogue in sheet_catalogues(builder.folder / settings["sheet"], name, reading, schema, findings):
            gallery = Gallery(GameFolder(builder.folder), findings, forbidden_is_error=False)
            blank = piece_set(name, component, lambda *_: None)
            alone, here = (
                with_catalogue(blank, settings["size"], catalogue, gallery, findings, fills_face=rule)
                for rule in (fills_face_in_a_spreadsheet, partial(fills_face_in_a_folder, schema, component))
            )
            if any(row.full_art for row in here.cards.values()) and not any(
                row.full_art for row in alone.cards.values()
            ):
                illustrated[name] = alone.size, settings | {"illustrated": True}
    if illustrated:
        builder.report.guessed.append(Guess("The pictures are illustrations, so the cards have their text round them."))
    return sets | illustrated
