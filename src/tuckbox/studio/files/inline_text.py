"""Finds a set's `cards` in the text of `game.yaml`, and spells new cells for it.

Dumping the file again would even out its spacing, so ruamel only says where things are, and the text is changed there.
"""

import json
import re

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.text_file import TextFile

REST_OF_LINE = re.compile(r"[^\r\n]*")

_PLAIN = re.compile(r"-?(0|[1-9][0-9]{0,14})|[^\W\d_][\w ./'!()+-]*")
_NOT_TEXT = ("null", "true", "false")
_COLON = re.compile(r"[ \t]*:")


def cards_in(file: TextFile, name: str) -> SequenceNode:
    try:
        cards: Node | None = YAML(typ="safe", pure=True).compose(file.text)
    except YAMLError:
        # An edit has taken an anchor away, or moved it below its alias.
        cards = None
    for key in ("components", name, "cards"):
        cards = value_of(cards, key)
    if not isinstance(cards, SequenceNode):
        raise NotSaved(f"The cards of `{name}` come from an alias. Change them in {file.name} itself.")
    return cards


def is_left_out(value: Node) -> bool:
    """The parser then places it at whatever comes next, which may be lines away."""
    return bool(value.start_mark.index == value.end_mark.index)


def end_of(text: str, key: Node, node: Node) -> int:
    if is_left_out(node):
        return past(_COLON, text, key.end_mark.index)
    # A block of text runs on over the blank lines below it.
    is_block = isinstance(node, ScalarNode) and node.style in ("|", ">")
    return len(text[: node.end_mark.index].rstrip()) if is_block else int(node.end_mark.index)


def past(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def value_of(mapping: Node | None, key: str) -> Node | None:
    pairs = mapping.value if isinstance(mapping, MappingNode) else ()
    return next((value for name, value in pairs if name.value == key), None)


def scalar(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
    return text if is_plain else json.dumps(text, ensure_ascii=False)
