"""Whether a card schema makes sense, by itself and with the game's cards."""

from collections.abc import Collection, Sequence

from tuckbox.game.cardschema import CardSchema, Layout, Region
from tuckbox.game.catalogue import Catalogue
from tuckbox.game.document import Document, Place
from tuckbox.game.findings import suggestion
from tuckbox.sheets.cardsheet import shortened

# Thirds and sevenths are typed rounded, and may add up to a hair over 1.
_SLACK = 0.0011


def check_schema(schema: CardSchema, document: Document) -> None:
    lines: dict[str, int] = {}
    for index, field in enumerate(schema.fields):
        place = ("fields", index)
        if field.key in lines:
            document.error(place, f"The field `{field.key}` is already declared on line {lines[field.key]}.")
        lines.setdefault(field.key, document.line(place))
        if field.options and field.type != "select":
            document.error((*place, "options"), 'Only a field whose `type` is "select" takes `options`.')
    for index, layout in enumerate(schema.layouts):
        if not layout.types and not layout.match and index < len(schema.layouts) - 1:
            message = (
                f"{_called(layout, index)} has no `types` and no `match`, so it takes every card and must be last."
            )
            document.error(("layouts", index), message)
        for number, region in enumerate(layout.regions):
            _check_region(region, ("layouts", index, "regions", number), document)


def _called(layout: Layout, index: int) -> str:
    return f"The layout `{shortened(layout.name)}`" if layout.name else f"Layout {index + 1}"


def _check_region(region: Region, place: Place, document: Document) -> None:
    left, top, width, height = region.rect
    if left + width > 1 + _SLACK or top + height > 1 + _SLACK:
        message = "This region runs off the card. `rect` is [left, top, width, height], and the card ends at 1."
        document.error((*place, "rect"), message)
    elif not width or not height:
        document.error((*place, "rect"), "A region needs a width and a height above 0.")
    if (region.bind.text is None) == (region.bind.field is None):
        document.error((*place, "bind"), "`bind` takes exactly one of `text` and `field`.")


def check_field_names(schema: CardSchema, catalogues: Sequence[Catalogue], document: Document) -> None:
    """A field may be named if the schema declares it, or if any set has it."""
    present = {key: None for catalogue in catalogues for entry in catalogue.entries for key in entry.fields}
    known = [*(field.key for field in schema.fields), *present]
    for index, field in enumerate(schema.fields):
        if catalogues and field.key not in present:
            column = field.column or field.key
            document.warn(("fields", index), f"No set has a column called `{column}`.{suggestion(column, present)}")
    for part, key in schema.roles:
        _refer(key, known, ("roles", part), document)
    has_types = schema.roles.type or any(catalogue.roles.type for catalogue in catalogues)
    for index, layout in enumerate(schema.layouts):
        place = ("layouts", index)
        if layout.types and not has_types:
            document.error((*place, "types"), "No field holds a card's type. Name one in `roles`, under `type`.")
        for number, clause in enumerate(layout.match):
            _refer(clause.field, known, (*place, "match", number, "field"), document)
        for number, region in enumerate(layout.regions):
            _refer(region.bind.field, known, (*place, "regions", number, "bind", "field"), document)


def _refer(key: str | None, known: Collection[str], place: Place, document: Document) -> None:
    if key is not None and key not in known:
        hint = suggestion(key, known, otherwise="The fields are")
        document.error(place, f"There is no field called `{shortened(key)}`.{hint}")
