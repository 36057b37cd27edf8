"""Remembers the place of a piece when it or its space is put away, and returns it there when it is restored."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from tuckbox.geometry.outline import Outline, lies_on
from tuckbox.geometry.pose import Point, Pose, reach
from tuckbox.table.model.access import sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import frame_of, onto_the_table, outline_of, own_angle, pose_of
from tuckbox.table.model.records import OPEN_TABLE, Piece, PieceOrigin, Space
from tuckbox.table.model.scene import Placed, Scene
from tuckbox.table.placement.acceptance import objection
from tuckbox.table.placement.attachments import attach_again
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import lies_freely, make_way, ranked_together
from tuckbox.table.placement.put_down import can_pile, put_down
from tuckbox.table.placement.selection import out_of_reach
from tuckbox.table.placement.targets import GAP, NEAREST_FIRST, SQUARELY, keeps, land_at, space_at, spaces_at

_STEPS_ASIDE = sorted(product(NEAREST_FIRST, repeat=2), key=lambda step: (step[0] ** 2 + step[1] ** 2, -step[0]))


class Returning:
    """The pieces that come back in one action."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._state = draft, draft.state
        self._arrived = Scene()
        """The table's own scene has none of them until the action settles."""
        self._come_back: set[int] = set()
        self._searches: dict[tuple[Point, Outline], Iterator[Point]] = {}
        self._left_behind: dict[int, list[Piece]] = {}
        """By the space or the host that they wait for."""
        for piece in self._state.pieces.values():
            if piece.origin and piece.place >= OPEN_TABLE:
                link = piece.origin.link
                self._left_behind.setdefault(link.host if link else piece.origin.place, []).append(piece)

    def from_off_the_table(self, piece: Piece) -> None:
        """To its place if that takes it, and otherwise into plain view beside that."""
        draft, state, origin = self._draft, self._state, piece.origin
        if not (origin and self._goes_back(piece, origin)):
            land_at(draft, piece, self._in_plain_view(piece, (piece.x, piece.y)))
        self._come_back.add(piece.id)
        if piece.id in state.pieces and state.pieces[piece.id].place >= OPEN_TABLE:
            self._go_under_what_lies_there(state.pieces[piece.id])
            self.refill([space for space in state.spaces_on(piece.id) if state.in_play(space)])
            for card in self._waiting_for(piece.id):
                if card.origin and card.origin.link:
                    attach_again(draft, card, card.origin.link)

    def refill(self, spaces: Sequence[Space]) -> None:
        """With what was in them, and has lain untouched since."""
        for space in spaces:
            for piece in self._waiting_for(space.id):
                if piece.origin and not objection(self._draft, space, [piece]):
                    self._put_in(piece, piece.origin, space)

    def _waiting_for(self, place: int) -> list[Piece]:
        """Whether one has been touched behind another seat's veil is that seat's secret."""
        draft, state, waiting = self._draft, self._state, []
        for piece in state.as_they_are(each for each in self._left_behind.pop(place, ()) if each.id in state.pieces):
            veil = state.veil(piece.place)
            is_private = veil and not (sees_into(veil, draft.actor.seat) and veil.holder in (0, draft.actor.seat))
            if piece.origin and piece.id not in draft.actor.held and not is_private:
                waiting.append(piece)
        return sorted(waiting, key=lambda piece: piece.origin.z if piece.origin else 0)

    def _goes_back(self, piece: Piece, origin: PieceOrigin) -> bool:
        draft, state = self._draft, self._state
        if origin.link:
            return self._is_recognisable(origin.link.host) and attach_again(draft, piece, origin.link)
        if state.is_pile(origin.place):
            pile, around = state.pieces[origin.place], state.space_at_place(origin.place)
            is_open = pile.place >= OPEN_TABLE and pile.id not in draft.actor.held and not state.veil(pile.place)
            if not is_open or not can_pile(state, [pile, piece]) or (around and self._keeps_out(around, piece, True)):
                return False
            put_down(draft, [piece], pile.id)
            return True
        space = state.spaces.get(origin.place)
        if space is None or not state.in_play(space) or not self._is_recognisable(space.bearer):
            return False
        if self._keeps_out(space, piece, False):
            return False
        point = frame_of(state, space).to_table(Pose(*origin.at))[:2]
        if space.is_free and not state.veil(space.id) and self._clashes(piece, point, SQUARELY):
            return False
        self._put_in(piece, origin, space)
        return True

    def _keeps_out(self, space: Space, piece: Piece, into_pile: bool) -> bool:
        """Any seat may give a card to another's hand."""
        is_shut = space.role != "hand" and out_of_reach(self._draft, space)
        return bool(is_shut or objection(self._draft, space, [piece], into_pile))

    def _is_recognisable(self, key: int) -> bool:
        """Going back to a card that has since been shuffled or hidden would point it out."""
        if not key or key in self._come_back:
            return True
        placed = self._state.scene.placed.get(key)
        return bool(placed and not placed.veil and self._state.pieces[key].face_up)

    def _put_in(self, piece: Piece, origin: PieceOrigin, space: Space) -> None:
        state = self._state
        point = frame_of(state, space).to_table(Pose(*origin.at))[:2]
        is_ordered = space.arrangement not in ("stack", "bag", "free")
        face_up = origin.face_up if state.veil(space.id) else piece.face_up
        options = PlacementOptions(
            {piece.id: point} if space.keeps_positions and keeps(self._draft, space, point) else {},
            depth=sum(1 for _ in state.at_or_above(space.id, origin.z)) if is_ordered else 0,
            face_up=None if piece.kind == "pile" or space.arrangement == "bag" else face_up,
            spots={piece.id: origin.spot} if space.board and space.board.grid.find(origin.spot) else {},
            own_state=True,
            own_facing=True,
        )
        put_down(self._draft, [piece], space.id, options)

    def _in_plain_view(self, piece: Piece, point: Point) -> Point:
        """The point itself, unless the piece would hide another there, or lie on a space that will not have it."""
        draft, outline = self._draft, outline_of(self._state, piece)
        if not self._clashes(piece, point, SQUARELY) and not (piece.origin and self._is_spoken_for(point)):
            return point
        taker = space_at(draft, point, piece)
        if not piece.origin and taker and not taker.is_free:
            return point
        search = self._searches.setdefault((point, outline), self._around(piece, point))
        clear = (each for each in search if not self._clashes(piece, each) and not self._is_spoken_for(each))
        return next(clear, point)

    def _around(self, piece: Piece, point: Point) -> Iterator[Point]:
        state = self._state
        size, angle = outline_of(state, piece).size, own_angle(state, piece)
        across, down = (2 * half + GAP for half in reach(size, angle))
        for right, below in _STEPS_ASIDE:
            pose = Pose(point[0] + right * across, point[1] + below * down, angle)
            yield onto_the_table(state.settings.size, [pose], [size])[0]

    def _is_spoken_for(self, point: Point) -> bool:
        return any(not space.is_free or self._state.veil(space.id) for space in spaces_at(self._draft, point))

    def _clashes(self, piece: Piece, point: Point, within: float | None = None) -> bool:
        """With a piece that it neither rests on nor carries: one centred `within` so far, or any it touches."""
        pose, outline = Pose(*point, own_angle(self._state, piece)), outline_of(self._state, piece)
        across, down = reach(outline.size, pose.rotation)
        for other in self._near(point, within or 2 * (across + down), (piece.id,)):
            if other.outline.is_smaller_than(outline) if within else lies_on(other.pose, other.outline, pose, outline):
                continue
            if outline.is_smaller_than(other.outline) if within else lies_on(pose, outline, other.pose, other.outline):
                continue
            wide, high = reach(other.outline.size, other.pose.rotation)
            if abs(other.pose.x - pose.x) < across + wide and abs(other.pose.y - pose.y) < down + high:
                return True
        return False

    def _near(self, point: Point, radius: float, but: Collection[int]) -> list[Placed]:
        """What everyone sees there, so that where a piece lands tells nothing."""
        there = (*self._state.scene.centred_within(*point, radius), *self._arrived.centred_within(*point, radius))
        return [each for each in there if not each.veil and each.id not in but]

    def _go_under_what_lies_there(self, piece: Piece) -> None:
        draft, state = self._draft, self._state
        if not lies_freely(state, piece.place) or state.veil(piece.place) or piece.link:
            return
        pose, outline = pose_of(state, piece), outline_of(state, piece)
        near = self._near(pose[:2], sum(outline.size) / 2, (piece.id,))
        covered = (
            each for each in near if each.outline.is_smaller_than(outline) and outline.covers(pose, *each.pose[:2])
        )
        ranks = [
            state.pieces[each.id].z
            for each in covered
            if ranked_together(state, piece.place, state.pieces[each.id].place)
        ]
        if ranks:
            bases = (each.layer[0] for each in state.scene.covering(*pose[:2]) if not each.veil)
            floor = max((z for z in bases if z < min(ranks)), default=min(ranks) - 1)
            make_way(draft, draft.update(piece, z=(floor + min(ranks)) / 2))
        self._arrived.swap(None, Placed(piece.id, pose, outline, (state.pieces[piece.id].z,), None, "plain"))
