"""Converts Tabletop Simulator snap points to point spaces that are not drawn."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.importers.tabletop.records import JsonRecord
from tuckbox.exchange.importers.tabletop.sets import BOARD, Settings
from tuckbox.exchange.importers.tts.objects import FARTHEST, MM_PER_UNIT
from tuckbox.geometry.pose import Point

_CLOSEST = 3
_REACH = 14


def tags_of(record: JsonRecord) -> list[str]:
    """With a mark, so that none is taken for one of our own."""
    tags = (tag for tag in record.entries("Tags")[:20] if isinstance(tag, str))
    return sorted({f"is {word}" for tag in tags if (word := "".join(filter(str.isalnum, tag[:60])).casefold())})


def snap_points(
    records: Iterable[JsonRecord], scale: tuple[float, float], most: int, report: ImportReport
) -> Iterator[tuple[Point, Settings]]:
    """`scale` turns their x and z into units to the right and downwards."""
    taken: dict[tuple[int, int], list[Point]] = defaultdict(list)
    for record in records:
        position = record.record("Position")
        x, y = (
            round(min(max(position.number(key) * factor, -FARTHEST), FARTHEST) * MM_PER_UNIT, 1) + 0
            for key, factor in zip("xz", scale, strict=True)
        )
        column, row = int(x // _CLOSEST), int(y // _CLOSEST)
        around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        if any(math.dist((x, y), other) < _CLOSEST for cell in around for other in taken.get(cell, ())):
            report.skip(f"a snap point of {record.called}", "It lies on another.")
        elif (most := most - 1) < 0:
            report.skip(f"a snap point of {record.called}", "There are more than a table or a face can have.")
        else:
            if record.values.get("Rotation"):
                report.skip(f"the angle of a snap point of {record.called}", "A piece keeps its own angle there.")
            if (tags := tags_of(record))[1:]:
                report.skip(f"the tags of a snap point of {record.called}", "With several tags, it takes any piece.")
            taken[column, row].append((x, y))
            yield (x, y), _space(tags)


def _space(tags: list[str]) -> Settings:
    # A point with several tags takes a piece with any of them, which `requiredTags` cannot say.
    accepts = {"blockedTags": [BOARD], **({"requiredTags": tags} if len(tags) == 1 else {})}
    how = {"arrangement": "slot", "rotate": "keep", "visible": False, "label": "Snap point"}
    return {"shape": "point", "reach": _REACH, **how, "accepts": accepts}
