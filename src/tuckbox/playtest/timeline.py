"""A table's past as a list of moments, and those among them that one audience could tell apart."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tuckbox.protocol.playtestviews import StepMark, StepView
from tuckbox.room.ledger import Entry, decode_entry
from tuckbox.sight.audience import seat_of
from tuckbox.sight.log import Told
from tuckbox.store.contract import Written


class Moment(NamedTuple):
    number: int
    at: int
    """In Unix milliseconds."""
    hearers: frozenset[int] | None
    """The seats that may know that anything happened. None is everyone."""
    told: Sequence[Told]
    mark: StepMark
    rewound_to: int | None = None
    checkpoint: str = ""


def moments_of(journal: Iterable[Written]) -> Iterator[Moment]:
    for number, at, body in journal:
        if not number:
            yield Moment(0, round(at * 1000), None, [Told("The table was set up.")], "began")
            continue
        entry = decode_entry(body)
        yield Moment(
            number, round(at * 1000), _hearers(entry), entry.told, _mark(entry), entry.rewound_to, entry.checkpoint
        )


def surviving(rewinds: Sequence[int | None]) -> set[int]:
    """The entries that lead to the last one, given where each entry from 0 on rewound to."""
    line, number = set(), len(rewinds) - 1
    while number >= 0:
        line.add(number)
        back = rewinds[number]
        number = number - 1 if back is None else back
    return line


def of_ended_games(moments: Sequence[Moment]) -> list[Moment]:
    """Each from its setup to its end."""
    ended, game = [], list[Moment]()
    for moment in moments:
        game = [] if moment.mark == "began" else game
        game.append(moment)
        if moment.mark == "ended":
            ended += game
            game = []
    return ended


def heard_by(moments: Iterable[Moment], audience: int) -> list[Moment]:
    return [
        each for each in moments if each.hearers is None or (each.hearers if audience < 0 else audience in each.hearers)
    ]


def step_view(moment: Moment, audience: int, is_abandoned: bool) -> StepView:
    lines = [line for told in moment.told if (line := told.line(seat_of(audience)))]
    text = moment.checkpoint or " ".join(line.text for line in lines)
    return StepView(moment.at, text, lines[0].seat if lines else 0, moment.mark, is_abandoned)


def _hearers(entry: Entry) -> frozenset[int] | None:
    events = entry.change.events if entry.change else ()
    if any(event.heard_by is None for event in events) or any(told.public for told in entry.told):
        return None
    return frozenset(
        seat for seats in (*(e.heard_by or () for e in events), *(t.own for t in entry.told)) for seat in seats
    )


def _mark(entry: Entry) -> StepMark:
    if entry.begins_a_game:
        return "began"
    if entry.edition:
        return "revised" if entry.rewound_to is None else "rewound"
    return "ended" if entry.ending else "checkpoint" if entry.checkpoint else ""
