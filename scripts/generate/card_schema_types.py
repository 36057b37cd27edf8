"""Writes the Studio's types for `cardSchema.json`, and the defaults of its settings, from the Python models."""

import json
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from scripts.generate.wire_types import interface
from tuckbox.game.schema.card_schema import CardSchema

HEADER = "// Written by `make generate` from the Python models. Do not edit.\n"
PRIMITIVES: dict[object, str] = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


def type_of(hint: object, models: dict[type[BaseModel], str]) -> str:
    """`models` gathers the declaration of each model that is met."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return type_of(arguments[0], models)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    inner = [type_of(argument, models) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin is tuple:
        return f"ReadonlyArray<{inner[0]}>" if ... in arguments else f"readonly [{', '.join(inner)}]"
    if origin is dict:
        return f"Readonly<Record<{', '.join(inner)}>>"
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        fields = hint.model_fields.values()
        lines = [f"{f.alias}{'' if f.is_required() else '?'}: {type_of(f.annotation, models)}" for f in fields]
        models[hint] = interface(hint.__name__, lines)
        return hint.__name__
    return PRIMITIVES[hint]


def defaults_of(model: type[BaseModel]) -> str:
    optional = (field for field in model.model_fields.values() if not field.is_required())
    return json.dumps({field.alias: to_jsonable_python(field.default) for field in optional})


def generate() -> str:
    models: dict[type[BaseModel], str] = {}
    type_of(CardSchema, models)
    defaults = "".join(f"  {model.__name__}: {defaults_of(model)},\n" for model in models)
    constant = (
        f"/** What a setting is when the file leaves it out. */\nexport const DEFAULTS = {{\n{defaults}}} as const;\n"
    )
    return "\n".join([HEADER, *models.values(), constant])
