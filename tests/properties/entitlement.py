"""Who may know what, worked out here from the manual's words and not by the code under test."""


def spaces_around(state, place):
    """Innermost first, through piles, holders and the pieces that bear spaces."""
    while place in state.pieces:
        place = state.pieces[place].place
    space = state.spaces.get(place)
    return [space, *spaces_around(state, space.bearer or space.parent)] if space else []


def _owner(chain):
    return next((space.owner for space in chain if space.owner), 0)


def _reaches(state, chain, seat):
    """By the first space's own `access`."""
    access, owner, seats = chain[0].access if chain else "all", _owner(chain), state.settings.seats
    if access == "inherit":
        return _reaches(state, chain[1:], seat)
    if access == "all" or (access in ("owner", "neighbours") and not owner):
        return True
    return seat in {"owner": [owner], "neighbours": [owner, owner % seats + 1, (owner - 2) % seats + 1]}.get(
        access, access
    )


def shut_out(state, piece, seat):
    chain = spaces_around(state, piece.place)
    for depth, space in enumerate(chain):
        if space.view != "public" and (not seat or (space.view == "owner" and seat != _owner(chain[depth:]))):
            return True
        if space.others_see != "everything" and not _reaches(state, chain[depth:], seat):
            return True
    return False


def in_a_bag(state, piece):
    holder, space = state.pieces.get(piece.place), state.spaces.get(piece.place)
    if holder:
        return holder.kind == "bag" or in_a_bag(state, holder)
    return bool(space) and space.arrangement == "bag"


def sees_face(state, piece, seat):
    holder, space = state.pieces.get(piece.place), state.spaces.get(piece.place)
    stacked = (holder and holder.kind == "pile") or (space and space.arrangement == "stack")
    if shut_out(state, piece, seat) or in_a_bag(state, piece) or (stacked and state.top(piece.place) != piece):
        return False
    if holder and holder.kind != "pile" and not sees_face(state, holder, seat):
        return False
    chain = spaces_around(state, piece.place)
    facing_away = {_owner(chain[depth:]) for depth, space in enumerate(chain) if space.view == "othersOnly"}
    return seat not in facing_away if facing_away else piece.face_up


def faces_allowed(state, seat):
    looked_at = {state.pieces[card].card for look in state.looks.values() if look.seat == seat for card in look.cards}
    return (
        looked_at | {piece.card for piece in state.pieces.values() if piece.card and sees_face(state, piece, seat)}
    ) - {""}
