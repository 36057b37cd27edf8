"""Reads the styles of an OpenDocument spreadsheet: fonts, the sizes of rows and columns, and what is hidden."""

import re
from collections import defaultdict

from tuckbox.sheets.workbooks.cells import Font
from tuckbox.sheets.workbooks.package import Attributes

_LENGTH = re.compile(r"(-?[0-9]*\.?[0-9]+)(cm|mm|in|pt|pc|px)")
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_LONGEST_ANCESTRY = 20


class OdsStyles:
    def __init__(self) -> None:
        self._styles: dict[str, Attributes] = defaultdict(dict)
        self._current: Attributes = {}

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "style" or name.endswith("-style"):
            self._current = self._styles[attributes.get("style:name", "")] if name == "style" else {}
        if name == "style" or name.endswith("-properties"):
            self._current.update(attributes)

    def get(self, style: str | None, key: str) -> str:
        for _ in range(_LONGEST_ANCESTRY):
            own = self._styles.get(style) if style else None
            if own is None or key in own:
                return own[key] if own else ""
            style = own.get("style:parent-style-name")
        return ""

    def font(self, style: str | None, around: Font) -> Font:
        """What the style does not say is as it is around it."""
        weight, slant = self.get(style, "fo:font-weight"), self.get(style, "fo:font-style")
        line = self.get(style, "style:text-line-through-style") or self.get(style, "style:text-line-through-type")
        return Font(
            weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
            slant != "normal" if slant else around.italic,
            line != "none" if line else around.struck,
        )

    def crops(self, style: str | None) -> bool:
        return any(float(number) for number, _ in _LENGTH.findall(self.get(style, "fo:clip")))


def points(length: str, otherwise: float = 0) -> float:
    found = _LENGTH.fullmatch(length[:40])
    return float(found[1]) * _POINTS[found[2]] if found else otherwise
