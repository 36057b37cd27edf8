"""Checks the seats that a game has moved from their usual places."""

from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.text.document import Document

SEATS_NEED_SQUARE_SEATING = (
    "A seat can be moved only with `seating: sides` or `upright`. Choose one, or remove `seats`."
)


def check_moved_seats(game: GameFile, document: Document) -> None:
    if game.table.seats and game.table.seating == "round":
        document.error(("table", "seats"), SEATS_NEED_SQUARE_SEATING)
    for index, moved in enumerate(game.table.seats):
        most = moved.players or game.players.max
        if moved.seat > most:
            document.warn(("table", "seats", index, "seat"), f"There is no seat {moved.seat} with {most} playing.")
