"""tuckbox is a self-hosted multiplayer tabletop. Only the names in `__all__` are public; every module is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tuckbox.client.game import Card, Game, connect, load
    from tuckbox.client.seat import Seat
    from tuckbox.client.table import Table
    from tuckbox.client.view import Look, Piece, Question, Space, View
    from tuckbox.game.text.problems import GameError
    from tuckbox.table.model.refusal import Refused

__all__ = [
    "Card",
    "Game",
    "GameError",
    "Look",
    "Piece",
    "Question",
    "Refused",
    "Seat",
    "Space",
    "Table",
    "View",
    "connect",
    "load",
]

_HOMES = ("game.text.problems", "table.model.refusal", "client.view", "client.game", "client.table")


def __getattr__(name: str) -> object:
    """Loaded on first use, so that the command line starts quickly."""
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"tuckbox.{home}"), name, None):
            return found
    raise AttributeError(f"module 'tuckbox' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
