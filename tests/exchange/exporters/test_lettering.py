"""What `check` passes, every export draws."""

import pytest

from tests.faces.games import Game, region
from tests.faces.own_font import write_cjk_font
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game


def game_in(folder, name):
    write_cjk_font(folder / "wedges.woff", "woff")
    regions = [region(field="name", font="medieval", outline="red", shadow={"blur": 1})]
    return Game(folder, [{"name": name}], fonts=["wedges.woff"], layouts=[{"regions": regions}])


@pytest.mark.parametrize("form", ["pdf", "images", "tts"])
@pytest.mark.parametrize(("name", "is_whole"), [("Ω שלום بطاقة การ์ด पत्ते 🎲❤️ 山札", True), ("ᚠ", False)])
def test_an_export_lacks_a_character_only_if_check_said_so(tmp_path, form, name, is_whole):
    warnings = game_in(tmp_path / "game", name).warnings
    notes = export(load_game(tmp_path / "game"), Export(form), tmp_path / "out").notes
    assert (not warnings, not any("boxes" in note or "font" in note for note in notes)) == (is_whole, is_whole)
