"""Lets a player choose the colour of their seat, and so of their pieces."""

from msgspec.structs import replace

from tuckbox.game.schema.seat_colors import SEAT_COLORS
from tuckbox.table.model import commands
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.refusal import Refused


@rule
def choose_color(draft: Draft, command: commands.ChooseColor) -> None:
    settings, seat = draft.state.settings, draft.actor.seat
    if not seat:
        raise Refused("not_allowed", "Take a seat to choose a colour.")
    colors = list(settings.colors or SEAT_COLORS)
    other = colors.index(command.color)
    if other != seat - 1:
        colors[other], colors[seat - 1] = colors[seat - 1], colors[other]
        draft.put(replace(settings, colors=tuple(colors)))
        draft.announce(Event("choseColor", name=command.color))
