"""Checks that a card schema makes sense, by itself and with the game's cards."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from tuckbox.game.content.catalogue import WrittenCatalogue
from tuckbox.game.content.matching import LAID_OUT_KINDS, OWN_FIELDS
from tuckbox.game.schema.card_schema import CardSchema, Transfer
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.regions import Layout, Region
from tuckbox.game.text.document import Document, Fault, Place
from tuckbox.game.text.findings import no_such, suggestion
from tuckbox.sheets.card_sheet import shortened


def check_schema(schema: CardSchema, document: Document) -> None:
    lines: dict[str, int] = {}
    for index, field in enumerate(schema.fields):
        place = ("fields", index)
        if field.key in lines:
            document.error(place, f"The field `{field.key}` is already declared on line {lines[field.key]}.")
        lines.setdefault(field.key, document.line(place))
        if field.options and field.type != "select":
            document.error((*place, "options"), 'Only a field whose `type` is "select" takes `options`.')
    modes: dict[str, str] = {}
    for index, layout in enumerate(schema.layouts):
        called = known_as("template", layout.name, index)
        if not layout.types and not layout.match and any(_covers(layout, each) for each in schema.layouts[index + 1 :]):
            message = f"{called} has no `types` and no `match`, so it takes every card and must be last."
            document.error(("layouts", index), message)
        for number, region in enumerate(layout.regions):
            where = f"{known_as('region', region.name, number)} of {called[0].lower()}{called[1:]}"
            for inside, fault in chain(_region_faults(region), _binding_faults(region, schema, modes)):
                document.error(("layouts", index, "regions", number, *inside), f"{where} {fault}")
            is_fixed = not (region.bind.live or region.bind.counters)
            if is_fixed and (region.visible_when or "faceUp", region.changed_by or "host") != ("faceUp", "host"):
                message = "shows nothing that changes, so `visibleWhen` and `changedBy` do nothing. Make it `live`."
                document.warn(("layouts", index, "regions", number), f"{where} {message}")
    _check_counters(schema, document)
    for index, rule in enumerate(schema.attachments[:-1]):
        if not rule.match and not rule.host_match:
            called = known_as("attachment rule", rule.name, index)
            message = f"{called} has no `match` and no `hostMatch`, so it takes every card and must be last."
            document.error(("attachments", index), message)


def _covers(layout: Layout, later: Layout) -> bool:
    return set(later.components) <= set(layout.components) if later.components else not layout.components


def check_layout_components(schema: CardSchema, game: GameFile, document: Document) -> None:
    for index, layout in enumerate(schema.layouts):
        place, called = ("layouts", index, "components"), known_as("template", layout.name, index)
        changes = any(region.bind.live or region.bind.counters for region in layout.regions)
        for name in layout.components:
            if not (component := game.components.get(name)):
                document.error(place, f"{no_such('component', name, game.components)} {called} draws it.")
            elif component.kind not in LAID_OUT_KINDS:
                kinds = "cards, tiles, tokens, dice and sheets"
                document.error(place, f"{called} cannot draw `{name}`, a {component.kind}. Layouts draw {kinds}.")
            elif changes and not component.traits.has_values:
                message = f"has counters or a live field, which only cards have, and `{name}` is a {component.kind}."
                document.error(place, f"{called} {message}")


def known_as(what: str, name: str, index: int) -> str:
    return f"The {what} `{shortened(name)}`" if name else f"{what.capitalize()} {index + 1}"


def _region_faults(region: Region) -> Iterator[Fault]:
    left, top, width, height = region.rect
    if width <= 0 or height <= 0:
        yield ("rect",), "needs a width and a height above 0."
    elif min(left + width, top + height) <= 0 or max(left, top) >= 1:
        yield ("rect",), "is off the card. `rect` is [left, top, width, height], and the card goes from 0 to 1."
    if region.repeat and (region.bind.live or region.bind.counters):
        yield ("repeat",), "shows a value that changes in play, so it cannot `repeat`."
    if region.rotation and region.bind.is_token_area:
        yield ("rotation",), "holds tokens, which stay upright, so it takes no `rotation`."


def _binding_faults(region: Region, schema: CardSchema, modes: dict[str, str]) -> Iterator[Fault]:
    """`modes` gathers how each field is live, over all templates."""
    bind, counters = region.bind, [counter.key for counter in schema.counters]
    if sum(each is not None for each in (bind.text, bind.field, bind.image)) + bool(bind.counters) > 1:
        yield ("bind",), "takes only one of `text`, `field`, `image` and `counters` in its `bind`."
    elif bind.live and bind.field is None:
        yield ("bind", "live"), "is not bound to a field, so it cannot be `live`."
    elif bind.live and bind.field:
        if bind.field in counters:
            yield ("bind", "field"), f"makes `{bind.field}` live, which is also a counter's key. Rename one."
        if bind.field in (schema.roles.art, *(field.key for field in schema.fields if field.type == "image")):
            yield ("bind", "live"), "draws the art, which cannot be `live`."
        if modes.setdefault(bind.field, bind.live) != bind.live:
            yield (
                ("bind", "live"),
                f"has `{bind.field}` live as {bind.live}, and an earlier one as {modes[bind.field]}.",
            )
    for key in (key for key in bind.counters if key not in counters):
        yield ("bind", "counters"), f"names a counter that is not declared. {no_such('counter', key, counters)}"
    if bind.draw_as and not bind.counters:
        yield ("bind", "drawAs"), "has no `counters`, so it takes no `drawAs`."
    elif not bind.is_token_area and len(bind.counters) > 1:
        yield ("bind", "counters"), "draws a number, so it names exactly one counter."
    elif not bind.is_token_area and (bind.min_size or bind.max_size):
        yield ("bind",), 'draws no tokens, so it takes no size bounds. Set `drawAs` to "tokens".'
    elif 0 < bind.max_size < bind.min_size:
        yield ("bind", "minSize"), "has a `minSize` above its `maxSize`."


def _check_counters(schema: CardSchema, document: Document) -> None:
    by_key = {counter.key: counter for counter in reversed(schema.counters)}
    for index, counter in enumerate(schema.counters):
        if by_key[counter.key] is not counter:
            document.error(("counters", index), f"The counter `{shortened(counter.key)}` is declared twice.")
        if isinstance(counter.on_flip, Transfer):
            place, target = ("counters", index, "onFlip"), by_key.get(counter.on_flip.transfer)
            if target is None:
                document.error(place, no_such("counter", counter.on_flip.transfer, by_key))
            elif isinstance(target.on_flip, Transfer):
                document.error(place, f"`{counter.key}` transfers to `{target.key}`, which may not itself transfer.")


def check_formats(schema: CardSchema, spaces: Collection[str], document: Document) -> None:
    for index, deck_format in enumerate(schema.formats):
        if any(earlier.name == deck_format.name for earlier in schema.formats[:index]):
            document.error(("formats", index), f"The format `{shortened(deck_format.name)}` is declared twice.")
        for number, section in enumerate(deck_format.sections):
            place = ("formats", index, "sections", number)
            if any(earlier.name == section.name for earlier in deck_format.sections[:number]):
                document.error(place, f"The section `{shortened(section.name)}` is declared twice.")
            if section.max is not None and section.min > section.max:
                document.error((*place, "min"), f"The section `{shortened(section.name)}` has a `min` above its `max`.")
            if section.space is not None and section.space not in spaces:
                document.error((*place, "space"), no_such("space", section.space, spaces))


def check_field_names(schema: CardSchema, catalogues: Sequence[WrittenCatalogue], document: Document) -> None:
    """A field may be named if the schema declares it, or if any set has it."""
    present = {key: None for catalogue in catalogues for entry in catalogue.entries for key in entry.fields}
    of_cards = [*(field.key for field in schema.fields), *present]
    for index, field in enumerate(schema.fields):
        if catalogues and field.key not in present:
            column = field.column or field.key
            document.warn(("fields", index), f"No set has a column called `{column}`.{suggestion(column, present)}")
    for part, key in schema.roles:
        _refer(key, of_cards, ("roles", part), document)
    has_types = schema.roles.type or any(catalogue.roles.type for catalogue in catalogues)
    for index, layout in enumerate(schema.layouts):
        place = ("layouts", index)
        if layout.types and not has_types:
            document.error((*place, "types"), "No field holds a card's type. Name one in `roles`, under `type`.")
        called, known = known_as("template", layout.name, index), [*of_cards, *OWN_FIELDS * bool(layout.components)]
        for number, clause in enumerate(layout.match):
            _refer(clause.field, known, (*place, "match", number, "field"), document, f"{called} matches on it.")
        for number, region in enumerate(layout.regions):
            user = f"{known_as('region', region.name, number)} of {called[0].lower()}{called[1:]}"
            _refer(
                region.bind.field, known, (*place, "regions", number, "bind", "field"), document, f"{user} shows it."
            )
            for key, field_name in (*(("if", each.field) for each in region.condition), ("repeat", region.repeat)):
                if field_name is not None and field_name not in known:
                    message = f"{no_such('field', field_name, known)} {user} has it in `{key}`, and takes it as empty."
                    document.warn((*place, "regions", number, key), message)
    for index, rule in enumerate(schema.attachments):
        user = f"{known_as('attachment rule', rule.name, index)} matches on it."
        for key, clauses in (("match", rule.match), ("hostMatch", rule.host_match)):
            for number, clause in enumerate(clauses):
                _refer(clause.field, of_cards, ("attachments", index, key, number, "field"), document, user)
    for index, deck_filter in enumerate(schema.filters):
        _refer(deck_filter.field, of_cards, ("filters", index, "field"), document, "The deck builder filters by it.")


def _refer(key: str | None, known: Collection[str], place: Place, document: Document, user: str = "") -> None:
    if key is not None and key not in known:
        document.error(place, f"{no_such('field', key, known)} {user}".strip(), unknown_field=key)
