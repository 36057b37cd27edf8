"""Converts a space's record back to its settings, as `game.yaml` would have them. Defaults are left out."""

from typing import Any

from pydantic.alias_generators import to_camel

from tuckbox.game.schema.board_settings import GridSettings, MapRegion, anchor_point
from tuckbox.game.schema.space_layouts import label_from
from tuckbox.game.schema.space_settings import SpaceSettings, usual_access
from tuckbox.game.text.labels import readable
from tuckbox.geometry.grids import Grid
from tuckbox.geometry.pose import Pose, Size
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.records import Board, LandingRowRecord, Policy, Space, TriggerRecord
from tuckbox.table.model.space_from_settings import SAME_NAMED
from tuckbox.table.model.state import TableState

Written = dict[str, Any]

_USUAL = SpaceSettings().model_dump(by_alias=True)


def declared_in(state: TableState, space: Space) -> Space | None:
    """The space that a file would write this one inside. One of another scope only happens to lie around it."""
    outer = state.spaces.get(space.parent)
    alike = outer and outer.per_seat == space.per_seat and (not space.per_seat or outer.owner == space.owner)
    return outer if alike else None


def origin_of(state: TableState, space: Space) -> Pose:
    """What its `at` counts from."""
    if outer := declared_in(state, space):
        return outer.pose
    return state.settings.seat_frame(space.owner) if space.per_seat else Pose(0, 0)


def first_copies(state: TableState) -> dict[str, Space]:
    """Of each per-seat space, the copy that stands for them all, in the order that they were made."""
    copies: dict[str, Space] = {}
    for space in sorted(state.table_spaces.values(), key=lambda space: (space.owner, space.id)):
        if space.per_seat:
            copies.setdefault(space.name, space)
    return dict(sorted(copies.items(), key=lambda entry: entry[1].id))


def settings_of(space: Space, origin: Pose) -> Written:
    """Without the spaces inside it."""
    pose, outline, accepts = origin.to_local(space.pose), space.outline, space.accepts
    grid = _grid(space.board) if space.board else None
    sized_by_grid = (
        grid and not {"open", "art"} & grid.keys() and GridSettings.model_validate(grid).size() == outline.size
    )
    rules = {
        "kinds": accepts.kinds, "requiredTags": accepts.required_tags,
        "blockedTags": accepts.blocked_tags, "colors": accepts.colors,
    }  # fmt: skip
    copied = {to_camel(name): getattr(space, name) for name in SAME_NAMED}
    settings = copied | {
        "label": None if space.label == label_from(space.name) else space.label,
        "at": (tidy(pose.x), tidy(pose.y)) if space.on_table else None,
        "shape": outline.shape,
        "size": None if sized_by_grid or outline.shape in ("point", "polygon") else outline.size,
        "points": outline.points,
        "reach": outline.size[0] / 2 if outline.shape == "point" else None,
        "rotation": tidy_angle(pose.rotation) if space.on_table else None,
        "scope": "perSeat" if space.per_seat else None,
        "owner": None if space.per_seat else space.owner or None,
        "grid": grid,
        "dropPolicy": _policy(space.landing, space.board.grid.box if space.board else (0, 0)),
        "capacityMode": "advisory" if space.advisory else None,
        "accepts": _given(rules) or None,
        "access": None if space.access == usual_access(space.view, bool(space.owner)) else space.access,
        "peek": space.peek and ("peek" in space.open_to or None),
        "search": space.search and ("search" in space.open_to or None),
        "triggers": tuple(map(_trigger, space.triggers)),
    }
    # A board without a size takes its grid's, so there even the usual size says something.
    usual = _USUAL | {"size": None} if grid else _USUAL
    return {key: settings[key] for key in usual if settings.get(key) not in (None, usual[key])}


def _given(values: Written) -> Written:
    return {key: value for key, value in values.items() if value not in (None, "", (), {})}


def _trigger(trigger: TriggerRecord) -> Written:
    ask = True if trigger.ask == f"{readable(trigger.run)}?" else trigger.ask
    return _given(
        {"event": trigger.event, "kinds": trigger.kinds, "tags": trigger.tags, "run": trigger.run, "ask": ask}
    )


def _policy(policy: Policy, box: Size) -> Written:
    return {key: [_row(row, box) for row in rows] for key, rows in policy.items()}


def _row(row: LandingRowRecord, box: Size) -> Written:
    offset = row.offset
    if row.anchor and offset:
        x, y = anchor_point(row.anchor, box)
        rest = tidy(offset[0] - tidy(x)), tidy(offset[1] - tidy(y))
        offset = rest if any(rest) else None
    named = {"name": row.name, "faceUp": row.face_up, "rotation": row.rotation, "anchor": row.anchor}
    return _given(named | {"offset": offset, "depth": row.depth, "state": row.state})


def _grid(board: Board) -> Written:
    grid, (width, height) = board.grid, board.grid.box
    named = {
        name: _given({"label": cell.label, "art": cell.art, "color": cell.color})
        | ({} if cell.landing is None else {"dropPolicy": _policy(cell.landing, grid.box)})
        for name, cell in board.named.items()
    }
    written: Written = {"type": grid.type, "cell": min(grid.box) if grid.type == "hex" or width == height else grid.box}
    if track := grid.track:
        written |= {"length": track.length, "loop": track.loop or None, "points": track.points, "cells": named}
        written |= {"columns": track.columns, "rows": track.rows}
    elif grid.nodes:
        nodes: Written = {name: {"at": (x, y), **named.get(name, {})} for name, x, y in grid.nodes}
        for region, points in zip(nodes.values(), grid.outlines, strict=False):
            region["points"] = points
            if region["at"] == MapRegion(points=points).middle:
                del region["at"]
        written["regions" if grid.outlines else "nodes"] = nodes
        written["edges"] = tuple((grid.nodes[one][0], grid.nodes[other][0]) for one, other in grid.links)
    else:
        written["orientation"] = "flat" if grid.type == "hex" and width > height else None
        bounds = _bounds(grid, written)
        listed = {} if bounds else {f"{across},{down}": Written() for across, down in grid.cells}
        written |= bounds | {"cells": listed | named}
    return _given(written | {"snap": board.snap, "colors": board.colors, "numbered": board.numbered, "art": board.art})


def _bounds(grid: Grid, lattice: Written) -> Written:
    """The short way to say which cells there are, if there is one."""
    if grid.is_open:
        return {"open": True}
    columns = sum(down == 0 for _, down in grid.cells)
    if lattice["orientation"] == "flat":
        columns = len({across for across, _ in grid.cells})
    guesses: list[Written] = [{"radius": max(across for across, _ in grid.cells)}] if grid.type == "hex" else []
    guesses.append({"columns": columns, "rows": len(grid.cells) // max(columns, 1)})
    for guess in guesses:
        in_range = all(0 <= n <= 50 if key == "radius" else 1 <= n <= 100 for key, n in guess.items())
        if in_range and set(GridSettings.model_validate(lattice | guess).grid().cells) == set(grid.cells):
            return guess
    return {}
