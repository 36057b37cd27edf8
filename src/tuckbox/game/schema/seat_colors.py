"""Lists the colours that seats can have."""

from typing import Literal

SeatColor = Literal[
    "coral", "blue", "violet", "green", "pink", "teal", "orange", "yellow", "indigo", "brown", "mint", "cream"
]
SEAT_COLORS: dict[SeatColor, str] = {
    "coral": "#ff8a75", "blue": "#6db8ff", "violet": "#c9a2ff", "green": "#8fdc7a", "pink": "#ff9ed2",
    "teal": "#5fdcd4", "orange": "#ffb066", "yellow": "#e3e36b", "indigo": "#9aa6ff", "brown": "#d9b38c",
    "mint": "#b5f0d0", "cream": "#f5d0d0",
}  # fmt: skip
"""In the order that seats start with. Each is pale, so that dark text shows on it. `tokens.css` has the same."""

OF_ITS_SEAT = "seat"
UNPAINTED = "#eeeeee"
"""What a piece with `color: seat` is drawn in, before its seat's colour multiplies that."""
