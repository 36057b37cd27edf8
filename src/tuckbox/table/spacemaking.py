"""From a space's settings to its record."""

from collections.abc import Iterable

from tuckbox.game.layouts import label_from
from tuckbox.game.spacesettings import SpaceSettings
from tuckbox.geometry.arrangement import SPREAD, Arrangement
from tuckbox.geometry.outline import Outline, polygon
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.regions import heart
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.records import Accepts, Space


def space_from(space_id: int, name: str, settings: SpaceSettings, pose: Pose, seat: int = 0, parent: int = 0) -> Space:
    """`seat` is whose copy it is, if each seat has one."""
    accepts, outline = settings.accepts, tidy_outline(settings.outline)
    return Space(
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
        role=settings.role,
        tags=_words(settings.tags),
        arrangement=settings.arrangement,
        gap=tidy(settings.gap),
        align=settings.align,
        columns=settings.columns,
        order=settings.order,
        rotate=settings.rotate,
        face_on_enter=settings.face_on_enter,
        capacity=settings.capacity,
        advisory=settings.capacity_mode == "advisory",
        accepts=Accepts(*map(_words, (accepts.kinds, accepts.required_tags, accepts.blocked_tags, accepts.colors))),
        carry_on_top=settings.carry_on_top,
        flip_new_top=settings.flip_new_top,
        view=settings.view,
        access=settings.access or ("owner" if settings.view != "public" else "inherit"),
        others_see=settings.others_see,
        peek=settings.peek,
        search=settings.search,
        visible=settings.visible,
        color=settings.color,
        draw_over=settings.draw_over,
        fill_opacity=settings.fill_opacity,
    )


def tidy_outline(outline: Outline) -> Outline:
    if outline.shape == "polygon":
        outline = polygon(tuple((tidy(x), tidy(y)) for x, y in outline.points))
    return outline._replace(size=(tidy(outline.size[0]), tidy(outline.size[1])))


def heart_for(outline: Outline, arrangement: Arrangement) -> Point:
    x, y = outline.middle if arrangement in SPREAD else heart(outline)
    return tidy(x), tidy(y)


def _words(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(entry.strip().casefold() for entry in entries if entry.strip())
