"""Gathers the credits that a game's pictures carry, which their licences ask every copy to repeat."""

from pathlib import Path

from tuckbox.game.content.definition import Definition

CREDITS_FILE = "CREDITS.txt"


def credits_of(definition: Definition) -> list[str]:
    return sorted({art.credit for art in definition.art.values() if art.credit})


def write_credits(definition: Definition, folder: Path) -> None:
    if credits := credits_of(definition):
        (folder / CREDITS_FILE).write_text("".join(f"{line}\n" for line in credits), encoding="utf-8")
