import json
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageFont

from tests.faces.games import Game, region, run
from tests.faces.own_font import write_cjk_font, write_font
from tuckbox.faces.compose import compose_front
from tuckbox.faces.text.families import CHOICES, NUMBERS
from tuckbox.faces.text.fonts import BOLD, FONT_FILES, ITALIC, SERIF, Choice, bundled, text_width
from tuckbox.game.content.definition import Definition
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError


@pytest.mark.parametrize("index", range(8))
def test_each_font_is_the_style_of_its_index_and_draws_as_wide_as_it_measures(index):
    font = ImageFont.truetype(FONT_FILES[index], 1000)
    family, style = font.getname()
    flags = SERIF * ("Serif" in family) + BOLD * ("Bold" in style) + ITALIC * ("Italic" in style)
    text = "AVATAR office Žluťoučký Tiếng Ωμέγα Ἄνδρα μοῦσα Жук “—…” → ♠♥♦♣"
    assert flags == index
    assert bundled(index).has(text)
    assert font.getlength(text) == pytest.approx(1000 * text_width(text, index), abs=1)


def test_characters_that_the_fonts_lack_get_an_estimate():
    assert text_width("山札", 0) == 2
    assert text_width("🎲", 0) == text_width("🎲\ufe0f", 0) > 1


def test_importing_the_entry_points_loads_no_imaging_library():
    program = "import sys, tuckbox.faces.pictures.art, tuckbox.faces.compose; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"PIL", "resvg_py", "fontTools", "uharfbuzz", "uniseg", "bidi", "budoux"} & set(loaded)


def test_check_names_the_characters_that_no_font_has(tmp_path):
    [warning] = Game(tmp_path, [{"name": "Žluť Ωμέγα Жук"}, {"name": "Aกשع क🎲札"}, {"name": "ก山"}]).warnings
    assert (warning.file, warning.line) == ("data/cards.csv", 3)
    assert "no font has 札 (U+672D), 山 (U+5C71)." in warning.message


def test_a_games_own_font_measures_what_the_bundled_ones_lack(tmp_path):
    write_font(tmp_path / "fonts" / "blocks.ttf")
    layouts = [{"regions": [region(field="name")]}]
    game = Game(tmp_path, [{"name": "Aกข"}, {"name": "山"}], fonts=["fonts/blocks.ttf"], layouts=layouts)
    text = run(game.fronts[0], "ก")
    assert (text.text, text.own, text.width) == ("กข", "fonts/blocks.ttf", pytest.approx(3 * text.size, abs=1))
    assert run(game.fronts[0], "A").own == ""
    assert ["no font has 山 (U+5C71)." in warning.message for warning in game.warnings] == [True]


@pytest.mark.parametrize(("path", "cause"), [("gone.ttf", "was not found"), ("game.yaml", "cannot be read")])
def test_a_font_that_cannot_be_used_is_left_out_with_a_warning(tmp_path, path, cause):
    assert Game(tmp_path, [{"name": "Oak"}], fonts=[path]).definition.fonts == ()
    assert [cause in warning.message for warning in load_game(tmp_path).warnings] == [True]


def test_a_font_outside_the_folder_is_refused(tmp_path):
    with pytest.raises(GameError, match="outside the game's folder"):
        Game(tmp_path, [{"name": "Oak"}], fonts=["../blocks.ttf"])


def test_a_region_takes_a_bundled_family_or_a_path_and_falls_back_for_what_that_lacks(tmp_path):
    write_font(tmp_path / "art" / "blocks.ttf")
    regions = [region(text=f"{each.name} Ω", font=each.name, bold=True) for each in CHOICES]
    regions.append(region(text="A!", font="art/blocks.ttf", italic=True))
    game = Game(tmp_path, [{"name": "Oak"}], fonts=["art/blocks.ttf"], layouts=[{"regions": regions}])
    [face] = game.fronts
    assert [run(face, each.name).font for each in CHOICES] == [NUMBERS[each.name] + BOLD for each in CHOICES]
    assert [(each.text, each.font, each.own) for each in face.items[-3:]] == [
        ("Ω", BOLD, ""),
        ("A", ITALIC, "art/blocks.ttf"),
        ("!", ITALIC, ""),
    ]
    assert game.warnings == []


def test_only_the_styles_that_a_family_lacks_are_imitated():
    fonts = [Choice(NUMBERS[name] | BOLD | ITALIC) for name in ("comic", "classical", "medieval")]
    assert [each.imitated for each in (*fonts, Choice(BOLD, "own.ttf"))] == [0, ITALIC, BOLD | ITALIC, BOLD]


@pytest.mark.parametrize(("font", "hint"), [("medeival", "`medieval`"), ("fonts/gone.ttf", "a path in `fonts`")])
def test_an_unknown_font_is_sans_and_check_names_the_card_and_the_region(tmp_path, font, hint):
    layouts = [{"regions": [region(field="name", font=font, name="Title")]}]
    game = Game(tmp_path, [{"name": "Oak"}], fonts=["fonts/gone.ttf"], layouts=layouts)
    [warning] = game.warnings
    assert warning.message.startswith(f'On the card "Oak", the region "Title" has the font `{font}`')
    assert hint in warning.message
    assert (run(game.fronts[0], "Oak").font, run(game.fronts[0], "Oak").own) == (0, "")


@pytest.mark.parametrize("flavor", [None, "woff"])
def test_a_stored_game_is_laid_out_alike_without_its_font_files(tmp_path, flavor):
    write_cjk_font(tmp_path / "wedges.otf", flavor)
    game = Game(tmp_path, [{"name": "山札"}], fonts=["wedges.otf"], layouts=[{"regions": [region(field="name")]}])
    (tmp_path / "wedges.otf").unlink()
    stored = Definition.from_json(game.definition.to_json())
    [text] = game.fronts[0].items
    assert (text.own, text.width) == ("wedges.otf", pytest.approx(1.8 * text.size, abs=1))
    assert compose_front(stored, game.set, *game.set.cards.values()) == game.fronts[0]
    assert len(stored.fonts[0].shaping) < 1_000


def test_a_revision_that_has_only_its_fonts_widths_is_still_drawn(tmp_path):
    write_cjk_font(tmp_path / "wedges.otf")
    game = Game(tmp_path, [{"name": "山札"}], fonts=["wedges.otf"])
    body = json.loads(game.definition.to_json())
    body["fonts"] = [{"path": "wedges.otf", "digest": body["fonts"][0]["digest"], "widths": {"山": 0.9, "札": 0.9}}]
    assert compose_front(Definition.from_json(json.dumps(body)), game.set, *game.set.cards.values()) == game.fronts[0]


def test_a_font_without_outlines_is_left_out_since_it_could_not_be_printed(tmp_path):
    write_font(path := tmp_path / "bitmaps.ttf")
    font = TTFont(path)
    del font["glyf"], font["loca"]
    font.save(path)
    assert Game(tmp_path, [{"name": "Oak"}], fonts=["bitmaps.ttf"]).definition.fonts == ()
    assert ["cannot be printed" in warning.message for warning in load_game(tmp_path).warnings] == [True]


def test_two_wide_punctuation_marks_are_never_one_run_for_a_browser_to_close_up(tmp_path):
    write_cjk_font(tmp_path / "wedges.otf")
    layouts = [{"regions": [region(field="name")]}]
    first, second = Game(tmp_path, [{"name": "山、「札」"}], fonts=["wedges.otf"], layouts=layouts).fronts[0].items
    assert (first.text, second.text) == ("山、", "「札」")
    assert second.x - first.x == pytest.approx(1.8 * first.size, abs=1)
