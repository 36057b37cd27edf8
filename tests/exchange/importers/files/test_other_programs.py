"""Files as other programs and people write them."""

import json
import zipfile

import openpyxl
import pytest

import tuckbox
from tests.exchange.importers.tabletop.making import COLOURS, deck, picture
from tuckbox.game.text.problems import GameError

MAIN, SIDE = [("Shock", 4), ("Mountain", 20)], [("Duress", 2)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "4x Shock (m21) 159 *F* [Burn] ^Have,#37d67a^\n20x Mountain (m21) 9\n2x Duress (m21) 9 [Sideboard]"),
        ("a.txt", "- 4x Shock\n- 20x Mountain\n\nRéserve\n- 2x Duress"),
        ("a.txt", "24 card burn\n\nx4 Shock\nx20 Mountain\nSideboard\nx2 Duress"),
        ("a.txt", "4 SPELLS\n4 Shock\n20 LANDS\n20 Mountain\n\nSIDEBOARD\n2 Duress"),
        ("a.txt", "##Items - 24\n* 4 Shock SVI 63\n* 20 Mountain SVE 4\nSideboard\n* 2 Duress\n26 cards (min 20)"),
        ("a.dck", "[metadata]\nName=Burn\n[Main]\n4 Shock|M21|1\n20 Mountain|M21\n[Sideboard]\n2 Duress|M21"),
        ("a.dck", "NAME:Burn\n4 [M21:159] Shock\n20 [M21:2] Mountain\nSB: 2 [M21:96] Duress\nLAYOUT MAIN:(1,1)"),
        (
            "a.dek",
            '<Deck><Cards Quantity="4" Name="Shock"/><Cards Quantity="20" Sideboard="false" Name="Mountain"/>'
            '<Cards Quantity="2" Sideboard="true" Name="Duress"/></Deck>',
        ),
    ],
)
def test_each_way_to_write_a_list_gives_the_same_deck(imported, name, text):
    assert imported(name, text).copies == {"Deck": MAIN, "Sideboard": SIDE}


def test_a_card_named_like_a_heading_stays_a_card(imported):
    assert imported("a.txt", "4 Monsters\n4 Heroes").copies == {"Deck": [("Monsters", 4), ("Heroes", 4)]}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.txt", "12 Angry Goblins\n\n4 Shock\n2 Opt", "If it is a title"),
        ("a.csv", "Name,Qty\nFOES,\nOrc,3\nImp,2\nLOOT,\nGem,1", "`FOES`, `LOOT`. If they are headings"),
        ("a.csv", "Name,Orc,Imp\nQty,3,2\nText,Hit,Bite", "transpose"),
    ],
)
def test_a_doubtful_line_is_pointed_out(imported, name, text, said):
    assert said in imported(name, text).guessed


def test_a_group_with_a_name_is_not_taken_for_a_card_nor_a_card_for_a_group(imported):
    groups = {"factions": [{"name": "Red", "units": [{"name": "Orc"}, {"name": "Imp"}]}]}
    assert [row.name for row in imported("a.json", json.dumps(groups)).rows] == ["Orc", "Imp"]
    cards = [{"name": "Orc", "attacks": [{"name": "Club"}, {"name": "Bite"}]}]
    assert [row.name for row in imported("b.json", json.dumps(cards)).rows] == ["Orc"]


def test_the_picture_of_a_second_face_is_the_cards_back(imported, tmp_path):
    for name, colour in (("man", "red"), ("wolf", "blue")):
        (tmp_path / f"{name}.png").write_bytes(picture([colour]))
    faces = [{"name": "Man", "image": "man.png"}, {"name": "Wolf", "image": "wolf.png"}]
    game = imported("a.json", json.dumps([{"name": "Werewolf", "card_faces": faces}, {"name": "Sheep"}]))
    assert [game.back_of(row) or None for row in game.rows] == ["art/wolf.png", None]


def test_illustrations_leave_the_text_of_every_worksheet_in_view(imported, tmp_path):
    (tmp_path / "art.png").write_bytes(picture(["red"], cell=(40, 30)))
    book = openpyxl.Workbook()
    for sheet, column in ((book.active, "Text"), (book.create_sheet("Loot"), "Effect")):
        sheet.append(["Name", column, "Image"])
        sheet.append([sheet.title, "Strike the nearest foe.", "art.png"])
    book.save(tmp_path / "cards.xlsx")
    game = imported(tmp_path / "cards.xlsx")
    assert [(bool(row.art), row.full_art) for row in game.rows] == [(True, False)] * 2


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_a_zip_is_read_as_the_folder_in_it(imported, tmp_path):
    files = {"deck/Orc x2.png": picture(["red"]), "deck/Imp.png": picture(["blue"]), "__MACOSX/deck/._Imp.png": ""}
    cards = tuckbox.load(zipped(tmp_path / "deck.zip", files)).cards
    assert [(card.name, card.count) for card in cards] == [("Imp", 1), ("Orc", 2)]
    backup = {
        "Mods/Workshop/1.json": json.dumps({"ObjectStates": [deck("AB")]}),
        "Mods/Images/httpsartinvalidfacespng.png": picture(COLOURS, 2),
    }
    assert [(row.name, bool(row.art)) for row in imported(zipped(tmp_path / "mod.ttsmod", backup)).rows] == [
        ("B", True),
        ("A", True),
    ]


@pytest.mark.parametrize(
    ("files", "said"), [({"a.bin": "\0"}, "nothing that can be imported"), ({"../a.csv": "Name\nOrc"}, "outside")]
)
def test_a_zip_of_no_use_is_refused(imported, tmp_path, files, said):
    with pytest.raises(GameError, match=said):
        imported(zipped(tmp_path / "a.zip", files))


def test_a_list_in_an_older_encoding_shows_the_words_that_it_was_read_as(imported):
    made = imported("a.txt", "4 Огненный шар\n20 Гора\n".encode("cp1251"))
    assert made.copies == {"Deck": [("Огненный шар", 4), ("Гора", 20)]}
    [guess] = [guess for guess in made.report.guessed if guess.option == "encoding"]
    assert (guess.value, "`Огненный`" in guess.sentence) == ("windows-1251", True)
