"""Events say what an action meant, and give the log its words for it."""

from typing import Literal

from msgspec import Struct

from tuckbox.table.model.records import OPEN_TABLE

Verb = Literal[
    "slid", "moved", "grouped", "flipped", "turned", "exhausted", "readied", "locked", "unlocked", "adjusted",
    "copied", "added", "annotated", "trashed", "boxed", "restored", "emptied",
    "drew", "dealt", "tookOut", "shuffled", "cut", "split", "turnedOver", "released", "bowled",
    "changed", "rolled", "counted", "started", "paused", "reset", "pressed", "wrote", "rang", "marked",
    "scored", "ticked", "unticked", "inked", "erased",
    "attached", "brought", "advanced",
    "peeked", "showed", "searched", "lookedAtTop", "picked", "reordered",
    "shuffledBack", "turnedBack", "recalled", "sorted", "tookBlind", "passed",
    "sentHome", "choseColor", "passedRound", "showedInSecret", "calledVote", "voted", "closedVote", "tallied",
    "addedSpace", "movedSpace", "trashedSpace", "restoredSpace", "seated", "setUp", "undid", "redid",
    "styledSpace", "exposed", "styledTable", "resized", "revised", "rewound", "sighted",
]  # fmt: skip

WORDING: dict[Verb, str] = {
    "grouped": "gathered {count} into a pile",
    "flipped": "flipped {pieces}",
    "turned": "turned {pieces}",
    "exhausted": "exhausted {pieces}",
    "readied": "readied {pieces}",
    "locked": "locked {pieces}",
    "unlocked": "unlocked {pieces}",
    "copied": "copied {pieces}",
    "added": "added {pieces}",
    "brought": "brought a deck of {count}",
    "annotated": "marked the table",
    "trashed": "trashed {pieces}{origin}",
    "boxed": "put {pieces}{origin} in the box",
    "restored": "restored {pieces} from {source}",
    "emptied": "emptied the trash",
    "drew": "drew {pieces}{origin}",
    "tookOut": "took {pieces}{origin}",
    "shuffled": "shuffled {source}",
    "cut": "cut {source}",
    "split": "split {count} off {source}",
    "turnedOver": "turned {source} over",
    "released": "took {pieces}{origin}",
    "bowled": "made a bowl",
    "changed": "changed {pieces}",
    "rolled": "rolled {pieces}",
    "counted": "changed {pieces}",
    "started": "started {pieces}",
    "paused": "paused {pieces}",
    "reset": "reset {pieces}",
    "pressed": "pressed {pieces}",
    "wrote": "wrote on {pieces}",
    "inked": "drew on {pieces}",
    "erased": "erased ink from {pieces}",
    "scored": "wrote a score on {pieces}",
    "ticked": "ticked a box on {pieces}",
    "unticked": "cleared a tick on {pieces}",
    "peeked": "peeked at {each}{origin}",
    "showed": "showed {each}{origin} to {seats}",
    "searched": "is searching {source}",
    "picked": "picked {pieces} out of {source}",
    "reordered": "put back the top {count} of {source}, in an order of their own",
    "shuffledBack": "shuffled {count}{origin} back into {target}",
    "turnedBack": "turned {count}{origin} back over into {target}",
    "recalled": "recalled all of {name}",
    "sorted": "sorted {source}",
    "tookBlind": "took {pieces} at random from {seats}",
    "showedInSecret": "showed cards in secret",
    "voted": "voted",
    "closedVote": "closed the vote",
    "addedSpace": "added {spaces}",
    "movedSpace": "changed {spaces}",
    "styledSpace": "changed the look of {spaces}",
    "trashedSpace": "trashed {spaces}",
    "restoredSpace": "restored {spaces}",
    "exposed": "changed who can see or reach what is in {name}",
    "resized": "changed the layout of the table",
    "styledTable": "changed the table's felt or grid",
    "rang": "ended the timer {pieces}",
}
"""`sight/narration.py` fills the blanks for each viewer, and words the verbs whose sentence varies."""


class Tally(Struct, array_like=True, frozen=True):
    """How one option of a vote fared."""

    option: str | int
    """Its words, or the seat that it stands for."""
    votes: int
    seats: tuple[int, ...]
    """Who chose it, unless the vote was anonymous."""


class Event(Struct, array_like=True, frozen=True):
    """What was meant, which the records alone do not say."""

    verb: Verb
    pieces: tuple[int, ...] = ()
    source: int = OPEN_TABLE
    target: int = OPEN_TABLE
    count: int = 0
    seats: tuple[int, ...] = ()
    heard_by: tuple[int, ...] | None = None
    """The seats that may learn it happened. None is everyone."""
    of: Verb | None = None
    """What an undo or redo was of, or how a face came to be sighted."""
    revealed: bool = False
    """An undo took back something that had shown a hidden face or a roll."""
    name: str = ""
    """Of the space, spot or set concerned, where no record need be left to say."""
    automatic: bool = False
    """The table did it, by a sequence."""
    after_mixing: bool = False
    before_mixing: bool = False
    """Cards were mixed earlier, or later, in the action. How one of those looked on that side says nothing of this."""
    host: int = 0
    """The card that the pieces were attached to."""
    seen_since: bool = False
    """An undo took back something that showed nothing itself, but came before a hidden face was seen."""
    tallies: tuple[Tally, ...] = ()
