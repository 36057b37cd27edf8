"""Turns the bytes of a user's text file into text, by the encoding that they name or the one that chardet finds."""

import codecs
import re
from typing import NamedTuple

from tuckbox.sheets.card_sheet import SheetError, shortened
from tuckbox.sheets.options import ReadOptions

# What spreadsheet programs and editors write. With every encoding to choose from, a short file is taken for a rare one.
_WRITTEN_TODAY = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (*range(1250, 1259), 850, 874, 932, 949)),
    *("gb18030", "big5", "koi8-r", "mac-roman"),
)
_TELLING_WORD = re.compile(r"[^\s,;|\"\x80-\U0010ffff]{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}", re.ASCII)
_WORDS_SHOWN = 4


class Decoded(NamedTuple):
    text: str
    """With `\\n` for every line end."""
    encoding: str
    doubt: str
    """If the encoding is a guess, a sentence that says so, with a few words by which to judge it."""


def encoding_of(content: bytes, named: str | None = None) -> str | None:
    """None for what is not text."""
    if named:
        return named
    import chardet

    # All of it is looked at, as the first accent may be in the last row.
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_WRITTEN_TODAY)["encoding"]
    return found and found.lower()


def decode(content: bytes, options: ReadOptions) -> Decoded:
    encoding = encoding_of(content, options.encoding)
    if encoding is None:
        hint = options.spell("encoding", "utf-8")
        raise SheetError(f"This is not a spreadsheet, nor any text. Save it as CSV or XLSX. If it is text, use {hint}.")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines()) if "16" not in encoding else None
        another = options.spell("encoding", "windows-1252" if encoding.lower().startswith("utf") else "utf-8")
        message = f"This is not valid {encoding.removesuffix('-sig')}. Save the file as UTF-8, or name its encoding"
        raise SheetError(f"{message}, as in {another}.", line) from None
    except (LookupError, ValueError):
        usual = "utf-8, utf-16, windows-1252, windows-1250, cp850, mac-roman"
        raise SheetError(f"There is no encoding called `{encoding}`. Usual ones are {usual}.") from None
    is_sure = options.encoding or text.isascii() or codecs.lookup(encoding).name.startswith(("utf", "ascii"))
    doubt = "" if is_sure else f"The file is not UTF-8, and was read as {encoding}, which gives {_telling_words(text)}."
    return Decoded(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding, doubt)


def how_to_settle(decoded: Decoded, options: ReadOptions) -> str:
    """The doubt, and the option that ends it."""
    option = options.spell("encoding", decoded.encoding)
    return f"{decoded.doubt} If that is right, say so with {option}. If not, name another, or save the file as UTF-8."


def _telling_words(text: str) -> str:
    words: dict[str, None] = {}
    for word in _TELLING_WORD.finditer(text):
        words[word[0]] = None
        if len(words) == _WORDS_SHOWN:
            break
    return ", ".join(f"`{shortened(word)}`" for word in words)
