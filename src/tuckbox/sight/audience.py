"""An audience is everyone who is entitled to the same picture.

It is a seat's number; or 0 for the public, who have no seat; or, for a host who sees all, the complement of either.
"""

from tuckbox.table.model import access
from tuckbox.table.model.access import Veil
from tuckbox.table.model.records import Piece

PUBLIC = 0


def audience_of(seat: int, all_seeing: bool) -> int:
    return ~seat if all_seeing else seat


def seat_of(audience: int) -> int:
    return ~audience if audience < 0 else audience


def sees_into(veil: Veil | None, audience: int) -> bool:
    return audience < 0 or access.sees_into(veil, audience)


def sees_face(card: Piece, veil: Veil | None, audience: int) -> bool:
    return audience < 0 or access.sees_face(card, veil, audience)
