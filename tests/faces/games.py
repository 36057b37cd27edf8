"""Tiny games written to a folder and loaded, and ways to read the faces that come of them."""

import csv
import json
from pathlib import Path

from PIL import Image

from tuckbox.faces.compose import compose_back, compose_front, face_warnings
from tuckbox.faces.model.display import Face, Text
from tuckbox.faces.text.fonts import ASCENT, DESCENT
from tuckbox.game.loading.load import load_game


class Game:
    """One set, `cards`, read from a spreadsheet of these rows. A bare game is that spreadsheet alone."""

    def __init__(self, folder: Path, rows, *, pictures=None, component=None, is_bare=False, **schema):
        (folder / "data").mkdir(parents=True)
        for name, size in (pictures or {}).items():
            Image.new("RGB", size, "teal").save(folder / name)
        with (folder / "data/cards.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, dict.fromkeys(key for row in rows for key in row), quoting=csv.QUOTE_ALL)
            writer.writeheader()
            writer.writerows(rows)
        cards = {"kind": "card", "size": [60, 90], "sheet": "data/cards.csv", **(component or {})}
        (folder / "game.yaml").write_text(json.dumps({"format": 1, "name": "Test", "components": {"cards": cards}}))
        if schema:
            (folder / "data/cardSchema.json").write_text(json.dumps({"format": 1, **schema}))
        self.definition = load_game(folder / "data/cards.csv" if is_bare else folder).definition
        self.set = self.definition.sets["cards"]
        self.fronts = [compose_front(self.definition, self.set, row) for row in self.set.cards.values()]
        self.back = compose_back(self.definition, self.set)
        self.warnings = face_warnings(self.definition)


def region(rect=(0.1, 0.1, 0.8, 0.8), *, field=None, text=None, **settings):
    return {"rect": rect, "bind": {"field": field} if field else {"text": text}, **settings}


def items(face: Face, kind):
    return [item for item in face.items if isinstance(item, kind)]


def run(face: Face, text: str) -> Text:
    [found] = [item for item in items(face, Text) if text in item.text]
    return found


def lines(face: Face) -> list[str]:
    by_baseline = {}
    for item in items(face, Text):
        by_baseline[item.y] = by_baseline.get(item.y, "") + item.text
    return list(by_baseline.values())


def words(face: Face) -> list[str]:
    return " ".join(item.text for item in items(face, Text)).split()


def bounds(item) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    if isinstance(item, Text):
        return item.x, item.y - ASCENT * item.size, item.x + item.width, item.y + DESCENT * item.size
    return item.x, item.y, item.x + item.width, item.y + item.height
