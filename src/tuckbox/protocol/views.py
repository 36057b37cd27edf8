"""Defines the views in a viewer's picture of the table. Each lists what may be sent, and nothing else."""

from typing import Literal

from msgspec import Struct

from tuckbox.faces.model.display import Face
from tuckbox.game.schema.model import NinePoints, SetKind
from tuckbox.game.schema.regions import ChangedBy
from tuckbox.game.schema.set_parts import Form
from tuckbox.game.schema.space_settings import FaceOnEnter, Order, Role, Rotate
from tuckbox.geometry.arrangement import Align, Arrangement
from tuckbox.geometry.grids import GridType, Snap
from tuckbox.geometry.outline import Shape
from tuckbox.geometry.units import Hundredths

LOG_LENGTH = 200
LINES_SPARED = 50
"""Server and clients all keep this many of the latest log lines, and as many of chat."""

NO_COMPONENT = -1

Points = tuple[tuple[Hundredths, Hundredths], ...]


class Wire(Struct, array_like=True):
    """Sent as an array of its fields, without their names."""


class ComponentView(Wire):
    """The game's own come first, then the stock ones that every table has, whose names start with `@`."""

    name: str
    label: str
    kind: SetKind
    form: Form
    width: Hundredths
    height: Hundredths
    corner_rounding: float
    """A percentage of the short edge."""
    back: Face
    front: Face | None
    """In its first state. None if it has a catalogue, whose faces come one by one as they are shown."""
    two_sided: bool
    states: tuple[str, ...]
    """Also a die's faces and a book's spreads."""
    fields: tuple[str, ...]
    """A sheet's."""
    counting: tuple[int, int, int]
    """A counter's least, most and step."""
    browsable: bool = False
    """Whether guests may build decks from it. A host may from any set of cards."""
    passes_for: int | None = None
    """If other sets look like it face down, the first of them all, which an unseen piece is said to be."""
    back_art_in_stacks: bool = False
    seat_colored: bool = False
    """Whether each piece's front is tinted in the colour of its seat."""
    rows: tuple[str, ...] = ()
    """A score pad's. Each has a field for every seat that a table can have."""
    rotation_step: float = 0
    span: tuple[int, int] | None = None
    """The columns and rows of a tile that covers several cells."""


class CardFace(Wire):
    component: int
    """An index into the welcome's components, here and everywhere."""
    card: str
    state: int
    name: str
    face: Face
    blank: bool = False
    """A card that players may write on."""
    corner_rounding: float | None = None
    """Where it is not its component's."""
    attaches: tuple[int, ...] = ()
    hosts: tuple[int, ...] = ()
    """The attachment rules whose `match`, and whose `hostMatch`, it meets."""
    row: int = -1
    """Where it comes in its catalogue, for sorting. -1 for a piece that has none."""


class RewrittenFace(Wire):
    """A side whose live fields are set with other words than those printed."""

    component: int
    card: str | None
    """None for a back."""
    state: int
    """For a back, which of the set's own it is."""
    values: tuple[tuple[str, int | float | str], ...]
    face: Face


class CounterView(Wire):
    """A counter that cards can have."""

    name: str
    label: str
    changed_by: ChangedBy
    most: int
    art: str | None
    """As in a face's pictures. None is a chip."""
    color: str
    anchor: NinePoints
    offset: tuple[float, float]
    """In widths and heights of the card."""
    stacking: Literal["number", "row", "column"]
    shown_on_backs: bool
    """To everyone, so a back that shows none has none."""


class LiveFieldView(Wire):
    name: str
    label: str
    changed_by: ChangedBy
    kind: Literal["delta", "replace"]


class AttachmentView(Wire):
    any_card: bool
    any_host: bool
    """It has no clauses on that side, so a card whose face is not seen meets it too."""
    most: int
    overflow: Literal["compress", "hide", "refuse"]
    offset: tuple[float, float]
    detaches_on_flip: bool


class CardRules(Wire):
    counters: tuple[CounterView, ...]
    live: tuple[LiveFieldView, ...]
    attachments: tuple[AttachmentView, ...]


class MarksView(Wire):
    counters: tuple[tuple[str, int], ...]
    values: tuple[tuple[str, int | float | str, int], ...]
    """Each live field, what it reads, and 1 if it was raised or written over, -1 if lowered, or else 0."""
    tally: int
    """Of what this viewer is told only the amount of."""
    yours: bool = False
    """This viewer owns the card. It is told only in a game where that gives the right to change a value."""


class LinkView(Wire):
    """An attachment lies at its own x and y, and is drawn straight before its host, the highest slot first."""

    host: int
    slot: int
    """From 1."""
    rule: int


class Inlay(Wire):
    """A card in a sleeve, a ring on a pawn, or what a bowl supplies. It has no handle while it is there."""

    component: int
    card: str | None
    state: int
    whose: int = 0


class InkView(Wire):
    number: int
    stroke: Points
    """From the piece's middle, on its own axes."""
    size: Hundredths
    color: str


class DetailsView(Wire):
    """What only some kinds of piece have. It goes only to those who see the face."""

    value: int = 0
    """What a counter reads."""
    since: int = 0
    """When a running timer was started, in milliseconds on the server's clock. 0 while it stands."""
    seconds: int = 0
    """What a timer counts down from. With 0 it counts up."""
    writing: tuple[str, ...] = ()
    """By a sheet's fields, or else the one text of a blank card or an annotation."""
    stroke: Points = ()
    """A drawn annotation, from its position."""
    size: Hundredths = 0
    """An annotation's letters or line."""
    color: str = ""
    inside: int = 0
    """How many pieces are in a bag."""
    inlays: tuple[Inlay, ...] = ()
    """From the bottom."""
    elapsed: int = 0
    """The milliseconds that a timer had run before `since`."""
    uses: int = 0
    """How often it was rolled or pressed."""
    ink: tuple[InkView, ...] = ()


class PieceView(Wire):
    """A stack or pile lists its top piece only, and a bag none."""

    id: int
    """This viewer's handle: never 0, and it may be negative."""
    component: int
    """For a pile, its top card's. Where the face is not seen, the first that has such a back."""
    z: int | float
    """Rises with the order in its space, and with the drawing order on the table.

    What is in a space on a face is drawn straight after the piece that carries it.
    """
    x: Hundredths = 0
    y: Hundredths = 0
    """On the table's axes. Both 0 where the position is derived: in a pile, in an arranged space, or off the table."""
    card: str | None = None
    """Set when this viewer sees the face, to "" if it has no row. Draw the back otherwise, whatever `face_up` says."""
    face_up: bool = False
    space: int = 0
    """0 is the open table, -1 the trash and -2 the box. A pile's top card has the pile's."""
    rotation: Hundredths = 0
    """Its own angle, which it has on the open table."""
    turn: Hundredths = 0
    """Its angle from a space that it follows."""
    pile: int = 0
    """For a pile's top card, the pile. It is drawn at the pile's pose."""
    count: int = 0
    """The pieces in a pile. 0 for anything else."""
    exhausted: bool = False
    """Drawn a quarter turn further."""
    locked: bool = False
    flip_new_top: bool = False
    state: int = 0
    """An index into its component's states. 0 while its face is not seen."""
    on: tuple[int, ...] = ()
    """The pieces that it was put down on, which take it along when the table moves them."""
    details: DetailsView | None = None
    spot: str = ""
    offset: tuple[Hundredths, Hundredths] | None = None
    """From where its space's arrangement puts it, in the space's frame. A board puts everything at its centre.

    A stack that holds any piece with an offset is spread, and lists all its pieces.
    """
    marks: MarksView | None = None
    link: LinkView | None = None
    back: int = 0
    """Above 0, it has a back of its own, which comes as the face of the card "" in the state of minus this."""
    whose: int = 0
    """The seat that it belongs to. 0 while its face is not seen."""


class Slide(Wire):
    """A piece that changed in nothing else."""

    id: int
    x: Hundredths
    y: Hundredths
    z: int | float


class RowView(Wire):
    """A landing row. None leaves a thing alone."""

    name: str
    face_up: bool | None
    rotation: Hundredths | None
    offset: tuple[Hundredths, Hundredths] | None
    """With its anchor added in."""
    depth: int | None
    state: str | None


PolicyView = tuple[tuple[str, tuple[RowView, ...]], ...]
"""By the name of a kind or a component."""


class CellView(Wire):
    name: str
    label: str
    art: str | None
    """As in a face's pictures."""
    color: str | None
    landing: PolicyView | None
    """In place of the space's."""


class BoardView(Wire):
    type: GridType
    box: tuple[Hundredths, Hundredths]
    """Around one cell. A hexagon has its points at the ends of the longer side."""
    origin: tuple[Hundredths, Hundredths]
    """The centre of the cell `0,0`."""
    cells: tuple[tuple[int, int], ...]
    """In reading order. None at all is an open lattice, or a board of nodes."""
    nodes: tuple[tuple[str, Hundredths, Hundredths], ...]
    links: tuple[tuple[int, int], ...]
    """A graph's, by the indexes of their nodes."""
    snap: tuple[tuple[str, tuple[Snap, ...]], ...]
    """By the name of a kind or a component, or `all`."""
    colors: tuple[str, ...]
    named: tuple[CellView, ...]
    outlines: tuple[tuple[tuple[Hundredths, Hundredths], ...], ...] = ()
    """A map's regions, one for each node."""
    is_round: bool = False
    """Whether its cells are discs, joined by lines."""
    shows_names: bool = False
    art: str | None = None
    """The picture that fills its space."""


class SpaceOutline(Wire):
    """A space and its public rules, with access already resolved for this viewer.

    One on a face is sent only while it is in play, to those who see the piece, and its id goes with their handle.
    """

    id: int
    name: str
    label: str
    seat: int
    """Its owner, its own or from around it, or 0."""
    per_seat: bool
    player_area: bool
    on_table: bool
    """If not, its pose is its seat's place at the table's edge."""
    parent: int
    """The space on the table that it sits in, or 0."""
    on: int
    """The piece whose face it is on, or 0. Its pose is then from that piece's pose as drawn."""
    x: Hundredths
    y: Hundredths
    rotation: Hundredths
    shape: Shape
    width: Hundredths
    height: Hundredths
    """Of the box around it. For a point, twice its reach."""
    points: Points
    """A polygon's."""
    heart: tuple[Hundredths, Hundredths]
    """The point of it that pieces are arranged about."""
    depth: int
    """How many spaces it lies inside."""
    role: Role
    arrangement: Arrangement
    gap: Hundredths
    align: Align
    columns: int | None
    order: Order
    rotate: Rotate
    face_on_enter: FaceOnEnter
    capacity: int | None
    advisory: bool
    """Its capacity stops nothing, and only shows when it is passed."""
    accepts: bytes
    """The components that it takes: a bit for each, from the lowest, as hundreds of spaces can take hundreds."""
    accepts_piled: bytes
    """Those that it takes in a pile, or into one."""
    carry_on_top: bool
    flip_new_top: bool
    veil: int
    """The innermost hidden or closed space that it is or lies in, or 0."""
    view: Literal["public", "owner", "othersOnly", "seats"]
    """Its own or from around it. A space that is only closed is `public`, and one for a list of seats `seats`."""
    holder: int
    """In a hidden space, the seat that alone knows the order and facing."""
    listed: bool
    """Whether this viewer sees into it. Even so, a bag lists no pieces."""
    reachable: bool
    peek: bool
    search: bool
    visible: bool
    color: str | None
    draw_over: bool
    fill_opacity: float
    landing: PolicyView = ()
    board: BoardView | None = None
    refill_from: str | None = None
    rotation_step: float = 0


class SpaceCount(Wire):
    space: int
    count: int | None
    """A pile counts once, but for a viewer who is shut out. None if it is withheld."""
    backs: tuple[tuple[int, int], ...] = ()
    """For a viewer shut out of a hidden space: each component there that has a back, and how many of it."""
    total: int | float | None = None
    """With `showTotal`, the sum of what this viewer sees there."""


class LookView(Wire):
    """Cards that `by` let `seat` see. It goes to both; `by` gets the cards only if they are the same seat."""

    seat: int
    by: int
    kind: Literal["peek", "show", "search", "top"]
    count: int
    cards: tuple[tuple[int, str], ...] = ()
    """Component and key. A search is sorted by name; the top cards are listed from the top."""
    holders: tuple[int, ...] = ()
    """Whose each card was, or 0, if a step showed them. `by` is then 0."""


class Onlooker(Wire):
    """A seat that is looking at a card in everyone's sight, or into the deck that it is the top of."""

    piece: int
    seat: int
    is_searching: bool


class QuestionView(Wire):
    """A trigger that waits for this viewer's yes or no. One for no seat in particular goes to everyone.

    With `options` it is a vote, which is the same for everyone, and never says what was chosen.
    """

    id: int
    text: str
    options: tuple[str, ...] = ()
    of_seats: bool = False
    """The options stand for the seats, from 1 on."""
    anonymous: bool = False
    waiting: tuple[int, ...] = ()
    """The seats that have yet to vote."""


class VariantView(Wire):
    key: str
    name: str
    description: str


class Choices(Wire):
    """What can be chosen before a game, and what is."""

    min_seats: int
    max_seats: int
    variants: tuple[VariantView, ...]
    variant: str
    """Empty for the game without one."""
    configuration: str = ""
    """The name of the one that a new game starts from, as long as the variant stays."""


class Line(Wire):
    text: str
    seat: int = 0
    """Whose colour it has."""
    notable: bool = False
    """Everyone should notice it: a seat changed hands, or someone saw more than usual."""
    is_result: bool = False
    """It ends a vote, and stays in view until it is put away."""


class ChatLine(Wire):
    name: str
    text: str
    seat: int = 0


class SeatView(Wire):
    person: int
    """0 while the seat is free."""
    x: Hundredths
    y: Hundredths
    rotation: Hundredths
    """The seat's place on the table's edge. Its player sees the table turned back by this angle."""
    upright: bool = False
    """Its player sees the table the right way up instead."""


class PersonView(Wire):
    id: int
    name: str
    host: bool
    away: bool
    removed: bool = False
    wants_seat: int = 0
    """The seat that they have asked the host for."""


class Ghost(Wire):
    """A piece in someone else's grip."""

    piece: int
    """0 for one out of a space that this viewer cannot see into: draw its component's back."""
    component: int
    """`NO_COMPONENT` if such a piece has no back to show."""
    dx: Hundredths = 0
    dy: Hundredths = 0
    rotation: Hundredths = 0
