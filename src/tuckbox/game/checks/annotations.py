"""Checks that each annotation is either words or a line."""

from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.text.document import Document


def check_annotations(game: GameFile, document: Document) -> None:
    width, height = game.table.size
    for index, annotation in enumerate(game.annotations):
        place = ("annotations", index)
        if (annotation.text is not None) == bool(annotation.points):
            document.error(place, "An annotation takes exactly one of `text` and `points`.")
        elif annotation.text is not None and not annotation.text.strip():
            document.error((*place, "text"), "`text` must have some text.")
        elif len(annotation.points) == 1:
            document.error((*place, "points"), "A line needs at least 2 `points`.")
        if abs(annotation.at[0]) > width / 2 or abs(annotation.at[1]) > height / 2:
            document.warn((*place, "at"), "This point is past the edge of the table. [0, 0] is its centre.")
