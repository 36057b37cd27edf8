"""What has no exact counterpart is kept as nearly as can be, or else reported."""

from PIL import Image

from tests.exchange.importers.tabletop.making import card, imported, picture, point, write_room, write_save
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game


def test_a_landscape_card_comes_back_from_an_export_as_it_was(tmp_path):
    (tmp_path / "wide.png").write_bytes(picture(["red", "blue"], 2, cell=(70, 100)))
    (tmp_path / "cards.csv").write_text("Name,Count,Art\nWide,2,wide.png\n")
    export(load_game(tmp_path / "cards.csv"), Export("tts"), tmp_path / "out")
    mod = imported(tmp_path / "out", tmp_path)
    [cards] = mod.sets.values()
    assert cards.size[0] > cards.size[1]
    assert [pile.rotation for pile in mod.pieces("pile")] == [0]
    with Image.open(mod.folder / next(iter(cards.cards.values())).art) as face:
        left, right = (face.getpixel((face.width * part // 4, face.height // 2)) for part in (1, 3))
    assert left[0] > 200 < right[2]


def test_a_sideways_card_among_upright_ones_and_a_point_with_several_tags_are_reported(tmp_path):
    cards = [card("Wide", SidewaysCard=True), card("Tall", 101, x=5)]
    mod = imported(write_save(tmp_path, cards, SnapPoints=[point(9, 9, Tags=["a", "b"])]), tmp_path)
    assert len(mod.sets) == 1
    assert "the sideways view of Wide" in mod.skipped
    assert "the tags of a snap point" in mod.skipped


def test_a_holder_that_belongs_to_a_seat_is_reported(tmp_path):
    widgets = [{"id": "seat", "type": "seat"}, {"id": "mine", "type": "holder", "label": "Mine", "linkedSeat": "seat"}]
    assert "the seat of Mine" in imported(write_room(tmp_path, widgets), tmp_path).skipped
