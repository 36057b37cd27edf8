"""The ledger holds all of a table that survives a restart. It is stored as a snapshot, then journal entries."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from random import Random

from msgspec import Struct, field, msgpack
from msgspec.structs import force_setattr, replace

from tuckbox.game.content.definition import Definition, LoadedGame
from tuckbox.game.revisions.revision import Revision, revision_of, stored_revision
from tuckbox.game.schema.game_file import AnswerKind
from tuckbox.gc_pause import no_full_collections
from tuckbox.protocol.scrollback import Scrollback
from tuckbox.room.encoding import MANY_RECORDS, change_in_parts, history_in_parts, records_in_parts
from tuckbox.room.history import History, UndoStep
from tuckbox.room.membership import Membership, one_line
from tuckbox.room.receipts import Receipt, Receipts
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.gallery import Galleries
from tuckbox.sight.handles import Grant, Handles
from tuckbox.sight.log import Log, LogEntry, SavedLine
from tuckbox.sight.pictures import Pictures
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.change import Change
from tuckbox.table.model.records import Piece, Record
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.model.state import Marks, TableState

Said = tuple[str, str, int]
"""A line of chat: the name, the text and the seat."""
Edition = tuple[str, str]
"""The digests of the game as it is in play, and as it was last published. See `carried_over`."""


class Ending(Struct, array_like=True, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[float | None, ...]
    survey: tuple[tuple[str, AnswerKind], ...] = ()
    answered: tuple[int, ...] = ()
    """Only in a stored snapshot that has no `Survey`."""


class Answers(Struct, array_like=True, frozen=True):
    person: int
    name: str
    given: tuple[int | str | None, ...]


class Survey(Struct, array_like=True, frozen=True):
    """That of the game which ended last. It stays open until another ends."""

    game: int
    questions: tuple[tuple[str, AnswerKind], ...]
    given: dict[int, tuple[int | str | None, ...]] = {}
    """By person."""

    def with_answers(self, answers: Answers) -> "Survey":
        """A question that is passed over keeps its earlier answer."""
        earlier = self.given.get(answers.person, answers.given)
        given = tuple(old if new is None else new for old, new in zip(earlier, answers.given, strict=True))
        return replace(self, given={**self.given, answers.person: given})


class Origin(Struct, array_like=True, frozen=True):
    """Where a table branched from."""

    called: str
    """The moment, in words for anyone."""
    table: str = ""
    """Empty for a stored branch that only says in its log that it is one."""
    number: int = 0


class Note(Struct, array_like=True, frozen=True):
    name: str
    seat: int
    text: str
    component: str = ""
    card: str = ""
    card_name: str = ""
    is_secret: bool = False
    writer: int = 0
    """The person. A stored note may have none, and then goes by its name and seat."""
    passage: str = ""
    """Of the rules, which it marks as unclear."""

    @property
    def line(self) -> str:
        if self.passage:
            return f"{self.name} marked “{self.passage}” in the rules: {self.text}"
        return f"{self.name} noted{f' on {one_line(self.card_name)}' if self.component else ''}: {self.text}"


class Entry(Struct, omit_defaults=True):
    """What one action did. It holds outcomes, not commands, so a later fix to a rule never alters a saved game."""

    receipt: Receipt | None = None
    change: Change | None = None
    revealed: bool = False
    handles: list[Grant] = []
    told: list[LogEntry] = []
    membership: Membership | None = field(default=None, name="company")
    said: Said | None = None
    edition: Edition | None = None
    """With this, the whole table was replaced."""
    rewound_to: int | None = None
    checkpoint: str = ""
    ending: Ending | None = None
    answers: Answers | None = None
    note: Note | None = None
    new_keys: list[tuple[str, str, str]] = []
    """Each as a component, the key that a row had, and the one that it has from now on."""
    takes_back: int = 0
    """The entry whose change the host undid with this one."""
    size: int = 0
    """The stored bytes of a large change. They are written down, so that the same undos are left after a restart."""
    resumes: bool = False
    """The ending was taken back."""
    game: int = 0
    """For a rewind: the entry that set up the game which it goes back to."""
    new_components: dict[str, str] = {}
    """The names that components have from now on, by those that they had."""

    def ending_after(self, before: Ending | None) -> Ending | None:
        """Gives the result that the table shows once this is in."""
        if before is None or self.ending or self.resumes or self.rewound_to is not None or self.begins_a_game:
            return self.ending
        return before

    @property
    def begins_a_game(self) -> bool:
        return self.change is not None and any(event.verb == "setUp" for event in self.change.events[:1])


class Snapshot(Struct):
    secret: bytes
    records: list[Record]
    marks: Marks
    membership: Membership = field(name="company")
    number: int = 0
    handles: list[Grant] = []
    handles_issued: dict[int, int] = {}
    log: dict[int, list[SavedLine]] = {}
    chat: list[Said] = []
    history: History | None = None
    receipts: Receipts | None = None
    edition: Edition | None = None
    """None while it has the game that it began with."""
    ending: Ending | None = None
    notes: list[Note] = []
    survey: Survey | None = None
    game: int = 0
    """The entry that set up the game under way."""
    origin: Origin | None = None

    def branched_from(self) -> Origin | None:
        """Ask it of a table's first snapshot."""
        told = (text for text, _, _ in self.log.get(PUBLIC, ()) if not self.number and text.startswith(BRANCHED))
        return self.origin or next((Origin(text[len(BRANCHED) : -1]) for text in told), None)


Blobs = Callable[[str], bytes | None]
"""Reads from the store, by digest."""

BRANCHED = "This table branched from another, at "

_decode_entry = msgpack.Decoder(Entry).decode
_decode_snapshot = msgpack.Decoder(Snapshot).decode
_STORED_AS_VALUE = {"timer": "elapsed", "die": "uses", "button": "uses"}
"""A store can hold these fields of `Details` in the place of `value`, which these kinds have no use for."""
_encode = msgpack.Encoder().encode
_LEAST_BETWEEN_SNAPSHOTS = 256 * 1024
_LARGE_ENTRY = 4_000
_NOTES_KEPT = 500
"""At the table. The report has them all."""


def _encode_entry(entry: Entry) -> bytes:
    change = entry.change
    if change and len(change.edits) > MANY_RECORDS:
        entry = replace(entry, change=change_in_parts(change))
    return _encode(entry)


def decode_entry(body: bytes) -> Entry:
    entry = _decode_entry(body)
    if entry.change:
        _upgrade(chain.from_iterable(entry.change.edits))
    return entry


def decode_snapshot(body: bytes) -> Snapshot:
    snapshot = _decode_snapshot(body)
    history = snapshot.history or History()
    steps = chain(*history.done.values(), *history.undone.values())
    _upgrade(chain(snapshot.records, *(edit for step in steps for edit in step.change.edits)))
    return snapshot


def _upgrade(records: Iterable[Record | None]) -> None:
    """Changes them in place, which is safe only while they are fresh from the decoder."""
    for piece in records:
        if type(piece) is Piece and (old := piece.details) and old.value and piece.kind in _STORED_AS_VALUE:
            force_setattr(piece, "details", replace(old, value=0, **{_STORED_AS_VALUE[piece.kind]: old.value}))


class Ledger:
    def __init__(
        self, game: Revision, snapshot: Snapshot, entries: Iterable[Entry] = (), galleries: Galleries | None = None
    ) -> None:
        """`game` is the one in play after the last entry."""
        self.in_play = self.published = game
        self.edition, self.ending = snapshot.edition, snapshot.ending
        self.game, self.origin, self.survey = snapshot.game, snapshot.branched_from(), snapshot.survey
        if self.ending and not self.survey:
            unknown = (None,) * len(self.ending.survey)
            self.survey = Survey(self.game, self.ending.survey, dict.fromkeys(self.ending.answered, unknown))
        self.number = snapshot.number
        """How many entries there have been. Viewers never learn it: it counts private actions too."""
        self._secret = snapshot.secret
        self._snapshot_bytes = 0
        self._bytes_since_snapshot = 0
        self.state = TableState(game.definition, snapshot.records, snapshot.marks)
        self.handles = Handles(snapshot.handles, snapshot.handles_issued)
        self.membership = snapshot.membership
        self.log = Log(snapshot.log)
        self.chat = Scrollback(lambda said: said[0], snapshot.chat)
        self.notes = deque(snapshot.notes, _NOTES_KEPT)
        self.history = snapshot.history or History()
        self.receipts = snapshot.receipts or Receipts()
        for entry in entries:
            if entry.change:
                self.state.apply(entry.change)
            self.handles.replay(entry.handles)
            self.absorb(entry)
        # A stored log may hold a secret note, which would pass with the seat to someone else.
        self.log.strike({note.line for note in self.notes if note.is_secret})
        survey(self.state)
        self.galleries = galleries or Galleries(snapshot.secret)
        self._draw()

    @classmethod
    @no_full_collections()
    def begin(cls, game: LoadedGame, players: int | None, variant: str | None, random: Random) -> "Ledger":
        revision = revision_of(game.definition)
        return cls.of_a_new_table(set_up(game, players, variant, random), revision, revision, random)

    @classmethod
    def of_a_new_table(cls, state: TableState, in_play: Revision, published: Revision, random: Random) -> "Ledger":
        membership = Membership(new_key(random), new_key(random))
        ledger = cls(in_play, Snapshot(random.randbytes(32), list(state.records.values()), state.marks, membership))
        if published is not in_play:
            ledger.published, ledger.edition = published, (in_play.digest, published.digest)
        # The first snapshot holds these.
        ledger.handles.take_unsaved()
        return ledger

    @classmethod
    def reopen(
        cls, game: bytes, snapshot: bytes, entries: Sequence[bytes], blob: Blobs, galleries: Galleries | None = None
    ) -> "Ledger":
        start, later = decode_snapshot(snapshot), list(map(decode_entry, entries))
        edition = next((entry.edition for entry in reversed(later) if entry.edition), start.edition)
        in_play, published = (stored_revision(blob(each) or b"" if each else game) for each in edition or ("", ""))
        ledger = cls(in_play, start, later, galleries)
        ledger.published = published
        ledger._snapshot_bytes, ledger._bytes_since_snapshot = len(snapshot), sum(map(len, entries))
        return ledger

    @property
    def definition(self) -> Definition:
        return self.state.definition

    @property
    def seats(self) -> int:
        return self.state.settings.seats

    def replace_table(self, state: TableState, change: Change, in_play: Revision, published: Revision) -> Entry:
        """`change` leads from the present state to this one. Both revisions must be in the store already."""
        gone = (before.id for before, after in change.edits if before and not after)
        for piece in (*gone, *change.mixed):
            self.handles.forget(piece)
        self.state, self.in_play, self.published = state, in_play, published
        self._draw()
        return Entry(change=change, edition=(in_play.digest, published.digest))

    def _draw(self) -> None:
        self.gallery = self.galleries.of(self.in_play)
        self.pictures = Pictures(self.state, self.handles, self.gallery.art_tokens, self.membership.all_seeing)

    def absorb(self, entry: Entry) -> None:
        """Take in an entry whose change and handles are in place already."""
        self.number += 1
        if entry.receipt:
            self.receipts.note(entry.receipt)
        if entry.change and entry.takes_back:
            self.history.drop(entry.change.actor, entry.takes_back)
        elif entry.change:
            person = entry.receipt.person if entry.receipt else 0
            self.history.record(UndoStep(self.number, entry.change, entry.revealed, person=person, size=entry.size))
        for told in entry.told:
            self.log.add(told)
        if entry.membership:
            self.membership = entry.membership.for_a_new_game() if entry.begins_a_game else entry.membership
        if entry.said:
            self.chat.extend([entry.said])
        if entry.edition:
            self.edition = entry.edition
        if entry.rewound_to is not None:
            self.game = entry.game
        elif entry.membership and entry.begins_a_game:
            self.game = self.number
        ending, asked = entry.ending, self.survey
        if ending and (not asked or (asked.game, asked.questions) != (self.game, ending.survey)):
            self.survey = Survey(self.game, ending.survey)
        if ending or self.ending:
            self.ending = entry.ending_after(self.ending)
        if entry.answers and self.survey:
            self.survey = self.survey.with_answers(entry.answers)
        if keys := {(component, old): new for component, old, new in entry.new_keys}:
            pinned = (replace(note, card=keys.get((note.component, note.card), note.card)) for note in self.notes)
            self.notes = deque(pinned, _NOTES_KEPT)
        if names := entry.new_components:
            pinned = (replace(note, component=names.get(note.component, note.component)) for note in self.notes)
            self.notes = deque(pinned, _NOTES_KEPT)
        if entry.note:
            self.notes.append(entry.note)

    def to_store(self, entry: Entry) -> tuple[bytes, bytes | None]:
        """The latest entry, and a snapshot if one is due.

        Spacing snapshots by their own size keeps their cost per action the same for any size of table.
        """
        body = _encode_entry(entry)
        self._bytes_since_snapshot += len(body)
        return body, self.snapshot() if self.is_due_a_snapshot() else None

    def is_due_a_snapshot(self, after_bytes: int = 0) -> bool:
        since = self._bytes_since_snapshot + after_bytes
        return since > _LEAST_BETWEEN_SNAPSHOTS and since > 2 * self._snapshot_bytes

    def snapshot(self) -> bytes:
        snapshot = _encode(
            Snapshot(
                secret=self._secret,
                records=records_in_parts(self.state.records.values()),
                marks=self.state.marks,
                membership=self.membership,
                number=self.number,
                handles=self.handles.grants(),
                handles_issued=self.handles.issued,
                log=self.log.saved(),
                chat=list(self.chat),
                history=history_in_parts(self.history),
                receipts=self.receipts,
                edition=self.edition,
                ending=self.ending,
                notes=list(self.notes),
                survey=self.survey,
                game=self.game,
                origin=self.origin,
            )
        )
        self._snapshot_bytes, self._bytes_since_snapshot = len(snapshot), 0
        return snapshot


def weigh(entry: Entry) -> int:
    """Gives about the bytes that it will take in the store, and writes them down in it if they are many."""
    size = len(_encode_entry(entry))
    if size > _LARGE_ENTRY:
        entry.size = size
    return size


def new_key(random: Random) -> str:
    """About 99 bits, in letters and digits that survive a chat program's idea of where a link ends."""
    return "".join(random.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(20))
