"""Reads another program's JSON. A damaged value is reported and skipped, and the rest is still read."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.game.schema.model import MAX_WRITING
from tuckbox.game.text.characters import storable_json
from tuckbox.game.text.syntax import json_advice

MAX_BYTES = 100_000_000
MAX_NESTING = 40

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_DAMAGED = "The value is damaged, so the usual one was used."

WIDGETS = "widgets.json"
"""The file in a room that lists all that is on its table."""


def is_bson(head: bytes, size: int) -> bool:
    """BSON starts with its own length. One that was cut short still has the first key of a save."""
    return int.from_bytes(head[:4], "little") == size or head[4:14] == b"\x02SaveName\0"


class Unfit(Exception):
    """Nothing can be made of the file. The text is a sentence about it."""


def require_small(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise Unfit(f"{what} is {size / 1e6:,.0f} MB, and the limit is {MAX_BYTES // 1_000_000} MB.")


def parsed(content: bytes, what: str) -> Any:
    try:
        return storable_json(content.decode(json.detect_encoding(content), "surrogatepass"), instead="")
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unfit(f"{what} is damaged or cut short at {where}. {json_advice(error)}") from None
    except RecursionError:
        raise Unfit(f"{what} is nested too deeply.") from None
    except UnicodeError:
        raise Unfit(f"{what} is damaged, or was saved in another encoding than UTF-8.") from None
    except ValueError:
        raise Unfit(f"{what} holds a number that is too long.") from None


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text[:MAX_WRITING]).strip()


def one_line(text: str) -> str:
    """Short enough for a name."""
    return " ".join(printable(text).split())[:200].strip()


class JsonRecord:
    """An object of the file. A key that is absent or null gives the default, and so does one of the wrong type."""

    __slots__ = ("_report", "called", "values")

    def __init__(self, values: dict[str, Any], called: str, report: ImportReport) -> None:
        self.values, self.called, self._report = values, called, report

    def __bool__(self) -> bool:
        return bool(self.values)

    def whole_text(self, key: str) -> str:
        value = self.values.get(key)
        if isinstance(value, str | int | float):
            return _UNPRINTABLE.sub("", str(value)).strip()
        self._complain(key, value)
        return ""

    def text(self, key: str) -> str:
        return self.whole_text(key)[:MAX_WRITING]

    def number(self, key: str, usual: float = 0, least: float = -1e9, most: float = 1e9) -> float:
        value = self.values.get(key)
        if isinstance(value, str | int | float):
            with suppress(ValueError, OverflowError):
                if math.isfinite(number := float(value)) and least <= number <= most:
                    return number
        self._complain(key, value)
        return usual

    def whole(self, key: str, usual: int = 0, least: int = -999_999_999, most: int = 999_999_999) -> int:
        return round(self.number(key, usual, least, most))

    def flag(self, key: str, usual: bool = False) -> bool:
        value = self.values.get(key)
        if isinstance(value, int):
            return bool(value)
        self._complain(key, value)
        return usual

    def record(self, key: str) -> "JsonRecord":
        value = self.values.get(key)
        if not isinstance(value, dict):
            self._complain(key, value)
        return JsonRecord(value if isinstance(value, dict) else {}, self.called, self._report)

    def entries(self, key: str) -> list[Any]:
        value = self.values.get(key)
        if not isinstance(value, list):
            self._complain(key, value)
        return value if isinstance(value, list) else []

    def records(self, key: str) -> Iterator["JsonRecord"]:
        for number, value in enumerate(self.entries(key), 1):
            if isinstance(value, dict):
                yield JsonRecord(value, self.called, self._report)
            else:
                self._report.skip(f"entry {number} in {key} of {self.called}", "It is damaged.")

    def named(self, key: str) -> dict[str, "JsonRecord"]:
        """The objects of a mapping, by their keys."""
        mapping = self.record(key)
        return {name: mapping.record(name) for name in mapping.values}

    def _complain(self, key: str, value: object) -> None:
        if value is not None and value != "":
            self._report.skip(f"{one_line(key)} of {self.called}", _DAMAGED)
