"""Parses Excel's number format codes, such as `"$"#,##0.00;[Red]-0`, and picks the section that a value takes."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0_);(#,##0)",
    38: "#,##0_);(#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    # These are whatever the computer's region has. The marks are Excel's own for its date, and for its currency.
    **dict.fromkeys((14, 22, *range(27, 37), *range(50, 59)), "[$-F800]yyyy-mm-dd"),
    **dict.fromkeys((*range(5, 9), *range(41, 45)), "[$-x-syscurrency]0"),
}

_LONGEST_CODE = 255
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].?|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|e+|g+|b+|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[(<>|<=|>=|<|>|=) *(-?[0-9]*\.?[0-9]+)\]")
_COLOR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?[0-9]+)\]")
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]")
_CURRENCY_AND_LOCALE = re.compile(r"\[\$([^-]*)(?:-(.*))?\]")
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq, "<>": operator.ne, ">=": operator.ge, ">": operator.gt
}  # fmt: skip


class UnknownFormat(Exception):
    """What the cell shows cannot be worked out from the file."""


class Token(NamedTuple):
    code: str
    """In lower case. Empty for text that shows as it is."""
    text: str


class Section(NamedTuple):
    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None
    locale: str

    def has(self, *codes: str) -> bool:
        return any(token.code in codes for token in self.tokens)

    def fits(self, number: float) -> bool:
        return self.condition is None or bool(_COMPARISONS[self.condition[0]](number, self.condition[1]))


@lru_cache(maxsize=512)
def sections_of(code: str) -> tuple[Section, ...]:
    if len(code) > _LONGEST_CODE:
        raise UnknownFormat
    parts: list[list[str]] = [[]]
    for text in _TOKEN.findall(code or "General"):
        if text == ";":
            parts.append([])
        else:
            parts[-1].append(text)
    return tuple(map(_section, parts))


def section_for(number: float, code: str) -> tuple[Section, bool]:
    """With whether a minus sign goes before it. A section for numbers below zero has its own way to say so."""
    every = sections_of(code)
    sections = [each for each in every[:3] if not each.has("@")] or [*sections_of("General")]
    first, *others = sections
    if not any(each.condition for each in sections):
        if number < 0 and others:
            return others[0], False
        return (others[1] if number == 0 and len(others) > 1 else first), number < 0
    if len(others) > 1 and others[0].condition is None:
        sections[1] = others[0]._replace(condition=("<", 0))
    chosen = next((each for each in sections if each.fits(number)), sections_of("General")[0])
    return chosen, number < 0 and chosen.condition != ("<", 0)


def _section(parts: list[str]) -> Section:
    tokens, condition, locale = [], None, ""
    for text in parts:
        code = text.lower()
        if text[0] in '"\\':
            tokens.append(Token("", text[1:].removesuffix('"') if text[0] == '"' else text[1:]))
        elif text[0] in "_*":
            # Room for a character, or padding to the cell's edge.
            tokens.append(Token("", " " if text[0] == "_" else ""))
        elif found := _CONDITION.fullmatch(code):
            condition = found[1], float(found[2])
        elif found := _CURRENCY_AND_LOCALE.fullmatch(text):
            tokens.append(Token("", found[1]))
            locale = (found[2] or "").lower()
        elif code[0] == "[" and not _ELAPSED.fullmatch(code):
            tokens += [] if _COLOR.fullmatch(code) else [Token("unknown", text)]
        else:
            is_code = code[0] in "0#?.,%/@[ymdhsegb" or code in ("am/pm", "a/p")
            tokens.append(Token(code if is_code else "", text))
    return Section(tuple(tokens), condition, locale)
