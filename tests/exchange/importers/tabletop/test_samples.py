"""Other people's saves and rooms, with the answers that were counted from the files themselves."""

from pathlib import Path

import pytest

from tests.exchange.importers.tabletop.making import imported

SAMPLES = Path(__file__).parents[5] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="other tools' sample files are not at ../shared/samples")

COUNTED = (
    "top-level objects", "cards", "decks", "loose cards", "loose cards face down", "face sheets",
    "face sheets with UniqueBack", "snap points", "attached snap points", "hand zones",
)  # fmt: skip
AGRICOLA = [5, 4, 3, 2, 2, 2, 6, 43, 19, 10, 19, 53, 28, 21, 24, 43, 19, 10, 19, 6, 4]


@pytest.mark.parametrize(
    ("file", "counts", "kinds", "piles", "dice"),
    [
        ("oxygen-white/save", (56, 156, 2, 52, 0, 1, 0, 0, 0, 8), {"Card": 156, "3DText": 2}, [52, 52], 0),
        ("agricola", (180, 356, 21, 14, 1, 12, 2, 0, 0, 5), {"Custom_Model": 200, "Bag": 12}, AGRICOLA, 0),
        ("keyforge", (62, 380, 8, 0, 0, 15, 0, 8, 78, 2), {"Custom_Tile": 32}, [10, 52, 54, 51, 50, 55, 52, 52], 1),
        ("transformers", (6, 129, 2, 0, 0, 63, 3, 0, 0, 2), {"Infinite_Bag": 1}, [83, 46], 0),
        ("dice", (17, 0, 0, 0, 0, 0, 0, 0, 0, 8), {"Die_6_Rounded": 4, "Quarter": 1}, [], 17),
        ("solitaire", (29, 52, 1, 28, 21, 0, 0, 0, 0, 8), {"Card": 52}, [24], 0),
    ],
)
def test_a_save(tmp_path, file, counts, kinds, piles, dice):
    mod = imported(SAMPLES / "tts" / f"{file}.json", tmp_path)
    assert tuple(mod.report.counts[what] for what in COUNTED) == counts
    assert {kind: mod.report.counts[f"{kind} objects"] for kind in kinds} == kinds
    assert sorted(pile.count for pile in mod.pieces("pile")) == sorted(piles)
    supplied = sum(mod.sets[bowl.holds[0][0]].kind == "card" for bowl in mod.pieces("bowl"))
    assert (len(mod.pieces("card")) + supplied, len(mod.pieces("die"))) == (counts[1], dice)
    seen = mod.table.spectator().view()
    assert sum(piece.kind == "card" and not piece.face_up for piece in seen.pieces) == counts[4]
    assert sum(space.name.startswith("snap") for space in seen.spaces) == counts[7] + counts[8]
    assert "damaged" not in mod.skipped
    if "oxygen" in file:
        [cards] = mod.sets.values()
        assert cards.back and len({row.art for row in cards.cards.values() if row.full_art}) == 52


@pytest.mark.parametrize(
    ("file", "counts", "decks"),
    [
        ("elevation-of-privilege", {"widgets": 91, "cardPile widgets": 2, "packed assets": 1}, [87]),
        ("what-could-go-wrong-ai", {"widgets": 194, "card types": 167, "packed assets": 169}, [68, 99]),
    ],
)
def test_a_room(tmp_path, file, counts, decks):
    room = imported(SAMPLES / "pcio" / f"{file}.pcio", tmp_path)
    assert counts.items() <= room.report.counts.items()
    assert sorted(space.count for space in room.table.inspect().spaces if space.count) == decks
    assert sorted(len(each.cards) for each in room.sets.values() if each.cards and each.back) == decks
    assert not room.skipped
    seat = room.table.seat(1)
    if "wrong" in file:
        seat.press(next(piece for piece in seat.view().pieces if piece.kind == "button"))
        assert [seat.view().space(f"player_{number}").count for number in range(1, 7)] == [1] * 6
