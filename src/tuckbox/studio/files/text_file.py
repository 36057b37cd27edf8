"""Changes parts of a text file, and leaves the rest byte for byte as it was saved."""

import codecs
import copy
import re
from collections.abc import Iterable

from tuckbox.sheets.decoding import encoding_of
from tuckbox.studio.files.refusals import NotSaved

LINE_END = re.compile(r"\r\n|\r|\n")

Splice = tuple[int, int, str]
"""A start, an end, and what goes between them."""


class TextFile:
    def __init__(self, name: str, content: bytes, encoding: str | None = None) -> None:
        self.name = name
        encoding = encoding_of(content, encoding)
        if encoding is None:
            raise NotSaved(f"{name} is not a text file. Save it as UTF-8 first.")
        self._encoding = _keeping_the_mark(encoding, content)
        whole = content.decode(self._encoding)
        self.text = whole.lstrip("\ufeff")
        self._mark = whole[: len(whole) - len(self.text)]
        self._is_faithful = whole.encode(self._encoding, "replace") == content
        # The last, as a line break inside a cell is often not the file's own kind.
        self.line_end: str = (LINE_END.findall(self.text[-20_000:]) or LINE_END.findall(self.text) or ["\n"])[-1]

    def after(self, splices: Iterable[Splice]) -> "TextFile":
        """Insertions at one place keep their order."""
        parts, position = list[str](), 0
        for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
            parts += self.text[position:start], text
            position = max(position, end)
        changed = copy.copy(self)
        changed.text = "".join([*parts, self.text[position:]])
        return changed

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        advice = f"{self.name} is in {self._encoding}, which cannot hold {{}}. Save that file as UTF-8 first."
        if not self._is_faithful:
            raise NotSaved(advice.format("all of its characters unchanged"))
        try:
            return (self._mark + self.after(splices).text).encode(self._encoding)
        except UnicodeEncodeError as error:
            raise NotSaved(advice.replace("{}", f"`{error.object[error.start]}`")) from None


def _keeping_the_mark(encoding: str, content: bytes) -> str:
    """Python's codecs drop a byte order mark, and write this computer's own."""
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-be" if content.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else f"{name}-le"
    # ASCII is UTF-8 that has no accents yet.
    return "utf-8" if name == "ascii" else name
