"""A refusal says why the table would not do something."""

from typing import Literal

from tuckbox.game.schema.model import MAX_PIECES

Code = Literal[
    "unknown_piece", "no_access", "held", "locked", "full", "not_accepted", "not_enough",
    "occupied", "overlap", "conflict", "loop", "not_allowed",
]  # fmt: skip

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value in `game.yaml`."""


class Refused(Exception):
    """The table refused an action, and nothing changed. The text is a sentence for the player."""

    def __init__(self, code: Code, reason: str, place: Place = ()) -> None:
        """`place` leads to the setting at fault, from the top of those that were given."""
        super().__init__(code, reason)
        self.code: Code = code
        self.place = place

    def __str__(self) -> str:
        return str(self.args[1])


class TooHeavy(Exception):
    """An action that was to be quick is not. Nothing changed, and it can be tried again without that condition."""


def table_is_full() -> Refused:
    return Refused("full", f"A table holds at most {MAX_PIECES:,} pieces.")
