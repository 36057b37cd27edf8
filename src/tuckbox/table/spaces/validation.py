"""Validates the settings that a host gives at the table. A refusal says which one is wrong."""

from typing import TypeVar

from pydantic import ValidationError

from tuckbox.game.checks.boards import board_faults, unknown_names
from tuckbox.game.checks.refills import refill_fault
from tuckbox.game.checks.totals import total_fault
from tuckbox.game.content.definition import Definition
from tuckbox.game.schema.model import Model
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.game.schema.validation import first_fault
from tuckbox.geometry.pose import Point
from tuckbox.geometry.regions import crosses_itself
from tuckbox.table.model.refusal import Place, Refused
from tuckbox.table.model.state import TableState

Read = TypeVar("Read", bound=Model)


def read_settings(model: type[Read], text: str) -> Read:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        raise wrong(*first_fault(error)) from None


def wrong(place: Place, reason: str) -> Refused:
    return Refused("not_allowed", reason, place)


def require_sound(definition: Definition, settings: SpaceSettings, place: Place = ()) -> None:
    """All that can be judged without knowing where the space lies."""
    if settings.shape == "polygon":
        require_an_outline(settings.points, (*place, "points"))
    if settings.layout and settings.spaces:
        raise wrong((*place, "layout"), "A layout cannot hold other spaces.")
    for inside, fault in (
        *board_faults(settings),
        *unknown_names(settings, definition.sets, definition.file.sequences),
    ):
        raise wrong((*place, *inside), fault)
    for inside, art in settings.grid.pictures() if settings.grid else ():
        if art not in definition.art:
            what = "A cell's `art`" if inside[1:] else "A board's `art`"
            raise wrong((*place, "grid", *inside), f"{what} must be the path of a picture that the game uses already.")
    if flaw := total_fault(settings.show_total, definition.sets):
        raise wrong((*place, "showTotal"), flaw)
    if settings.variants:
        raise wrong((*place, "variants"), "A table has its variant already, so a space there takes no `variants`.")


def require_a_refill(state: TableState, name: str, source: str | None) -> None:
    if source is None:
        return
    sources = {space.name: space.refill_from for space in state.spaces.values()} | {name: source}
    if fault := refill_fault(name, sources):
        raise wrong(("refillFrom",), fault)


def require_an_outline(points: tuple[Point, ...], place: Place) -> None:
    if len(set(points)) < 3 or crosses_itself(points):
        raise wrong(place, "That outline crosses itself, or encloses nothing.")
