"""Converts the BBCode in a Tabletop Simulator save's text."""

import re

_TAG = re.compile(r"\[(/?(?:[biusc]|sub|sup|url)|url=[^\]\n]{0,500}|[0-9a-f]{6}|[0-9a-f]{8}|-)\]", re.IGNORECASE)
_STYLED = re.compile(r"\[([bi])\](\s{0,20})((?:(?!\[/?\1\])[^\n]){1,500}?)(\s{0,20})\[/\1\]", re.IGNORECASE)


def plain(text: str) -> str:
    return _TAG.sub("", text).strip()


def marked_up(text: str) -> str:
    """Bold and italics as cards and Markdown both write them. Colours and the rest are dropped."""

    def starred(found: re.Match[str]) -> str:
        stars, inside = "**" if found[1].lower() == "b" else "*", marked_up(found[3])
        return f"{found[2]}{stars}{inside}{stars}{found[4]}" if inside else found[2] + found[4]

    return plain(_STYLED.sub(starred, text))
