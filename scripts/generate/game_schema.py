"""Writes the inspector's copy of the JSON Schema of `game.yaml`, and what each kind of piece is like by default."""

import json

from pydantic import TypeAdapter

from tuckbox.game.content.definition import ANNOTATION
from tuckbox.game.content.piece_sets import piece_set
from tuckbox.game.content.stock import stock_sets
from tuckbox.game.schema.components import CARD_SIZES
from tuckbox.game.schema.json_schema import Schema, game_schema
from tuckbox.game.schema.kinds import Component
from tuckbox.studio.revising.kinds import FIRST_CARD

HEADER = """// Written by `make generate` from the Python models. Do not edit.

import type { Piece } from "./pieces";
import type { Schema } from "./schema";
"""


def spelled(schema: Schema, indent: str = "") -> str:
    """A line for each setting, so that a change to one is a change to one line."""
    if "description" in schema:
        return json.dumps(schema)
    inner = indent + "  "
    lines = (
        f"{inner}{json.dumps(key)}: {spelled(value, inner) if isinstance(value, dict) else json.dumps(value)},\n"
        for key, value in schema.items()
    )
    return f"{{\n{''.join(lines)}{indent}}}"


def usual_pieces(schema: Schema) -> Schema:
    """By kind, and by kind and shape."""
    pieces = {}
    for model in (each["properties"] for name, each in schema["$defs"].items() if name.endswith("Component")):
        plain = {"kind": model["kind"]["enum"][0]}
        for settings in [plain, *(plain | {"shape": shape} for shape in model.get("shape", {}).get("enum", ()))]:
            piece = piece_set("piece", TypeAdapter(Component).validate_python(settings), lambda *_: None)
            pieces[" ".join(settings.values())] = piece.model_dump(include={"form", "size", "color"})
    return pieces


def generate() -> str:
    schema = game_schema()
    stock = {name: pieces.kind for name, pieces in stock_sets().items() if name != ANNOTATION}
    constants = {
        "GAME_SCHEMA: Schema": spelled(schema),
        "USUAL_PIECES: Readonly<Record<string, Piece>>": json.dumps(usual_pieces(schema)),
        "CARD_SIZES: Readonly<Record<string, readonly [number, number]>>": json.dumps(CARD_SIZES),
        "STOCK_KINDS: Readonly<Record<string, string>>": json.dumps(stock),
        "FIRST_CARD": json.dumps(FIRST_CARD),
    }
    return "\n".join([HEADER, *(f"export const {name} = {value};\n" for name, value in constants.items())])
