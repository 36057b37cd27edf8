"""Spells a workbook's dates and times, which are counts of days, under Excel's format codes."""

import datetime
import math
import re

from tuckbox.sheets.workbooks.format_codes import Section, UnknownFormat

DAY_ZERO = datetime.datetime(1899, 12, 30)

_DAYS_TO_1904 = 1462
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DATE_CODE = re.compile(r"\[?([ymdhs])\1*\]?|e+|g+|b+|am/pm|a/p")
_ENGLISH = re.compile(r"|en\b.*|[0-9a-f]{0,2}09")
# The calendar module's would follow the language of this computer.
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905


def is_date(section: Section) -> bool:
    codes = [token.code for token in section.tokens if _DATE_CODE.fullmatch(token.code)]
    # Some programs leave a unit unquoted, as in `0 m`.
    return bool(codes) and (not section.has("0", "#", "?", "general") or any("s" in code for code in codes))


def moment(days: float, from_1904: bool) -> datetime.datetime:
    try:
        return DAY_ZERO + datetime.timedelta(days=_DAYS_TO_1904 * from_1904, milliseconds=round(days * 86_400_000))
    except (OverflowError, ValueError):
        raise UnknownFormat from None


def iso_text(days: float, from_1904: bool) -> str:
    when = moment(days, from_1904)
    return str(when.time() if 0 <= days < 1 else when.date() if when.time() == datetime.time() else when)


def days_of(iso: str) -> float:
    return (datetime.datetime.fromisoformat(iso).replace(tzinfo=None) - DAY_ZERO) / datetime.timedelta(days=1)


def date_text(days: float, section: Section, from_1904: bool) -> str:
    codes = [token.code for token in section.tokens]
    places, is_elapsed = min(codes.count("0"), 6), any(code.startswith("[") for code in codes)
    moment(days, from_1904)
    ticks = math.floor((abs(days) if is_elapsed else days) * 86_400 * 10**places + 0.5)
    seconds, part = divmod(ticks, 10**places)
    when, digits = moment(seconds / 86_400, from_1904), iter(f"{part:0{places}}")
    hour = (when.hour % 12 or 12) if section.has("am/pm", "a/p") else when.hour

    def spelled(index: int, code: str, text: str) -> str:
        size = len(code)
        if code[:1] == "[":
            return f"{seconds // _SECONDS[code[1]]:0{size - 2}}"
        if code in ("am/pm", "a/p"):
            return (text.upper() if size > 3 else text).split("/")[when.hour >= 12]
        match code[:1]:
            case "0":
                return next(digits, "0")
            case "y":
                return f"{when.year:04}"[-2 if size < 3 else 0 :]
            case "m" | "d" if size > 2:
                if not _ENGLISH.fullmatch(section.locale):
                    raise UnknownFormat
                name = _MONTHS[when.month - 1] if code[0] == "m" else _DAYS[when.weekday()]
                return name[:3] if size == 3 else name[0] if code == "mmmmm" else name
            case "m" | "d" | "h" | "s":
                month = when.minute if _is_minutes(codes, index) else when.month
                return f"{ {'m': month, 'd': when.day, 'h': hour, 's': when.second}[code[0]]:0{min(size, 2)}}"
            case "e" | "g" | "b":  # The years of other calendars.
                raise UnknownFormat
        return text

    return "-" * (is_elapsed and days < 0) + "".join(spelled(at, *each) for at, each in enumerate(section.tokens))


def _is_minutes(codes: list[str], index: int) -> bool:
    """An m is a month, unless it follows hours or comes before seconds."""
    before, after = (
        next((code.lstrip("[")[0] for code in side if _DATE_CODE.fullmatch(code)), "")
        for side in (reversed(codes[:index]), codes[index + 1 :])
    )
    return before == "h" or after == "s"
