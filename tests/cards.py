"""Tiny games whose cards have counters, live values and attachment rules."""

import json
import tempfile
from pathlib import Path

import tuckbox
from tests.tables import write_game

CREW = """
crew:
  kind: card
  size: [60, 80]
  cards:
    - {key: K, name: Knight, type: Unit, power: 4, mood: calm}
    - {key: W, name: Witch, type: Unit, power: X, mood: sly}
    - {key: S, name: Sword, type: Gear, count: 6}
    - {key: R, name: Rain, type: Spell, power: 1}
"""
GEAR = [{"field": "type", "op": "equals", "value": "Gear"}]
UNIT = [{"field": "type", "op": "equals", "value": "Unit"}]


def live(field, how="delta", **rules):
    return {"rect": [0.1, 0.1, 0.5, 0.2], "bind": {"field": field, "live": how}, **rules}


def schema_with(*regions, **sections):
    """The regions are those of a template for units."""
    fields = [{"key": "power", "type": "number"}]
    return {"format": 1, "fields": fields, "layouts": [{"types": ["Unit"], "regions": list(regions)}], **sections}


def put(key, where, more="faceUp: true"):
    place = f"in: {where}" if isinstance(where, str) else f"at: {list(where)}"
    return f"- place: {{component: crew, card: {key}, count: 1, {place}, {more}}}\n"


def write(folder, schema, setup="", spaces="", components="", **more):
    write_game(folder, spaces, setup, components=CREW + components, **more)
    (folder / "data").mkdir(exist_ok=True)
    (folder / "data" / "cardSchema.json").write_text(json.dumps(schema, indent=1))
    return folder


def start(*parts, seed=1, **named_parts):
    with tempfile.TemporaryDirectory() as folder:
        return tuckbox.load(write(Path(folder), *parts, **named_parts)).start(players=3, seed=seed)
