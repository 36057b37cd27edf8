"""Makes new pieces: from a component, as a copy or paste, added at the table, or drawn as an annotation."""

from collections.abc import Sequence

from msgspec.structs import replace

from tuckbox.game.content.definition import ANNOTATION, STOCK_BOWL, PieceSet
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.game.schema.space_settings import MAX_SPACES_ON_A_FACE
from tuckbox.geometry.pose import Point, Pose, reach
from tuckbox.geometry.units import tidy
from tuckbox.table.model import commands
from tuckbox.table.model.access import sees_face
from tuckbox.table.model.backs import with_back_kept
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.poses import onto_the_table, outline_of, own_angle, pose_of
from tuckbox.table.model.records import NOWHERE, Details, Piece, Space, face_and_slot, face_space_id
from tuckbox.table.model.refusal import Refused, table_is_full
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.placement.options import PLAINLY, PlacementOptions
from tuckbox.table.placement.put_down import as_one, put_down
from tuckbox.table.placement.selection import (
    bottom_first,
    grasp_all,
    grasp_uppermost,
    named_space,
    require_host,
    require_reach,
)
from tuckbox.table.placement.targets import CASCADE, GAP, beside, cascade, land_at

_USUAL_LETTERS = 12
_USUAL_LINE = 1.5


def new_pieces(draft: Draft, piece_set: PieceSet, keys: Sequence[str], whose: int = 0) -> list[Piece]:
    """They are nowhere until they are put down."""
    faces = draft.state.definition.face_spaces(piece_set.name, draft.state.settings.variant)
    spaces = [
        (first + slot, name, settings)
        for first, face in ((0, faces.front), (MAX_SPACES_ON_A_FACE, faces.back))
        for slot, (name, settings) in enumerate(face.items())
    ]
    _require_room(draft, len(keys), len(keys) * len(spaces))
    traits, start = KINDS[piece_set.kind], Details(value=piece_set.counting.start, seconds=piece_set.seconds)
    details = start if traits.counts or traits.keeps_time else None
    model = Piece(0, 0, piece_set.kind, piece_set.name, face_up=piece_set.made_face_up, whose=whose)
    pieces = [draft.create(replace(model, card=key, details=details)) for key in keys]
    for piece in pieces:
        for slot, name, settings in spaces:
            pose = settings.pose
            draft.put(space_from(face_space_id(piece.id, slot), name, settings, pose))
        if piece_set.supplies:
            component, key = piece_set.supplies
            supplied = draft.state.definition.sets[component]
            draft.update(new_pieces(draft, supplied, [key], whose * supplied.seat_colored)[0], place=piece.id)
    return pieces


def whole_set(piece_set: PieceSet) -> list[str]:
    """A key for each piece of it, the first row first."""
    return [row.key for row in piece_set.cards.values() for _ in range(row.count)] if piece_set.cards else [""]


def twin_of(draft: Draft, original: Piece, place: int | None = None) -> Piece:
    """A copy with all that is inside it, and its spaces empty. It starts where the original is, behind any veil."""
    state, spot = draft.state, draft.state.outermost(original)
    spaces = state.spaces_on(original.id)
    _require_room(draft, original.kind != "pile", len(spaces))
    if state.has_own_backs:
        original = with_back_kept(state, original, NOWHERE)
    if place is None:
        twin = draft.create(replace(original, place=spot.place, rotation=spot.rotation, locked=False, on=(), link=None))
    else:
        twin = draft.create(replace(original, place=place, link=None))
    draft.copied[twin.id] = original.id
    for space in spaces:
        draft.put(replace(space, id=face_space_id(twin.id, face_and_slot(space.id)[1])))
    # A copy of a bag is empty: drawing from it would tell what the other holds.
    for inside in () if original.kind == "bag" else state.members(original.id):
        twin_of(draft, inside, twin.id)
    if twin.kind == "pile":
        _shuffle_what_is_unseen(draft, twin)
    return state.pieces[twin.id]


def _shuffle_what_is_unseen(draft: Draft, pile: Piece) -> None:
    """Otherwise the original's order could be read off its copy."""
    cards = draft.state.members(pile.id)
    if sees_face(cards[-1], draft.state.veil(pile.id), draft.actor.seat):
        cards.pop()
    for spot, card in zip(cards, draft.random.sample(cards, len(cards)), strict=True):
        draft.update(card, z=spot.z, face_up=spot.face_up)
    draft.mix(cards)


@rule
def copy(draft: Draft, command: commands.Copy) -> None:
    """Copies land right of the originals, in the same arrangement. Off the table they stay with them."""
    state = draft.state
    originals = bottom_first(state, grasp_all(draft, command.pieces))
    draft.require_may_add(len(originals) * command.count)
    poses = [pose_of(state, piece) for piece in originals]
    extents = [reach(outline_of(state, p).size, pose.rotation)[0] for p, pose in zip(originals, poses, strict=True)]
    own = [reach(outline_of(state, piece).size, own_angle(state, piece))[0] for piece in originals]
    right = max(pose.x + extent for pose, extent in zip(poses, extents, strict=True))
    shift = right + GAP - min(pose.x - extent for pose, extent in zip(poses, own, strict=True))
    steps = [step * CASCADE for step in range(command.count)]
    points = [(pose.x + shift + step, pose.y + step) for step in steps for pose in poses]
    originals *= command.count
    _land_twins(draft, originals, _inside_the_edge(draft, originals, points), stay_off_the_table=True)


@rule
def paste(draft: Draft, command: commands.Paste) -> None:
    state = draft.state
    originals = bottom_first(state, grasp_all(draft, command.pieces, put_away=None))
    points: list[Point] = []
    for step, piece in enumerate(originals):
        space, (x, y, _) = state.space_at_place(piece.place), pose_of(state, piece)
        points.append((step * CASCADE, step * CASCADE) if space and not space.on_table else (x, y))
    dx, dy = (
        to - (min(along) + max(along)) / 2 for to, along in zip(command.at, zip(*points, strict=True), strict=True)
    )
    points = _inside_the_edge(draft, originals, [(x + dx, y + dy) for x, y in points])
    _land_twins(draft, originals, points, stay_off_the_table=False)


@rule
def add(draft: Draft, command: commands.Add) -> None:
    piece_set = draft.state.definition.sets.get(command.component)
    if piece_set is None or piece_set.kind == "annotation":
        raise Refused("not_allowed", "This game has no such component.")
    if command.card != "" and piece_set.cards:
        # Anyone else could use the answer to find out what the catalogue holds.
        require_host(draft)
        if not draft.actor.has_every_card:
            raise Refused("not_allowed", "Only the designer can add those to a blind playtest.")
    if command.card and command.card not in piece_set.cards:
        raise Refused("not_allowed", "That set has no such card.")
    keys = (whole_set(piece_set) if command.card is None else [command.card]) * command.count
    if not keys:
        raise Refused("not_enough", "That set has no cards.")
    pieces = new_pieces(draft, piece_set, keys, draft.actor.seat * piece_set.seat_colored)
    options = PlacementOptions(face_up=True if command.card == "" else None, turn=command.upright)
    if command.space:
        space = named_space(draft, command.space)
        require_reach(draft, space)
        put_down(draft, pieces, space.id)
    elif command.card is None and piece_set.cards:
        land_at(draft, as_one(draft, pieces), command.at, options)
    else:
        cascade(draft, pieces, command.at, options)
    draft.tell("added", pieces)


@rule
def annotate(draft: Draft, command: commands.Annotate) -> None:
    if bool(command.text.strip()) == (len(command.stroke) > 1):
        raise Refused("not_allowed", "An annotation is either some words, or a line through two or more points.")
    piece = new_annotation(draft, command.text, command.stroke, command.size, command.color)
    land_at(draft, piece, command.at, PlacementOptions(turn=command.upright))
    draft.tell("annotated", [piece])


def new_annotation(draft: Draft, text: str, stroke: Sequence[Point], size: float | None, color: str) -> Piece:
    [piece] = new_pieces(draft, draft.state.definition.sets[ANNOTATION], [""])
    return draft.update(piece, details=annotation_details(text, stroke, size, color), face_up=True)


def annotation_details(text: str, stroke: Sequence[Point], size: float | None, color: str) -> Details:
    return Details(
        writing=(text,) if text.strip() else (),
        stroke=() if text.strip() else tuple((tidy(x), tidy(y)) for x, y in stroke),
        size=tidy(size or (_USUAL_LETTERS if text.strip() else _USUAL_LINE)),
        color=color,
    )


@rule
def make_bowl(draft: Draft, command: commands.MakeBowl) -> None:
    state = draft.state
    for original in grasp_uppermost(draft, command.pieces):
        if not KINDS[original.kind].is_supply:
            raise Refused("not_allowed", "A bowl can supply only cards, tiles, tokens and dice.")
        [bowl] = new_pieces(draft, state.definition.sets[STOCK_BOWL], [""])
        supply = twin_of(draft, original, NOWHERE)
        hidden = state.veil(original.place) and state.definition.sets[original.component].two_sided
        plain = Piece(supply.id, 0, supply.kind, supply.component, supply.card, bowl.id, state=supply.state)
        draft.put(replace(plain, face_up=supply.face_up and not hidden, details=supply.details, whose=supply.whose))
        land_at(draft, bowl, beside(draft, original, bowl))
        draft.tell("bowled", [bowl])


def _inside_the_edge(draft: Draft, originals: Sequence[Piece], points: Sequence[Point]) -> list[Point]:
    state = draft.state
    poses = [Pose(*point, own_angle(state, piece)) for piece, point in zip(originals, points, strict=True)]
    sizes = [outline_of(state, piece).size for piece in originals]
    return onto_the_table(state.settings.size, poses, sizes)


def _land_twins(draft: Draft, originals: Sequence[Piece], points: Sequence[Point], stay_off_the_table: bool) -> None:
    state, copies, uncovered = draft.state, [], set(draft.unsettled.uncovered)
    twins: dict[int, Piece] = {}
    for original, point in zip(originals, points, strict=True):
        top, space = state.uppermost(original), state.space_at_place(original.place)
        twin, seen = twin_of(draft, original), sees_face(top, state.veil(top.place), draft.actor.seat)
        # Its maker may come to own it, and must not learn the original's counters by that.
        cards = [
            draft.update(card, marks=()) if card.marks and not (seen and twin.kind != "pile") else card
            for card in state.cards_in([twin])
        ]
        twins[original.id] = twin
        if (
            space
            and (bearer := twins.get(space.bearer))
            and state.in_play(slot := _same_space_on(draft, bearer, space))
        ):
            at = {each.id: point for each in (twin, *cards)}
            face_up = None if twin.kind == "pile" else twin.face_up
            put_down(draft, [twin], slot.id, PlacementOptions(at, depth=0, face_up=face_up))
        elif space and not space.on_table and stay_off_the_table:
            put_down(draft, [twin], space.id)
        else:
            land_at(draft, twin, point, PLAINLY if seen else PlacementOptions(face_up=False))
        landed = state.pieces[cards[-1].id]
        if not seen and KINDS[landed.kind].is_panel and sees_face(landed, state.veil(landed.place), draft.actor.seat):
            raise Refused("not_allowed", "The copy would land where you would see its face.")
        copies += cards
    # Each twin left its original's place, which is as it was before.
    draft.unsettled.uncovered = uncovered
    draft.tell("copied", copies)


def _same_space_on(draft: Draft, twin: Piece, space: Space) -> Space:
    return draft.state.spaces[face_space_id(twin.id, face_and_slot(space.id)[1])]


def _require_room(draft: Draft, pieces: int, spaces: int) -> None:
    if draft.state.piece_count + pieces > MAX_PIECES:
        raise table_is_full()
    if spaces and len(draft.state.spaces) + spaces > MAX_PIECES:
        raise Refused("full", f"A table holds at most {MAX_PIECES:,} spaces, counting those on pieces.")
