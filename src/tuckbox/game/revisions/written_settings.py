"""Turns a loaded game's settings back into what a designer would write in `game.yaml`."""

import math
from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any

from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.kinds import CardComponent, TileComponent
from tuckbox.game.schema.model import Model
from tuckbox.game.schema.picks import Spaces as ChosenSpaces
from tuckbox.game.schema.space_layouts import label_from, spelled_out
from tuckbox.game.schema.space_settings import Layout, SpaceSettings

Written = dict[str, Any]
Spaces = dict[str, SpaceSettings]

_LEAST_GAP = 2
_SAME_PLACE = 0.011
"""In millimetres. Positions are rounded to hundredths."""


def written(model: Model) -> Written:
    """Without what goes without saying."""
    settings: Written = _in_short(model, model.model_dump(mode="json", by_alias=True, exclude_defaults=True))
    return settings


def _in_short(value: object, dumped: Any) -> Any:
    """A step names its spaces as `deck`, and not as `{name: [deck]}`."""
    if isinstance(value, ChosenSpaces) and list(dumped) == ["name"]:
        return dumped["name"] if dumped["name"][1:] else dumped["name"][0]
    if isinstance(value, Model):
        parts = {field.alias: getattr(value, key) for key, field in type(value).model_fields.items()}
        return _in_short(parts, dumped)
    if isinstance(value, dict):
        return {key: _in_short(value.get(key), each) for key, each in dumped.items()}
    return list(map(_in_short, value, dumped)) if isinstance(value, tuple) else dumped


def written_settings(file: GameFile) -> Written:
    """Loading it gives this file again."""
    settings = written(file)
    if file.spaces:
        settings["spaces"] = _spaces(file.spaces, None)
    for name, component in file.components.items():
        if isinstance(component, CardComponent | TileComponent):
            for side, spaces in (each for each in component.spaces if each[1]):
                settings["components"][name]["spaces"][side] = _spaces(spaces, None)
    return settings


def _spaces(spaces: Spaces, outer: SpaceSettings | None) -> Written:
    return {name: _space(space, outer) for name, space in _with_layouts(spaces)}


def _space(space: SpaceSettings, outer: SpaceSettings | None) -> Written:
    """What loading worked out is left out again, so that it follows a variant or an edit as it did."""
    settings = written(space)
    if space.spaces:
        settings["spaces"] = _spaces(space.spaces, space)
    if outer:
        settings.pop("scope", None)
        if space.owner == outer.owner:
            settings.pop("owner", None)
    if space.grid and space.shape not in ("point", "polygon"):
        settings["size"] = list(space.size)
        if not (space.grid.open or space.grid.art) and space.size == space.grid.size():
            del settings["size"]
    return settings


def _with_layouts(spaces: Spaces) -> Iterator[tuple[str, SpaceSettings]]:
    """Spaces that a layout was spelled out into become that layout again, which is what their variants alter."""
    folded: set[str] = set()
    for name, space in spaces.items():
        if name not in folded:
            stem = name.removesuffix("1")
            if stem != name and stem not in spaces and (layout := _layout_behind(stem, spaces)):
                folded |= spelled_out(stem, layout).keys()
                yield stem, layout
            else:
                yield name, space


def _layout_behind(name: str, spaces: Spaces) -> SpaceSettings | None:
    first = spaces[f"{name}1"]
    label = (first.label or "").removesuffix(" 1")

    def is_of_it(number: int) -> bool:
        space = spaces.get(f"{name}{number}")
        like_the_first = first.model_copy(update={"label": f"{label} {number}", "at": space and space.at})
        return space is not None and space.at is not None and dict(space) == dict(like_the_first)

    points = [spaces[f"{name}{number}"].pose[:2] for number in takewhile(is_of_it, count(1))]
    if not name or first.spaces or len(points) < (1 if first.variants else 2):
        return None
    centre = tuple(round((one + other) / 2, 3) for one, other in zip(points[0], points[-1], strict=True))
    for columns in (each for each in range(len(points), 0, -1) if len(points) % each == 0):
        gap = math.dist(*points[:2]) - first.outline.size[columns == 1] if points[1:] else Layout().gap
        layout = Layout.model_construct(
            rows=len(points) // columns, columns=columns, gap=max(round(gap, 2), _LEAST_GAP)
        )
        whole = first.model_copy(
            update={"at": centre, "layout": layout, "label": None if label == label_from(name) else label}
        )
        made = (each.pose[:2] for each in spelled_out(name, whole).values())
        if all(math.dist(*pair) < _SAME_PLACE for pair in zip(made, points, strict=True)):
            return whole
    return None
