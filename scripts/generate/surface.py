"""The names that programs and games are written against, a line each, so that a change to one shows in review."""

import inspect
from collections.abc import Callable, Iterator
from typing import Any

from typer.main import get_command

import tuckbox
from tuckbox.cli import app
from tuckbox.game.schema.json_schema import Schema, card_schema, game_schema


def of_a_function(name: str, function: Callable[..., object]) -> Iterator[str]:
    yield f"python {name}"
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            place = "keyword" if each.kind == each.KEYWORD_ONLY else f"argument {index}"
            yield f"python {name} {place} {each.name}{'' if each.default is each.empty else f'={each.default!r}'}"


def of_the_api() -> Iterator[str]:
    for name in tuckbox.__all__:
        thing = getattr(tuckbox, name)
        if not inspect.isclass(thing):
            yield from of_a_function(name, thing)
            continue
        yield f"python {name}"
        for member in {*vars(thing), *getattr(thing, "__annotations__", ())}:
            if not member.startswith("_"):
                found = getattr(thing, member, None)
                yield from (
                    of_a_function(f"{name}.{member}", found)
                    if inspect.isfunction(found)
                    else [f"python {name}.{member}"]
                )


def of_the_command_line() -> Iterator[str]:
    main: Any = get_command(app)
    for name, command in {"": main, **main.commands}.items():
        yield f"tuckbox {name}".strip()
        for flag in (flag for each in command.params for flag in (*each.opts, *each.secondary_opts) if flag[0] == "-"):
            yield " ".join(f"tuckbox {name} {flag}".split())


def of_a_file(file: str, schema: Schema) -> Iterator[str]:
    """The models' names are not public. They only say where a key belongs."""
    for model, settings in {"top": schema, **schema["$defs"]}.items():
        for key, setting in settings["properties"].items():
            yield f"{file} {model} {key}"
            yield from (f"{file} {model} {key} may be={word}" for word in choices_in(setting))
            if setting.get("default", "") not in ("", [], {}):
                yield f"{file} {model} {key} default={setting['default']}"


def choices_in(setting: object) -> Iterator[str]:
    if isinstance(setting, dict):
        yield from setting.get("enum", ())
        for inner in (*setting.get("anyOf", ()), setting.get("items"), setting.get("additionalProperties")):
            yield from choices_in(inner)


def generate() -> str:
    files = (*of_a_file("game.yaml", game_schema()), *of_a_file("cardSchema.json", card_schema()))
    return "".join(f"{name}\n" for name in sorted({*of_the_api(), *of_the_command_line(), *files}))
