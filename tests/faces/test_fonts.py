import subprocess
import sys

import pytest
from PIL import ImageFont

from tuckbox.faces.fonts import BOLD, FONT_FILES, ITALIC, SERIF, text_width


@pytest.mark.parametrize("index", range(8))
def test_each_font_is_the_style_of_its_index_and_draws_as_wide_as_it_measures(index):
    font = ImageFont.truetype(FONT_FILES[index], 1000)
    family, style = font.getname()
    flags = SERIF * ("Serif" in family) + BOLD * ("Bold" in style) + ITALIC * ("Italic" in style)
    text = "AVATAR office Žluťoučký Tiếng Ωμέγα Жук “—…” → ♠♥♦♣"
    assert flags == index
    assert font.getlength(text) == pytest.approx(1000 * text_width(text, index), abs=1)


def test_characters_that_the_fonts_lack_get_an_estimate():
    assert text_width("山札", 0) == 2
    assert text_width("🎲", 0) == text_width("🎲\ufe0f", 0) > 1


def test_importing_the_entry_points_loads_no_imaging_library():
    program = "import sys, tuckbox.faces.art, tuckbox.faces.compose; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"PIL", "resvg_py", "fontTools"} & set(loaded)
