"""Formats a workbook's numbers and dates as the text that the user typed."""

import datetime
import math
import re
from fractions import Fraction

BUILT_IN = {9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"}
"""The numbered Excel formats under which a number says something else than its bare value."""


def value_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return number_text(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)


def number_text(number: float) -> str:
    """Fifteen digits, as spreadsheets show, so that 0.1 + 0.2 reads 0.3."""
    return f"{number + 0.0:.15g}"


def formatted(number: float, code: str) -> str:
    """A number under an Excel format. Only percentages, fractions, leading zeros and a plus sign change it."""
    pattern = code.split(";")[0].replace("\\", "").replace('"+"', "+")
    if not math.isfinite(number):
        return number_text(number)
    sign = "-" if number < 0 else "+" if pattern.startswith("+") and number else ""
    size, pattern = abs(number), pattern.removeprefix("+")
    if re.fullmatch(r"[0#.,]+ ?%", pattern):
        return f"{sign}{number_text(size * 100)}%"
    if re.fullmatch(r"0+", pattern) and size.is_integer():
        return sign + number_text(size).zfill(len(pattern))
    if re.fullmatch(r"(# )?\?+/\?{1,3}", pattern):
        whole, part = divmod(Fraction(size).limit_denominator(999), 1)
        return sign + (" ".join(str(term) for term in (whole, part) if term) or "0")
    return sign + number_text(size)
