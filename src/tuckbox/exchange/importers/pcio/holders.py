"""Converts a PlayingCards.io room's holders to spaces."""

from collections.abc import Collection, Sequence

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.importers.pcio.measures import extent, pose_of
from tuckbox.exchange.importers.tabletop.records import JsonRecord, one_line
from tuckbox.exchange.importers.tabletop.scene import ImportedTable, angle
from tuckbox.exchange.importers.tabletop.sets import BOARD, Settings, size_of
from tuckbox.game.schema.model import MAX_SEATS
from tuckbox.game.schema.space_settings import MAX_SPACES
from tuckbox.geometry import regions
from tuckbox.geometry.outline import Outline

USUAL_SIZE = (111, 168)

_ARRANGEMENTS = {"spread": "row", "grid": "grid", "freeform": "free"}
_GAP = regions.GAP + 0.5
"""Holders may touch and spaces may not, so each is this much smaller."""
_SHARES = (1, 0.85, 0.6, 0.3)


def add_holders(
    holders: Sequence[JsonRecord], homes: Collection[str], scene: ImportedTable, report: ImportReport
) -> dict[str, str]:
    """The name of each one's space, by its id. `homes` are the ids of those that decks are recalled to."""
    most = MAX_SPACES - MAX_SEATS
    for holder in holders[most:]:
        report.skip(holder.called, f"A table has at most {MAX_SPACES:,} spaces.")
    holders, names = holders[:most], {}
    for holder, size in zip(holders, _fitted(holders), strict=True):
        if size is None:
            report.skip(holder.called, "It lies on another holder, and spaces cannot overlap. Its cards lie loose.")
            continue
        label, key = one_line(holder.text("label")), holder.text("id")
        arrangement = _ARRANGEMENTS.get(holder.text("layoutType"), "stack")
        if arrangement == "row" and (holder.text("spreadDirection") in ("up", "down") or size[1] > 2 * size[0]):
            arrangement = "column"
        # A space with no label at all would show its name.
        settings: Settings = {"size": size, "label": label or " ", "arrangement": arrangement}
        settings["accepts"] = {"kinds": ["card", "token"], "blockedTags": [BOARD]}
        if key in homes and arrangement == "stack":
            settings["role"] = "draw"
        if holder.entries("allowedDecks"):
            report.skip(f"the allowed decks of {holder.called}", "The space takes cards of any deck.")
        if holder.values.get("linkedSeat"):
            report.skip(f"the seat of {holder.called}", "The space is shared: every seat can see and use it.")
        name = label or ("deck" if key in homes else "holder")
        # A step takes `box` and `here` for something else.
        name = f"{name} space" if name.casefold() in ("box", "here") else name
        names[key] = scene.add_space(name, pose_of(holder, extent(holder, USUAL_SIZE)), settings)
    return names


def _fitted(holders: Sequence[JsonRecord]) -> list[list[float] | None]:
    """Those that overlap shrink until they do not. Of two that still do, the later has no size."""
    sizes = [extent(holder, USUAL_SIZE) for holder in holders]
    poses = [pose_of(holder, size) for holder, size in zip(holders, sizes, strict=True)]
    shares, dropped = [1.0] * len(holders), set[int]()

    def size(index: int, margin: float = 0) -> list[float]:
        return [side + margin for side in size_of(*(side * shares[index] - _GAP for side in sizes[index]))]

    def region(index: int) -> regions.Area:
        # A little larger than it will be, as positions are still to be rounded.
        width, height = size(index, 0.3)
        pose = poses[index]._replace(rotation=angle(poses[index].rotation))
        return regions.Area(pose, Outline("rectangle", (width, height)))

    for first, second in regions.neighbours([region(index) for index in range(len(holders))]):
        if dropped.isdisjoint((first, second)):
            before = shares[first], shares[second]
            for share in _SHARES:
                shares[first], shares[second] = min(before[0], share), min(before[1], share)
                if regions.relation(region(first), region(second)) == "apart":
                    break
            else:
                shares[first] = before[0]
                dropped.add(second)
    return [None if index in dropped else size(index) for index in range(len(holders))]
