"""Whether a card's art is its whole face, or an illustration on a face that tuckbox lays out."""

from tuckbox.game.cardschema import CardSchema
from tuckbox.game.catalogue import Catalogue, Entry
from tuckbox.game.components import BaseComponent, CardComponent
from tuckbox.game.definition import Art
from tuckbox.game.matching import layout_for
from tuckbox.sheets.vocabulary import part_of

_CARD_PROPORTIONS = (0.55, 0.8)
"""Short edge over long edge, from tarot to a little wider than poker."""
_WORDS_IN_RULES_TEXT = 3


def fills_face_in_a_folder(
    schema: CardSchema, component: BaseComponent, catalogue: Catalogue, entry: Entry, art: Art
) -> bool:
    """A layout has the say. Without one, rules text is not hidden behind a picture that is plainly not a card."""
    layout = layout_for(schema, catalogue.roles, entry.fields)
    if layout is None and isinstance(component, CardComponent) and component.illustrated:
        return fills_face_in_a_spreadsheet(catalogue, entry, art)
    if layout is None:
        return _is_card_shaped(art) or not _has_rules_text(catalogue, entry)
    return not any(region.bind.field == catalogue.roles.art and region.face != "back" for region in layout.regions)


def fills_face_in_a_spreadsheet(catalogue: Catalogue, entry: Entry, art: Art) -> bool:
    """Its author has no way to say, so the art must look like a finished card in every way."""
    return _is_card_shaped(art) and not _has_rules_text(catalogue, entry)


def _is_card_shaped(art: Art) -> bool:
    narrowest, widest = _CARD_PROPORTIONS
    return narrowest <= min(art.width, art.height) / max(art.width, art.height) <= widest


def _has_rules_text(catalogue: Catalogue, entry: Entry) -> bool:
    with_a_role = {key for _, key in catalogue.roles}
    return any(
        part_of(key) == "text" or (key not in with_a_role and len(str(value).split()) >= _WORDS_IN_RULES_TEXT)
        for key, value in entry.fields.items()
        if value
    )
