"""Chooses the sound for a change. It uses only what the log tells that audience, so a sound reveals nothing."""

from tuckbox.protocol.messages import Cue
from tuckbox.sight.audience import seat_of
from tuckbox.table.model.events import Event, Verb
from tuckbox.table.model.state import TableState

# From the most telling to the least. Of several at once, only the first is heard.
_VERBS: dict[Cue, set[Verb]] = {
    "shuffle": {"shuffled", "shuffledBack", "cut", "recalled", "brought", "setUp"},
    "roll": {"rolled"},
    "deal": {"dealt", "drew", "tookOut", "tookBlind", "released", "picked", "sorted"},
    "flip": {"flipped", "turnedOver", "turnedBack"},
    "put": {
        "moved", "slid", "grouped", "split", "attached", "added", "copied", "restored", "boxed", "reordered",
        "trashed", "addedSpace", "restoredSpace", "trashedSpace", "undid", "redid",
    },
}  # fmt: skip


def cue_for(state: TableState, events: tuple[Event, ...], audience: int) -> Cue:
    heard = set[Verb]()
    for event in events:
        if event.heard_by is None or (seat_of(audience) in event.heard_by and event.verb != "slid"):
            target = state.spaces.get(event.target) if event.verb == "moved" else None
            heard.add("dealt" if target and target.role == "hand" and target.owner else event.verb)
    return next((cue for cue, verbs in _VERBS.items() if heard & verbs), "")
