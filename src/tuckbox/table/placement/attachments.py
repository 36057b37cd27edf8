"""Attaches cards to a host card. Each lies on the table like a rider, and the table keeps it in its slot."""

from collections.abc import Sequence

from tuckbox.game.content.matching import holds
from tuckbox.game.schema.card_schema import Attachment
from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.access import sees_face, sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import EXHAUSTED_TURN, origin_in, outline_of, pose_of
from tuckbox.table.model.records import BOX, TRASH, Link, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.scene import Placed, layer_of
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.riders import place_for_rider
from tuckbox.table.placement.selection import out_of_reach
from tuckbox.table.placement.targets import SQUARELY, beside, cascade

MOST_ON_A_HOST = 100


def attach_at(draft: Draft, point: Point, cards: Sequence[Piece]) -> bool:
    """Attach these to the card squarely at a point, if there is one and a rule allows each of them."""
    state = draft.state
    # They may have been flipped on the way.
    cards = [state.pieces[card.id] for card in cards]
    if any(card.kind != "card" or card.id in state.attached or state.contents_of(card.id) for card in cards):
        return False
    host = _host_at(draft, point)
    indexes = [index for card in cards if host and (index := _rule_for(draft, card, host)) is not None]
    if host is None or len(indexes) < len(cards):
        return False
    placed, arriving = state.scene.placed[host.id], {card.id for card in cards}
    there = [each for each in state.attached_to(host.id) if each.id not in arriving]
    count, slot = len(there), max((each.link.slot for each in there if each.link), default=0)
    draft.unsettled.in_motion.add(host.id)
    if any(place_for_rider(draft, card, placed.pose, placed) is None for card in cards):
        return False
    for number, (card, index) in enumerate(zip(cards, indexes, strict=True), 1):
        rule = _rules(state)[index]
        most = rule.max_per_host if rule.overflow == "refuse" else MOST_ON_A_HOST
        if count + number > most:
            raise Refused("full", f"That card carries {most} {'attachment' if most == 1 else 'attachments'} at most.")
        _set_down(draft, card, placed.pose, placed, played=True)
        draft.update(card, link=Link(host.id, slot + number, index), on=())
    draft.tell("attached", cards, host=host.id)
    return True


def attach_again(draft: Draft, card: Piece, link: Link) -> bool:
    """To the host that it was parted from, if that can still carry it."""
    state, host = draft.state, draft.state.pieces[link.host]
    if link.rule >= len(_rules(state)) or not _can_host(state, host) or state.veil(host.place):
        return False
    rule, space = _rules(state)[link.rule], state.spaces.get(host.place)
    most = rule.max_per_host if rule.overflow == "refuse" else MOST_ON_A_HOST
    if len(state.attached_to(host.id)) >= most or card.id in state.attached or (space and out_of_reach(draft, space)):
        return False
    pose = pose_of(state, host)
    draft.unsettled.in_motion.add(host.id)
    _set_down(draft, card, pose, Placed(host.id, pose, outline_of(state, host), (), None, "plain"), played=False)
    draft.update(card, link=link, on=())
    return True


def keep_in_their_slots(draft: Draft) -> bool:
    """When the table settles. Returns whether there was anything to do."""
    state, written = draft.state, draft.unsettled.written
    hosts, state.scene.moved_hosts = state.scene.moved_hosts, set()
    for key, was in written.items():
        links = (each.link for each in (was, state.pieces.get(key)) if isinstance(each, Piece))
        hosts.update(link.host for link in links if link)
    with draft.despite_holds():
        for host in sorted(hosts | (written.keys() & state.attached.keys()), key=lambda host: _rank(state, host)):
            _lay_out(draft, host)
    return bool(state.scene.stale_pieces)


def _rank(state: TableState, host: int) -> list[tuple[int, float]]:
    """By the cards on it. A host's own id says which row it was made from, and it may be face down."""
    return [(card.place, card.z) for card in state.attached_to(host)]


def _lay_out(draft: Draft, host_id: int) -> None:
    state = draft.state
    host, was = state.pieces.get(host_id), draft.unsettled.written.get(host_id)
    placed = state.scene.placed.get(host_id) if host and _can_host(state, host) else None
    flipped = bool(host and isinstance(was, Piece) and was.face_up != host.face_up and not draft.restoring)
    staying, let_go = [], []
    for card in state.attached_to(host_id):
        # A card that stayed with another through a shuffle would mark it.
        mixed = not draft.restoring and any(draft.mixed_since(key, draft.stage - 1) for key in (host_id, card.id))
        if placed is None or card.id not in state.scene.placed or mixed:
            _detach(draft, card)
            if host and host.place in (TRASH, BOX):
                draft.update(card, origin=origin_in(card, Pose(0, 0)))
        elif flipped and _rule_of(state, card).on_host_flip == "detach":
            let_go.append(card)
        else:
            staying.append(card)
    if host is None or placed is None:
        return
    draft.unsettled.in_motion.add(host_id)
    if let_go:
        cascade(draft, let_go, beside(draft, host, let_go[0]))
    for slot, card in enumerate(staying, 1):
        assert card.link
        pose, lies = _slot_pose(state, placed, _rule_of(state, card), slot, len(staying)), state.scene.placed[card.id]
        drawn = (tidy(pose.x), tidy(pose.y), tidy_angle(pose.rotation + EXHAUSTED_TURN * card.exhausted))
        is_there = drawn == (tidy(lies.pose.x), tidy(lies.pose.y), tidy_angle(lies.pose.rotation))
        if not ((is_there and lies.veil == placed.veil) or _set_down(draft, card, pose, placed, played=host.face_up)):
            _detach(draft, card)
        elif card.link.slot != slot:
            draft.update(card, link=Link(host_id, slot, card.link.rule))


def _slot_pose(state: TableState, host: Placed, rule: Attachment, slot: int, count: int) -> Pose:
    """The first is one step out. Those that are not drawn lie under the last that is."""
    most, (width, height) = rule.max_per_host, host.outline.size
    steps = min(slot, most) if rule.overflow == "hide" else slot * min(1, most / count)
    x, y, rotation = host.pose.to_table(Pose(rule.offset[0] * width * steps, rule.offset[1] * height * steps))
    across, down = (side / 2 for side in state.settings.size)
    return Pose(min(max(x, -across), across), min(max(y, -down), down), rotation)


def _set_down(draft: Draft, card: Piece, pose: Pose, host: Placed, played: bool) -> bool:
    """False if it cannot follow its host behind a veil. Its facing is its own, whatever space it comes to lie in."""
    place = place_for_rider(draft, card, pose, host)
    if place is None:
        return False
    exposed = draft.state.veil(card.place) not in (None, host.veil) and not played
    angle = pose.rotation + EXHAUSTED_TURN * card.exhausted
    options = PlacementOptions(
        {card.id: pose[:2]}, face_up=card.face_up and not exposed, played=played, angle=angle,
        pushed=True, keep_rank=card.link is not None, carried=True,
    )  # fmt: skip
    put_down(draft, [card], place, options)
    return True


def _detach(draft: Draft, card: Piece) -> None:
    """It stays where it lies. It was drawn just under its host, so its own rank may be under the mat."""
    draft.update(card, link=None)
    if card.id in draft.state.scene.placed:
        put_down(draft, [card], card.place, PlacementOptions(depth=0, pushed=True))


def _host_at(draft: Draft, point: Point) -> Piece | None:
    """The highest card there decides. An attached one stands for its host."""
    state = draft.state
    near = (each for each in state.scene.centred_within(*point, SQUARELY) if each.id not in draft.unsettled.in_motion)
    for placed in sorted(near, key=layer_of, reverse=True):
        card = state.pieces[placed.id]
        if (card.kind == "pile" or KINDS[card.kind].piles_with == "card") and sees_into(placed.veil, draft.actor.seat):
            host = state.pieces[card.link.host] if card.link else card
            space = state.spaces.get(host.place)
            is_free = host.id not in draft.actor.held and not (space and out_of_reach(draft, space))
            return host if is_free and _can_host(state, host) else None
    return None


def _can_host(state: TableState, card: Piece) -> bool:
    space, veil = state.spaces.get(card.place), state.veil(card.place)
    is_laid_out = space is None or (space.holds_piles and space.role != "hand")
    return card.kind == "card" and card.link is None and is_laid_out and not (veil and veil.blind)


def _rule_for(draft: Draft, card: Piece, host: Piece) -> int | None:
    """The first that fits. A face that the mover does not see meets no clause, so trying a card cannot read it."""
    state = draft.state

    def meets(piece: Piece, clauses: Sequence[Clause]) -> bool:
        seen = sees_face(piece, state.veil(piece.place), draft.actor.seat)
        return all(seen and holds(clause, state.read(piece)) for clause in clauses)

    rules = enumerate(_rules(state))
    return next((index for index, rule in rules if meets(card, rule.match) and meets(host, rule.host_match)), None)


def _rule_of(state: TableState, card: Piece) -> Attachment:
    assert card.link
    return _rules(state)[card.link.rule]


def _rules(state: TableState) -> Sequence[Attachment]:
    return state.definition.card_schema.attachments
