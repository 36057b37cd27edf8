"""Spells a number, or a text, as it shows under one of Excel's format codes. Separators and names are English."""

import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from tuckbox.sheets.workbooks.date_formats import date_text, is_date
from tuckbox.sheets.workbooks.format_codes import Section, Token, UnknownFormat, section_for, sections_of

_UNFILLED = {"0": "0", "#": "", "?": " "}
"""What each placeholder for a digit shows when it has none."""
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def number_text(number: float) -> str:
    """Fifteen digits, as spreadsheets show, so that 0.1 + 0.2 reads 0.3."""
    return f"{number + 0.0:.15g}"


def shown_number(number: float, code: str, from_1904: bool = False) -> str:
    section, is_signed = section_for(number, code)
    if not math.isfinite(number) or section.has("unknown") or section.locale.startswith(("x-sys", "f800", "f400")):
        raise UnknownFormat
    if is_date(section):
        return date_text(number, section, from_1904)
    size = Decimal(number_text(abs(number)))
    if section.has("general"):
        text = "".join(number_text(abs(number)) if each.code == "general" else each.text for each in section.tokens)
        is_zero = not size
    else:
        text, is_zero = _with_digits(size, section)
    return "-" * (is_signed and not is_zero) + " ".join(filter(None, text.split(" ")))


def around_text(code: str) -> tuple[str, str] | None:
    """What a format shows before and after a text. None if it hides the text."""
    sections = sections_of(code)
    last = sections[-1]
    if not last.has("@"):
        return None if len(sections) > 3 and not last.has("general") else ("", "")
    at = [token.code for token in last.tokens].index("@")
    return _literal(last.tokens[:at]), _literal(last.tokens[at + 1 :])


def _with_digits(size: Decimal, section: Section) -> tuple[str, bool]:
    """The text, and whether it is rounded to nothing."""
    tokens, codes = section.tokens, [token.code for token in section.tokens]
    size = size.scaleb(2 * codes.count("%"))
    if not section.has(*_UNFILLED):
        return _literal(tokens), not size
    if section.has("e+", "e-"):
        at = next(index for index, code in enumerate(codes) if code in ("e+", "e-"))
        return _scientific(size, tokens[:at], tokens[at], tokens[at + 1 :]), not size
    if "/" in codes[1:-1] and codes[(at := codes.index("/", 1)) - 1] in _UNFILLED:
        return _fraction(Fraction(size), tokens[:at], tokens[at + 1 :])
    return _decimal(size, tokens)


def _decimal(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    codes = [token.code for token in tokens]
    point = codes.index(".") if "." in codes else len(codes)
    kept: tuple[list[Token], list[Token]] = [], []
    is_grouped = False
    for index, token in enumerate(tokens):
        before = next((code for code in reversed(codes[:index]) if code != ","), "") if token.code == "," else ""
        if before not in _UNFILLED:
            kept[index > point].extend([token] * (index != point))
        elif next((code for code in codes[index:] if code != ","), "") in _UNFILLED:
            is_grouped = True
        else:
            size = size.scaleb(-3)  # A comma after the digits stands for thousands.
    size = size.quantize(Decimal(1).scaleb(-_places(kept[1])), context=_EXACT)
    whole, _, part = f"{size:f}".partition(".")
    digits, after = iter(part.rstrip("0")), ""
    for token in kept[1]:
        after += next(digits, _UNFILLED[token.code]) if token.code in _UNFILLED else token.text
    # Excel leaves a point with nothing after it, as in `3.`. Other programs do not, and nobody means it.
    has_part = part.strip("0") or any(token.code == "0" for token in kept[1])
    return _whole(whole.lstrip("0"), kept[0], is_grouped) + "." * bool(has_part) + after, not size


def _whole(digits: str, tokens: Sequence[Token], is_grouped: bool = False) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    places = [token.code for token in tokens if token.code in _UNFILLED]
    if not places:
        return _literal(tokens) + digits
    unused = max(len(places) - len(digits), 0)
    cells = [*(_UNFILLED[code] for code in places[:unused]), *digits]
    if is_grouped:
        cells = [
            cell + "," * (cell.isdigit() and rest > 0 and rest % 3 == 0)
            for rest, cell in zip(range(len(cells) - 1, -1, -1), cells, strict=True)
        ]
    first = len(cells) - len(places) + 1
    filling = iter(["".join(cells[:first]), *cells[first:]])
    return "".join(next(filling) if token.code in _UNFILLED else token.text for token in tokens)


def _scientific(size: Decimal, mantissa: Sequence[Token], mark: Token, exponent: Sequence[Token]) -> str:
    codes = [token.code for token in mantissa]
    point = codes.index(".") if "." in codes else len(codes)
    step = max(_places(mantissa[:point]), 1)
    power = size.adjusted() // step * step if size else 0
    if size.scaleb(-power).quantize(Decimal(1).scaleb(-_places(mantissa[point:])), context=_EXACT) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" * (mark.code == "e+")
    return _decimal(size.scaleb(-power), mantissa)[0] + mark.text[0] + sign + _whole(str(abs(power)), exponent)


def _fraction(size: Fraction, before: Sequence[Token], after: Sequence[Token]) -> tuple[str, bool]:
    start = next((at for at in range(len(before), 0, -1) if before[at - 1].code not in _UNFILLED), 0)
    end = next((at for at, each in enumerate(after) if not (each.code in _UNFILLED or each.text.isdigit())), len(after))
    lead, under, rest = before[:start], _literal(after[:end]), _literal(after[end:])
    if under.isascii() and under.isdigit() and int(under):
        denominator = int(under)
        numerator = math.floor(size * denominator + Fraction(1, 2))
    else:
        numerator, denominator = size.limit_denominator(10 ** min(max(end, 1), 9) - 1).as_integer_ratio()
    if not _places(lead):
        return f"{_literal(lead)}{numerator}/{denominator}{rest}", not numerator
    whole, part = divmod(numerator, denominator)
    text = _decimal(Decimal(whole), lead)[0] if numerator else _whole("0", [each for each in lead if each.code != ","])
    return (f"{text}{part}/{denominator}" if part else text.rstrip()) + rest, not numerator


def _places(tokens: Sequence[Token]) -> int:
    return sum(token.code in _UNFILLED for token in tokens)


def _literal(tokens: Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)
