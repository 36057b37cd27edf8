"""Projects a card's counters and live values for one audience."""

from tuckbox.game.content.live_values import ValueRule, live_fields, printed_value, reading
from tuckbox.game.content.matching import layout_of
from tuckbox.protocol.views import MarksView
from tuckbox.table.model.records import Piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.card_values import knows_exactly, owner_of, owners_change_values, shows_marks_unturned


class Markings:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._live: dict[tuple[str, str], frozenset[str]] = {}
        self._tells_owners = owners_change_values(state)

    def seen(self, card: Piece, seat: int) -> MarksView | None:
        """With its face. The live fields of its own layout are listed even while they read as printed."""
        own, marks = self._live_on(card), dict(card.marks)
        exact = [rule for name, rule in self._state.values.items() if name in marks or name in own]
        return self._view(card, seat, exact, 0)

    def unseen(self, card: Piece, seat: int) -> MarksView | None:
        """Nothing here depends on its layout."""
        state, marks = self._state, dict(card.marks)
        if not shows_marks_unturned(state, card, seat):
            return None
        exact = [rule for rule in state.values.values() if knows_exactly(state, card, rule, seat)]
        counted = (rule for rule in state.values.values() if rule.visible_when == "countOnly" and rule not in exact)
        tally = sum(int(marks[rule.name]) if rule.counter else 1 for rule in counted if rule.name in marks)
        return self._view(card, seat, exact, tally)

    def _view(self, card: Piece, seat: int, exact: list[ValueRule], tally: int) -> MarksView | None:
        marks, printed = dict(card.marks), self._state.definition.sets[card.component].row(card.card)
        counters = tuple((rule.name, int(marks[rule.name])) for rule in exact if rule.counter and rule.name in marks)
        values = tuple(
            (
                rule.name,
                reading(rule, printed_value(printed, rule.name, mark is not None), mark),
                _direction(rule, mark),
            )
            for rule in exact
            if not rule.counter
            and ((mark := marks.get(rule.name)) is not None or printed.fields.get(rule.name, "") != "")
        )
        yours = self._tells_owners and seat != 0 and seat == owner_of(self._state, card)
        return MarksView(counters, values, tally, yours) if counters or values or tally or yours else None

    def _live_on(self, card: Piece) -> frozenset[str]:
        key = (card.component, card.card)
        if key not in self._live:
            definition = self._state.definition
            cards = definition.sets[card.component]
            row = cards.row(card.card)
            self._live[key] = frozenset(live_fields(layout_of(definition.card_schema, cards, row), row))
        return self._live[key]


def _direction(rule: ValueRule, mark: int | float | str | None) -> int:
    return 0 if mark is None else -1 if rule.kind == "delta" and int(mark) < 0 else 1
