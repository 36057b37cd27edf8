"""Generates the JSON Schemas of `game.yaml` and `cardSchema.json` from their models.

pydantic's own would describe values as they are once read. These describe them as they may be written. Where there are
several ways, the full one is the first of an `anyOf`. A setting's description is the docstring under its field.
"""

import ast
import inspect
import sys
from collections.abc import Iterable
from functools import cache
from itertools import chain, pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BeforeValidator
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.model import Model, Shorthand, colour_or_seat, hex_colour, one_or_more
from tuckbox.game.schema.regions import colour_or_cell
from tuckbox.game.schema.space_settings import Accepts, SpaceSettings

Schema = dict[str, Any]

# `name: 1984` is read as text, and a section with nothing under it as empty.
_TEXT = ["string", "number", "boolean"]
_LIST = ["array", "null"]
_KEYS = ["object", "null"]
_PLAIN: dict[object, Schema] = {
    str: {"type": _TEXT},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    object: {},
}


def game_schema() -> Schema:
    schema = _whole(GameFile, "game.yaml")
    models = schema["$defs"]
    for entries in models[Accepts.__name__]["properties"].values():
        entries["items"] = _either(entries["items"], _PLAIN[NoneType])
    # The models leave a variant's values unchecked until they are written over the space's own.
    space = models[SpaceSettings.__name__]["properties"]
    overrides = {
        key: _either({"$ref": f"#/$defs/{SpaceSettings.__name__}/properties/{key}"}, _PLAIN[NoneType])
        | {"description": setting["description"]}
        for key, setting in space.items()
        if key != "variants"
    }
    space["variants"]["additionalProperties"] = {"type": _KEYS, "properties": overrides, "additionalProperties": False}
    return schema


def card_schema() -> Schema:
    return _whole(CardSchema, "cardSchema.json")


def _whole(model: type[Model], title: str) -> Schema:
    models: dict[str, Schema] = {}
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return head | _of_model(model, models) | {"$defs": models}


def _of_model(model: type[Model], models: dict[str, Schema]) -> Schema:
    """`models` gathers each model that is met, by name."""
    properties, required = {}, []
    for name, field in model.model_fields.items():
        key = field.alias or name
        properties[key] = _annotated(field.annotation, field.metadata, models) | _description(model, name)
        if field.is_required():
            required.append(key)
        elif field.default is not None:
            properties[key]["default"] = {} if isinstance(field.default, Model) else to_jsonable_python(field.default)
    others = {"type": [*_TEXT, "null"]} if model.model_config.get("extra") == "allow" else False
    shape = {"type": "object", "required": required} if required else {"type": _KEYS}
    return shape | {"properties": properties, "additionalProperties": others}


def _of_type(hint: object, models: dict[str, Schema]) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1:], models)
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (Union, UnionType):
        return _either(*(_of_type(argument, models) for argument in arguments))
    if origin is tuple and ... in arguments:
        return {"type": _LIST, "items": _of_type(arguments[0], models)}
    if origin is tuple:
        parts = [_of_type(argument, models) for argument in arguments]
        return {"type": "array", "items": parts[0], "minItems": len(parts), "maxItems": len(parts)}
    if origin is dict:
        return {"type": _KEYS, "additionalProperties": _of_type(arguments[1], models)}
    if isinstance(hint, type) and issubclass(hint, Model):
        if hint.__name__ not in models:
            models[hint.__name__] = {}  # A space holds spaces.
            models[hint.__name__] = _of_model(hint, models)
        return {"$ref": f"#/$defs/{hint.__name__}"}
    return dict(_PLAIN[hint])


def _annotated(hint: object, notes: Iterable[object], models: dict[str, Schema]) -> Schema:
    schema, shorthands = _of_type(hint, models), []
    for note in chain.from_iterable(each.metadata if isinstance(each, FieldInfo) else [each] for each in notes):
        if isinstance(note, Shorthand):
            shorthands.append(_of_type(note.written, models) | ({"x-shortFor": note.key} if note.key else {}))
        elif isinstance(note, BeforeValidator) and note.func is one_or_more:
            shorthands.append(schema["items"])
        elif isinstance(note, AfterValidator) and note.func in (hex_colour, colour_or_seat):
            schema |= {"type": "string", "format": "color"}
        elif isinstance(note, AfterValidator) and note.func is colour_or_cell:
            schema |= {"type": "string"}
        else:
            schema |= _bounds(note, schema)
    return _either(schema, *shorthands)


def _bounds(note: object, schema: Schema) -> Schema:
    longest = "maxItems" if "items" in schema else "maxLength" if schema.get("type") == _TEXT else "maxProperties"
    words = {"ge": "minimum", "le": "maximum", "max_length": longest, "pattern": "pattern"}
    bounds = {word: getattr(note, name) for name, word in words.items() if hasattr(note, name)}
    return bounds | ({"type": "string"} if "pattern" in bounds else {})


def _either(*choices: Schema) -> Schema:
    flat = [each for choice in choices for each in (choice["anyOf"] if list(choice) == ["anyOf"] else [choice])]
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def _description(model: type[Model], name: str) -> Schema:
    found = (
        _docstrings(each.__module__).get((each.__name__, name)) for each in model.__mro__ if issubclass(each, Model)
    )
    text = next(filter(None, found), None)
    return {"description": text} if text else {}


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By class and field. pydantic can read them too, but would do so at every start."""
    found = {}
    for model in ast.parse(inspect.getsource(sys.modules[module])).body:
        for pair in pairwise(model.body) if isinstance(model, ast.ClassDef) else ():
            match model, *pair:
                case ast.ClassDef(name), ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                    found[name, field] = " ".join(text.split())
    return found
