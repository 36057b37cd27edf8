"""Lists the moments of a table's past, and finds those that look different to one audience."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tuckbox.playtest.history.lines import Lines, Turning, turning_of
from tuckbox.protocol.playtest_views import StepMark, StepView
from tuckbox.room.ledger import Entry, decode_entry
from tuckbox.sight.audience import seat_of
from tuckbox.sight.log import LogEntry
from tuckbox.store.contract import Written
from tuckbox.table.model.records import Settings


class Moment(NamedTuple):
    number: int
    at: int
    """In Unix milliseconds."""
    hearers: frozenset[int] | None
    """The seats that may know that anything happened. None is everyone."""
    told: Sequence[LogEntry]
    mark: StepMark
    turning: Turning = Turning()
    checkpoint: str = ""
    only_for: int | None = None
    """The person who wrote it, if it is a secret note."""
    is_a_note: bool = False
    changes_the_table: bool = False
    seats: int = 0
    """If it changes their number: the greater of before and after."""


def moments_of(journal: Iterable[Written]) -> Iterator[Moment]:
    for number, seconds, body in journal:
        at = round(seconds * 1000)
        if not number:
            yield Moment(0, at, None, [LogEntry("The table was set up.")], "began")
            continue
        entry = decode_entry(body)
        if (note := entry.note) and note.is_secret:
            writer = entry.receipt.person if entry.receipt else note.writer
            yield Moment(number, at, None, [LogEntry(note.line, {}, note.seat)], "", only_for=writer, is_a_note=True)
            continue
        records = (record for edit in (entry.change.edits if entry.change else ()) for record in edit)
        yield Moment(
            number, at, _hearers(entry), entry.told, _mark(entry), turning_of(entry), entry.checkpoint,
            is_a_note=note is not None, changes_the_table=entry.change is not None,
            seats=max((each.seats for each in records if isinstance(each, Settings)), default=0),
        )  # fmt: skip


def lines_of(moments: Sequence[Moment]) -> Lines:
    return Lines(moment.turning for moment in moments[1:])


def moment_at(moments: Sequence[Moment], at: int) -> Moment:
    """Gives the nearest in time. Entries that were stored together share a time, and among those a note is meant."""
    return min(moments, key=lambda moment: (max(abs(moment.at - at), 1), not moment.is_a_note, -moment.number))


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
    if entry.resumes:
        return "resumed"
    return "ended" if entry.ending else "checkpoint" if entry.checkpoint else ""
