"""Projects a game's counters, live fields and attachment rules, which are the same for everyone."""

from collections.abc import Mapping

from tuckbox.faces.model.colors import palette_color
from tuckbox.game.content.definition import CardRow
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.content.matching import holds
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.protocol.views import AttachmentView, CardRules, CounterView, LiveFieldView


def card_rules(schema: CardSchema, art_tokens: Mapping[str, str]) -> CardRules:
    counters, live = list[CounterView](), list[LiveFieldView]()
    for name, label, kind, visible_when, changed_by, counter, _ in value_rules(schema).values():
        if kind != "counter":
            live.append(LiveFieldView(name, label, changed_by, kind))
        elif counter:
            art, color = art_tokens.get(counter.art or ""), counter.color or palette_color(len(counters))
            place = counter.anchor, counter.offset, counter.stacking
            on_backs = visible_when == "always"
            counters.append(CounterView(name, label, changed_by, counter.max, art, color, *place, on_backs))
    attachments = (
        AttachmentView(
            not rule.match,
            not rule.host_match,
            rule.max_per_host,
            rule.overflow,
            rule.offset,
            rule.on_host_flip == "detach",
        )
        for rule in schema.attachments
    )
    return CardRules(tuple(counters), tuple(live), tuple(attachments))


def rules_met(schema: CardSchema, row: CardRow) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """As an attachment, and as a host."""
    if not schema.attachments:
        return (), ()
    rules = list(enumerate(schema.attachments))
    return (
        tuple(index for index, rule in rules if all(holds(clause, row) for clause in rule.match)),
        tuple(index for index, rule in rules if all(holds(clause, row) for clause in rule.host_match)),
    )
