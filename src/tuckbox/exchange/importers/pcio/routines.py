"""Converts a PlayingCards.io button's routine to the steps of a sequence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.importers.tabletop.records import JsonRecord, one_line
from tuckbox.exchange.importers.tabletop.scene import HAND
from tuckbox.exchange.importers.tabletop.sets import Settings, given
from tuckbox.game.schema.model import MAX_PIECES

_FACE_UP = {"faceUp": True, "faceDown": False}
_MOST_STEPS = 200


@dataclass
class WidgetNames:
    """What each widget has become, by its id."""

    spaces: dict[str, str] = field(default_factory=dict)
    seats: dict[str, int] = field(default_factory=dict)
    decks: dict[str, str] = field(default_factory=dict)
    homes: dict[str, str] = field(default_factory=dict)
    """The space that each deck is recalled to."""
    counters: dict[str, str] = field(default_factory=dict)
    dice: dict[str, str] = field(default_factory=dict)


class _Untranslatable(Exception):
    """The text is a sentence that says why."""


class _Arguments:
    def __init__(self, record: JsonRecord) -> None:
        self._record = record

    def holder(self, *keys: str) -> JsonRecord:
        """The first of these that is given, with its content under `value`."""
        argument = next((self._record.record(key) for key in keys if self._record.values.get(key)), None)
        if argument and argument.text("type") not in ("literal", "query", ""):
            raise _Untranslatable("It depends on a question or a variable.")
        return argument or self._record.record("")

    def word(self, *keys: str) -> str:
        return self.holder(*keys).text("value")

    def ids(self, *keys: str) -> list[str]:
        argument = self.holder(*keys)
        value = argument.values.get("holders" if argument.text("type") == "query" else "value")
        return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]

    def among(self, known: dict[str, str], *keys: str) -> list[str]:
        names = list(dict.fromkeys(known[each] for each in self.ids(*keys) if each in known))
        if not names:
            raise _Untranslatable("It names nothing that was imported.")
        return names


def steps_of(button: JsonRecord, names: WidgetNames, report: ImportReport) -> list[Settings]:
    is_a_list = isinstance(button.values.get("clickRoutine"), list)
    written = button.records("clickRoutine") if is_a_list else button.record("clickRoutine").records("steps")
    steps: list[Settings] = []
    for number, step in enumerate(written, 1):
        call = next(step.records("branches"), step)
        function = one_line(call.text("func"))
        try:
            if call.values.get("condition"):
                raise _Untranslatable("It depends on a condition.")
            if function not in _FUNCTIONS or number > _MOST_STEPS:
                raise _Untranslatable("Sequences have no such step.")
            steps += list(_FUNCTIONS[function](_Arguments(call.record("args")), names))
        except _Untranslatable as why:
            report.skip(f"step {number} ({function}) of {button.called}", str(why))
    return steps


def recall(component: str, home: str, face_up: bool | None = False) -> Settings:
    return {"collect": given({"component": component, "to": home, "faceUp": face_up})}


def _move(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    sources = arguments.among(names.spaces, "objects", "from")
    targets = arguments.ids("to")
    spaces = [name for name in dict.fromkeys(names.spaces.get(each) for each in targets) if name]
    seats = [names.seats[each] for each in targets if each in names.seats]
    if not (spaces or seats):
        raise _Untranslatable("It names nothing that was imported.")
    if arguments.word("fillAdd") == "fill":
        raise _Untranslatable("Sequences cannot fill a space up to a number.")
    quantity = arguments.holder("quantity")
    count = MAX_PIECES if quantity.values.get("value") == "all" else quantity.whole("value", 1, 0)
    how = given({"faceUp": _FACE_UP.get(arguments.word("moveFlip"))})
    deal = {"count": min(count, MAX_PIECES), "upTo": True, **how}
    for source in sources:
        start = {"from": source, **({"owner": "acting"} if source == HAND else {})}
        others = [space for space in spaces if space not in (source, HAND)]
        if len(others) == 1 and count >= MAX_PIECES:
            yield {"move": {**start, "to": others[0], **how}}
        elif others:
            yield {"deal": {**start, "to": others if others[1:] else others[0], **deal}}
        if source != HAND:
            if HAND in spaces:
                yield {"draw": {"from": source, **deal}}
            yield from ({"deal": {"from": source, "to": {"name": HAND, "owner": seat}, **deal}} for seat in seats)


def _shuffle(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    yield {"shuffle": {"space": arguments.among(names.spaces, "holders", "objects")}}


def _sort(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    spaces = arguments.among(names.spaces, "sources", "holders", "objects")
    yield {"sort": given({"space": spaces, "descending": arguments.word("direction") == "za" or None})}


def _recall(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    face_up = _FACE_UP.get(arguments.word("flip") or "faceDown")
    for component in arguments.among(names.decks, "decks"):
        if component not in names.homes:
            raise _Untranslatable("The deck has no holder to go back to.")
        yield recall(component, names.homes[component], face_up)


def _flip(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    count = None if arguments.word("flipMode") in ("", "pile") else 1
    face_up = _FACE_UP.get(arguments.word("flipFace"))
    for space in arguments.among(names.spaces, "holders", "objects"):
        yield {"flip": given({"space": space, "count": count, "faceUp": face_up})}


def _change_counter(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    mode, number = arguments.word("changeMode", "counterChangeMode"), arguments.holder("changeNumber").whole("value")
    sign = {"inc": 1, "add": 1, "dec": -1, "subtract": -1}.get(mode)
    if sign is None and mode not in ("", "set"):
        raise _Untranslatable("Sequences can only set a counter, add to it or take from it.")
    for counter in arguments.among(names.counters, "counters"):
        if number or not sign:
            yield {"adjust": {"component": counter, **({"by": sign * number} if sign else {"to": number})}}


def _roll(arguments: _Arguments, names: WidgetNames) -> Iterator[Settings]:
    return ({"roll": {"component": die}} for die in arguments.among(names.dice, "dice", "spinners", "objects"))


_FUNCTIONS: dict[str, Callable[[_Arguments, WidgetNames], Iterator[Settings]]] = {
    "MOVE_CARDS_BETWEEN_HOLDERS": _move,
    "SHUFFLE_CARDS": _shuffle,
    "SORT_CARDS": _sort,
    "RECALL_CARDS": _recall,
    "FLIP_CARDS": _flip,
    "CHANGE_COUNTER": _change_counter,
    "ROLL_DICE": _roll,
    "SPIN_SPINNER": _roll,
}
