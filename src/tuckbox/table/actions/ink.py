"""Draws on the front of a piece, and rubs that out.

Ink is one of the piece's details, so it goes where the piece goes, and only to those who see its face. A back takes
none: it would tell the piece from the others after a shuffle.
"""

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_INK
from tuckbox.geometry.units import tidy
from tuckbox.table.model import commands
from tuckbox.table.model.access import sees_face
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import NO_DETAILS, InkLine, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.selection import grasp_uppermost


@rule
def ink(draft: Draft, command: commands.Ink) -> None:
    piece = _inkable(draft, command.piece)
    lines = (piece.details or NO_DETAILS).ink
    if len(command.stroke) + sum(len(each.stroke) for each in lines) > MAX_INK:
        raise Refused("full", "There is no room for more ink on that. Erase some first.")
    stroke = tuple((tidy(x), tidy(y)) for x, y in command.stroke)
    line = InkLine(lines[-1].number + 1 if lines else 1, stroke, tidy(command.size), command.color)
    _set_ink(draft, piece, (*lines, line))
    draft.tell("inked", [piece])


@rule
def erase(draft: Draft, command: commands.Erase) -> None:
    piece = _inkable(draft, command.piece)
    lines, named = (piece.details or NO_DETAILS).ink, set(command.lines)
    kept = tuple(each for each in lines if named and each.number not in named)
    if len(kept) == len(lines):
        raise Refused("not_allowed", "There is no such ink to erase.")
    _set_ink(draft, piece, kept)
    draft.tell("erased", [piece])


def _inkable(draft: Draft, named: int) -> Piece:
    [piece] = grasp_uppermost(draft, [named])
    if not sees_face(piece, draft.state.veil(piece.place), draft.actor.seat):
        raise Refused("not_allowed", "Ink goes only on a face that you can see. Turn it over first.")
    if not KINDS[piece.kind].is_printed:
        raise Refused("not_allowed", "Only cards, tiles, tokens, sheets and score pads take ink.")
    return piece


def _set_ink(draft: Draft, piece: Piece, lines: tuple[InkLine, ...]) -> None:
    details = replace(piece.details or NO_DETAILS, ink=lines)
    draft.update(piece, details=None if details == NO_DETAILS else details)
