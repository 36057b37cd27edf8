import hashlib

import pytest
from PIL import Image

from tests.game.folders import SHEET, errors, game, picture, trees, warnings, write
from tuckbox.game.loading.load import load_game

UPRIGHT, SIDEWAYS = picture(50, 70), picture(70, 50)
TENFOLD = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))


def with_art(folder, path, files, body=SHEET, **more):
    return game(folder, body, files, cards=f"name,art\nOak,{path}\n", **more)


@pytest.mark.parametrize(
    ("written", "actual"),
    [
        ("art/oak.png", "art/oak.png"),
        ("oak.png", "art/oak.png"),
        ("oak", "art/oak.png"),
        (".\\Art\\OAK.png", "art/oak.png"),
        ("oak.png", "data/oak.png"),
        ("../art/oak.png", "art/oak.png"),
    ],
)
def test_where_art_is_looked_for(tmp_path, written, actual):
    definition = load_game(with_art(tmp_path, written, {actual: UPRIGHT})).definition
    assert definition.sets["trees"].cards["Oak"].art == actual
    assert definition.art[actual].digest == hashlib.sha256(UPRIGHT).hexdigest()


@pytest.mark.parametrize(
    ("art", "text", "whole_face"),
    [(UPRIGHT, "Gain two acorns.", True), (picture(90, 40), "", True), (picture(90, 40), "Gain two acorns.", False)],
    ids=["card-shaped", "nothing to hide", "would hide the text"],
)
def test_without_a_layout_only_art_that_is_plainly_no_card_gives_way_to_text(tmp_path, art, text, whole_face):
    folder = game(tmp_path, SHEET, {"oak.png": art}, cards=f"name,art,text\nOak,oak.png,{text}\n")
    assert trees(folder).cards["Oak"].full_art == whole_face


def turned_photo():
    exif = Image.Exif()
    exif[0x0112] = 6
    return picture(70, 50, "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jpg", turned_photo()),
        ("a.webp", picture(50, 70, "WEBP")),
        ("a.gif", picture(50, 70, "GIF")),
        ("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="100%" viewBox="-5,0 50 70"/>'),
        ("a.svg", '<svg width="37.5pt" height="70px" viewBox="0 0 1 1"/>'),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" viewBox="0 0 50 70"/>'),
    ],
    ids=["turned", "webp", "gif", "viewBox", "units", "entities"],
)
def test_art_is_measured_as_it_is_seen(tmp_path, name, content):
    art = load_game(with_art(tmp_path, name, {name: content})).definition.art[name]
    assert (art.width, art.height) == pytest.approx((50, 70))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", UPRIGHT[:60], "not a readable PNG picture (it is damaged"),
        ("a.png", picture(5, 7, "BMP"), "it is a BMP picture"),
        ("a.gif", b"GIF89a\x28\x23\x28\x23" + picture(5, 7, "GIF")[10:], "pixels"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a SYSTEM "b">]><svg viewBox="0 0 5 7">&a;</svg>', "names another file"),
        ("a.svg", "<svg/>", "no width"),
        ("a.svg", f'<!DOCTYPE svg [<!ENTITY a0 "a">{TENFOLD}]><svg viewBox="0 0 5 7">&a9;</svg>', "not a readable SVG"),
    ],
    ids=["cut", "bmp", "huge", "entity", "sizeless", "endless entities"],
)
def test_unusable_art_is_a_warning(tmp_path, name, content, cause):
    folder = with_art(tmp_path, name, {name: content})
    assert cause in warnings(folder)[0]
    assert trees(folder).cards["Oak"].art is None


def test_much_missing_art_is_one_warning(tmp_path):
    (message,) = warnings(game(tmp_path, SHEET, cards="name,art\n" + "".join(f"c{n},{n}.png\n" for n in range(150))))
    assert message.startswith("data/cards.csv:2: ")
    assert "149 more" in message


@pytest.mark.parametrize(
    "path", ["../secret.png", "..\\secret.png", "{outside}", "C:\\a.png", "https://example.invalid/a.png"]
)
def test_art_from_outside_is_an_error_in_a_folder_and_a_warning_in_a_bare_sheet(tmp_path, path):
    write(tmp_path, {"secret.png": UPRIGHT})
    folder = with_art(tmp_path / "grove", path.format(outside=tmp_path / "secret.png"), {})
    assert errors(folder)[0].startswith("data/cards.csv:2: ")
    bare = load_game((folder / "data/cards.csv").rename(folder / "cards.csv"))
    assert (bare.definition.art, len(bare.warnings)) == ({}, 1)


@pytest.mark.parametrize("link", ["art", "rules.md"])
def test_a_symbolic_link_may_not_leave_the_folder(tmp_path, link):
    write(tmp_path, {"art/oak.png": UPRIGHT, "rules.md": "Private"})
    folder = with_art(tmp_path / "grove", "art/oak.png", {})
    try:
        (folder / link).symlink_to(tmp_path / link)
    except OSError:
        pytest.skip("this account may not make symbolic links")
    assert "outside the game's folder" in errors(folder)[0]


@pytest.mark.parametrize(
    ("size", "outline", "sizes"),
    [
        ("", (44.45, 88.9), [(44.45, 88.9), (44.45, 88.9), (88.9, 63.5), (63.5, 88.9)]),
        (", size: tarot", (70, 120), [(70, 120), (70, 120), (120, 70), (70, 120)]),
        (", size: [60, 40]", (60, 40), [(40, 60), (40, 60), (60, 40), (60, 40)]),
    ],
)
def test_art_gives_the_shape_or_the_orientation(tmp_path, size, outline, sizes):
    files = {"tall.png": picture(10, 20), "wide.png": SIDEWAYS}
    rows = "name,art\na,tall.png\nb,tall.png\nc,wide.png\nd,\n"
    cards = trees(game(tmp_path, SHEET.replace("}", size + "}"), files, cards=rows))
    assert (cards.size, [card.size for card in cards.cards.values()]) == (outline, sizes)
    assert [card.full_art for card in cards.cards.values()] == [True, True, True, False]


def test_art_in_a_region_does_not_reshape_the_card(tmp_path):
    schema = {"layouts": [{"regions": [{"rect": [0, 0, 1, 0.5], "bind": {"field": "art"}}]}]}
    card = trees(with_art(tmp_path, "a.png", {"a.png": SIDEWAYS}, schema=schema)).cards["Oak"]
    assert (card.art, card.full_art, card.size) == ("a.png", False, (63.5, 88.9))


def test_in_a_bare_sheet_only_card_shaped_art_without_text_is_the_whole_face(tmp_path):
    rows = "name,art,text\na,wide.png,\nb,wide.png,Draw 2\nc,icon.png,\n"
    write(tmp_path, {"trees.csv": rows, "wide.png": SIDEWAYS, "icon.png": picture(9, 9)})
    cards = trees(tmp_path / "trees.csv").cards.values()
    assert [(card.full_art, card.size) for card in cards] == [(True, (88.9, 63.5)), *[(False, (63.5, 88.9))] * 2]


def test_icons_become_keys_of_the_games_art(tmp_path):
    schema = {"icons": {"leaf": "Leaf.png", "gone": "gone.png"}}
    definition = load_game(game(tmp_path, "", {"art/leaf.png": UPRIGHT}, schema=schema)).definition
    assert (definition.card_schema.icons, list(definition.art)) == ({"leaf": "art/leaf.png"}, ["art/leaf.png"])
