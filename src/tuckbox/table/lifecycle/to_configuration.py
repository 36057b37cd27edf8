"""Saves a table as a configuration. Looks, open questions, undo and trashed spaces are not part of it."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from tuckbox.game.checks.configurations import writable
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.validation import FORMAT
from tuckbox.geometry.pose import Pose
from tuckbox.table.model.backs import covers_backs
from tuckbox.table.model.records import BOX, NO_DETAILS, OPEN_TABLE, TRASH, Home, Piece, Space
from tuckbox.table.model.space_to_settings import Written, settings_of
from tuckbox.table.model.state import TableState
from tuckbox.table.spaces.table_settings import tabletop_of


def as_configuration(state: TableState, name: str, now: int) -> Written:
    """`now` is the server's clock, at which running timers are stopped."""
    saver, seating = _Saver(state, now), state.settings.seating
    table = tabletop_of(state).model_dump(exclude={"player_areas", "art"}, exclude_none=True)
    written = {
        "format": FORMAT,
        "name": name,
        "players": state.settings.seats,
        "variant": state.settings.variant,
        "turn": state.turn,
        "table": _given(table | {"size": state.settings.size, "seating": seating and table["seating"]}),
        "seats": [{"frame": tuple(frame), "edge": tuple(edge)} for frame, edge in (seating.places if seating else ())],
        "spaces": saver.spaces_in(0),
        "pieces": saver.pieces_in(OPEN_TABLE),
        "box": saver.pieces_in(BOX),
        "trash": saver.pieces_in(TRASH),
    }
    return _given(written)


class _Saver:
    def __init__(self, state: TableState, now: int) -> None:
        self._state = state
        self._now = now
        self._layers = _layers(state)
        homes = {_piece_at(state, each.home.place) for each in state.pieces.values() if each.home}
        named = sorted({*state.put_down_on, *state.attached, *homes} & state.pieces.keys(), key=self._order)
        self._ids = {piece: number for number, piece in enumerate(named, 1)}
        self._inner: dict[int, list[Space]] = {}
        for key in sorted(state.table_spaces):
            self._inner.setdefault(state.spaces[key].parent, []).append(state.spaces[key])

    def spaces_in(self, parent: int) -> list[Written]:
        return [self._space(space) for space in self._inner.get(parent, ())]

    def pieces_in(self, place: int) -> list[Written]:
        """Like pieces that follow each other are written once, with a count."""
        entries, below = [], 0
        for piece in self._state.members(place):
            layer = self._layers.get(piece.id, below + 1)
            entries.append(self._piece(piece, 0 if layer == below + 1 else layer))
            below = layer
        runs = ((entry, len(list(alike))) for entry, alike in groupby(entries))
        return [entry if count == 1 else {**entry, "count": count} for entry, count in runs]

    def _order(self, piece: int) -> tuple[float, ...]:
        placed = self._state.scene.placed.get(piece)
        return placed.layer if placed else ()

    def _space(self, space: Space) -> Written:
        settings = settings_of(space, Pose(0, 0))
        settings.pop("scope", None)
        named = {"name": space.name, "seat": space.per_seat and space.owner, "playerArea": space.player_area}
        within = {"pieces": self.pieces_in(space.id), "spaces": self.spaces_in(space.id)}
        return _given(named) | {"settings": settings} | _given(within)

    def _piece(self, piece: Piece, layer: int) -> Written:
        state, link = self._state, piece.link
        space, on_it = state.spaces.get(piece.place), state.spaces_on(piece.id)
        has_a_point = piece.place == OPEN_TABLE or (space and space.keeps_positions) or piece.x or piece.y
        written = {
            "component": piece.component,
            "card": piece.card,
            "id": self._ids.get(piece.id),
            "at": has_a_point and (piece.x, piece.y),
            "layer": layer,
            "spot": piece.spot,
            "offset": piece.offset,
            "rotation": piece.rotation,
            "turn": piece.turn,
            "faceUp": piece.face_up,
            "plainBack": piece.plain_back and not covers_backs(state, piece.place),
            "exhausted": piece.exhausted,
            "locked": piece.locked,
            "flipNewTop": piece.flip_new_top,
            "owner": piece.keeper,
            "whose": piece.whose,
            "home": piece.home and self._home(piece.home),
            "values": dict(piece.marks),
            "on": tuple(sorted(self._ids[base] for base in piece.on)),
            "attached": link and {"to": self._ids[link.host], "slot": link.slot, "rule": link.rule + 1},
        }
        within = {
            "holds": self.pieces_in(piece.id),
            "front": [self._space(each) for each in on_it if each.on_front],
            "back": [self._space(each) for each in on_it if not each.on_front],
        }
        return _given(written) | (self._details(piece) if piece.component else {}) | _given(within)

    def _home(self, home: Home) -> Written | None:
        state, space = self._state, self._state.spaces.get(home.place)
        if home.place not in (OPEN_TABLE, BOX) and home.place not in state.records:
            return None
        where = {
            "space": space and space.name, "seat": space and space.per_seat and space.owner,
            "piece": self._ids.get(_piece_at(state, home.place)), "inBox": home.place == BOX, "at": home.at,
        }  # fmt: skip
        return _given(
            where | {"spot": home.spot, "faceUp": home.face_up, "rotation": home.rotation, "piled": home.piled}
        )

    def _details(self, piece: Piece) -> Written:
        pieces, details = self._state.definition.sets[piece.component], piece.details or NO_DETAILS
        names, written = [each.name for each in pieces.states], Written()
        if piece.state:
            name = names[piece.state]
            written["state"] = name if name and names.count(name) == 1 else piece.state + 1
        if KINDS[piece.kind].counts:
            written["value"] = details.value
        if KINDS[piece.kind].keeps_time:
            elapsed = details.elapsed_at(self._now)
            written["seconds"] = details.seconds
            written |= _given({"elapsed": min(elapsed, details.seconds * 1000 or elapsed) / 1000})
        writing = _given(dict(zip(writable(pieces), details.writing, strict=False)))
        drawn = {"writing": writing, "points": details.stroke, "size": details.size, "color": details.color}
        ink = [{"points": each.stroke, "size": each.size, "color": each.color} for each in details.ink]
        return written | _given(drawn | {"ink": ink})


def _piece_at(state: TableState, place: int) -> int:
    """The piece that a place is, or is on."""
    return state.spaces[place].bearer if place in state.spaces else place


def _layers(state: TableState) -> dict[int, int]:
    """Whole numbers for the ranks that compare from one place to another. Behind each veil they are counted apart."""
    groups: dict[Hashable, list[Piece]] = {None: state.members(OPEN_TABLE)}
    for key, space in sorted(state.table_spaces.items()):
        if space.on_table and space.arrangement != "bag":
            groups.setdefault(state.veil(key), []).extend(state.members(key))
    return {piece.id: layer for pieces in groups.values() for layer, piece in enumerate(_by_rank(pieces), 1)}


def _by_rank(pieces: Sequence[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: piece.z)


def _given(values: Written) -> Written:
    return {key: value for key, value in values.items() if value}
