"""Parses YAML and JSON into documents."""

import json
import re
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from tuckbox.game.text.characters import HALF_CHARACTER
from tuckbox.game.text.document import MAX_DEPTH, Document, Node, Scalar, TreeBuilder
from tuckbox.game.text.findings import Findings
from tuckbox.sheets.card_sheet import shortened

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,18}\.[0-9]*|\.[0-9]+|[0-9]{1,18}(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_WORDS: dict[str, Scalar] = {"": None, "~": None, "null": None, "true": True, "false": False}
_BARE_COLOUR = re.compile(r":\s+(#(?:[0-9a-fA-F]{3}){1,2})\s*(?:[,}#]|$)")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')

_YAML_ADVICE = {
    "'\\t'": "YAML is indented with spaces, not tabs.",
    "mapping values are not allowed": "Check the indentation, and put quotes around text that has a colon in it.",
    "expected ',' or ']'": "A comma or a closing ] is missing.",
    "expected ',' or '}'": "A comma or a closing } is missing.",
    "<block end>": "Check that this line is indented like its neighbours, and that its quotes are paired.",
    "could not find expected ':'": "A key needs a colon and a space after it.",
    "unexpected end of stream": "A closing quote is missing.",
    "escape": "Inside double quotes a backslash is special: use / in paths, or single quotes.",
    "cannot start any token": "Text that starts with a symbol needs quotes.",
    "alphabetic or numeric": "Text that starts with * or & needs quotes.",
}


def parse_yaml(text: str, file: str, findings: Findings) -> Document:
    builder = TreeBuilder(file, findings)
    lines = text.split("\n")
    try:
        _build_from_yaml(text, lines, builder)
    except MarkedYAMLError as error:
        raise builder.failure(*_explained(error, lines)) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise builder.failure(line, "There is an invisible control character here. Remove it.") from None
    except (YAMLError, ValueError, OverflowError, AssertionError):
        # The parser checks escapes and version directives with these, and gives no place.
        raise builder.failure(None, "This is not valid YAML.") from None
    return builder.document()


def _build_from_yaml(text: str, lines: list[str], builder: TreeBuilder) -> None:
    # Working from events keeps aliases shared, so a few lines cannot expand into a billion values.
    anchors: dict[str, Node] = {}
    open_anchors: list[str | None] = []
    started, line = False, 1
    for event in YAML(typ="safe", pure=True).parse(text):
        line_before, line = line, event.start_mark.line + 1
        if getattr(event, "ctag", None) is not None and event.tag != "tag:yaml.org,2002:str":
            raise builder.failure(line, "YAML tags are not used here. Text that starts with ! needs quotes.")
        if isinstance(event, events.DocumentStartEvent):
            if started and "".join(lines[line:]).strip():
                raise builder.failure(line, "`---` starts a second document, and the file may hold only one.")
            if started:
                return
            started = True
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in anchors:
                message = f"No `&{shortened(event.anchor)}` is complete above this line."
                raise builder.failure(line, f"{message} Text that starts with * needs quotes.")
            builder.add(anchors[event.anchor])
        elif isinstance(event, events.ScalarEvent):
            node = _yaml_scalar(event, lines, line_before, builder)
            builder.add(node)
            if event.anchor:
                anchors[event.anchor] = node
        elif isinstance(event, events.CollectionStartEvent):
            builder.begin(Node({} if isinstance(event, events.MappingStartEvent) else [], line))
            open_anchors.append(event.anchor)
        elif isinstance(event, events.CollectionEndEvent):
            node = builder.end()
            if anchor := open_anchors.pop():
                anchors[anchor] = node


def _yaml_scalar(event: Any, lines: list[str], key_line: int, builder: TreeBuilder) -> Node:
    text, line = _whole_characters(event.value), event.start_mark.line + 1
    if event.style or event.ctag is not None:
        return Node(text, line, text)
    # The parser places a missing value wherever the next thing starts.
    if not text and key_line <= len(lines) and (colour := _BARE_COLOUR.search(lines[key_line - 1])):
        raise builder.failure(key_line, _quote_the_colour(colour[1]))
    return Node(_typed(text), line, text)


def _typed(text: str) -> Scalar:
    """Dates, `no` and `1:30` stay text: on a card they nearly always are."""
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower(), text)


def _whole_characters(text: str) -> str:
    """An escape can spell half of an emoji, which could be neither stored nor sent."""
    if not HALF_CHARACTER.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _quote_the_colour(colour: str) -> str:
    return f'In YAML a # starts a comment. Put the colour in quotes: "{colour}".'


def _pasting_advice(nearby: str) -> str | None:
    """For what comes along with text copied from a chat or a web page."""
    if "```" in nearby:
        return "Remove the lines of backticks around it."
    if "\xa0" in nearby:
        return "There is a no-break space on this line or the one above. Replace it with an ordinary space."
    return None


def _explained(error: MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    problem = str(error.problem)
    # Something left open is only noticed further down, but is fixed where it starts.
    left_open = any(sign in problem for sign in ("expected ','", "end of stream", "expected ':'"))
    mark = error.context_mark if left_open and error.context_mark else error.problem_mark
    line = min(mark.line + 1, len(lines))
    # The comment that a bare colour starts swallows the closing bracket, which is missed a line later.
    for suspect in (line, max(line - 1, 1)):
        if colour := _BARE_COLOUR.search(lines[suspect - 1]):
            return suspect, _quote_the_colour(colour[1])
    advice = _pasting_advice("\n".join(lines[max(line - 2, 0) : line]))
    advice = advice or next((advice for sign, advice in _YAML_ADVICE.items() if sign in problem), None)
    return line, f"This is not valid YAML. {advice or 'Check its brackets, quotes and indentation.'}"


def parse_json(text: str, file: str, findings: Findings) -> Document:
    builder = TreeBuilder(file, findings)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise builder.failure(error.lineno, f"This is not valid JSON. {json_advice(error)}") from None
    except RecursionError:
        raise builder.failure(1, f"This is nested more than {MAX_DEPTH} levels deep, which is the limit.") from None
    # The standard parser gives no lines, but once it has passed the text, walking the tokens is enough.
    line = 1
    for token in _JSON_TOKEN.findall(text):
        if token == "\n":
            line += 1
        elif token in ("{", "["):
            builder.begin(Node({} if token == "{" else [], line))
        elif token in ("}", "]"):
            builder.end()
        elif token.startswith('"'):
            string = _whole_characters(json.loads(token))
            builder.add(Node(string, line, string))
        else:
            builder.add(Node(_typed(token), line, token))
    return builder.document()


def json_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not after.strip():
        return "It ends too soon." if before else "The file is empty."
    if advice := _pasting_advice(after[:3]):
        return advice
    if "trailing comma" in error.msg or (before.endswith(",") and after[0] in "]}"):
        return "Remove the comma before the closing bracket."
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments."
    if after[0] in "'“”":
        return 'Text goes in straight double quotes, like "this".'
    if "delimiter" in error.msg:
        return (
            f"A {'colon' if ':' in error.msg else 'comma or a closing bracket'} is missing before column {error.colno}."
        )
    return f"{error.msg.removesuffix(' at')} at column {error.colno}."
