"""Writes the manual's reference of `game.yaml` and `cardSchema.json`, from their models."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from tuckbox.game.schema.json_schema import Schema

GUIDES = {
    "game.yaml": "[The game folder](game-folder.md)",
    "cardSchema.json": "[Card faces](card-faces.md)",
}
SHARED = "Shared keys"

_SHARED_FROM = 3
"""A key that this many sections have, with one meaning, is described once."""
_PLAIN = {"integer": "whole number", "number": "number", "boolean": "`true` or `false`", "string": "text"}
_HEAD = ["| Key | Takes | Default | Meaning |", "|---|---|---|---|"]


def title(model: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", model.removesuffix("Settings")).capitalize()


def link(heading: str) -> str:
    return f"[{heading.lower()}](#{heading.lower().replace(' ', '-')})"


def takes(schema: Schema) -> str:
    if "$ref" in schema:
        return link(title(schema["$ref"].rpartition("/")[2]))
    if "anyOf" in schema:
        ways = [way for way in schema["anyOf"] if way.get("type") != "null"]
        listed = [way["items"] for way in ways if "items" in way and way["items"] in ways]
        words = (
            f"one or a {takes(way)}" if way.get("items") in listed else takes(way) for way in ways if way not in listed
        )
        return " or ".join(dict.fromkeys(words))
    if "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema["enum"])
    if "minItems" in schema:
        return f"list of {schema['minItems']} numbers{bounds(schema['items'])}"
    if "items" in schema:
        return f"list, each {takes(schema['items'])}"
    if "properties" in schema:
        return "any of these keys"
    if isinstance(schema.get("additionalProperties"), dict):
        return f"by name: {takes(schema['additionalProperties'])}"
    kind = schema.get("type", "string")
    return (
        "colour"
        if schema.get("format") == "color"
        else _PLAIN[kind if isinstance(kind, str) else kind[0]] + bounds(schema)
    )


def bounds(schema: Schema) -> str:
    """Those far beyond any game would only clutter the table."""
    ends = [(word, schema.get(key)) for word, key in (("from", "minimum"), ("to", "maximum"))]
    said = " ".join(f"{word} {end:g}" for word, end in ends if end is not None and abs(end) <= 1000)
    return f" {'up ' * said.startswith('to')}{said}" if said else ""


def row(key: str, setting: Schema, is_required: bool) -> str:
    default = setting.get("default")
    shown = default if isinstance(default, str) else json.dumps(default)
    usual = "Required" if is_required else "" if default in (None, "", [], {}) else f"`{shown}`"
    short = next((way["x-shortFor"] for way in setting.get("anyOf", ()) if "x-shortFor" in way), None)
    meaning = setting["description"] + (f" A plain value stands for `{short}`." if short else "")
    return f"| `{key}` | {takes(setting)} | {usual} | {meaning} |"


def page(schema: Schema) -> Iterator[str]:
    file = schema["title"]
    models = {"The file": schema, **{title(name): model for name, model in schema["$defs"].items()}}
    rows = {
        heading: {key: row(key, each, key in model.get("required", ())) for key, each in model["properties"].items()}
        for heading, model in models.items()
    }
    uses = Counter((key, line) for own in rows.values() for key, line in own.items())
    # The most common comes last, so that of a key's meanings it is the one that stays.
    shared = {key: line for (key, line), count in reversed(uses.most_common()) if count >= _SHARED_FROM}
    yield f"# Every key of `{file}`\n"
    yield f"Written from the models by `make generate`. {GUIDES[file]} is the guide to them."
    for heading, own in rows.items():
        yield f"\n## {heading}"
        if lines := [line for key, line in own.items() if shared.get(key) != line]:
            yield "\n".join(["", *_HEAD, *lines])
        if common := [f"`{key}`" for key, line in own.items() if shared.get(key) == line]:
            yield f"\nOf the {link(SHARED)}: {', '.join(common)}."
    if shared:
        yield "\n".join([f"\n## {SHARED}\n", *_HEAD, *(shared[key] for key in sorted(shared))])
