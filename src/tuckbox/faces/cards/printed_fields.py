"""Says which of a row's fields are on its front. A designer's sheet may have others, for their own eyes."""

from tuckbox.faces.cards.columns import columns_of
from tuckbox.game.content.definition import CardRow, Definition, PieceSet
from tuckbox.game.content.filled_regions import is_drawn
from tuckbox.game.content.matching import as_laid_out, layout_of
from tuckbox.game.schema.regions import CELL


def printed_fields(definition: Definition, pieces: PieceSet, row: CardRow) -> set[str | None]:
    card = as_laid_out(pieces, row, 0)
    if layout := layout_of(definition.card_schema, pieces, card):
        drawn = [region for region in layout.regions if region.face != "back" and is_drawn(region, card)]
        named = {name.strip().casefold() for region in drawn for name in CELL.findall(region.bind.text or "")}
        in_text = {key for key in row.fields if key.casefold() in named}
        read = {*in_text, *(region.bind.field for region in drawn), *(region.repeat for region in drawn)}
        return read - definition.card_schema.private_fields
    if row.full_art or pieces.kind != "card":
        return set()
    columns = columns_of(definition, pieces)
    return {columns.type, columns.badge, *(each.key for each in (*columns.body, *columns.stats))}
