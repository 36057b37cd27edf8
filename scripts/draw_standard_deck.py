"""Draws the 52 cards and the back of the standard deck, and writes their catalogue.

Usage: python -m scripts.draw_standard_deck [FOLDER]
With no folder, it writes into each example that uses the deck.
"""

import sys
from pathlib import Path

from scripts.standard_deck.cards import back, front
from scripts.standard_deck.suits import RANKS, SUITS

EXAMPLES = Path(__file__).parent.parent / "src" / "tuckbox" / "examples"
USING_THE_DECK = ("hearts", "klondike")


def deck_files() -> dict[str, str]:
    """The text of each file, by its path in the game's folder."""
    files = {"art/back.svg": back()}
    rows = ["key,name,suit,rank,art"]
    for letter, suit in SUITS.items():
        for rank in RANKS:
            key = rank + letter
            files[f"art/{key}.svg"] = front(rank, suit)
            rows.append(f"{key},{RANKS[rank].name} of {suit.name},{suit.name},{rank},art/{key}.svg")
    return {**files, "data/cards.csv": "\n".join(rows) + "\n"}


def main() -> None:
    folders = [Path(sys.argv[1])] if len(sys.argv) > 1 else [EXAMPLES / example for example in USING_THE_DECK]
    for name, text in deck_files().items():
        for folder in folders:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
