"""Detects a text file's encoding, and decodes it."""

import codecs
import re
import unicodedata
from collections import Counter

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.options import ReadOptions

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel's three kinds of CSV use in western Europe, then the Windows one for central Europe. The first wins a tie.
_LATIN = ("windows-1252", "cp850", "mac-roman", "windows-1250")
_OTHER_SCRIPTS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "cp950", "koi8_r")
_ALPHABETS = (
    "éèêëàâçîïôûùœ",
    "äöüßé",
    "áéíóúñü",
    "áàâãçéêíóôõú",
    "àèéìòù",
    "åäöæøé",
    "ąćęłńóśźż",
    "áčďéěíňřšťúůýž",
    "áéíóöőúüű",
)
_SYMBOLS = "€£°×½¼¾©®™•–—…«»“”„‘’¡¿·±²§\xa0"

_IN_CONTEXT = re.compile(rb"(?=(.[\x80-\xff].))", re.DOTALL)
_SAMPLE_BYTES = 400_000


def is_binary(content: bytes) -> bool:
    start = content[:4000]
    controls = len(re.findall(rb"[\x00-\x08\x0e-\x19]", start))
    return controls > max(len(start) / 25, min(8, len(start) / 4)) and _evident_encoding(start) in (None, "utf-8")


def decode(content: bytes, options: ReadOptions) -> tuple[str, str | None]:
    """The text with `\\n` for every line end, and the encoding if it had to be guessed."""
    guessed = None
    encoding = options.encoding or _evident_encoding(content)
    if encoding is None:
        encoding = guessed = _likeliest_encoding(content, options)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines()) if "16" not in encoding else None
        name = encoding.removesuffix("-sig")
        message = f"This is not valid {name}. Save the file as UTF-8, or name its encoding, as in"
        raise SheetError(f"{message} {_another_encoding(name, options)}.", line) from None
    except (LookupError, ValueError):
        message = f"There is no encoding called `{encoding}`. Usual ones are utf-8, utf-16, {', '.join(_LATIN)}."
        raise SheetError(message) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), guessed


def encoding_of(content: bytes, options: ReadOptions) -> str:
    """The one that `decode` uses."""
    return options.encoding or _evident_encoding(content) or _likeliest_encoding(content, options)


def _another_encoding(tried: str, options: ReadOptions) -> str:
    return options.spell("encoding", "windows-1252" if tried.lower().startswith("utf") else "utf-8")


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:4000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) / 10, 4 * min(even, odd), 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    text = content.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    # UTF-8 with a few stray bytes would be garbled by any other encoding. Decoding it reports where they are.
    return "utf-8" if sound >= broken * 2 or broken == content.count("\ufffd".encode()) else None


def _likeliest_encoding(content: bytes, options: ReadOptions) -> str:
    first = re.search(rb"[\x80-\xff]", content)
    start = content.rfind(b"\n", 0, first.start()) + 1 if first else 0
    sample = content[start : start + _SAMPLE_BYTES]
    contexts = Counter(_IN_CONTEXT.findall(b" " + sample + b" "))
    in_runs = sum(len(run) for run in re.findall(rb"[\x80-\xff]{4,}", sample))
    if in_runs * 2 > contexts.total():
        return _other_script(content, options)
    # General detectors judge whole texts, and go wrong on a file with a dozen accents. This judges only the accents.
    return max(_LATIN, key=lambda encoding: _plausibility(contexts, encoding))


def _plausibility(contexts: Counter[bytes], encoding: str) -> float:
    decoded = Counter({context.decode(encoding, "replace"): uses for context, uses in contexts.items()})
    return max(sum(uses * _fit(context, alphabet) for context, uses in decoded.items()) for alphabet in _ALPHABETS)


def _fit(context: str, alphabet: str) -> float:
    """How natural the middle one of three characters looks in a language that has these accented letters."""
    before, character, after = context[0], context[1], context[2]
    within_word = before.isalpha() and after.isalpha()
    if character.lower() in alphabet:
        if character.isupper():
            return -2 if before.islower() else 1.5 if after.isalpha() or before.isalpha() else 0.5
        if before.isalpha() or after.isalpha():
            seldom_last = character in "âêîôû" and not after.isalpha()
            return 0.5 if after.isupper() else 1.5 if seldom_last else 2
        return 2 if character in "àèé" and before == after == " " else 0
    if character == "’" and before.isalpha():
        return 2.5 if after in "st" or before.lower() in "cdjlmnsu" else 1
    if character in _SYMBOLS:
        closes_a_phrase = character in "”»…™®" and after.isalpha()
        opens_a_phrase = character in "„«¡¿‘•" and before.isalpha()
        return -2 if closes_a_phrase or opens_a_phrase or (within_word and character not in "–—·\xa0") else 1
    if unicodedata.name(character, "").startswith("LATIN"):
        return -2 if character.isupper() and before.islower() else 0
    return -3


def _other_script(content: bytes, options: ReadOptions) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=list(_OTHER_SCRIPTS)).best()
    if best is None or not best.coherence:
        line = next(number for number, text in enumerate(content.splitlines(), 1) if not text.isascii())
        example = options.spell("encoding", best.encoding if best else "windows-1251")
        message = (
            "The text here is not UTF-8, and its encoding is unclear. Save the file as UTF-8, or name the encoding"
        )
        raise SheetError(f"{message}, as in {example}.", line)
    return best.encoding
