"""Converts the PlayingCards.io widgets that are neither cards nor holders."""

from collections.abc import Callable, Mapping

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.importers.pcio.art import RoomArt
from tuckbox.exchange.importers.pcio.decks import Deck
from tuckbox.exchange.importers.pcio.measures import MM_PER_PIXEL, color_of, extent, pose_of
from tuckbox.exchange.importers.pcio.pieces import CHECKERS_STATES
from tuckbox.exchange.importers.pcio.routines import WidgetNames, steps_of
from tuckbox.exchange.importers.tabletop.records import JsonRecord, one_line
from tuckbox.exchange.importers.tabletop.scene import ImportedTable, text_size
from tuckbox.exchange.importers.tabletop.sets import BOARD, Made, Settings, given, size_of
from tuckbox.game.schema.kinds import MAX_SECONDS, MAX_SIDES
from tuckbox.game.schema.model import MAX_NUMBER
from tuckbox.geometry.pose import Pose, Size

_PIECE_SIZES = {"checkers": 74, "classic": 56, "pin": 36}


class Furniture:
    def __init__(
        self, scene: ImportedTable, art: RoomArt, decks: Mapping[str, Deck], names: WidgetNames, builder: Builder
    ) -> None:
        self._scene, self._art, self._decks, self._names, self._builder = scene, art, decks, names, builder
        self.makers: dict[str, Callable[[JsonRecord], None]] = {
            "board": self._board,
            "labelText": self._label,
            "counter": self._counter,
            "spinner": self._spinner,
            "dice": self._die,
            "timer": self._timer,
            "gamePiece": self._piece,
            "automationButton": self._automation,
        }
        """By the widget's type, in the order that they must be made: a button names the others."""

    def button(self, label: str, pose: Pose, size: Size, steps: list[Settings], ask: bool = False) -> None:
        sequence = self._builder.unused("sequences", label, "press")
        self._scene.sequences[sequence] = steps
        trigger = given({"event": "buttonPressed", "run": sequence, "ask": ask or None})
        settings = {"kind": "button", "label": label, "size": size_of(*size), "triggers": [trigger]}
        self._scene.lay([Made(self._scene.sets.new(label, settings))], pose, locked=True)

    def _automation(self, widget: JsonRecord) -> None:
        size = extent(widget, (80, 80))
        if steps := steps_of(widget, self._names, self._builder.report):
            self.button(one_line(widget.text("label")) or "Button", pose_of(widget, size), size, steps)
        else:
            self._builder.report.skip(widget.called, "None of the button's steps could be imported.")

    def _board(self, widget: JsonRecord) -> None:
        size, art = extent(widget, (400, 400)), self._art.file(widget.text("boardImage"), "board")
        settings = {"kind": "tile", "label": "Board", "size": size_of(*size), "art": art, "tags": [BOARD]}
        self._scene.lay([Made(self._scene.sets.alike("board", settings))], pose_of(widget, size), locked=True)

    def _label(self, widget: JsonRecord) -> None:
        if text := widget.text("labelContent"):
            letters = widget.number("textSize", 18, 1, 400) * MM_PER_PIXEL
            width, height = text_size(text, letters)
            room = extent(widget, (width / MM_PER_PIXEL, height / MM_PER_PIXEL))
            side = {"left": -1, "right": 1}.get(widget.text("textAlign"), 0)
            pose = pose_of(widget, room).to_table(Pose(side * (room[0] - width) / 2, 0))
            self._scene.write(text, pose, letters, "#ffffff")

    def _counter(self, widget: JsonRecord) -> None:
        least, most = sorted((widget.whole("counterMin", -MAX_NUMBER), widget.whole("counterMax", MAX_NUMBER)))
        numbers = {
            "start": min(max(widget.whole("counterValue"), least), most),
            "min": least if least > -MAX_NUMBER else None,
            "max": most if most < MAX_NUMBER else None,
            "step": step if (step := widget.whole("counterStep", 1, 1)) > 1 else None,
        }
        self._names.counters[widget.text("id")] = self._lay(widget, "counter", "Counter", (140, 50), numbers)

    def _timer(self, widget: JsonRecord) -> None:
        seconds = widget.whole("timerLength", 0, 0, MAX_SECONDS * 1000) // 1000
        self._lay(widget, "timer", "Timer", (140, 50), {"seconds": seconds})

    def _spinner(self, widget: JsonRecord) -> None:
        options = widget.entries("options")[:MAX_SIDES] or list(range(1, 7))
        faces = [one_line(str(option)) or "blank" for option in options]
        shown = one_line(widget.text("value"))
        settings = {"faces": faces if faces[1:] else faces * 2}
        name = self._lay(widget, "die", "Spinner", (110, 110), settings, shown if shown in faces else "", 0.6)
        self._names.dice[widget.text("id")] = name

    def _die(self, widget: JsonRecord) -> None:
        deck, faces = self._decks.get(widget.text("deck")), {}
        for number, key in enumerate(list(deck.types)[:MAX_SIDES] if deck else (), 1):
            assert deck
            name = deck.name_of(key) or str(number)
            faces[key] = {"name": name, **({"art": art} if (art := deck.face(key)) else {"text": name})}
        settings = {"faces": list(faces.values())} if len(faces) > 1 else {"sides": 6}
        shown = faces.get(widget.text("diceValue"), {}).get("name", "") if len(faces) > 1 else ""
        self._names.dice[widget.text("id")] = self._lay(widget, "die", "Die", (50, 50), settings, shown)

    def _piece(self, widget: JsonRecord) -> None:
        kind, color = one_line(widget.text("pieceType")), one_line(widget.text("color"))
        side, name = _PIECE_SIZES.get(kind, 60) * MM_PER_PIXEL, f"{color} {kind}".strip().capitalize() or "Piece"
        settings: Settings = {"kind": "token", "label": name, "size": size_of(side, side), "color": color_of(color)}
        if kind == "checkers":
            settings["states"] = CHECKERS_STATES
        else:
            settings |= {"shape": "pawn"} if kind in _PIECE_SIZES else {"text": kind.capitalize()}
        state = "crowned" if kind == "checkers" and widget.flag("kinged") else ""
        pose = pose_of(widget, extent(widget, (36, 44) if kind == "pin" else (90, 90)))
        self._scene.lay([Made(self._scene.sets.alike(name, settings), state=state)], pose)

    def _lay(
        self,
        widget: JsonRecord,
        kind: str,
        label: str,
        usual: Size,
        settings: Settings,
        state: str = "",
        share: float = 1,
    ) -> str:
        """As a component of its own, so that a step can name it. It fills this share of the widget."""
        size, label = extent(widget, usual), one_line(widget.text("label")) or label
        own = {"kind": kind, "label": label, "size": size_of(size[0] * share, size[1] * share)}
        component = self._scene.sets.new(label, own | settings)
        self._scene.lay([Made(component, state=state)], pose_of(widget, size)._replace(rotation=0))
        return component
