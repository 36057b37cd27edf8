"""Cleans text where it enters. Half a character, a lone surrogate, can be neither stored nor sent.

It comes from two places: a file name that the system could not decode, and an escape in JSON or YAML.
"""

import json
import re
from typing import Any

HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_MAY_HOLD_A_HALF = re.compile("[\ud800-\udfff]|\\\\u[dD][89a-fA-F]")


def storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def storable_json(text: str, instead: str = "?") -> Any:
    """Parses another program's JSON, which may have line breaks in its strings."""
    value = json.loads(text, strict=False)
    if _MAY_HOLD_A_HALF.search(text):
        return json.loads(HALF_CHARACTER.sub(instead, json.dumps(value, ensure_ascii=False)))
    return value
