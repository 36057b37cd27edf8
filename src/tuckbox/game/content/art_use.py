"""Decides whether a card's art is its whole face, or an illustration on a face that tuckbox lays out."""

from tuckbox.game.content.catalogue import CatalogueEntry, WrittenCatalogue
from tuckbox.game.content.filled_regions import shows_art
from tuckbox.game.content.matching import first_match, layouts_for
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.components import CARD_SIZES, BaseComponent
from tuckbox.game.schema.kinds import CardComponent
from tuckbox.game.schema.set_parts import Art
from tuckbox.sheets.vocabulary import part_of
from tuckbox.sheets.workbooks.pictures import workbook_of

_CARD_PROPORTIONS = (0.55, 0.8)
"""Short edge over long edge, from tarot to a little wider than poker."""
_ALIKE = 0.025
"""Of two such proportions. It allows for bleed."""
_WORDS_IN_RULES_TEXT = 3


def fills_face_in_a_folder(
    schema: CardSchema,
    name: str,
    component: BaseComponent,
    catalogue: WrittenCatalogue,
    entry: CatalogueEntry,
    art: Art,
) -> bool:
    """Art that is clearly not a card must not hide rules text, and an illustration must not turn the card sideways."""
    layout = first_match(layouts_for(schema, name, component.kind), catalogue.roles, entry)
    regions = [region for region in layout.regions if region.face != "back"] if layout else []
    if any(shows_art(region, catalogue.roles.art) for region in regions):
        return False
    if regions and all(region.bind.live or region.bind.counters for region in regions):
        return True
    # A picture that was put beside a row's text in a workbook is not meant to hide it.
    is_in_the_row = workbook_of(str(entry.fields.get(catalogue.roles.art or "", "")))
    if is_in_the_row or (isinstance(component, CardComponent) and component.illustrated):
        return fills_face_in_a_spreadsheet(catalogue, entry, art)
    if not _has_rules_text(catalogue, entry):
        return True
    own = _proportion(*(component.measures or CARD_SIZES["poker"]))
    if layout and abs(own - _proportion(art.width, art.height)) < _ALIKE:
        return True
    return _is_card_shaped(art) and (layout is None or art.height > art.width)


def fills_face_in_a_spreadsheet(catalogue: WrittenCatalogue, entry: CatalogueEntry, art: Art) -> bool:
    """A spreadsheet has no setting for this, so the art must look like a finished card in every way."""
    return _is_card_shaped(art) and not _has_rules_text(catalogue, entry)


def _is_card_shaped(art: Art) -> bool:
    narrowest, widest = _CARD_PROPORTIONS
    return narrowest <= _proportion(art.width, art.height) <= widest


def _proportion(width: float, height: float) -> float:
    return min(width, height) / max(width, height)


def _has_rules_text(catalogue: WrittenCatalogue, entry: CatalogueEntry) -> bool:
    with_a_role = {key for _, key in catalogue.roles}
    return any(
        part_of(key) == "text" or (key not in with_a_role and len(str(value).split()) >= _WORDS_IN_RULES_TEXT)
        for key, value in entry.fields.items()
        if value and key not in catalogue.hidden_columns
    )
