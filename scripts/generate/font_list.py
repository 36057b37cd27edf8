"""Writes the list of bundled typefaces for the browser."""

import json

from tuckbox.faces.text.families import CHOICES, FAMILIES


def generate() -> str:
    choices = [{"name": each.name, "label": each.label} for each in CHOICES]
    families = [
        {"name": each.name, "files": [file.name for file in each.files], "characters": each.characters}
        for each in FAMILIES
    ]
    lines = [
        "// Written by `make generate` from the Python models. Do not edit.",
        "",
        "/** What a region's `font` can name, beside a path. `fontFamilyOf` shows one in its own typeface. */",
        "export const FONT_CHOICES = [",
        *(f"  {json.dumps(each)}," for each in choices),
        "] as const;",
        "",
        "/** A font's number is four times its family's place here, plus 1 for bold and 2 for italic. */",
        "export const FAMILIES: readonly { name: string; files: readonly string[]; characters: string }[] = [",
        *(f"  {json.dumps(each)}," for each in families),
        "];",
    ]
    return "\n".join(lines) + "\n"
