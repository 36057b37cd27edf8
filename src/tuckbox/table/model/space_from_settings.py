"""Builds a space's record from its settings."""

from collections.abc import Iterable
from typing import get_args

from tuckbox.game.schema import steps
from tuckbox.game.schema.board_settings import DropPolicy, GridSettings, LandingRow, anchor_point
from tuckbox.game.schema.space_layouts import label_from
from tuckbox.game.schema.space_settings import SpaceSettings, usual_access
from tuckbox.game.text.labels import readable
from tuckbox.geometry.arrangement import SPREAD, Arrangement
from tuckbox.geometry.outline import Outline, polygon
from tuckbox.geometry.pose import Point, Pose, Size
from tuckbox.geometry.regions import heart
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.records import (
    AcceptRules,
    Board,
    LandingRowRecord,
    LookKind,
    NamedCell,
    Policy,
    Space,
    TriggerRecord,
)

SAME_NAMED = [name for name in SpaceSettings.model_fields if name in Space.__struct_fields__]
"""Each is copied from the settings to the record, and back, unless it is worked out in some other way."""
_WORKED_OUT = ("label", "owner", "rotation", "tags", "gap", "accepts", "access", "peek", "search", "triggers")
_COPIED = [name for name in SAME_NAMED if name not in _WORKED_OUT]


def space_from(space_id: int, name: str, settings: SpaceSettings, pose: Pose, seat: int = 0, parent: int = 0) -> Space:
    """`seat` is whose copy it is, if each seat has one."""
    accepts, outline = settings.accepts, tidy_outline(settings.outline)
    board = _board(settings.grid) if settings.grid else None
    return Space(
        **{name: getattr(settings, name) for name in _COPIED},
        id=space_id,
        stamp=0,
        name=name,
        label=settings.label or label_from(name),
        per_seat=bool(seat),
        player_area=False,
        owner=seat or settings.owner or 0,
        parent=parent,
        on_table=settings.at is not None,
        x=tidy(pose.x),
        y=tidy(pose.y),
        rotation=tidy_angle(pose.rotation),
        outline=outline,
        heart=heart_for(outline, settings.arrangement),
        tags=_words(settings.tags),
        gap=tidy(settings.gap),
        advisory=settings.capacity_mode == "advisory",
        accepts=AcceptRules(*map(_words, (accepts.kinds, accepts.required_tags, accepts.blocked_tags, accepts.colors))),
        access=settings.access or usual_access(settings.view, bool(seat or settings.owner)),
        peek=settings.peek is not False,
        search=settings.search is not False,
        landing=_policy(settings.drop_policy, board.grid.box if board else (0, 0)),
        board=board,
        triggers=tuple(map(trigger_from, settings.triggers)),
        open_to=tuple(kind for kind in get_args(LookKind) if getattr(settings, kind)),
    )


def trigger_from(trigger: steps.Trigger) -> TriggerRecord:
    ask = f"{readable(trigger.run)}?" if trigger.ask is True else trigger.ask or None
    return TriggerRecord(trigger.event, trigger.kinds, _words(trigger.tags), trigger.run, ask)


def tidy_outline(outline: Outline) -> Outline:
    if outline.shape == "polygon":
        outline = polygon(tuple((tidy(x), tidy(y)) for x, y in outline.points))
    return outline._replace(size=(tidy(outline.size[0]), tidy(outline.size[1])))


def heart_for(outline: Outline, arrangement: Arrangement) -> Point:
    if arrangement == "board":
        return 0, 0
    x, y = outline.middle if arrangement in SPREAD else heart(outline)
    return tidy(x), tidy(y)


def _board(settings: GridSettings) -> Board:
    grid, named = settings.grid(), {}
    for name, cell in settings.named.items():
        spot = grid.find(name)
        assert spot
        landing = None if cell.drop_policy is None else _policy(cell.drop_policy, grid.box)
        named[spot.name] = NamedCell(cell.label or "", cell.art, cell.color, landing)
    return Board(grid, dict(settings.snap), settings.colors, named, settings.numbered, settings.art)


def _policy(policy: DropPolicy, box: Size) -> Policy:
    return {key: tuple(_row(row, box) for row in rows) for key, rows in policy.items()}


def _row(row: LandingRow, box: Size) -> LandingRowRecord:
    (x, y), (dx, dy) = anchor_point(row.anchor or "centre", box), row.offset or (0, 0)
    offset = (tidy(x + dx), tidy(y + dy)) if row.anchor or row.offset else None
    rotation = None if row.rotation is None else tidy_angle(row.rotation)
    return LandingRowRecord(row.name or "", row.face_up, rotation, offset, row.depth, row.state, row.anchor)


def _words(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(entry.strip().casefold() for entry in entries if entry.strip())
