"""Runs a table in this process, on which an assistant tries the game through the same `Seat` as any bot."""

import inspect
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from tuckbox.client.game import Game
from tuckbox.client.schematic import schematic
from tuckbox.client.seat import Seat
from tuckbox.client.view import Space, View
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.findings import no_such
from tuckbox.table.model.refusal import Refused

Viewer = int | str
"""A seat's number, `host` or `spectator`."""

ACTIONS = {
    name: method
    for name, method in vars(Seat).items()
    if inspect.isfunction(method) and not name.startswith("_") and name not in ("close", "view")
}

_LINES_SHOWN = 12
_MOST_PIECES_LISTED = 400
_PICTURE_WIDTH = 1200


def actions_in_words() -> str:
    lines = []
    for name, method in ACTIONS.items():
        parameters = list(inspect.signature(method).parameters.values())[1:]
        listed = ", ".join(each.name + "?" * (each.default is not each.empty) for each in parameters)
        meaning = re.sub(r"`View[.](\w+)`", r"the view's `\1`", inspect.getdoc(method) or "")
        lines.append(f"- {name}({listed}) {meaning}".strip())
    return "\n".join(lines)


class TrialTable:
    def __init__(self, game: LoadedGame, players: int | None, variant: str | None, seed: int | None) -> None:
        self._table = Game(game).start(players, variant, seed)

    def view(self, viewer: Viewer) -> dict[str, Any]:
        view = self._table.inspect() if viewer == "all" else self._seat(viewer).view()
        told: dict[str, Any] = _plain(view)
        told |= {"log": view.log[-_LINES_SHOWN:], "pieces": _plain(view.pieces[-_MOST_PIECES_LISTED:])}
        left_out = len(view.pieces) - _MOST_PIECES_LISTED
        return told | ({"lowestPiecesLeftOut": left_out} if left_out > 0 else {})

    def picture(self, viewer: Viewer) -> bytes:
        seat = self._seat(viewer)
        seat.view()
        return schematic(seat._session.picture, _PICTURE_WIDTH, labels=True)

    def act(self, viewer: Viewer, action: str, arguments: Mapping[str, Any]) -> None:
        if action not in ACTIONS:
            raise Refused("not_allowed", no_such("action", action, ACTIONS))
        seat = self._seat(viewer)
        try:
            ACTIONS[action](seat, **{key: _meant(seat.view(), key, value) for key, value in arguments.items()})
        except (TypeError, ValueError, LookupError, OverflowError) as error:
            raise Refused("not_allowed", f"Those are not arguments for `{action}`: {error}") from None

    def _seat(self, viewer: Viewer) -> Seat:
        if viewer in ("host", "spectator"):
            return self._table.host() if viewer == "host" else self._table.spectator()
        if not str(viewer).isdecimal():
            raise Refused("not_allowed", "Name a seat by its number, or `host` or `spectator`.")
        try:
            return self._table.seat(int(viewer))
        except ValueError as error:
            raise Refused("not_allowed", str(error)) from None


def _meant(view: View, key: str, value: Any) -> Any:
    """Some arguments are things of the view, which JSON can only name."""
    if key == "look":
        return view.looks[value]
    if key == "question":
        return {each.id: each for each in (*view.questions, *view.votes)}[value]
    return view.space(**value) if isinstance(value, dict) and key != "settings" else value


def _plain(value: Any) -> Any:
    """Leaves out empty and default values. A space lists its pieces by their ids."""
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if not is_dataclass(value):
        return dict(value) if isinstance(value, Mapping) else value
    told = {}
    for field in fields(value):
        each = getattr(value, field.name)
        is_needed = field.name in ("x", "y", "face_up") or (field.name == "count" and each is not None)
        if not field.name.startswith("_") and (each or is_needed):
            told[field.name] = (
                [piece.id for piece in each] if isinstance(value, Space) and field.name == "pieces" else _plain(each)
            )
    return told
