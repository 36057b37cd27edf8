"""Defines what the server sends. A binary frame is a MessagePack array of messages, applied in order, as one."""

from typing import Literal

from tuckbox.geometry.units import Hundredths
from tuckbox.protocol.deck_views import FilterView, FormatView, MissView
from tuckbox.protocol.playtest_views import EndingView, NoteView, OpenSurvey, StepView
from tuckbox.protocol.views import (
    CardFace,
    CardRules,
    ChatLine,
    Choices,
    ComponentView,
    Ghost,
    Line,
    LookView,
    Onlooker,
    PersonView,
    PieceView,
    QuestionView,
    RewrittenFace,
    SeatView,
    Slide,
    SpaceCount,
    SpaceOutline,
    Wire,
)
from tuckbox.table.model.refusal import Code, Place

Cue = Literal["", "put", "flip", "deal", "roll", "shuffle"]


class Patch(Wire, tag=0):
    """What changed in this viewer's picture. Removals apply first."""

    slides: tuple[Slide, ...] = ()
    log: tuple[Line, ...] = ()
    pieces: tuple[PieceView, ...] = ()
    gone: tuple[int, ...] = ()
    counts: tuple[SpaceCount, ...] = ()
    looks: tuple[LookView, ...] = ()
    looks_ended: tuple[tuple[int, int], ...] = ()
    """Each as its `seat` and `by`."""
    spaces: tuple[SpaceOutline, ...] = ()
    spaces_gone: tuple[int, ...] = ()
    """Their counts go too."""
    turn: int | None = None
    """The seat that has the turn marker now, or 0 for none. None if that has not changed."""
    questions: tuple[QuestionView, ...] = ()
    questions_ended: tuple[int, ...] = ()
    onlookers: tuple[Onlooker, ...] | None = None
    """All that there are now. None if that has not changed."""
    cue: Cue = "put"
    """The sound of what `log` tells, if any. The most common is the default, so a move's frame can leave it out."""


class Done(Wire, tag=1):
    """The action is stored. Its patch is in the same frame, unless that was sent on an earlier connection."""

    number: int


class Refusal(Wire, tag=2):
    number: int
    """0 when it answers a hello, a hold, or a request that could not be read."""
    code: Code
    reason: str
    place: Place = ()
    """The setting at fault, from the top of the command's `settings`."""
    retry_in: int = 0
    """If it was only too soon: the milliseconds after which the same may be asked again."""


def try_again_later(reason: str) -> Refusal:
    """The last message on a connection that the server cannot serve for now."""
    return Refusal(0, "not_allowed", reason, retry_in=1000)


class Faces(Wire, tag=3):
    """Faces that this frame shows, and that have not been sent since the welcome."""

    faces: tuple[CardFace, ...]
    rewritten: tuple[RewrittenFace, ...] = ()


class Welcome(Wire, tag=4):
    """Forget the picture, faces, log, chat and pointers: the rest of this frame rebuilds them.

    It comes on entering, and again whenever the viewpoint changes.
    """

    person: int
    seat: int
    """The seat that this connection views from and acts for, or 0."""
    host: bool
    all_seeing: bool
    game: str
    width: Hundredths
    height: Hundredths
    grid: Hundredths
    felt: str
    components: tuple[ComponentView, ...]
    rules: str
    """The game's `rules.md`."""
    rules_art: tuple[tuple[str, str], ...]
    """The address of each picture in it, and its token."""
    card_rules: CardRules
    fonts: tuple[str, ...]
    """The tokens of the game's own, to fall back on in this order."""
    colors: tuple[int, ...] = ()
    """For each seat, the seat that started with its colour. Empty while no one has chosen another."""
    art: str | None = None
    """The picture that covers the table, named as in a face."""
    seats: int = 0
    may_edit: bool = False
    """The table's spaces and settings."""


class Roster(Wire, tag=5):
    seats: tuple[SeatView, ...]
    people: tuple[PersonView, ...]
    choices: Choices
    locked: bool
    all_seeing: bool
    undo_reveals: bool
    invite: str = ""
    """The whole link, for the host only."""
    holds_changes: bool = False
    ending: EndingView | None = None
    """From the end of a game until the next begins."""
    notice: str = ""
    """What has become of this person's seat, until they have read it."""
    survey: OpenSurvey | None = None
    """That of the game which ended last."""
    is_blind: bool = False
    """It was started from the game's published page."""
    invite_news: str = ""
    """For the host, when the invitation's address has changed by itself."""


class Chat(Wire, tag=6):
    lines: tuple[ChatLine, ...]


class Pointer(Wire, tag=7):
    person: int
    at: tuple[Hundredths, Hundredths] | None = None


class Holding(Wire, tag=8):
    """All that a person holds. While their pointer is not shown, the pieces stay where they lie."""

    person: int
    ghosts: tuple[Ghost, ...] = ()


class Pinged(Wire, tag=9):
    person: int
    at: tuple[Hundredths, Hundredths]


class Door(Wire, tag=10):
    """The link is good: say hello again with a name, and a seat or 0. It is sent again when the seats change."""

    game: str
    host: bool
    seats: tuple[str | None, ...]
    """Who has each seat."""
    choices: Choices
    untouched: bool
    """No one has come in yet, so the host can change the choice without disturbing anyone."""
    is_blind: bool = False


class Closed(Wire, tag=11):
    """The last message on a connection. There is no use in reconnecting."""

    cause: Literal["link", "locked", "removed", "full", "tabs", "outdated"]
    reason: str


class Now(Wire, tag=12):
    """The server's clock, which timers run on."""

    milliseconds: int


class Catalogue(Wire, tag=13):
    component: str
    cards: tuple[tuple[str, str, tuple[str, ...]], ...]
    """Each as its key, its name, and its other fields."""
    type_field: int | None
    filters: tuple[FilterView, ...]
    formats: tuple[FormatView, ...]


class DeckList(Wire, tag=14):
    cards: tuple[tuple[str, str, int, str], ...]
    """Each as its component, its key, how many copies, and the heading that it stood under."""
    misses: tuple[MissView, ...]
    guess: str = ""
    """What was made of a blank line, in a sentence."""


class Inspection(Wire, tag=15):
    game: str
    """The table as it stands, in the shape of `game.yaml`, in JSON. Spaces on pieces are under `onFaces`."""
    places: tuple[tuple[int, Place], ...]
    """Each space's id, and where it is in `game`."""
    trash: tuple[str, ...]
    """The names of the spaces that can be restored, the latest first."""
    needed: tuple[tuple[str, tuple[str, ...]], ...]
    """The name of each space that sequences use, with theirs."""


class Tabletop(Wire, tag=16):
    """These parts of the welcome have changed."""

    width: Hundredths
    height: Hundredths
    grid: Hundredths
    felt: str
    colors: tuple[int, ...] = ()
    seats: int = 0


class Changes(Wire, tag=17):
    """For the host only: how the game's files differ from this table. Each list is of lines for a person to read."""

    revision: str = ""
    """The published one's number, and its name if it has one."""
    applied: tuple[str, ...] = ()
    """What the last change to reach the table did."""
    later: tuple[str, ...] = ()
    """What is published, and applies on Play again."""
    draft: tuple[str, ...] = ()
    """What waits for the host to publish it."""
    why_draft: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """Why the files cannot be used as they are."""
    reaches_files: bool = False
    """This host came by the owner's or an editor's own link, and so can correct cards and save configurations."""
    folder: str = ""
    """Where the files are that the table follows."""
    is_a_copy: bool = False
    """That folder is one of tuckbox's own, so a file that was dropped on the lobby is not in it."""
    revision_number: int = 0
    revision_name: str = ""
    link_problems: tuple[str, ...] = ()
    """Why linked sheets are not being kept fresh."""


class Timeline(Wire, tag=18):
    """A replay's steps, which are the moments that its viewpoint could tell apart. It comes over HTTP."""

    replay: str
    """For asking for a step."""
    steps: tuple[StepView, ...]
    seats: int
    own_seats: tuple[int, ...]
    has_ended_games: bool
    """Those can be replayed from any seat, or with nothing hidden."""
    start: int = 0
    """The step that was asked for, or else the last."""


class Notes(Wire, tag=19):
    """More of them."""

    notes: tuple[NoteView, ...]


Message = (
    Patch | Done | Refusal | Faces | Welcome | Roster | Chat | Pointer | Holding | Pinged | Door | Closed | Now
    | Catalogue | DeckList | Inspection | Tabletop | Changes | Timeline | Notes
)  # fmt: skip
