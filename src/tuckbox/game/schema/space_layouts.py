"""Expands a layout into ordinary spaces as soon as it is read, so later code never sees a layout."""

from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.pose import Pose


def spelled_out(name: str, space: SpaceSettings) -> dict[str, SpaceSettings]:
    """The spaces that one declaration stands for: itself, unless it has a layout."""
    layout = space.layout
    if layout is None or space.at is None:
        return {name: space}
    frame, (across, down) = space.pose, (length + layout.gap for length in space.outline.size)
    spaces = {}
    for index in range(layout.rows * layout.columns):
        row, column = divmod(index, layout.columns)
        at = frame.to_table(Pose((column - (layout.columns - 1) / 2) * across, (row - (layout.rows - 1) / 2) * down))
        label = f"{space.label or label_from(name)} {index + 1}"
        spaces[f"{name}{index + 1}"] = space.model_copy(update={"at": at[:2], "layout": None, "label": label})
    return spaces


def number_in_layout(layout: str, name: str) -> int:
    """From 1, or 0 if no space of that layout would have this name."""
    number = name[len(layout) :] if name.startswith(layout) else ""
    return int(number) if number.isascii() and number.isdigit() and len(number) < 6 else 0


def label_from(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")
