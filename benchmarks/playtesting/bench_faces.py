"""Makes a game of 500 cards in the layouts of `skirmish`, and times composing their faces."""

import csv
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from tuckbox.faces.compose import compose_front
from tuckbox.game.loading.load import EXAMPLES, load_game

CARDS, REPEATS = 500, 5
SKIRMISH = EXAMPLES / "skirmish"
GAME = """\
format: 1
name: Benchmark
components:
  cards: {kind: card, sheet: cards.csv}
spaces:
  deck: {at: [0, -200], role: draw, arrangement: stack}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
setup:
  - place: {component: cards, in: deck}
"""


def save_designed_sheet(folder: Path, last_name: str) -> None:
    """Every card has a name and a text of its own, so that none is laid out from a cache."""
    with (SKIRMISH / "data" / "army.csv").open(encoding="utf-8", newline="") as file:
        army = list(csv.DictReader(file))
    with (folder / "cards.tmp").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["key", *army[0]])
        writer.writeheader()
        for number in range(CARDS):
            row = army[number % len(army)]
            name = last_name if number == CARDS - 1 else f"{row['name']} {number}"
            writer.writerow(row | {"key": f"c{number}", "name": name, "count": 1, "text": f"{row['text']} ({number})"})
    (folder / "cards.tmp").replace(folder / "cards.csv")


def add_the_design(folder: Path) -> None:
    shutil.copytree(SKIRMISH / "art", folder / "art")
    (folder / "data").mkdir()
    shutil.copy(SKIRMISH / "data" / "cardSchema.json", folder / "data")


def milliseconds_to_compose(folder: Path) -> float:
    definition = load_game(folder).definition
    cards, started = definition.sets["cards"], time.process_time()
    for row in cards.cards.values():
        compose_front(definition, cards, row)
    return (time.process_time() - started) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = plain, designed = Path(scratch, "plain"), Path(scratch, "designed")
        for folder in folders:
            folder.mkdir()
            (folder / "game.yaml").write_text(GAME)
            save_designed_sheet(folder, "Knight")
        add_the_design(designed)
        runs = [[milliseconds_to_compose(folder) for folder in (designed, plain)] for _ in range(REPEATS)]
    print(f"| ms of CPU for {CARDS} faces | designed | plain | ratio |\n| --- | --: | --: | --: |")
    for name, (one, other) in (
        ("The first time", runs[0]),
        ("Again", map(statistics.median, zip(*runs[1:], strict=True))),
    ):
        print(f"| {name} | {one:.0f} | {other:.0f} | {one / other:.2f} |")


if __name__ == "__main__":
    main()
