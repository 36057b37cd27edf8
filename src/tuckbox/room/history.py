"""Keeps what each seat can undo and redo."""

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.table.model.change import Change, Sighting
from tuckbox.table.model.events import Event
from tuckbox.table.model.records import Piece

UNDO_DEPTH, UNDO_BYTES = 100, 4_000_000
_NOT_UNDONE = frozenset(
    (None, "peeked", "showed", "searched", "lookedAtTop", "emptied", "rang", "calledVote", "voted", "closedVote")
)


class UndoStep(Struct, array_like=True, frozen=True):
    number: int
    change: Change
    revealed: bool
    """It showed someone a roll, or a face that was hidden from them."""
    seen_since: bool = False
    """Its seat has since seen a hidden face, or someone has looked at a card that it put down."""
    person: int = 0
    size: int = 0
    """Its stored bytes, if it is large."""

    def reversal(self, undoing: bool) -> Event:
        """Taking back what was done in private is private too."""
        events = self.change.events
        public = any(event.heard_by is None for event in events)
        hearers = None if public else tuple(sorted({seat for event in events for seat in event.heard_by or ()}))
        # A deck is refilled before the draw that the player asked for.
        first = next((event for event in events if not event.automatic), events[0])
        of = "exposed" if any(event.verb == "exposed" for event in events) else first.of or first.verb
        if not undoing:
            return Event("redid", heard_by=hearers, of=of)
        return Event("undid", heard_by=hearers, of=of, revealed=self.revealed, seen_since=self.seen_since)


class History(Struct, array_like=True):
    done: dict[int, list[UndoStep]] = {}
    undone: dict[int, list[UndoStep]] = {}

    def record(self, step: UndoStep) -> None:
        change = step.change
        verb = change.events[0].verb if change.events else None
        if change.sighting:
            self._note(change.sighting)
        if verb == "emptied":
            self._forget({before.id for before, after in change.edits if before and not after})
        if verb in _NOT_UNDONE:
            return
        done, undone = self.done.setdefault(change.actor, []), self.undone.setdefault(change.actor, [])
        if verb in ("seated", "setUp", "revised", "rewound"):
            # The whole table has moved, so no earlier position can be trusted.
            self.done.clear()
            self.undone.clear()
        elif verb == "undid":
            done.pop()
            undone.append(step)
        elif verb == "redid":
            undone.pop()
            done.append(step)
        else:
            undone.clear()
            done.append(step)
            del done[:-UNDO_DEPTH]
            while step.size and len(done) > 1 and sum(each.size for each in done) > UNDO_BYTES:
                del done[0]

    def drop(self, seat: int, number: int) -> None:
        """The host has undone this step, and no one can redo it."""
        self.done[seat] = [step for step in self.done[seat] if step.number != number]
        self.undone[seat] = []

    def done_by(self, person: int) -> list[UndoStep]:
        """Gives their steps in any seat, the latest first."""
        steps = (step for steps in self.done.values() for step in steps if step.person == person)
        return sorted(steps, key=lambda step: -step.number)

    def doers(self) -> set[int]:
        return {step.person for steps in self.done.values() for step in steps}

    def _forget(self, gone: set[int]) -> None:
        """Steps that can never be taken back now would stand in the way of all before them."""
        for steps in (*self.done.values(), *self.undone.values()):
            lost = set(gone)
            for index in reversed(range(len(steps))):
                records = [record for edit in steps[index].change.edits for record in edit if record]
                if any(record.id in lost for record in records):
                    lost.update(record.id for record in records if isinstance(record, Piece))
                    del steps[index]

    def _note(self, sighting: Sighting) -> None:
        """An undo across this moment counts as revealing."""
        for seat, steps in self.done.items():
            is_across = seat in sighting.seats
            for index in reversed(range(len(steps))) if is_across or sighting.looked_at else ():
                if steps[index].seen_since:
                    break
                is_across = is_across or _stamp_of(steps[index].change) in sighting.looked_at
                if is_across:
                    steps[index] = replace(steps[index], seen_since=True)

    def latest(self, actor: int, undoing: bool) -> UndoStep | None:
        steps = (self.done if undoing else self.undone).get(actor)
        return steps[-1] if steps else None

    def first_to_change(self, record: int, since: UndoStep) -> int | None:
        """The first other seat to change a record or put a piece into it. Naming the last could reveal who drew it."""
        for stack in (self.done, self.undone):
            others = (step for seat, steps in stack.items() if seat != since.change.actor for step in steps)
            culprits = [step for step in others if step.number > since.number and _affects(step.change, record)]
            if culprits:
                first = min(culprits, key=lambda step: step.number).change
                return first.actor if _follows_straight_on(since.change, first, record) else None
        return None


def _stamp_of(change: Change) -> int | None:
    return next((after.stamp for _, after in change.edits if isinstance(after, Piece)), None)


def _follows_straight_on(earlier: Change, later: Change, record: int) -> bool:
    """What cannot be undone is not kept here. A timer's shuffle may have come between the two."""
    left = next((after for _, after in earlier.edits if isinstance(after, Piece) and after.id == record), None)
    found = next((before for before, _ in later.edits if before and before.id == record), None)
    return not (left and left.kind != "pile" and found) or left.stamp == found.stamp


def _affects(change: Change, record: int) -> bool:
    for before, after in change.edits:
        if any(side and side.id == record for side in (before, after)):
            return True
        if isinstance(after, Piece) and after.place == record and getattr(before, "place", None) != record:
            return True
    return False
