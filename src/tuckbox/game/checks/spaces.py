"""Checks that a game's spaces make sense together, on the table and on the faces of its components."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tuckbox.game.checks import space_fit
from tuckbox.game.checks.boards import board_faults
from tuckbox.game.checks.space_fit import Declared
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.game_file import PLAYER_AREA, GameFile
from tuckbox.game.schema.kinds import CardComponent, TileComponent
from tuckbox.game.schema.space_layouts import spelled_out
from tuckbox.game.schema.space_settings import (
    MAX_SPACES,
    MAX_SPACES_ON_A_FACE,
    SpaceSettings,
    SpaceView,
    needs_an_owner,
    usual_access,
)
from tuckbox.game.text.document import Document, Place
from tuckbox.geometry.regions import Area

Spaces = dict[str, SpaceSettings]


@dataclass(frozen=True)
class _Outer:
    name: str
    settings: SpaceSettings
    hidden_view: SpaceView | None
    """The view that hides it: its own, or that of a space further out."""
    is_open_to_all: bool
    has_sound_outline: bool


def spaces_by_name(spaces: Spaces) -> Spaces:
    found = dict(spaces)
    for space in spaces.values():
        found |= spaces_by_name(space.spaces)
    return found


def declared_spaces(game: GameFile) -> Iterator[tuple[Place, SpaceSettings]]:
    """Every space on the table or on a face, with its place in the file. Each comes before those inside it."""

    def walk(spaces: Spaces, around: Place) -> Iterator[tuple[Place, SpaceSettings]]:
        for name, space in spaces.items():
            yield (*around, name), space
            yield from walk(space.spaces, (*around, name, "spaces"))

    yield from walk(game.spaces, ("spaces",))
    for name, component in game.components.items():
        for side, spaces in component.spaces if isinstance(component, CardComponent | TileComponent) else ():
            yield from walk(spaces, ("components", name, "spaces", side))


class SpaceChecker:
    def __init__(self, game: GameFile, document: Document) -> None:
        self.lines: dict[str, int] = {}
        """The line that declares each space."""
        self._game = game
        self._document = document
        self._on_faces: list[tuple[str, str, Declared]] = []

    def checked_game(self) -> GameFile:
        """With layouts spelled out, and the scope and owner that each inner space inherits written into it."""
        self._stop_at_too_many()
        spaces = self._check_group(self._game.spaces, ("spaces",), None)
        components = dict(self._game.components)
        for name, component in components.items():
            if isinstance(component, CardComponent | TileComponent):
                sides = {side: self._check_face(name, side, declared) for side, declared in component.spaces}
                components[name] = component.model_copy(update={"spaces": component.spaces.model_copy(update=sides)})
        return self._game.model_copy(update={"spaces": spaces, "components": components})

    def check_fit_on_faces(self, sets: Mapping[str, PieceSet]) -> None:
        """A step of its own, because a card's size may come from its art."""
        for component, side, space in self._on_faces:
            if component in sets:
                space_fit.check_on_face(space, sets[component], side, self._document)

    def _stop_at_too_many(self) -> None:
        """Counted before any layout is spelled out, as a few lines can stand for millions."""
        seats, errors = self._game.players.max, len(self._document.findings.errors)
        total = seats if self._game.table.player_areas else 0
        for name, space in self._game.spaces.items():
            total += _count(space) * (seats if space.scope == "perSeat" else 1)
            if total > MAX_SPACES:
                message = f"With `{name}` the table has {total:,} spaces, counting each seat's copies."
                self._document.error(("spaces", name), f"{message} The limit is {MAX_SPACES:,}.")
                break
        for name, component in self._game.components.items():
            for side, spaces in component.spaces if isinstance(component, CardComponent | TileComponent) else ():
                if (total := sum(map(_count, spaces.values()))) > MAX_SPACES_ON_A_FACE:
                    message = f"The {side} of `{name}` has {total:,} spaces. The limit is {MAX_SPACES_ON_A_FACE:,}."
                    self._document.error(("components", name, "spaces", side), message)
        if len(self._document.findings.errors) > errors:
            raise self._document.findings.failure()

    def _check_group(self, spaces: Spaces, around: Place, outer: _Outer | None) -> Spaces:
        if outer is None:
            spaces = {name: self._over_the_table_if_open(space) for name, space in spaces.items()}
        declared = [self._declared(name, space, (*around, name)) for name, space in spaces.items()]
        sitting = space_fit.check_siblings(declared, self._document, on_a_face=False)
        checked: Spaces = {}
        for entry, space in zip(declared, spaces.values(), strict=True):
            checked |= self._check(entry, space, outer, sits_in_a_sibling=entry.name in sitting)
        return checked

    def _over_the_table_if_open(self, space: SpaceSettings) -> SpaceSettings:
        if not (space.grid and space.grid.open and space.scope == "shared") or space.has_measures:
            return space
        # A circle round the table stays round it however the board is turned.
        across = 2 * math.hypot(*space.pose[:2]) + math.hypot(*self._game.table.size)
        return space.model_copy(update={"size": (across, across)})

    def _check(self, entry: Declared, space: SpaceSettings, outer: _Outer | None, *, sits_in_a_sibling: bool) -> Spaces:
        name, place = entry.name, entry.place
        self._check_names(name, space, place)
        if outer:
            self._check_agrees_with_outer(name, space, place, outer)
            space = space.model_copy(
                update={"scope": outer.settings.scope, "owner": space.owner or outer.settings.owner}
            )
        self._check_owner(name, space, place)
        self._check_position(entry, space, outer)
        inherits_open = not sits_in_a_sibling and (outer is None or outer.is_open_to_all)
        is_open = self._check_access(name, space, place, inherits_open=inherits_open)
        if space.layout and space.spaces:
            self._document.error((*place, "spaces"), f"`{name}` has a `layout`, so it cannot hold spaces.")
        hidden_view = space.view if space.view != "public" else outer.hidden_view if outer else None
        as_outer = _Outer(name, space, hidden_view, is_open, bool(entry.regions) and not space.layout)
        inner = self._check_group(space.spaces, (*place, "spaces"), as_outer)
        return _made(name, space.model_copy(update={"spaces": inner}))

    def _check_face(self, component: str, side: str, spaces: Spaces) -> Spaces:
        checked: Spaces = {}
        declared = []
        for name, space in spaces.items():
            place = ("components", component, "spaces", side, name)
            declared.append(self._declared(name, space, place))
            self._check_names(name, space, place)
            self._check_access(name, space, place, inherits_open=False)
            self._check_suits_a_face(name, space, place)
            checked |= _made(name, space)
        space_fit.check_siblings(declared, self._document, on_a_face=True)
        self._on_faces += ((component, side, entry) for entry in declared)
        return checked

    def _declared(self, name: str, space: SpaceSettings, place: Place) -> Declared:
        self._check_seats(space, place)
        if space.columns and space.arrangement != "grid":
            message = "`columns` has no effect without `arrangement: grid`. For many spaces, put it under `layout`."
            self._document.warn((*place, "columns"), message)
        for inside, fault in board_faults(space):
            self._document.error((*place, *inside), fault)
        made = spelled_out(name, space) if space_fit.has_sound_outline(name, space, place, self._document) else {}
        regions = {key: Area(one.pose, one.outline) for key, one in made.items() if one.at}
        return Declared(name, place, regions, bool(space.grid and space.grid.type == "track"))

    def _check_suits_a_face(self, name: str, space: SpaceSettings, place: Place) -> None:
        on_a_face = f"`{name}` is on a face"
        if space.at is None:
            self._document.error(place, f"`{name}` needs `at`: [x, y] from the centre of the piece.")
        if space.spaces:
            message = f"{on_a_face}, so it cannot hold spaces. List them beside it: a track can go round others."
            self._document.error((*place, "spaces"), message)
        if space.scope == "perSeat":
            self._document.error((*place, "scope"), f"{on_a_face}: each piece has its own, so it cannot be perSeat.")
        elif needs_an_owner(space.view) and not space.owner:
            self._document.error((*place, "view"), f"{on_a_face}, so `view: {space.view}` needs its own `owner` seat.")

    def _check_names(self, declared: str, space: SpaceSettings, place: Place) -> None:
        names, line = list(_made(declared, space)), self._document.line(place)
        taken = next((name for name in names if name in self.lines), None)
        if names == [PLAYER_AREA] and self._game.table.player_areas:
            self._document.error(place, f"`playerAreas` gives each seat a space called `{declared}`. Rename this one.")
        elif taken:
            message = f"There is already a space called `{taken}`, on line {self.lines[taken]}."
            made_here = f"The layout of `{declared}` makes one of that name too."
            everywhere = "Inner spaces, spaces on faces and those that a layout makes need names of their own too."
            self._document.error(place, f"{message} {made_here if taken != declared else everywhere}")
        for name in names:
            self.lines.setdefault(name, line)

    def _check_seats(self, space: SpaceSettings, place: Place) -> None:
        most = self._game.players.max
        for key, seats in (("owner", (space.owner or 0,)), ("access", space.access), ("view", space.view)):
            if isinstance(seats, tuple) and (seat := max(seats, default=0)) > most:
                self._document.error((*place, key), f"There is no seat {seat}: `players` allows at most {most}.")

    def _check_access(self, name: str, space: SpaceSettings, place: Place, *, inherits_open: bool) -> bool:
        """Gives whether every seat is known to have access."""
        usual = usual_access(space.view, bool(space.owner) or space.scope == "perSeat")
        access = usual if space.access is None else space.access
        is_open = access == "all" or (access == "inherit" and inherits_open)
        if is_open and space.others_see != "everything":
            message = f"`othersSee` is about those without access, and every seat has access to `{name}`."
            self._document.warn((*place, "othersSee"), f"{message} Set `access` too.")
        return is_open

    def _check_agrees_with_outer(self, name: str, space: SpaceSettings, place: Place, outer: _Outer) -> None:
        inside = f"`{name}` lies inside `{outer.name}`"
        if "scope" in space.model_fields_set and space.scope != outer.settings.scope:
            self._document.error((*place, "scope"), f"{inside}, so its `scope` is {outer.settings.scope} too.")
        if outer.hidden_view is None:
            return
        if space.view not in ("public", outer.hidden_view):
            view = list(outer.hidden_view) if isinstance(outer.hidden_view, tuple) else outer.hidden_view
            self._document.error((*place, "view"), f"{inside}, which is hidden, so its `view` is {view} too.")
        if space.owner and outer.settings.owner and space.owner != outer.settings.owner:
            self._document.error(
                (*place, "owner"), f"{inside}, which is hidden, so its `owner` is {outer.settings.owner} too."
            )

    def _check_owner(self, name: str, space: SpaceSettings, place: Place) -> None:
        if space.scope == "perSeat" and space.owner:
            self._document.error((*place, "owner"), f"Each seat owns its copy of `{name}`, so it takes no `owner`.")
        if space.scope == "perSeat" or space.owner:
            return
        for key, value in (("view", space.view), ("access", space.access)):
            if value in ("owner", "othersOnly", "neighbours"):
                message = f"`{key}: {value}` needs an owner. Give `{name}` an `owner` seat, or `scope: perSeat`."
                self._document.error((*place, key), message)

    def _check_position(self, entry: Declared, space: SpaceSettings, outer: _Outer | None) -> None:
        name, place = entry.name, entry.place
        if space.at is None:
            if outer or space.scope == "shared" or space.layout:
                origin = f"`{outer.name}`" if outer else "the table"
                self._document.error(place, f"`{name}` needs `at`: [x, y] from the centre of {origin}.")
            elif space.spaces:
                self._document.error(
                    (*place, "spaces"), f"`{name}` has no `at`, so it lies off the table and cannot hold spaces."
                )
        elif outer is None:
            if not (space.grid and space.grid.open):
                space_fit.check_on_table(entry, self._game.table.size, self._document)
        elif outer.has_sound_outline:
            space_fit.check_inside(entry, outer.name, outer.settings.outline, self._document)


def _count(space: SpaceSettings) -> int:
    own = space.layout.rows * space.layout.columns if space.layout else 1
    return own + sum(map(_count, space.spaces.values()))


def _made(name: str, space: SpaceSettings) -> Spaces:
    """A layout that is in error still makes its names, so that setup is not blamed for using them."""
    if space.layout:
        shape = "rectangle" if space.shape == "polygon" and not space.points else space.shape
        space = space.model_copy(update={"at": space.at or (0, 0), "shape": shape, "spaces": {}})
    return spelled_out(name, space)
