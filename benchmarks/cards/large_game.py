"""Any catalogue, grown to a size and written as a game folder."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.reading import read_spreadsheet

Card = dict[str, str]

_ON_THE_TABLE = 12
_TEMPLATES_BY_TYPE = 6
_GAME = """\
format: 1
name: Large catalogue
components:
  cards: {kind: card, size: poker, sheet: cards.csv, browsable: true}
spaces:
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
setup:
"""


def read_cards(path: Path) -> list[Card]:
    """With a `name`, a `type`, the longest field as `text`, and all its other fields."""
    if path.suffix.lower() == ".json":
        data = json.loads(path.read_text("utf-8"))
        lists = [each for each in (data.values() if isinstance(data, dict) else [data]) if isinstance(each, list)]
        cards = [dict(_cells(card)) for card in max(lists, key=len, default=[]) if isinstance(card, dict)]
    else:
        cards = [dict(row.cells) for row in read_spreadsheet(path, ReadOptions()).sheets[0].rows]
    lengths = Counter[str]()
    for card in cards:
        lengths.update({column: len(cell) for column, cell in card.items()})
    if not lengths:
        raise ValueError("It holds no list of cards.")

    def column(*names: str) -> str:
        return next((each for each in lengths if each.rpartition(".")[2].casefold() in names), "")

    name, kind, text = column("name", "title"), column("type", "kind"), lengths.most_common(1)[0][0]
    others = [each for each in lengths if each not in (name, kind, text)]
    # Numbered, so that none is taken for a quantity, a key or a picture.
    return [
        {"name": card.get(name, "Card"), "type": card.get(kind) or "Card", "text": card.get(text, "")}
        | {f"field{number}": card.get(each, "") for number, each in enumerate(others, 1)}
        for card in cards
    ]


def _cells(record: dict[str, Any], within: str = "") -> Iterator[tuple[str, str]]:
    """Links are left out."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{within}{key}.")
            continue
        parts = value if isinstance(value, list) else [value]
        text = "; ".join(str(part) for part in parts if isinstance(part, str | int | float))
        if text and not re.match(r"\w+://", text):
            yield within + key, text


def made_up_cards(count: int = 2_000) -> list[Card]:
    random = Random(1)
    syllables = [consonant + vowel for consonant in "bdfghklmnprstv" for vowel in "aeiou"]
    words = ["".join(random.choices(syllables, k=random.randint(1, 4))) for _ in range(3_000)]
    often = [1 / rank for rank in range(1, len(words) + 1)]
    return [
        {
            "name": " ".join(random.choices(words, k=2)).title(),
            "type": random.choice(["Unit", "Gear", "Spell", "Place", "Event", "Ship", "Plot", "Relic"]),
            "text": " ".join(random.choices(words, often, k=40)),
            "lore": " ".join(random.choices(words, often, k=25)),
            "power": str(random.randrange(10)),
        }
        for _ in range(count)
    ]


def words_to_type(cards: list[Card], count: int) -> list[str]:
    """Long words of the cards' text, from the commonest to rare ones."""
    uses = Counter(word for card in cards for word in re.findall(r"\b[a-z]{6,8}\b", card["text"].lower()))
    ranked = [word for word, _ in uses.most_common()] or ["search"]
    return [ranked[min(3**step - 1, len(ranked) - 1)] for step in range(count)]


def write_game(folder: Path, cards: list[Card], size: int) -> None:
    """The first template matches on the text. The same few cards lie on the table at every size."""
    (folder / "data").mkdir(parents=True)
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, ["key", *cards[0]])
        writer.writeheader()
        for number, card in enumerate(islice(cycle(cards), size)):
            copy = number // len(cards)
            writer.writerow(card | {"key": f"c{number}", "name": card["name"] + (f" {copy + 1}" if copy else "")})
    steps = (
        f"  - place: {{component: cards, card: c{number}, at: [{number * 70 - 385}, 0], faceUp: true}}\n"
        for number in range(_ON_THE_TABLE)
    )
    (folder / "game.yaml").write_text(_GAME + "".join(steps))
    regions = [
        {"rect": [0.05, 0.04, 0.9, 0.12], "bind": {"field": "name"}, "size": 13, "bold": True},
        {"rect": [0.05, 0.2, 0.9, 0.75], "bind": {"field": "text"}, "size": 8},
    ]
    types = Counter(card["type"] for card in cards).most_common(_TEMPLATES_BY_TYPE)
    conditions: list[dict[str, Any]] = [
        {"match": [{"field": "text", "op": "contains", "value": ""}]},
        *({"types": [t]} for t, _ in types),
        {},
    ]
    schema = {
        "format": 1,
        "roles": {"key": "key", "title": "name", "type": "type"},
        "layouts": [{**each, "regions": regions} for each in conditions],
    }
    (folder / "data" / "cardSchema.json").write_text(json.dumps(schema))
