"""An icon from the library has the colour of the text round it, and is credited wherever the game goes."""

import pypdfium2
import pytest

from tests.cards import write
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.display import Picture
from tuckbox.game.loading.load import load_game
from tuckbox.studio.library.uploads import add_file

CREDIT = "Icons from game-icons.net, CC BY 3.0"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" {}><path d="M0 0h9v9z"/></svg>'


def game_with(folder, *icons):
    files = {"sword": f'data-ink="text" data-credit="{CREDIT}"', "plain": ""}
    paths = {name: add_file(folder, f"icons/{name}.svg", SVG.format(marks).encode()) for name, marks in files.items()}
    assert paths["sword"] == "art/icons/sword.svg"
    region = {"rect": [0, 0, 1, 0.3], "bind": {"text": "{sword} {plain}"}, "color": "#aa0000"}
    schema = {"format": 1, "icons": {name: paths[name] for name in icons}, "layouts": [{"regions": [region]}]}
    return load_game(write(folder, schema))


def test_only_an_icon_that_asks_for_it_takes_the_colour_of_the_text(tmp_path):
    definition = game_with(tmp_path, "sword", "plain").definition
    face = compose_front(definition, definition.sets["crew"], definition.sets["crew"].cards["K"])
    assert [item.tint for item in face.items if isinstance(item, Picture)] == ["#aa0000", ""]


@pytest.mark.parametrize("icon", ["sword", "plain"])
def test_every_export_credits_the_pictures_in_use(tmp_path, icon):
    game, is_owed = game_with(tmp_path, icon), icon == "sword"
    for form in ("pdf", "images", "tts"):
        export(game, Export(form, only=("crew",), dpi=30), tmp_path / form)
    pdf = pypdfium2.PdfDocument(tmp_path / "pdf")
    assert (CREDIT in pdf.get_metadata_value("Subject")) == is_owed
    assert (CREDIT in pdf[0].get_textpage().get_text_range()) == is_owed
    pdf.close()
    assert [each.read_text() for each in tmp_path.glob("*/CREDITS.txt")] == [f"{CREDIT}\n"] * 2 * is_owed
