"""Gives the host a running table's spaces and settings in the form of `game.yaml`. It says nothing about pieces."""

from msgspec import json

from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.kinds import KINDS
from tuckbox.protocol.messages import Inspection
from tuckbox.sight.pictures import Pictures
from tuckbox.table.automation.needed_spaces import NeededSpaces
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Place
from tuckbox.table.model.space_to_settings import Written, declared_in, first_copies, origin_of, settings_of
from tuckbox.table.model.state import TableState
from tuckbox.table.spaces.edit_guards import restorable
from tuckbox.table.spaces.table_settings import tabletop_of

_FROM_THE_FILE = {"format", "name", "players", "sequences", "variants"}


def inspection(state: TableState, pictures: Pictures, audience: int) -> Inspection:
    definition, models = state.definition, first_copies(state)
    game = definition.file.model_dump(mode="json", by_alias=True, exclude_defaults=True, include=_FROM_THE_FILE)
    game["table"] = tabletop_of(state).model_dump(mode="json", by_alias=True, exclude_defaults=True)
    game["components"] = {name: _component(pieces) for name, pieces in definition.own_sets.items()}
    game["spaces"], game["onFaces"] = {}, {}
    written: dict[int, tuple[Written, Place]] = {}

    def entry(space: Space) -> tuple[Written, Place]:
        space = models[space.name] if space.per_seat else space
        if space.id not in written:
            settings = settings_of(space, origin_of(state, space))
            among, around = game["spaces"], Place(("spaces",))
            if outer := declared_in(state, space):
                settings.pop("scope", None)
                holder, place = entry(outer)
                among, around = holder.setdefault("spaces", {}), (*place, "spaces")
            among[space.name] = settings
            written[space.id] = settings, (*around, space.name)
        return written[space.id]

    places, needs, needed = [], NeededSpaces(definition.file), {}
    # Only those in the viewer's picture, by the ids and in the order that they have there.
    for outline in pictures.spaces(audience):
        space = state.spaces[pictures.find_space(outline.id, audience) or 0]
        needed[space.name] = tuple(needs.using(space))
        if space.bearer:
            game["onFaces"].setdefault(str(outline.on), {})[space.name] = settings_of(space, origin_of(state, space))
        places.append((outline.id, ("onFaces", str(outline.on), space.name) if space.bearer else entry(space)[1]))
    trash = tuple(dict.fromkeys(space.name for space in restorable(state)))
    return Inspection(
        json.encode(game).decode(), tuple(places), trash, tuple(each for each in needed.items() if each[1])
    )


def _component(pieces: PieceSet) -> Written:
    """Enough to pick it by."""
    states = [state.name for state in pieces.states] if KINDS[pieces.kind].catalogued else []
    known = {"kind": pieces.kind, "size": pieces.size, "color": pieces.color, "tags": pieces.tags, "states": states}
    return {key: value for key, value in known.items() if value}
