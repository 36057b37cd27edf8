"""Whether an action turned on something that its seat could not know, so that no browser could have predicted it."""

from tuckbox.protocol.requests import AnyCommand
from tuckbox.room.ledger import Ledger
from tuckbox.table.model import commands
from tuckbox.table.model.records import Piece

SEAT = 1
_HOLDERS_WITH_INLAYS = ("sleeve", "token", "bowl")


def _position(piece: Piece) -> tuple[float, float]:
    return piece.x, piece.y


class Hindsight:
    """Made just before an action, and asked just after it."""

    def __init__(self, ledger: Ledger, command: AnyCommand) -> None:
        self.state, self.pictures = state, pictures = ledger.state, ledger.pictures
        self.before = dict(state.pieces)
        self.views = {key: view for key in state.pieces if (view := pictures.view_of(key, SEAT))}
        self.unexpected = {key for key, piece in state.pieces.items() if self._is_unexpected(piece)}
        self.mixed_piles = {place for key in self.unexpected if state.is_pile(place := state.pieces[key].place)}
        self.miscounted = {piece.place for key in self.unexpected if self._counts_apart(piece := state.pieces[key])}
        self.misleading = {key for key in self.views if self._is_misleading(state.pieces[key])}
        self.named = self._named(command)
        self.source = self._source(command)
        self.restores = isinstance(command, commands.Restore)
        self.turns_up = isinstance(command, commands.Move) and command.face_up

    def secret(self, refused: bool) -> str | None:
        """What it was, if there was one."""
        pieces = self.state.pieces
        changed = {key for key, old in self.before.items() if pieces.get(key) != old}
        moved = {key for key in changed if key not in pieces or pieces[key].place != self.before[key].place}
        slid = {key for key in changed - moved if _position(pieces[key]) != _position(self.before[key])}
        shown = {key: view for key in pieces if (view := self.pictures.view_of(key, SEAT))}
        revealed = (key for key, view in shown.items() if view.card is not None and self._was_hidden(key))
        ranks = [self.before[key].z for key in changed if self.state.in_plain_sight(self.before[key].place)]
        if self.restores:
            return "where a piece was before it was put away"
        if self.mixed_piles & (self.named | moved | slid):
            return "a pile of unlike pieces"
        if self.unexpected & {*moved, *shown}:
            return "a piece that was covered"
        if any(pieces[key].place in self.miscounted for key in pieces.keys() - (self.before.keys() - changed)):
            return "the kinds that are covered in a stack, which decide the landing row"
        if refused and any(self.before[key].place == self.source for key in self.unexpected):
            return "a piece that is covered"
        if self.misleading & {*self.named, *changed, self.source}:
            return "a facing or contents that are not shown"
        if any(self._is_unusual(pieces[key]) for key in revealed):
            return "a face"
        if self.turns_up and self.state.definition.card_schema.attachments and any(map(self._was_hidden, self.named)):
            return "a face, which decides whether it attaches"
        hidden = (self.before[key] for key in self.named if self._was_hidden(key))
        if self.turns_up and any(piece.component in self.state.lookalikes for piece in hidden):
            return "a face, which decides whether a space takes it"
        if len(set(ranks)) < len(ranks):
            return "which of two pieces of one rank is higher"
        if len(moved) > 1 and any(self._is_a_bagged_tile(pieces[key]) for key in moved & pieces.keys()):
            return "a tile's rank in a bag, which is the floor for what it spills"
        left = (self.state.spaces.get(self.before[key].place) for key in moved - self.named)
        if len({space.bearer for space in left if space and space.bearer and space.bearer in changed}) > 1:
            return "which of two pieces spills its spaces first"
        return None

    def _counts_apart(self, piece: Piece) -> bool:
        """From the top one of its stack, which it is taken to be like."""
        space, top = self.state.spaces.get(piece.place), self.state.top(piece.place)
        return bool(space and space.landing and top and top.id in self.views and top.kind != piece.kind)

    def _is_a_bagged_tile(self, piece: Piece) -> bool:
        return piece.kind == "tile" and piece.place in self.state.spaces and self.state.is_bag(piece.place)

    def _was_hidden(self, key: int) -> bool:
        return key in self.before and (key not in self.views or self.views[key].card is None)

    def _is_unusual(self, piece: Piece) -> bool:
        piece_set = self.state.definition.sets[piece.component]
        odd_size = piece_set.size_of(piece.card, piece.state) != piece_set.size
        odd_back = piece_set.row(piece.card).back or self.state.lookalikes.first(piece.component) != piece.component
        return bool(odd_size or odd_back or piece.state or piece.details or self.state.count(piece.id))

    def _is_misleading(self, piece: Piece) -> bool:
        """Where pieces face outwards, the others are not shown the facing, nor the holder what is inside."""
        view, veil = self.views[piece.id], self.state.veil(piece.place)
        filled = piece.kind in _HOLDERS_WITH_INLAYS and self.state.count(piece.id) > 0
        if filled and (view.card is None or (veil and veil.blind)):
            return True
        return view.face_up != self.state.uppermost(piece).face_up

    def _is_unexpected(self, piece: Piece) -> bool:
        """A covered piece is taken to be like the top one."""
        state = self.state
        if piece.id in self.views:
            return False
        holder = state.pieces.get(piece.place)
        if holder and holder.kind in _HOLDERS_WITH_INLAYS:
            return bool(piece.details or state.count(piece.id) or state.spaces_on(piece.id))
        top = state.top(piece.place)
        if top is None or top.id not in self.views:
            return True
        fields = ("component", "face_up", "rotation", "turn", "exhausted")
        return piece.locked or any(getattr(piece, field) != getattr(top, field) for field in fields)

    def _named(self, command: AnyCommand) -> set[int]:
        handles = [*getattr(command, "pieces", ()), *(drop.piece for drop in getattr(command, "drops", ()))]
        return {key for handle in handles if (key := self.pictures.find(handle, SEAT))}

    def _source(self, command: AnyCommand) -> int | None:
        if not isinstance(command, commands.OnSource | commands.Send):
            return None
        if command.space:
            return self.pictures.find_space(command.space, SEAT)
        piece = self.state.pieces.get(self.pictures.find(command.pile, SEAT) or 0)
        if piece is None:
            return None
        return piece.id if self.state.count(piece.id) else piece.place
