"""Marks an imported spreadsheet's pictures as illustrations, where a game folder would use them as whole faces."""

from functools import partial
from typing import Any

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.art_use import fills_face_in_a_folder, fills_face_in_a_spreadsheet
from tuckbox.game.content.card_sets import Size, with_catalogue
from tuckbox.game.content.catalogue import sheet_catalogues
from tuckbox.game.content.piece_sets import piece_set
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.kinds import CardComponent
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import GameFolder
from tuckbox.sheets.options import ReadOptions

Sets = dict[str, tuple[Size, dict[str, Any]]]


def with_text_in_view(builder: Builder, sets: Sets) -> Sets:
    """So that the cards look as they do when the spreadsheet is played by itself."""
    illustrated, component = Sets(), CardComponent(kind="card")
    for name, (_, settings) in sets.items():
        reading = ReadOptions(None, "comma", 1, settings["nameColumn"], settings["countColumn"])
        schema, findings = CardSchema.model_validate({"format": 1, **builder.card_schema}), Findings()
        for catalogue in sheet_catalogues(builder.folder / settings["sheet"], name, reading, schema, findings):
            gallery = ArtFiles(GameFolder(builder.folder), findings, forbidden_is_error=False)
            blank = piece_set(name, component, lambda *_: None)
            alone, here = (
                with_catalogue(blank, settings["size"], catalogue, gallery, findings, fills_face=rule)
                for rule in (fills_face_in_a_spreadsheet, partial(fills_face_in_a_folder, schema, name, component))
            )
            if any(row.full_art for row in here.cards.values()) and not any(
                row.full_art for row in alone.cards.values()
            ):
                illustrated[name] = alone.size, settings | {"illustrated": True}
    if illustrated:
        builder.report.guessed.append(Guess("The pictures are illustrations, so the cards also show their text."))
    return sets | illustrated
