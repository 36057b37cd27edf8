"""Writes the browser's wire types and decoders, and the traits of each kind of piece, from the Python models."""

import dataclasses
import json

from msgspec import NODEFAULT
from msgspec import inspect as model

from tuckbox.game.schema import steps
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_SEATS, MAX_STROKE, MAX_WRITING
from tuckbox.game.schema.traits import Traits
from tuckbox.protocol import messages, requests, views
from tuckbox.table.model import commands

CONSTANTS = {
    "PROTOCOL": requests.PROTOCOL,
    "ECHO": requests.ECHO,
    "MAX_NAME": requests.MAX_NAME,
    "MAX_CHAT": requests.MAX_CHAT,
    "MAX_LEAFED": requests.MAX_LEAFED,
    "MAX_LIST": requests.MAX_LIST,
    "MAX_SELECTION": commands.MAX_SELECTION,
    "MAX_WRITING": MAX_WRITING,
    "MAX_SEATS": MAX_SEATS,
    "MAX_QUESTION": steps.MAX_QUESTION,
    "MAX_OPTION": steps.MAX_OPTION,
    "MAX_OPTIONS": steps.MAX_OPTIONS,
    "MAX_STROKE": MAX_STROKE,
    "LOG_LENGTH": views.LOG_LENGTH,
    "LINES_SPARED": views.LINES_SPARED,
    "NO_COMPONENT": views.NO_COMPONENT,
}
UNIONS = {"Message": messages.Message, "Command": requests.AnyCommand, "Request": requests.AnyRequest}

NOTICE = "// Written by `make generate` from the Python models. Do not edit.\n"
HEADER = """\
import { BitSet } from "./bitSet";

/** A value as MessagePack delivers it. The server is trusted to send what its models say. */
type Raw = any;

function unknownTag(tag: Raw): never {
  throw new Error(`The server sent something of unknown type ${tag}.`);
}
"""

PRIMITIVES: dict[type[model.Type], str] = {
    model.IntType: "number",
    model.FloatType: "number",
    model.StrType: "string",
    model.BoolType: "boolean",
    model.NoneType: "null",
    model.BytesType: "BitSet",
}


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first[0].lower() + first[1:] + "".join(word.title() for word in rest)


class Declarations:
    """TypeScript for every struct met so far. Positional structs become objects, told apart by `type`."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}

    def type_of(self, node: model.Type) -> str:
        match node:
            case model.Metadata():
                return self.type_of(node.type)
            case model.LiteralType():
                return " | ".join(json.dumps(value) for value in node.values)
            case model.UnionType():
                return " | ".join(dict.fromkeys(self.type_of(member) for member in node.types))
            case model.VarTupleType():
                return f"ReadonlyArray<{self.type_of(node.item_type)}>"
            case model.TupleType():
                return f"readonly [{', '.join(self.type_of(item) for item in node.item_types)}]"
            case model.StructType():
                name = node.cls.__name__
                if name not in self.by_name:
                    self.by_name[name] = self._received(node) if node.array_like else self._sent(node)
                return name
        return PRIMITIVES[type(node)]

    def _sent(self, struct: model.StructType) -> str:
        fields = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag_field else []
        fields += [f"{f.encode_name}{'' if f.required else '?'}: {self.type_of(f.type)}" for f in struct.fields]
        return interface(struct.cls.__name__, fields)

    def _received(self, struct: model.StructType) -> str:
        name = struct.cls.__name__
        fields = [f"type: {json.dumps(camel(name))}"] if struct.tag_field else []
        values = list(fields)
        for index, field in enumerate(struct.fields, start=len(fields)):
            fields.append(f"{camel(field.name)}: {self.type_of(field.type)}")
            # Trailing fields that have their default may be left off the wire.
            absent = field.default is not NODEFAULT
            raw = f"(raw[{index}] ?? {json.dumps(field.default)})" if absent else f"raw[{index}]"
            values.append(f"{camel(field.name)}: {decoded(field.type, raw)}")
        body = "".join(f"    {value},\n" for value in values)
        decoder = (
            f"function decode{name}({'' if 'raw' in body else '_'}raw: Raw): {name} {{\n  return {{\n{body}  }};\n}}\n"
        )
        return f"{interface(name, fields)}\n{decoder}"


def interface(name: str, fields: list[str]) -> str:
    body = "".join(f"  readonly {field};\n" for field in fields)
    return f"export interface {name} {{\n{body}}}\n"


def decoded(node: model.Type, raw: str) -> str:
    """An expression that turns the raw value into the declared one: `raw` itself if there is nothing to do."""
    match node:
        case model.Metadata(extra={"scale": scale}):
            return f"{raw} / {scale}"
        case model.Metadata():
            return decoded(node.type, raw)
        case model.StructType():
            return f"decode{node.cls.__name__}({raw})"
        case model.BytesType():
            return f"new BitSet({raw})"
        case model.VarTupleType():
            item = decoded(node.item_type, "item")
            return raw if item == "item" else f"{raw}.map((item: Raw) => {item})"
        case model.TupleType():
            parts = [f"{raw}[{index}]" for index in range(len(node.item_types))]
            items = [decoded(item, part) for item, part in zip(node.item_types, parts, strict=True)]
            return raw if items == parts else f"[{', '.join(items)}]"
        case model.UnionType():
            return decoded_union(node, raw)
    return raw


def decoded_union(union: model.UnionType, raw: str) -> str:
    members = [member for member in union.types if not isinstance(member, model.NoneType)]
    if all(decoded(member, raw) == raw for member in members):
        return raw
    if len(members) == 1:
        present = decoded(members[0], raw)
    else:
        structs = [member for member in members if isinstance(member, model.StructType)]
        if structs != members:
            raise TypeError(f"The members of {union} cannot be told apart on the wire.")
        choices = "".join(f"{raw}[0] === {json.dumps(struct.tag)} ? {decoded(struct, raw)} : " for struct in structs)
        present = f"{choices}unknownTag({raw}[0])"
    return f"{raw} === null ? null : {present}" if union.includes_none else present


def kinds() -> str:
    """The traits of each kind of piece. Its look comes as a face, with each component."""
    names = [field.name for field in dataclasses.fields(Traits) if field.name != "look"]
    types = [f"{camel(name)}: {'Kind | null' if name == 'piles_with' else 'boolean'}" for name in names]
    values = {kind: {camel(name): getattr(traits, name) for name in names} for kind, traits in KINDS.items()}
    rows = "".join(f"  {kind}: {json.dumps(traits)},\n" for kind, traits in values.items())
    union = f"export type Kind = {' | '.join(map(json.dumps, KINDS))};\n"
    table = f"export const KINDS: Readonly<Record<Kind, Traits>> = {{\n{rows}}};\n"
    return "\n".join([NOTICE, union, interface("Traits", types), table])


def generate() -> str:
    declarations = Declarations()
    unions = [f"export type {name} = {declarations.type_of(model.type_info(it))};\n" for name, it in UNIONS.items()]
    constants = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in CONSTANTS.items())
    message = decoded(model.type_info(messages.Message), "raw")
    entry = f"export function decodeMessage(raw: Raw): Message {{\n  return {message};\n}}\n"
    untouched = "export const NO_DETAILS = decodeDetailsView([]);\n"
    return "\n".join([NOTICE, HEADER, constants, *declarations.by_name.values(), *unions, entry, untouched])
