"""Exports a saved object for Tabletop Simulator, with its sheets of cards."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from tuckbox.exchange.common.progress import Progress
from tuckbox.exchange.exporters.pictures import Wanted, rendered
from tuckbox.exchange.exporters.printables import Printable, Side, back_of_a_set
from tuckbox.faces.cards.columns import columns_of
from tuckbox.game.content.definition import LoadedGame, PieceSet, cell_text
from tuckbox.game.text.paths import slug

Object = dict[str, Any]

MM_PER_UNIT = 29
"""So that a card at scale 1 is poker size."""
_CARD_HEIGHT = 88.9
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_SHEET_PIXELS = 4096
_MOST_DPI = 300
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "ellipse": 2}
_IN_A_ROW = 8


class SavedObject:
    def __init__(
        self, game: LoadedGame, folder: Path, address: str, notes: dict[str, None], progress: Progress
    ) -> None:
        """`address` is where the folder's pictures will be found, with a slash at its end."""
        self._game, self._folder, self._address = game, folder, address
        self._notes, self._progress = notes, progress
        self._sheets = self._pictures = self._done = self._total = 0

    def write(self, things: Sequence[Printable]) -> int:
        """Returns how many pictures there are."""
        self._total, objects = len(things), list[tuple[Object, float]]()
        for _, same in groupby(things, lambda thing: (thing.component, thing.kind)):
            group = list(same)
            if group[0].kind == "card":
                objects.append((self._deck(group), max(group[0].front.size)))
            else:
                objects += ((self._tile(thing), max(thing.front.size)) for thing in group)
        x = z = deepest = 0.0
        for index, (each, size) in enumerate(objects):
            if index and not index % _IN_A_ROW:
                x, z, deepest = 0, z - deepest, 0
            room = size / MM_PER_UNIT + 0.5
            each["Transform"] |= {"posX": round(x + room / 2, 3), "posZ": round(z - room / 2, 3)}
            x, deepest = x + room, max(deepest, room)
        title = self._game.definition.file.name
        saved = {"SaveName": title, "ObjectStates": [each for each, _ in objects]}
        (self._folder / f"{slug(title, 'game')}.json").write_bytes(json.dumps(saved, indent=2).encode())
        return self._pictures

    def _deck(self, things: Sequence[Printable]) -> Object:
        pieces = self._game.definition.sets[things[0].component]
        cards: list[Object] = []
        sheets: dict[str, Object] = {}
        # There, the back of a deck's top card is in plain sight. So a card's own back becomes its second state.
        shared = back_of_a_set(self._game.definition, pieces)
        seconds = {id(thing): _other_face(thing, shared) for thing in things if _is_double(thing, pieces)}
        faces = [replace(thing, back=shared) if seconds else thing for thing in things]
        self._total += len(seconds)
        written = self._cards([*faces, *seconds.values()], pieces)
        states = dict(zip(seconds, written[len(things) :], strict=True))
        for thing, card in zip(things, written, strict=False):
            sheets |= card["CustomDeck"]
            cards += [card | {"States": {"2": states[id(thing)]}} if id(thing) in states else card] * thing.count
        if all(card["SidewaysCard"] for card in cards):
            cards = [each | {"Transform": each["Transform"] | {"rotY": 270}} for each in cards]
        if len(cards) == 1:
            return cards[0]
        # Here a set's first row is the bottom of its deck, and there the first card is the top.
        cards.reverse()
        return {
            "Name": "Deck", "Transform": dict(cards[0]["Transform"]), "Nickname": pieces.label,
            "DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards,
        }  # fmt: skip

    def _cards(self, things: Sequence[Printable], pieces: PieceSet) -> list[Object]:
        """One for each thing, in their order."""
        body = columns_of(self._game.definition, pieces).body
        cards: list[Object] = []
        # The cells of a sheet have one shape, and a card that lies the other way is turned to fit it.
        for size, alike in groupby(things, lambda thing: (min(thing.front.size), max(thing.front.size))):
            same = list(alike)
            for start in range(0, len(same), _MOST_COLUMNS * _MOST_ROWS - 1):
                batch = same[start : start + _MOST_COLUMNS * _MOST_ROWS - 1]
                self._sheets += 1
                sheet = {str(self._sheets): self._sheet(batch, size)}
                for slot, thing in enumerate(batch):
                    lines = (cell_text(thing.row, column.key) for column in body if thing.row)
                    card = {
                        "Name": "Card", "Transform": _transform(size[1] / _CARD_HEIGHT, face_down=True),
                        "Nickname": thing.name, "Description": "\n".join(filter(None, lines)),
                        "CardID": 100 * self._sheets + slot, "CustomDeck": sheet,
                        "SidewaysCard": thing.front.size[0] > thing.front.size[1],
                    }  # fmt: skip
                    cards.append(card)
        return cards

    def _sheet(self, things: Sequence[Printable], size: tuple[float, float]) -> Object:
        columns = min(max(math.ceil(math.sqrt((len(things) + 1) * size[1] / size[0])), 2), _MOST_COLUMNS)
        rows = max(math.ceil((len(things) + 1) / columns), 2)
        per_mm = min(_SHEET_PIXELS / (columns * size[0]), _SHEET_PIXELS / (rows * size[1]), _MOST_DPI / 25.4)
        cell, name = (int(size[0] * per_mm), int(size[1] * per_mm)), slug(things[0].component, "cards")
        backs = [thing.back or thing.front for thing in things]
        is_unique = any(back is not backs[0] for back in backs)
        faces, own_backs = dict(enumerate(thing.front for thing in things)), dict(enumerate(backs))
        # Others see a card in a hand as its back, or else as the last cell. A back of its own would name it.
        pieces, last = self._game.definition.sets[things[0].component], columns * rows - 1
        if has_own_backs := pieces.back_art_in_stacks and any(thing.row and thing.row.back for thing in things):
            faces[last] = own_backs[last] = back_of_a_set(self._game.definition, pieces)
        fronts = self._grid(name, faces, size, cell, (columns, rows))
        back = self._grid(
            f"{name}-back",
            own_backs if is_unique else {0: backs[0]},
            size,
            cell,
            (columns, rows) if is_unique else (1, 1),
        )
        self._advance(len(things))
        return {
            "FaceURL": fronts, "BackURL": back, "NumWidth": columns, "NumHeight": rows,
            "BackIsHidden": not has_own_backs, "UniqueBack": is_unique, "Type": 0,
        }  # fmt: skip

    def _grid(
        self,
        name: str,
        sides: Mapping[int, Side],
        size: tuple[float, float],
        cell: tuple[int, int],
        grid: tuple[int, int],
    ) -> str:
        """`sides` are by their cells' numbers."""
        sheet = Image.new("RGB", (cell[0] * grid[0], cell[1] * grid[1]), "white")
        wanted = [
            Wanted(side, cell[::-1], size[::-1]) if side.size[0] > side.size[1] else Wanted(side, cell, size)
            for side in sides.values()
        ]
        for slot, image in zip(sides, rendered(self._game, wanted, self._notes), strict=True):
            upright = image if image.size == cell else image.rotate(90, expand=True)
            sheet.paste(upright, (slot % grid[0] * cell[0], slot // grid[0] * cell[1]), upright)
        return self._keep(name, sheet, ".jpg")

    def _tile(self, thing: Printable) -> Object:
        size, name = thing.front.size, slug(thing.name, "tile")
        per_mm = min(_SHEET_PIXELS / max(size), _MOST_DPI / 25.4)
        pixels = (max(int(size[0] * per_mm), 1), max(int(size[1] * per_mm), 1))
        wanted = [Wanted(side, pixels, size) for side in (thing.front, thing.back) if side]
        front, *back = (self._keep(name, image, ".png") for image in rendered(self._game, wanted, self._notes))
        self._advance(1)
        tile = {"Type": _TILE_TYPES[thing.front.shape], "Thickness": 0.1, "Stackable": True, "Stretch": True}
        return {
            "Name": "Custom_Tile_Stack" if thing.count > 1 else "Custom_Tile",
            "Transform": _transform(size[1] / MM_PER_UNIT / 2, face_down=False),
            "Nickname": thing.name,
            "CustomImage": {"ImageURL": front, "ImageSecondaryURL": "".join(back), "CustomTile": tile},
            **({"Number": thing.count} if thing.count > 1 else {}),
        }

    def _keep(self, name: str, image: Image.Image, suffix: str) -> str:
        self._pictures += 1
        file = f"{self._pictures}-{name}{suffix}"
        image.save(self._folder / file, quality=92, compress_level=3)
        # Its own saves have a local path as it is, with spaces.
        return self._address + (file if self._address.startswith("file:") else quote(file))

    def _advance(self, things: int) -> None:
        self._done += things
        self._progress("Drawing sheets", self._done, self._total)


def _is_double(thing: Printable, pieces: PieceSet) -> bool:
    return bool(thing.row and thing.row.back) and not pieces.back_art_in_stacks


def _other_face(thing: Printable, back: Side) -> Printable:
    return replace(thing, front=thing.back or back, back=back, row=None)


def _transform(scale: float, face_down: bool) -> Object:
    turned = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {
        "posX": 0,
        "posY": 1,
        "posZ": 0,
        **turned,
        "scaleX": round(scale, 4),
        "scaleY": 1,
        "scaleZ": round(scale, 4),
    }
