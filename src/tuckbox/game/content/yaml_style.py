"""Formats new YAML values as a person would write them: on one line while that stays easy to read."""

import json
import re

from tuckbox.game.content.definition import field_text

WIDTH = 120

_PLAIN = re.compile(r"[^\W\d_][\w ./'!()+-]*(?<! )")
# Other programs read the last six as truth values.
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")
_ONE_TO_A_LINE = ("components", "spaces", "variants", "setup", "sequences", "annotations")


def scalar(value: object) -> str:
    if isinstance(value, str):
        if _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT:
            return value
        return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
    return field_text(value) if isinstance(value, float) else json.dumps(value)


def inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{scalar(key)}: {inline(each)}' for key, each in value.items())}}}"
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else scalar(value)


def pair(key: str, value: object, column: int) -> str:
    """An entry of a block, from its key on."""
    return f"{scalar(key)}:{after_colon(key, value, column)}"


def after_colon(key: str, value: object, column: int) -> str:
    if not _needs_lines(key, value, WIDTH - column - len(scalar(key)) - 2):
        return f" {inline(value)}"
    return f"\n{' ' * (column + 2)}{block(value, column + 2)}"


def item(value: object, column: int) -> str:
    """An entry of a block, from its dash on. A step, which has one key, goes without braces."""
    is_step = isinstance(value, dict) and len(value) == 1
    has_lines = is_step or (isinstance(value, dict) and _needs_lines("", value, WIDTH - column - 2))
    return f"- {block(value, column + 2) if has_lines else inline(value)}"


def block(value: object, column: int) -> str:
    """Its first line is not indented."""
    assert isinstance(value, dict | list)
    if isinstance(value, dict):
        lines = [pair(key, each, column) for key, each in value.items()]
    else:
        lines = [item(each, column) for each in value]
    return f"\n{' ' * column}".join(lines)


def _needs_lines(key: str, value: object, room: int) -> bool:
    if not isinstance(value, dict | list) or not value:
        return False
    inner = list(value.values() if isinstance(value, dict) else value)
    lists_things = all(isinstance(each, dict | list) for each in inner) and key in _ONE_TO_A_LINE
    lists_steps = isinstance(value, list) and all(_is_step(each) for each in inner)
    holds_spaces = isinstance(value, dict) and bool(value.get("spaces"))
    return lists_things or lists_steps or holds_spaces or len(inline(value)) > room


def _is_step(value: object) -> bool:
    return isinstance(value, dict) and len(value) == 1 and isinstance(next(iter(value.values())), dict)
