"""Chooses the component that each kind of Tabletop Simulator object becomes."""

import math
from itertools import count

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.importers.tabletop.pixels import OpenedPicture
from tuckbox.exchange.importers.tabletop.records import Unfit
from tuckbox.exchange.importers.tabletop.sets import BOARD, Made, Sets, Settings, given, size_of
from tuckbox.exchange.importers.tts.art import AtlasCell
from tuckbox.exchange.importers.tts.bbcode import marked_up
from tuckbox.exchange.importers.tts.cards import Cards
from tuckbox.exchange.importers.tts.dice import die, is_die
from tuckbox.exchange.importers.tts.objects import CARDS, DECKS, MM_PER_UNIT, TtsObject
from tuckbox.exchange.importers.tts.snap_points import snap_points, tags_of
from tuckbox.game.schema.components import MAX_STATES
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.game.schema.space_settings import MAX_SPACES_ON_A_FACE
from tuckbox.game.text.labels import readable
from tuckbox.geometry.outline import Outline, Shape

# In units, at scale 1. A save stores no sizes, so these are from how real saves space their objects.
_TILE, _BOARD, _TOKEN, _STANDEE, _MODEL, _PLAIN_BOARD = 2, 28, 3.4, 1.4, 0.9, 16
_SMALLEST_MODEL, _LARGEST_MODEL = 14, 32
_SMALLEST_BOARD = 150
_MODEL_FIGURINE, _MODEL_BOARD = 1, 4
_LONGEST_CAPTION = 24
_TILE_SHAPES = {1: "hexagon", 2: "disc"}
_OUTLINES: dict[str, Shape] = {"hexagon": "hexagon", "disc": "ellipse"}
_NOT_PIECES = {
    "FogOfWarTrigger": "A hidden zone is not imported. The cards and two-sided tiles in it lie face down.",
    "Trigger": "Zones have no equivalent in tuckbox.",
    "Zone": "Zones have no equivalent in tuckbox.",
    "FogOfWar": "Zones have no equivalent in tuckbox.",
    "Custom_PDF": "A PDF cannot lie on the table.",
    "Tablet": "Gadgets have no equivalent in tuckbox.",
    "MP3": "Gadgets have no equivalent in tuckbox.",
    "Calculator": "Gadgets have no equivalent in tuckbox.",
    "3DText": "Text can lie only on the table itself.",
}


class Pieces:
    def __init__(self, sets: Sets, art: dict[AtlasCell, OpenedPicture], builder: Builder) -> None:
        self._sets, self._art, self._builder = sets, art, builder
        self._cards = Cards(sets, art, builder)
        self.models = 0

    def of(self, thing: TtsObject) -> list[Made]:
        """From the bottom, if there are several. With none, the report says why."""
        kind, skip = thing.kind, self._builder.report.skip
        if why := next((why for part, why in _NOT_PIECES.items() if part in kind), None if kind else "It has no kind."):
            skip(thing.called, why)
            return []
        if kind in CARDS or kind in DECKS:
            states, state = self._states(thing, CARDS) if kind in CARDS else ([], "")
            cards = self._cards.of(thing, given({"tags": tags_of(thing.record), "states": states}))
            if kind in DECKS and not cards:
                skip(thing.called, "The deck has no cards.")
            return [card._replace(state=state) for card in cards]
        if thing.record.text("Description") and kind != "Notecard":
            skip(f"the description of {thing.called}", "Only cards and notes keep theirs.")
        if gadget := self._gadget(thing):
            self._states(thing, ())
            return [gadget]
        copies = thing.record.whole("Number", 1, 1) if kind.endswith("Stack") else 1
        if copies > MAX_PIECES:
            raise Unfit(f"{thing.called} is a stack of {copies:,}, and the limit is {MAX_PIECES:,} pieces.")
        return [self._flat(thing, copies)] * copies

    def _gadget(self, thing: TtsObject) -> Made | None:
        record, sets = thing.record, self._sets
        if is_die(thing):
            if thing.images[0]:
                self._builder.report.skip(f"the picture of {thing.called}", "A custom die shows its faces' values.")
            return die(thing, sets)
        if thing.kind == "Counter":
            start = record.record("Counter").whole("value")
            settings = {"kind": "counter", "label": thing.name or "Counter", "size": [66, 34], "start": start}
        elif thing.kind == "Digital_Clock":
            settings = {"kind": "timer", "label": thing.name or "Clock", "size": [66, 34], "seconds": 0}
        elif thing.kind == "Notecard":
            size = size_of(120 * thing.scale[0], 75 * thing.scale[1])
            notes = sets.alike("notes", {"kind": "card", "label": "Note", "size": size, "cornerRounding": 2})
            return sets.row(notes, {"name": thing.name or "Note", "text": marked_up(record.text("Description"))})
        else:
            return None
        return Made(sets.alike(thing.name, settings))

    def _flat(self, thing: TtsObject, copies: int) -> Made:
        """A tile, a board or a token."""
        front, back = (self._art.get(AtlasCell(link)) for link in thing.images)
        settings = self._form(thing, front)
        states, state = self._states(thing, None)
        spaces = self._face_spaces(thing, settings, can_grow=front is None)
        is_tile, name = settings["kind"] == "tile", thing.name or _kind_name(thing.kind)
        is_board = is_tile and (thing.locked or bool(spaces) or max(settings["size"]) >= _SMALLEST_BOARD)
        # A picture is tinted white, and one that is missing is better shown in cardboard than in that.
        color = None if front or (thing.images[0] and thing.color in ("#ffffff", "#000000")) else thing.color
        settings |= {"tags": [BOARD] * is_board + tags_of(thing.record), "back": back and back.path}
        if thing.images[1] and thing.images[1] != thing.images[0] and is_tile and not (is_board or states):
            # Tiles with one back are one component, or its name would give a face-down tile away.
            tiles = self._sets.alike("tiles", settings | {"label": "Tile"}, apart=back or thing.images[1])
            return self._sets.row(tiles, given({"name": name, "art": front and front.path}), thing.images[0], copies)
        settings |= {"label": name, "color": color, "art": front and front.path, "states": states}
        if not is_tile and not front:
            settings["text"] = thing.name if len(thing.name) <= _LONGEST_CAPTION else ""
        component = self._sets.alike(name, settings, apart=[thing.images, spaces])
        if spaces and "spaces" not in self._sets.components[component]:
            named = {self._builder.unused("spaces", "snap", "snap"): space for space in spaces}
            self._sets.components[component]["spaces"] = {"front": named}
        return Made(component, state=state)

    def _form(self, thing: TtsObject, front: OpenedPicture | None) -> Settings:
        """Its kind, shape and size."""
        kind, image = thing.kind, thing.record.record("CustomImage")
        proportion = front.proportion if front else 1
        across, along = (scale * MM_PER_UNIT for scale in thing.scale)
        role = thing.record.record("CustomMesh").whole("TypeIndex")

        def form(kind: str, shape: str, width: float, height: float) -> Settings:
            return {"kind": kind, "shape": shape, "size": size_of(width * across, height * along)}

        if kind.startswith("Custom_Tile"):
            shape = _TILE_SHAPES.get(image.record("CustomTile").whole("Type"), "rectangle")
            if shape == "hexagon":
                return form("tile", shape, _TILE, _TILE * math.sqrt(3) / 2)
            stretches = shape == "rectangle" and image.record("CustomTile").flag("Stretch", usual=True)
            return form("tile", shape, _TILE * (proportion if stretches else 1), _TILE)
        if kind == "Custom_Board":
            return form("tile", "rectangle", _BOARD * (image.number("WidthScale", 0, 0, 100) or proportion), _BOARD)
        if thing.images[0]:
            side, stretch = _TOKEN if kind.startswith("Custom_Token") else _STANDEE, math.sqrt(proportion)
            return form("token", "image" if front else "disc", side * stretch, side / stretch)
        self.models += 1
        if role == _MODEL_BOARD or kind.lower().endswith("board"):
            side = _PLAIN_BOARD if role != _MODEL_BOARD else _TILE
            return form("tile", "rectangle", side, side)
        if kind.startswith("Block"):
            return form("token", "block", 1, 2 if kind == "BlockRectangle" else 1)
        is_figure = role == _MODEL_FIGURINE or any(part in kind.lower() for part in ("pawn", "figur", "chess", "rpg"))
        side = min(max(_MODEL * max(across, along), _SMALLEST_MODEL), _LARGEST_MODEL)
        return {"kind": "token", "shape": "pawn" if is_figure else "disc", "size": size_of(side, side)}

    def _face_spaces(self, thing: TtsObject, settings: Settings, can_grow: bool) -> list[Settings]:
        """Only a tile can carry spaces, so a token with snap points becomes one. Without art, it grows to hold them."""
        report, (across, along) = self._builder.report, thing.scale
        records = thing.record.records("AttachedSnapPoints")
        points = list(snap_points(records, (-across, along), MAX_SPACES_ON_A_FACE, report))
        if not points:
            return []
        if settings["kind"] == "token":
            settings |= {"kind": "tile", "shape": "rectangle"}
        if can_grow and settings["shape"] == "rectangle":
            needed = (2.3 * max(abs(point[axis]) for point, _ in points) for axis in (0, 1))
            settings["size"] = size_of(*map(max, needed, settings["size"]))
        width, height = settings["size"]
        face = Outline(_OUTLINES.get(settings["shape"], "rectangle"), (width - 1, height - 1))
        spaces = [{"at": list(point), **space} for point, space in points if face.contains(*point)]
        for _ in range(len(points) - len(spaces)):
            report.skip(f"a snap point of {thing.called}", "It is outside its object.")
        return spaces

    def _states(self, thing: TtsObject, kinds: tuple[str, ...] | None) -> tuple[list[Settings], str]:
        """All in order, and the one that it is in. Only those of these kinds count, or with None, of its own."""
        shown: dict[int, TtsObject] = {}
        for number, other in thing.states.items():
            if other.kind in (kinds if kinds is not None else (thing.kind,)) and len(shown) < MAX_STATES - 1:
                shown[number] = other
            else:
                self._builder.report.skip(f"state {number} of {thing.called}", "It cannot be a state of this piece.")
        if not shown:
            return [], ""
        own = next(number for number in count(1) if number not in thing.states)
        states = {number: self._state(number, each) for number, each in sorted({**shown, own: thing}.items())}
        return list(states.values()), states[own]["name"]

    def _state(self, number: int, thing: TtsObject) -> Settings:
        picture = self._art.get(AtlasCell(thing.images[0]))
        art = self._cards.face(thing.cards[0]) if thing.cards else picture and picture.path
        name = f"{number} {thing.name}".strip()
        color = None if thing.cards or thing.images[0] else thing.color
        return given({"name": name, **({"art": art} if art else {"text": thing.name or name, "color": color})})


def _kind_name(kind: str) -> str:
    return readable(kind.removeprefix("Custom_").removesuffix("Stack")) or "Piece"
