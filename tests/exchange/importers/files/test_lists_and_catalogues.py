import json

import pytest

import tuckbox
from tuckbox.game.content.deck_lists import CardIndex, read_deck_list
from tuckbox.game.loading.load import ReadOptions

DECK, SIDE = [("Épée", 4), ("Fire // Ice", 2), ("N", 1)], [("Miller's Cat", 3)]
LIST = "4 Épée\n2 Fire // Ice\n1 N\n\nSideboard\n3 Miller's Cat\n"
COD = """<?xml version="1.0"?><cockatrice_deck version="1"><deckname>Mine</deckname>
<zone name="main"><card number="4" name="Épée"/><card number="2" name="Fire // Ice"/><card number="1" name="N"/></zone>
<zone name="side"><card number="3" name="Miller's Cat"/><card number="x" name="Odd"/></zone></cockatrice_deck>"""
OAK, ASH = {"name": "Oak", "cost": 3, "text": "+2"}, {"name": "Ash", "cost": 1, "text": "=1+1"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("arena.txt", "Deck\n4 Épée (ELD) 12\n2 Fire // Ice (MH2) 290 *F*\n1 N\n\nSideboard\n3 Miller's Cat (X1) 7"),
        ("a.dec", "// Mine\n4 [M10] Épée\nSB: 3 Miller's Cat\n2 Fire // Ice\n1 [] N\n"),
        (
            "a.deck",
            "My deck\n\nSpells: (6)\n3x Épée\n2X Fire // Ice\n1x épée\nLands:\n1x N\nSIDEBOARD (3)\n3x Miller's Cat",
        ),
        ("a.cod", COD),
        ("last.txt", "Épée x4\nFire // Ice x2\nN x1\nSideboard:\nMiller's Cat x3"),
        ("title.txt", f"2024 Championship\nBy me\n\n{LIST}\nTotal cards: 10\n"),
        ("tabs.txt", "4\tÉpée\n2\tFire // Ice\n1\tN\nSideboard\t\n3\tMiller's Cat"),
        ("semicolons.txt", '4;"Épée"\n2;Fire // Ice\n1;N\n;\nSideboard;\n3;Miller\'s Cat'),
        ("one column.csv", LIST),
        ("terminal.txt", "\x1b[31m" + LIST.replace("Épée", "Épée\x1b[0m\0")),
        ("windows.txt", LIST.replace("\n", "\r\n").encode("cp1252")),
        ("wide.txt", LIST.replace("\n", "\r").encode("utf-16")),
    ],
)
def test_a_deck_list_gives_the_same_cards_however_it_is_saved(imported, name, content):
    assert imported(name, content).copies == {"Deck": DECK, "Sideboard": SIDE}


@pytest.mark.parametrize("text", ["Qty Name\tCost\n2 Oak\t1", "1\tOak\n2\tAsh\n3\tElm", "2 of Hearts\n5 of Clubs\n"])
def test_numbers_that_are_not_quantities_do_not_make_a_deck_list(imported, text):
    assert imported("cards.txt", text).report.format == "a spreadsheet"


@pytest.mark.parametrize(
    ("text", "sizes", "said"),
    [
        ("40 Oak\n20 Ash\n\n4 Elm\n", {"Deck": 60, "Sideboard": 4}, "read as the sideboard"),
        ("My deck\n\n24 Oak\n16 Ash\n\n17 Elm\n", {"Deck": 40, "Sideboard": 17}, "read as the sideboard"),
        ("36 Oak\n\n24 Ash\n\n15 Elm\n", {"Deck": 60, "Sideboard": 15}, "read as the sideboard"),
        ("59 Oak\n40 Ash\n\n1 Elm\n", {"Deck": 99, "Commander": 1}, "after the blank line were read as the commander"),
        ("1 Elm\n\n59 Oak\n40 Ash\n", {"Deck": 99, "Commander": 1}, "before the blank line"),
        ("20 Oak\n20 Elm\n\n20 Ash\n", {"Deck": 60}, "above line 4 are one deck"),
        ("3 Oak\n2 Elm\n\n2 Ash\n", {"Deck": 7}, "above line 4 are one deck"),
        ("40 Oak\n// Others\n4 Elm\n", {"Deck": 44}, ""),
    ],
)
def test_what_is_made_of_a_blank_line_is_said_by_the_importer_and_the_builder(imported, text, sizes, said):
    result = imported("a.txt", text)
    assert {name: sum(count for _, count in rows) for name, rows in result.copies.items()} == sizes
    listed, _, guess = read_deck_list(text, index_of("Oak", "Ash", "Elm"))
    assert {name: sum(each.copies for each in listed if (each.section or "Deck") == name) for name in sizes} == sizes
    assert said in guess and guess in result.guessed and bool(guess) == ("blank" in result.guessed) == bool(said)


def index_of(*names):
    return CardIndex(("cards", name, name) for name in names)


NAMES = {
    "Old Gull BS2 4": "Old Gull",
    "Dockgull HBR 159 PH": "Dockgull",
    "Reef Crab LOR TG05": "Reef Crab",
    "Basic {W} Energy Energy 29": "Basic {W} Energy",
    "Fog Bank (HBR) 7p *F* #!Ramp #Card draw": "Fog Bank",
    "Rope Maker (PLST) HBR-52": "Rope Maker",
    "Tide Clock [HBR:156a]": "Tide Clock",
    "Shore <331> [HBR]": "Shore",
    "Pilot&#039;s Lantern (First Wave #41)": "Pilot's Lantern",
    "Diving Suit (Used)": "Diving Suit (Used)",
    "Diving Suit (New) (HBR) 12": "Diving Suit (New)",
    "[Elite] Guard": "[Elite] Guard",
    "Agent #7": "Agent #7",
    "Wizard (Level 1)": "Wizard (Level 1)",
    "Wizard (Level 2) *F*": "Wizard (Level 2)",
}


def test_codes_and_tags_go_and_what_tells_cards_apart_stays(imported):
    text = "".join(f"2 {line}\n" for line in NAMES)
    result = imported("a.txt", text)
    assert result.copies == {"Deck": [(name, 2) for name in NAMES.values()]} and "`Wizard (Level 1)`" in result.guessed
    listed, misses, _ = read_deck_list(text, index_of("Diving Suit", "Wizard", "Guard", *NAMES.values()))
    assert [each.card for each in listed] == list(NAMES.values()) and not misses


def test_a_short_list_with_underlined_headings_and_remarks_above_them(imported):
    text = (
        "Row, row! 7-0 winner\n\nHero\nTide / Rope\n\nSets: First Wave\n\nBATTLEFIELD\n¯¯¯¯¯¯¯¯¯¯¯\n"
        "Old Quay, North (First Wave #169)\n\nCHARACTER\n---------\n2x Salt &amp; Rope (First Wave #27)\n"
    )
    result = imported("a.txt", text)
    cards = [(row.name, row.count, row.fields["type"]) for row in result.rows]
    assert cards == [("Old Quay, North", 1, "Battlefield"), ("Salt & Rope", 2, "Character")]
    listed, misses, _ = read_deck_list(text, index_of("Old Quay, North", "Salt & Rope"))
    assert [each.copies for each in listed] == [1, 2] and [miss.line for miss in misses] == [1, 3, 4, 6]


def test_a_list_takes_its_cards_from_a_catalogue_and_offers_near_misses(imported, tmp_path):
    cards = [{"id": 7, "quantity": 3, **OAK}, {"id": 8, "name": "•Willow Tree"}, {"id": 9, **ASH}]
    (as_json := tmp_path / "all.json").write_text(json.dumps({"data": cards}))
    (as_csv := tmp_path / "all.csv").write_text("ID;Title;text;Qty\n7;Oak;+2;3\n8;•Willow Tree;;1\n9;Ash;;1\n")
    for catalogue in (as_json, as_csv):
        result = imported("a.txt", "2 OAK (ABC) 1\n1 willow tree\n4 Wilow Tree\n", catalogue=catalogue)
        assert result.copies == {"Deck": [("Oak", 2), ("•Willow Tree", 1), ("Wilow Tree", 4)]}
        assert result.rows[0].fields["text"] == "+2" and "Did you mean `•Willow Tree`?" in result.guessed
        result = imported("a.ydk", "#created by me\n#main\n7\n007\n#extra\n9\n!side\n", catalogue=catalogue)
        assert result.copies == {"Deck": [("Oak", 2)], "Extra": [("Ash", 1)]}


@pytest.mark.parametrize(
    "document",
    [
        [OAK, ASH],
        [OAK, None, 7, ASH],
        {"name": "Trees", "version": 2, "cards": [OAK, ASH]},
        {"name": "Trees", "forest": [OAK, ASH]},
        {"meta": {"name": "Export"}, "sets": [{"name": "One"}, {"name": "Two"}], "data": {"cards": [OAK, ASH]}},
        {"data": {"A": {"name": "One", "cards": [OAK]}, "B": {"name": "Two", "cards": [ASH]}}},
        [{"name": "One", "cards": [OAK]}, {"name": "Two", "cards": [ASH]}],
        {"data": {"Oak": [OAK], "Ash": [ASH]}},
        {"t1": OAK, "t2": ASH},
        {"Oak": {"cost": 3, "text": "+2"}, "Ash": {"cost": 1, "text": "=1+1"}},
        [{"id": 1, "front": OAK}, {"id": 1, "front": ASH}],
        [{**OAK, "name": {"en": "Oak", "fr": "Chêne"}}, {**ASH, "attacks": [{"name": "Fall"}, {"name": "Burn"}]}],
        [{**OAK, "image": "https://example.org/a.png", "thumb": "https://example.org/b.png"}, ASH],
    ],
)
def test_the_cards_of_a_catalogue_are_found_in_any_usual_nesting(imported, document):
    rows = imported("cards.json", json.dumps(document)).rows
    assert [(row.name, row.count, row.fields["cost"], row.fields["text"]) for row in rows] == [
        ("Oak", 1, "3", "+2"),
        ("Ash", 1, "1", "=1+1"),
    ]


def test_a_catalogue_keeps_its_decks_apart_and_its_guesses_can_be_corrected(imported):
    text = json.dumps({"whiteCards": ["A", "B"], "blackCards": [{"text": "Why?", "copies": 2}, {"text": "Who?"}]})
    assert imported("a.json", text).copies == {
        "whiteCards": [("A", 1), ("B", 1)],
        "blackCards": [("Why?", 2), ("Who?", 1)],
    }
    result = imported(
        "b.jsonl", f"{json.dumps(OAK)}\n{json.dumps(ASH)}", ReadOptions(name_column="Text", count_column="cost")
    )
    assert result.copies == {"cards": [("+2", 3), ("=1+1", 1)]}


def test_one_broken_file_does_not_sink_a_folder_of_json(imported, tmp_path):
    (folder := tmp_path / "trees" / "pack").mkdir(parents=True)
    files = {"10": json.dumps([ASH]), "2": json.dumps(OAK), "bad": "{\n nope", "factions": '[{"name": "Wood"}]'}
    for name, text in files.items():
        (folder / f"{name}.json").write_text(text)
    result = imported(folder.parent)
    assert result.copies == {"cards": [("Oak", 1), ("Ash", 1)]} and result.skipped == ["bad.json:2", "factions.json"]


@pytest.mark.parametrize(
    ("version", "fields"),
    [(3, "<type>Tree</type><pt>2/3</pt>"), (4, "<prop><type>Tree</type><pt>2/3</pt></prop>")],
)
def test_cockatrice_catalogues(imported, version, fields):
    result = imported(
        "cards.xml",
        f"""<cockatrice_carddatabase version="{version}"><sets><set><name>W</name></set></sets><cards>
        <card><name>Oak</name><text>Grow.</text><set picURL="https://example.org/o.jpg">W</set>{fields}</card>
        <card><name>Acorn</name><token>1</token></card><card><text>Nameless</text></card></cards>
        </cockatrice_carddatabase>""",
    )
    assert result.copies == {"cards": [("Oak", 1)], "tokens": [("Acorn", 1)]}
    assert [result.rows[0].fields[key] for key in ("type", "pt", "text")] == ["Tree", "2/3", "Grow."]
    assert result.skipped == ["card 3", "o.jpg"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '[{"name": "Oak"},\n{"name"}]', "a.json:2: This is not valid JSON"),
        ("a.json", '[{"name": "Oak"},\n]', "Remove the comma before the closing bracket"),
        ("a.json", '[{"name": "Oak"},\n// Trees\n{"name": "Ash"}]', "a.json:2: .*JSON has no comments"),
        ("a.json", "[" * 100_000, "nested more than 50"),
        ("a.json", '{"a":' * 60 + "1" + "}" * 60, "nested more than 50"),
        ("a.json", "[1, 2]", "No cards were found"),
        ("a.json", '[{"name": "Oak", "count": 60000}]', "50,000 cards"),
        ("a.xml", "<cockatrice_carddatabase>" + "<a>" * 99, "nested more than 50"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><cockatrice_carddatabase/>', "entities"),
        ("a.cod", "<cockatrice_deck>\n<zone>", "a.cod:2: This is not valid XML"),
        ("a.dec", "// Nothing\n", "No line names a card"),
        ("a.dec", "1 Oak\n" * 200_001, "200,000 lines"),
        ("a.pdf", "%PDF-1.7\n", "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(tuckbox.GameError, match=cause):
        tuckbox.load(tmp_path / name)
