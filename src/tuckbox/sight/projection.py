"""Projects one record as one audience may know it. Each view is built up from nothing, field by field."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec.structs import replace

from tuckbox.faces.lookalikes import Back
from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.units import hundredths, point_in_hundredths
from tuckbox.protocol.views import (
    DetailsView,
    InkView,
    Inlay,
    LinkView,
    LookView,
    MarksView,
    PieceView,
    SpaceCount,
    SpaceOutline,
)
from tuckbox.sight.audience import seat_of, sees_face, sees_into
from tuckbox.sight.boards import board_view, policy_view
from tuckbox.sight.card_values import Markings
from tuckbox.sight.handles import Handles
from tuckbox.sight.totals import total_seen
from tuckbox.table.model.access import Veil, may_reach, veils_of, who_forbids_looking
from tuckbox.table.model.backs import hides_own_back
from tuckbox.table.model.records import NO_DETAILS, LookRecord, Piece, Space, is_piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import accepts


class Projection:
    def __init__(self, state: TableState, handles: Handles, art_tokens: Mapping[str, str]) -> None:
        self._art_tokens = art_tokens
        self._state = state
        self._handles = handles
        self._markings = Markings(state)
        self._components = {name: index for index, name in enumerate(state.definition.sets)}
        self._accepted_by_rule: dict[tuple[object, ...], bytes] = {}

    def piece(self, piece: Piece, veil: Veil | None, audience: int) -> PieceView:
        """For a piece that is not covered, in a place that the audience sees into."""
        state, handles, is_pile, inside = self._state, self._handles, piece.kind == "pile", is_piece(piece.place)
        uppermost = state.uppermost(piece) if is_pile else piece
        seen = not is_pile and sees_face(piece, veil, audience)
        # Where pieces face outwards, the facing is the holder's business: the others see no difference.
        knows_facing = veil is None or audience < 0 or not veil.blind or audience == veil.holder
        component, back = self._back(uppermost, sees_face(uppermost, veil, audience) if is_pile else seen, audience)
        return PieceView(
            id=handles.of(piece.id, audience),
            component=self._components[component],
            z=0 if inside else piece.z,
            x=hundredths(piece.x),
            y=hundredths(piece.y),
            card=piece.card if seen else None,
            face_up=uppermost.face_up if knows_facing else True,
            space=handles.of_place(state.outermost(piece).place if inside else piece.place, audience),
            rotation=hundredths(piece.rotation) if piece.rotation else 0,
            turn=hundredths(piece.turn) if piece.turn else 0,
            pile=handles.of(piece.place, audience) if inside else 0,
            count=state.count(piece.id) if is_pile else 0,
            exhausted=piece.exhausted,
            locked=piece.locked,
            flip_new_top=piece.flip_new_top,
            state=piece.state if seen else 0,
            on=tuple(sorted(handles.of(base, audience) for base in piece.on)) if piece.on else (),
            details=self._details(piece, veil, audience) if seen and (piece.details or state.count(piece.id)) else None,
            spot=piece.spot,
            offset=piece.offset and point_in_hundredths(piece.offset),
            marks=self._marks(piece, seen, audience) if state.values and KINDS[piece.kind].has_values else None,
            link=LinkView(handles.of(link.host, audience), link.slot, link.rule) if (link := piece.link) else None,
            back=0 if is_pile else back,
            whose=piece.whose if seen else 0,
        )

    def space(self, space: Space, audience: int) -> SpaceOutline:
        state = self._state
        veil, around = state.veil(space.id), state.around(space)
        return SpaceOutline(
            id=self._handles.of_place(space.id, audience),
            name=space.name,
            label=space.label,
            seat=state.owner(space),
            per_seat=space.per_seat,
            player_area=space.player_area,
            on_table=space.on_table,
            parent=space.parent,
            on=space.bearer and self._handles.of(space.bearer, audience),
            x=hundredths(space.x),
            y=hundredths(space.y),
            rotation=hundredths(space.rotation),
            shape=space.outline.shape,
            width=hundredths(space.outline.size[0]),
            height=hundredths(space.outline.size[1]),
            points=tuple(map(point_in_hundredths, space.outline.points)),
            heart=point_in_hundredths(space.heart),
            depth=len(around),
            role=space.role,
            arrangement=space.arrangement,
            gap=hundredths(space.gap),
            align=space.align,
            columns=space.columns,
            order=space.order,
            rotate=space.rotate,
            face_on_enter=space.face_on_enter,
            capacity=space.capacity,
            advisory=space.advisory,
            accepts=self._accepted(space, piled=False),
            accepts_piled=self._accepted(space, piled=True),
            carry_on_top=space.carry_on_top,
            flip_new_top=space.flip_new_top,
            refill_from=space.refill_from,
            rotation_step=space.rotation_step or 0,
            veil=self._handles.of_place(veil.space, audience) if veil else 0,
            view=_view_under(veil),
            holder=veil.holder if veil else 0,
            listed=sees_into(veil, audience),
            reachable=may_reach(state, space, seat_of(audience)),
            peek=not who_forbids_looking(state, space.id, "peek", [seat_of(audience)]),
            search=not who_forbids_looking(state, space.id, "search", [seat_of(audience)]),
            visible=space.visible,
            color=space.color,
            draw_over=space.draw_over,
            fill_opacity=space.fill_opacity,
            landing=policy_view(space.landing),
            board=board_view(space.board, self._art_tokens) if space.board else None,
        )

    def _accepted(self, space: Space, piled: bool) -> bytes:
        """Worked out once for each rule, as hundreds of spaces can share one among hundreds of components."""
        rule = (space.accepts, space.arrangement, space.holds_piles, piled)
        if rule not in self._accepted_by_rule:
            sets = self._state.definition.sets.values()
            bits = sum(1 << index for index, each in enumerate(sets) if accepts(space, each, piled))
            self._accepted_by_rule[rule] = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        return self._accepted_by_rule[rule]

    def count(self, space: Space, audience: int) -> SpaceCount:
        """Someone shut out gets one total where that begins, which no move within it changes.

        A piece with one side has no back: its component would say what it is.
        """
        state, name = self._state, self._handles.of_place(space.id, audience)
        outermost = None
        for veil in veils_of(state.veil(space.id)):
            if not sees_into(veil, audience):
                outermost = veil
        if outermost is None:
            return SpaceCount(name, state.count(space.id), total=total_seen(state, space, audience))
        if outermost.space != space.id or not outermost.counted:
            return SpaceCount(name, None)
        total, sets = 0, state.definition.sets
        backs: dict[int, int] = {}
        for inner in self._all_within(space):
            for component, count in state.tally(inner.id).items():
                total += count
                if inner.arrangement != "bag" and space.others_see == "everything" and sets[component].two_sided:
                    index = self._components[state.lookalikes.first(component)]
                    backs[index] = backs.get(index, 0) + count
        return SpaceCount(name, total, tuple(sorted(backs.items())))

    def look(self, look: LookRecord, audience: int) -> LookView:
        cards = [self._state.pieces[card] for card in look.cards] if seat_of(audience) == look.seat else []
        if look.kind == "search":
            sets = self._state.definition.sets
            cards.sort(key=lambda card: (sets[card.component].row(card.card).name, card.component, card.card))
        keys = tuple((self._components[card.component], card.card) for card in cards)
        return LookView(look.seat, look.by, look.kind, len(look.cards), keys, look.holders if cards else ())

    def _back(self, piece: Piece, seen: bool, audience: int) -> Back:
        """With its face, its own back wherever it lies, so that a browser can predict a flip."""
        state, own = self._state, 0
        if state.has_own_backs:
            pieces = state.definition.sets[piece.component]
            # One who sees everything sees face-down cards too, and the Studio draws those as they lie.
            is_up = seen and (piece.face_up or audience >= 0)
            if pieces.own_backs and (is_up or pieces.back_art_in_stacks or not hides_own_back(state, piece)):
                own = pieces.row(piece.card).back
        return (piece.component, own) if seen else state.lookalikes.back(piece.component, own)

    def _marks(self, card: Piece, seen: bool, audience: int) -> MarksView | None:
        return self._markings.seen(card, seat_of(audience)) if seen else self._markings.unseen(card, audience)

    def _details(self, piece: Piece, veil: Veil | None, audience: int) -> DetailsView:
        state, details, is_bag = self._state, piece.details or NO_DETAILS, piece.kind == "bag"
        return DetailsView(
            value=details.value,
            elapsed=details.elapsed,
            uses=details.uses,
            since=details.since,
            seconds=details.seconds,
            writing=details.writing,
            stroke=tuple(map(point_in_hundredths, details.stroke)),
            size=hundredths(details.size),
            color=details.color,
            ink=tuple(
                InkView(each.number, tuple(map(point_in_hundredths, each.stroke)), hundredths(each.size), each.color)
                for each in details.ink
            ),
            inside=state.count(piece.id) if is_bag else 0,
            inlays=() if is_bag else tuple(self._inlay(each, veil, audience) for each in state.members(piece.id)),
        )

    def _inlay(self, piece: Piece, veil: Veil | None, audience: int) -> Inlay:
        seen = sees_face(piece, veil, audience)
        if seen:
            return Inlay(self._components[piece.component], piece.card, piece.state, piece.whose)
        return Inlay(self._components[self._state.lookalikes.first(piece.component)], None, 0)

    def _all_within(self, space: Space) -> Iterator[Space]:
        """The space, those inside it, and those on the pieces in any of them."""
        state = self._state
        for inner in state.with_inner(space):
            yield inner
            for piece in state.from_top(inner.id) if state.face_spaces else ():
                for on_it in state.spaces_on(piece.id):
                    yield from self._all_within(on_it)


def _view_under(veil: Veil | None) -> Literal["public", "owner", "othersOnly", "seats"]:
    return (
        "public" if not (veil and veil.hidden) else "othersOnly" if veil.blind else "owner" if veil.holder else "seats"
    )


def moved_to(view: PieceView, piece: Piece) -> PieceView:
    """The view of a piece on the open table, once it has slid."""
    return replace(view, z=piece.z, x=hundredths(piece.x), y=hundredths(piece.y))
