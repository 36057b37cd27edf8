"""Formats numbers and keys as a person would write them in the game's file."""

from collections.abc import Mapping
from typing import Any

from tuckbox.geometry.pose import Pose


def number(value: float) -> float:
    rounded = round(value, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def point(pose: Pose) -> list[float]:
    return [number(pose.x), number(pose.y)]


def angle(degrees: float) -> float:
    return number(round(degrees, 2) % 360)


def put(entry: dict[str, Any], values: Mapping[str, object]) -> None:
    """None takes a key out."""
    for key, value in values.items():
        if value is None:
            entry.pop(key, None)
        else:
            entry[key] = value
