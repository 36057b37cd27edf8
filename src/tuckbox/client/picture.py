"""Keeps a client's picture: its copy of the table, built from the server's messages."""

from tuckbox.faces.model.display import Face
from tuckbox.protocol.messages import Chat, Faces, Message, Patch, Tabletop, Welcome
from tuckbox.protocol.scrollback import Scrollback, log_of
from tuckbox.protocol.views import (
    CardFace,
    ChatLine,
    ComponentView,
    LookView,
    Onlooker,
    PieceView,
    QuestionView,
    SpaceCount,
    SpaceOutline,
)
from tuckbox.room.ledger import Ledger
from tuckbox.sight.game_page import sample_cards
from tuckbox.sight.table_views import welcome


class TablePicture:
    def __init__(self) -> None:
        self.tabletop = Tabletop(0, 0, 0, "")
        self.art: str | None = None
        self._start_over(0, ())

    @property
    def log(self) -> list[str]:
        return [line.text for line in self._log.lines]

    def apply(self, message: Message) -> None:
        match message:
            case Patch():
                self._patch(message)
            case Faces():
                self.faces.update(((face.component, face.card, face.state), face) for face in message.faces)
            case Chat():
                self.chat.extend(message.lines)
            case Tabletop():
                self.tabletop = message
            case Welcome():
                self.tabletop = Tabletop(
                    message.width, message.height, message.grid, message.felt, message.colors, message.seats
                )
                self.art = message.art
                self._start_over(message.seat, message.components)

    def _start_over(self, seat: int, components: tuple[ComponentView, ...]) -> None:
        self.seat = seat
        self.components = components
        self.turn = 0
        self.faces: dict[tuple[int, str, int], CardFace] = {}
        self.pieces: dict[int, PieceView] = {}
        self.spaces: dict[int, SpaceOutline] = {}
        self.counts: dict[int, SpaceCount] = {}
        self.looks: dict[tuple[int, int], LookView] = {}
        self.onlookers: tuple[Onlooker, ...] = ()
        self.questions: dict[int, QuestionView] = {}
        self._log = log_of()
        self.chat = Scrollback[ChatLine](lambda line: line.name)

    def _patch(self, patch: Patch) -> None:
        for piece_id in patch.gone:
            del self.pieces[piece_id]
        for space_id in patch.spaces_gone:
            del self.spaces[space_id], self.counts[space_id]
        for look_key in patch.looks_ended:
            del self.looks[look_key]
        for question_id in patch.questions_ended:
            del self.questions[question_id]
        for slide in patch.slides:
            piece = self.pieces[slide.id]
            piece.x, piece.y, piece.z = slide.x, slide.y, slide.z
        self.pieces.update((piece.id, piece) for piece in patch.pieces)
        self.spaces.update((space.id, space) for space in patch.spaces)
        self.counts.update((count.space, count) for count in patch.counts)
        self.looks.update(((look.seat, look.by), look) for look in patch.looks)
        self.questions.update((question.id, question) for question in patch.questions)
        self.onlookers = self.onlookers if patch.onlookers is None else patch.onlookers
        self._log.extend(patch.log)
        self.turn = self.turn if patch.turn is None else patch.turn


def picture_for(ledger: Ledger, seat: int) -> TablePicture:
    """What this seat would be sent if it came in now. 0 is a spectator."""
    picture, whole = TablePicture(), ledger.pictures.whole(seat)
    picture.apply(welcome(ledger.state, ledger.gallery, 0, False, seat))
    picture.apply(ledger.gallery.faces_for(whole, set()) or Faces(()))
    picture.apply(whole)
    return picture


def sample_faces(ledger: Ledger, count: int) -> list[tuple[int, Face]]:
    """Of some cards that are in play, each with the index of its component."""
    sent = ledger.gallery.faces_of(sample_cards(ledger.state, count), set())
    return [(each.component, each.face) for each in sent.faces] if sent else []
