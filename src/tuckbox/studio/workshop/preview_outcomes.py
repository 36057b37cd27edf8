"""Describes in words what happened to each counter and live value in each cell of the card preview."""

from collections.abc import Mapping

from msgspec import Struct

from tuckbox.client.view import Piece
from tuckbox.game.content.live_values import ValueRule
from tuckbox.game.schema.card_schema import Transfer

Sample = int | str


class CellOutcome(Struct, rename="camel"):
    name: str
    label: str
    kind: str
    sample: Sample
    face_up: str
    face_down: str
    others: str


def outcomes(
    rules: Mapping[str, ValueRule], samples: Mapping[str, Sample], face_up: Piece, face_down: Piece, others: Piece
) -> list[CellOutcome]:
    """Whether a value is there is read off what each seat was sent. Only the reason comes from its rule."""
    return [
        CellOutcome(
            name,
            rule.label,
            rule.kind,
            samples[name],
            _shown(rule, face_up) or "Missing: there are none.",
            _unseen(rule, samples[name], face_down, face_down, "The card's owner always gets its counters."),
            _unseen(rule, samples[name], face_down, others, "It is always visible."),
        )
        for name, rule in rules.items()
    ]


def _shown(rule: ValueRule, card: Piece) -> str:
    value = (card.counters if rule.counter else card.values).get(rule.name)
    return "" if value is None else f"Shows {value}."


def _unseen(rule: ValueRule, sample: Sample, owners: Piece, card: Piece, why_shown: str) -> str:
    if shown := _shown(rule, card):
        return f"{shown} {why_shown if rule.counter else 'It is always visible, including the printed value.'}"
    if rule.counter and rule.name not in owners.counters:
        on_flip = rule.counter.on_flip
        if not sample or on_flip == "keep":
            return "Missing: there are none."
        return (
            f"Missing: the flip {f'moved it to {on_flip.transfer}' if isinstance(on_flip, Transfer) else 'cleared it'}."
        )
    if rule.visible_when == "countOnly" and card.tally and (sample or rule.counter):
        return f"Shown only as part of the total of {card.tally}."
    if rule.visible_when == "faceUp":
        return "Missing: it is sent only to those who see the face."
    return "Missing: it has not been changed."
