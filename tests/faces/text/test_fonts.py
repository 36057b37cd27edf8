import subprocess
import sys

import pytest
from PIL import ImageFont

from tests.faces.games import Game, region, run
from tests.faces.own_font import write_font
from tuckbox.faces.text.fonts import BOLD, FONT_FILES, ITALIC, SERIF, lacking, text_width
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError


@pytest.mark.parametrize("index", range(8))
def test_each_font_is_the_style_of_its_index_and_draws_as_wide_as_it_measures(index):
    font = ImageFont.truetype(FONT_FILES[index], 1000)
    family, style = font.getname()
    flags = SERIF * ("Serif" in family) + BOLD * ("Bold" in style) + ITALIC * ("Italic" in style)
    text = "AVATAR office Žluťoučký Tiếng Ωμέγα Ἄνδρα μοῦσα Жук “—…” → ♠♥♦♣"
    assert flags == index
    assert not lacking(text, index, {})
    assert font.getlength(text) == pytest.approx(1000 * text_width(text, index), abs=1)


def test_characters_that_the_fonts_lack_get_an_estimate():
    assert text_width("山札", 0) == 2
    assert text_width("🎲", 0) == text_width("🎲\ufe0f", 0) > 1


def test_importing_the_entry_points_loads_no_imaging_library():
    program = "import sys, tuckbox.faces.pictures.art, tuckbox.faces.compose; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"PIL", "resvg_py", "fontTools"} & set(loaded)


def test_check_names_the_characters_that_no_font_has(tmp_path):
    [warning] = Game(tmp_path, [{"name": "Žluť Ωμέγα Жук"}, {"name": "Aกข"}, {"name": "ก山"}]).warnings
    assert (warning.file, warning.line) == ("data/cards.csv", 3)
    assert "no font has ก (U+0E01), ข (U+0E02), 山 (U+5C71)." in warning.message


def test_a_games_own_font_measures_what_the_bundled_ones_lack(tmp_path):
    write_font(tmp_path / "fonts" / "blocks.ttf")
    layouts = [{"regions": [region(field="name")]}]
    game = Game(tmp_path, [{"name": "Aกข"}, {"name": "山"}], fonts=["fonts/blocks.ttf"], layouts=layouts)
    text = run(game.fronts[0], "ก")
    assert text.width == pytest.approx((text_width("A", 0) + 3) * text.size, abs=1)
    assert ["no font has 山 (U+5C71)." in warning.message for warning in game.warnings] == [True]


@pytest.mark.parametrize(("path", "cause"), [("gone.ttf", "was not found"), ("game.yaml", "cannot be read")])
def test_a_font_that_cannot_be_used_is_left_out_with_a_warning(tmp_path, path, cause):
    assert Game(tmp_path, [{"name": "Oak"}], fonts=[path]).definition.fonts == ()
    assert [cause in warning.message for warning in load_game(tmp_path).warnings] == [True]


def test_a_font_outside_the_folder_is_refused(tmp_path):
    with pytest.raises(GameError, match="outside the game's folder"):
        Game(tmp_path, [{"name": "Oak"}], fonts=["../blocks.ttf"])
