"""A table's past as a list of moments, and those among them that one audience could tell apart."""

from collections import defaultdict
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
    only_for: int | None = None
    """The person who wrote it, if it is a secret note."""


def moments_of(journal: Iterable[Written]) -> Iterator[Moment]:
    for number, at, body in journal:
        if not number:
            yield Moment(0, round(at * 1000), None, [Told("The table was set up.")], "began")
            continue
        entry = decode_entry(body)
        if (note := entry.note) and note.is_secret:
            writer = entry.receipt.person if entry.receipt else note.writer
            yield Moment(number, round(at * 1000), None, [Told(note.line, {}, note.seat)], "", only_for=writer)
            continue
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
    """What endings have opened to everyone: each game's play up to its ending, and none that went on from there.

    A rewind takes up again the game that it goes back to, and ending that opens no other game.
    """
    game_of: dict[int, int] = {}
    closed: defaultdict[int, list[Moment]] = defaultdict(list)
    opened, game, is_over = list[Moment](), 0, False
    for moment in moments:
        if moment.mark == "began":
            game, is_over = moment.number, False
        elif moment.rewound_to is not None:
            game, is_over = game_of[moment.rewound_to], False
        game_of[moment.number] = game
        if not is_over:
            closed[game].append(moment)
            if is_over := moment.mark == "ended":
                opened += closed.pop(game)
    return sorted(opened, key=lambda moment: moment.number)


def heard_by(moments: Iterable[Moment], audience: int, reader: int = 0) -> list[Moment]:
    """`reader` is the person who replays them. A secret note is a step for its writer alone."""

    def is_heard(moment: Moment) -> bool:
        if moment.only_for not in (None, reader):
            return False
        return moment.hearers is None or (bool(moment.hearers) if audience < 0 else audience in moment.hearers)

    return list(filter(is_heard, moments))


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
