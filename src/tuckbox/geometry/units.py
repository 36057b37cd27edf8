"""Converts lengths and angles to whole numbers, which take a third of the bytes of a float on the wire."""

import math
from typing import Annotated

from msgspec import Meta

Hundredths = Annotated[int, Meta(extra={"scale": 100})]
"""Hundredths of a millimetre or of a degree. The browser's decoder turns them back into whole units."""


def hundredths(value: float) -> int:
    # Halves round up, as they do in the browser; Python's own `round` takes them to the even side.
    return math.floor(value * 100 + 0.5)


def point_in_hundredths(point: tuple[float, float]) -> tuple[int, int]:
    return hundredths(point[0]), hundredths(point[1])


def tidy(value: float) -> float:
    """The nearest value that the wire can carry."""
    return hundredths(value) / 100


def tidy_angle(degrees: float) -> float:
    return hundredths(degrees) % 36000 / 100 if degrees else 0.0
