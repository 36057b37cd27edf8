"""What programs and games are written against. A line may be added to `surface.txt`, and never changed or taken out."""

import inspect
from pathlib import Path

from typer.main import get_command

import tuckbox
from tuckbox.cli import app
from tuckbox.game.jsonschema import card_schema, game_schema

PINNED = Path(__file__).parent / "surface.txt"
MANUAL = "".join(page.read_text(encoding="utf-8") for page in (Path(__file__).parents[1] / "docs").glob("*.md"))


def of_a_function(name, function):
    yield f"python {name}"
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            place = "keyword" if each.kind == each.KEYWORD_ONLY else f"argument {index}"
            yield f"python {name} {place} {each.name}{'' if each.default is each.empty else f'={each.default!r}'}"


def of_the_api():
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


def of_the_command_line():
    main = get_command(app)
    for name, command in {"": main, **main.commands}.items():
        yield f"tuckbox {name}".strip()
        for flag in (flag for each in command.params for flag in (*each.opts, *each.secondary_opts) if flag[0] == "-"):
            yield " ".join(f"tuckbox {name} {flag}".split())


def of_a_file(file, schema):
    """The models' names are not public. They only say where a key belongs."""
    for model, settings in {"top": schema, **schema["$defs"]}.items():
        for key, setting in settings["properties"].items():
            yield f"{file} {model} {key}"
            yield from (f"{file} {model} {key} may be={word}" for word in choices_in(setting))
            if setting.get("default", "") not in ("", [], {}):
                yield f"{file} {model} {key} default={setting['default']}"


def choices_in(setting):
    if isinstance(setting, dict):
        yield from setting.get("enum", ())
        for inner in (*setting.get("anyOf", ()), setting.get("items"), setting.get("additionalProperties")):
            yield from choices_in(inner)


def surface():
    files = (*of_a_file("game.yaml", game_schema()), *of_a_file("cardSchema.json", card_schema()))
    return {*of_the_api(), *of_the_command_line(), *files}


def test_nothing_public_has_gone_or_come_unnoticed():
    pinned, now = set(PINNED.read_text(encoding="utf-8").splitlines()), surface()
    assert sorted(pinned - now) == [], "These are promised for ever."
    assert sorted(now - pinned) == [], "If these are meant, run: python -m tests.test_public_surface"


def test_the_manual_names_all_that_is_public():
    names = {line.split()[-1].partition("=")[0].rpartition(".")[2] for line in surface() if "=" not in line}
    assert sorted(name for name in names if name not in MANUAL) == []


if __name__ == "__main__":
    names = {*PINNED.read_text(encoding="utf-8").splitlines(), *surface()}
    PINNED.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8", newline="\n")
