"""Converts Tabletop Simulator dice and coins, and works out each one's upper face from its tilt."""

import math
import re

from tuckbox.exchange.importers.tabletop.records import one_line
from tuckbox.exchange.importers.tabletop.sets import Made, Sets, Settings
from tuckbox.exchange.importers.tts.objects import TtsObject, upward
from tuckbox.game.schema.kinds import MAX_SIDES

_CUSTOM_SIDES = (4, 6, 8, 10, 12, 20)
_MODEL_DIE = 2


def is_die(thing: TtsObject) -> bool:
    is_model_die = thing.record.record("CustomMesh").whole("TypeIndex") == _MODEL_DIE
    has_faces = len(thing.record.entries("RotationValues")) > 1 and not any(thing.images)
    return thing.kind.startswith("Die_") or thing.kind in ("Quarter", "Custom_Dice") or is_model_die or has_faces


def die(thing: TtsObject, sets: Sets) -> Made:
    tilts = {}
    faces = []
    for each in list(thing.record.records("RotationValues"))[:MAX_SIDES]:
        faces.append(one_line(each.text("Value")) or "blank")
        rotation = each.record("Rotation")
        tilts[upward(rotation.number("x"), rotation.number("z"))] = faces[-1]
    if len(faces) < 2:
        tilts = {}
        faces = ["Heads", "Tails"] if thing.kind == "Quarter" else _numbered(_sides(thing))
    is_numbered = sorted(faces) == sorted(_numbered(len(faces)))
    name = thing.name or ("Coin" if len(faces) == 2 else f"D{len(faces)}")
    color = "#c9ccd1" if thing.kind == "Quarter" else thing.color
    settings: Settings = {"kind": "die", "label": name, "color": color}
    settings |= {"sides": len(faces)} if is_numbered else {"faces": faces}
    up = upward(*thing.tilt)
    shown = tilts[min(tilts, key=lambda tilt: math.dist(tilt, up))] if tilts else ""
    return Made(sets.alike(name, settings), state=shown)


def _sides(thing: TtsObject) -> int:
    if named := re.match(r"Die_(4|6|8|10|12|20)", thing.kind):
        return int(named[1])
    return _CUSTOM_SIDES[thing.record.record("CustomImage").record("CustomDice").whole("Type", 1, 0, 5)]


def _numbered(sides: int) -> list[str]:
    return [str(number) for number in range(1, sides + 1)]
