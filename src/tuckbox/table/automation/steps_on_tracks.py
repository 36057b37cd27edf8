"""Carries out `advance`, which moves pieces along the track that they stand on."""

from tuckbox.game.schema.steps import AdvanceStep
from tuckbox.table.automation.amounts import number
from tuckbox.table.automation.picks import Cue, picked
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import step_handler
from tuckbox.table.placement.board_spots import track_under
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down


@step_handler
def advance(draft: Draft, cue: Cue, step: AdvanceStep) -> None:
    """A piece that stands on no track stays where it is."""
    state, by = draft.state, number(draft, cue, step.by)
    to = None if step.to is None else number(draft, cue, step.to)
    lying = {each.id: each for each in map(state.outermost, picked(draft, cue, step))}
    for piece in reversed(lying.values()):
        track = track_under(state, piece)
        if track is None or (piece.locked and not state.veil(piece.place)):
            continue
        start = int(piece.spot)
        wanted = start + by if to is None else to
        end = track.reached(wanted)
        if steps := (wanted if track.loop and to is None else end) - start:
            put_down(draft, [piece], piece.place, PlacementOptions(spots={piece.id: str(end)}))
            draft.tell("advanced", [piece], target=piece.place, count=steps, name=str(end))
