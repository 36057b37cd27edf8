"""Works out what can change on a card at the table: its counters, and the fields that a layout makes live."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from tuckbox.game.content.definition import CardRow, FieldValue, HasFields, compared_value, shown_value
from tuckbox.game.content.filled_regions import is_drawn
from tuckbox.game.schema.card_schema import CardSchema, Counter
from tuckbox.game.schema.regions import ChangedBy, Layout, VisibleWhen
from tuckbox.game.text.labels import readable

_NUMBER = re.compile(r"[-+]?([0-9]{1,15}|[0-9]{0,15}\.[0-9]{1,20})")


class ValueRule(NamedTuple):
    """One for the whole game, whichever layout a card takes. Otherwise how it is handled would reveal the layout."""

    name: str
    label: str
    kind: Literal["counter", "delta", "replace"]
    visible_when: VisibleWhen
    changed_by: ChangedBy
    counter: Counter | None = None
    is_number: bool = True


def value_rules(schema: CardSchema) -> dict[str, ValueRule]:
    """Counters in the file's order, then live fields. Where declarations disagree, the strictest wins."""
    rules = {
        each.key: ValueRule(
            each.key, each.label or readable(each.key), "counter", each.visible_when, each.changed_by, each
        )
        for each in schema.counters
    }
    numbers = {field.key for field in schema.fields if field.type == "number"}
    for region in (region for layout in schema.layouts for region in layout.regions):
        field, live = region.bind.field, region.bind.live
        if field and live:
            visible, changer = region.visible_when or "faceUp", region.changed_by or "host"
            declared = ValueRule(
                field, schema.label_of(field), live, visible, changer, None, live == "delta" or field in numbers
            )
            rules[field] = _stricter(rules.get(field, declared), visible, changer)
        for key in filter(rules.__contains__, region.bind.counters):
            rules[key] = _stricter(rules[key], region.visible_when, region.changed_by)
    return rules


def live_fields(layout: Layout | None, card: CardRow) -> Iterator[str]:
    regions = (region for region in layout.regions if is_drawn(region, card)) if layout else ()
    return iter(dict.fromkeys(region.bind.field for region in regions if region.bind.field and region.bind.live))


def printed_value(card: HasFields, field: str, is_changed: bool) -> FieldValue:
    """A change is added to the number that a cell shows. For `3 VP` or `$2.50`, that is the number behind it."""
    shown = shown_value(card, field)
    return compared_value(card, field) if is_changed and not _NUMBER.fullmatch(str(shown)) else shown


def reading(rule: ValueRule, printed: FieldValue, mark: int | float | str | None) -> int | float | str:
    """What a live field reads: printed 4 and +2 is 6, and printed X and +2 is X+2."""
    printed = str(printed).lower() if isinstance(printed, bool) else printed
    if mark is None:
        return printed
    if rule.kind == "replace" or isinstance(mark, str):
        return mark
    if not isinstance(printed, str):
        return round(printed + mark, 9)
    text = printed.strip()
    if _NUMBER.fullmatch(text):
        return round((float(text) if "." in text else int(text)) + mark, 9)
    return f"{text}{mark:+}" if text else mark


def _stricter(rule: ValueRule, visible_when: VisibleWhen | None, changed_by: ChangedBy | None) -> ValueRule:
    return rule._replace(
        visible_when=min(rule.visible_when, visible_when or "always", key=get_args(VisibleWhen).index),
        changed_by=min(rule.changed_by, changed_by or "anySeat", key=get_args(ChangedBy).index),
    )
