"""Reads a PlayingCards.io widget's position, size and colours."""

import re

from tuckbox.exchange.importers.tabletop.records import JsonRecord
from tuckbox.faces.model.colors import parse_color
from tuckbox.geometry.pose import Pose, Size

MM_PER_PIXEL = 0.556
"""So that the usual card is bridge size."""

_FARTHEST = 20_000
_RGB = re.compile(r"rgba?\(\s*(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})(?:[\s,/]+(\d?\.?\d{1,20}))?\s*\)")


def pixels(record: JsonRecord, key: str, usual: float) -> float:
    return record.number(key, usual, 0, _FARTHEST) or usual


def extent(widget: JsonRecord, usual: Size) -> Size:
    """In millimetres. `usual` is in pixels."""
    return pixels(widget, "width", usual[0]) * MM_PER_PIXEL, pixels(widget, "height", usual[1]) * MM_PER_PIXEL


def pose_of(widget: JsonRecord, size: Size) -> Pose:
    left, top = (widget.number(key, 0, -_FARTHEST, _FARTHEST) * MM_PER_PIXEL for key in "xy")
    return Pose(left + size[0] / 2, top + size[1] / 2, widget.number("r", widget.number("rotation")) % 360)


def color_of(css: str) -> str | None:
    """None for one that is mostly clear."""
    css = css.strip().lower()
    if found := _RGB.fullmatch(css):
        is_solid = float(found[4] or 1) >= 0.5
        return "#" + bytes(min(int(part), 255) for part in found.groups()[:3]).hex() if is_solid else None
    if re.fullmatch(r"#[0-9a-f]{8}", css):
        return css[:7] if css[7] >= "8" else None
    return parse_color(css)
