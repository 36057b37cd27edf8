"""What an SVG links to, and what `check` says of the rest."""

import pytest
from PIL import Image

from tests.faces.pictures.test_art import RED, RED_PNG, centre, svg
from tests.game.folders import write
from tuckbox.exchange.exporters.archive import write_archive
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.studio.workshop.shown_files import ShownFiles

GAME = "format: 1\nname: Ferries\ncomponents: {ships: {kind: card, cards: [{name: Ferry, art: art/ferry.svg}]}}\n"


def linking(link):
    return f'<image width="10" height="10" xlink:href="{link}"/>'


def game_with(folder, inside, files=None):
    return load_game(write(folder, {"game.yaml": GAME, "art/ferry.svg": svg(inside), **(files or {})}))


def test_linked_pictures_are_drawn_in_print_in_the_studio_and_from_an_archive(tmp_path):
    files = {"parts/hull.svg": svg(linking("Red%20paint.png")), "parts/red paint.png": RED_PNG}
    game = game_with(tmp_path / "game", linking("../parts/hull.svg"), files)
    write_archive(game, tmp_path / "game.zip")
    unpacked = open_game(str(tmp_path / "game.zip"), ReadOptions())
    assert unpacked.definition.art == game.definition.art and not unpacked.warnings
    export(unpacked, Export("images", dpi=30), tmp_path / "out")
    with Image.open(tmp_path / "out/ships/1-ferry.png") as image:
        assert image.convert("RGBA").getpixel((50, 50)) == RED
    shown = ShownFiles()
    assert centre(shown.original(shown.picture_in(game.folder, game.folder / "art/ferry.svg").digest)) == RED


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("../../private.png", "outside the game's folder"),
        ("{outside}", "outside the game's folder"),
        ("shortcut.png", "a shortcut to somewhere outside"),
        ("https://art.invalid/a.png", "never fetched"),
        ("gone.png", "was not found"),
        ("../game.yaml", "not a readable"),
        ("ferry.svg", "links back"),
    ],
)
def test_any_other_link_is_named_and_not_followed(tmp_path, link, cause):
    write(tmp_path, {"private.png": RED_PNG, "game/art/spare.png": RED_PNG})
    (tmp_path / "game/art/shortcut.png").symlink_to(tmp_path / "private.png")
    game = game_with(tmp_path / "game", linking(link.format(outside=tmp_path / "private.png")))
    [warning], [read] = game.warnings, pictures_and_fonts(game).values()
    assert "`art/ferry.svg` is drawn without" in warning.message and cause in warning.message
    assert centre(read())[3] == 0


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ("<foreignObject><p>Hi</p></foreignObject>", "`foreignObject`"),
        ('<rect style="fill: var(--c)"/>', "CSS variables"),
        ("<style>rect { fill: var(--c) }</style>", "CSS variables"),
        ("<style>@import url(a.css);</style>", "style sheet"),
        ('<use href="icons.svg#coin"/>', "`icons.svg#coin`"),
        ('<flowRoot><flowRegion><circle r="5"/></flowRegion><flowPara>Hi</flowPara></flowRoot>', "flows in a shape"),
        ("<switch><foreignObject/><text>Hi</text></switch>", ""),
        ('<flowRoot><flowRegion><rect width="5"/></flowRegion><flowPara>Hi</flowPara></flowRoot>', ""),
        ('<a href="https://art.invalid"><use href="#own"/></a>', ""),
    ],
)
def test_what_is_not_drawn_is_named(tmp_path, inside, named):
    game = game_with(tmp_path, inside)
    assert [named in each.message for each in game.warnings] == [True] * bool(named) and game.definition.art
