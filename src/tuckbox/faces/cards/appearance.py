"""Works out what one piece shows, by combining its component, its row and its state."""

from typing import NamedTuple

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import INK, painted, palette_color, stamped_on
from tuckbox.faces.model.rect import Rect
from tuckbox.game.content.definition import CardRow, PieceSet
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.text.labels import readable

# Pale, so that they stand out on painted wood, and unlike each other.
_ACCENTS = ("#f2c94c", "#8fd3e8", "#f29ab5", "#a9dc86", "#c9aef2", "#f5a962")
_LARGEST_RIBBON = 900


class PieceLook(NamedTuple):
    color: str
    text: str = ""
    art: str | None = None
    value: str = ""
    """A short number for a corner, such as a letter's score."""
    detail: str = ""
    accent: str | None = None
    """Marks a state that has only a name."""
    ribbon: str = ""
    """A state's words, where they must not replace the piece's own."""
    state: int = 0


def base_look(pieces: PieceSet) -> PieceLook:
    return PieceLook(painted(pieces.color or INK), pieces.text, pieces.art)


def in_state(look: PieceLook, pieces: PieceSet, row: CardRow, index: int) -> PieceLook:
    if not pieces.states:
        return look
    state = pieces.states[index]
    is_only_named = index > 0 and not (state.text or state.color or state.art)
    look = look._replace(
        color=painted(state.color) if state.color else look.color,
        art=state.art or look.art,
        accent=accent(index) if is_only_named else None,
        state=index,
    )
    if KINDS[pieces.kind].is_panel or row.key:
        return look._replace(ribbon=readable(state.name) if is_only_named else state.text or "")
    return look if state.text is None else look._replace(text=state.text)


def accent(state: int) -> str:
    return _ACCENTS[state - 1] if 0 < state <= len(_ACCENTS) else palette_color(state)


def draw_ribbon(drawing: Drawing, words: str, color: str, room: Rect) -> None:
    """At the foot of `room`."""
    if not words:
        return
    height = min(drawing.rect.short_side * 0.17, _LARGEST_RIBBON, room.height)
    ribbon = room.split(room.height - height)[1].centred(min(room.width, 6 * height), height)
    drawing.items.append(ribbon.box(color, height / 2))
    drawing.caption("the state's text", words, ribbon.inset(height * 0.3, 0), height * 0.66, stamped_on(color))
