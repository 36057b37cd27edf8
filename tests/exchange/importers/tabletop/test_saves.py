import json

import bson
import pytest
from PIL import Image

from tests.exchange.importers.tabletop.making import (
    BACK,
    COLOURS,
    FACES,
    card,
    deck,
    imported,
    picture,
    point,
    sheet,
    thing,
    tile,
    whole_save,
    write_save,
)  # fmt: skip
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.importers.importing import import_into
from tuckbox.game.loading.load import load_game


@pytest.fixture
def mod(tmp_path):
    save = whole_save()
    return imported(write_save(tmp_path, save.pop("ObjectStates"), **save), tmp_path)


def test_each_kind_of_object_becomes_its_piece(mod):
    sets = mod.sets
    assert {die.state for die in mod.pieces("die")} == {"Moon", "1"}
    assert sets["life"].counting.start == 20
    assert sorted(pile.count for pile in mod.pieces("pile")) == [2, 4, 5]
    assert [state.name for state in sets["day"].states] == ["1 Dawn", "2 Day", "3 Dusk"]
    assert [piece.state for piece in mod.pieces("tile") if piece.component == "day"] == ["2 Day"]
    assert [bowl.holds for bowl in mod.pieces("bowl")] == [(("log", None),)]
    assert (sets["log"].color, sets["player_pawn"].form) == ("#ff00ff", "pawn")
    assert mod.cards["notes", "hint"].fields["text"] == "Go *north*"
    assert "Lone" in mod.names(mod.pieces("card"))
    assert len(mod.table.inspect().annotations) == 1
    assert "Manual (Custom_PDF)" in mod.skipped and "the script of Deck" in mod.skipped


def test_a_bag_keeps_its_pieces_and_sets_out_its_bags_and_decks(mod):
    assert {bag.component: bag.count for bag in mod.pieces("bag")} == {"pouch": 2, "inner": 1}
    assert any("Inner (Bag), Deck" in guess.sentence for guess in mod.report.guessed)


def test_secrets_stay_secret(mod):
    everything = b"".join(file.read_bytes() for file in mod.folder.rglob("*") if file.is_file())
    assert b"traitor" not in everything and b"butler" not in everything
    assert "traitor" not in repr(mod.report) and "GM notes of Held" in mod.skipped
    assert (mod.folder / "rules.md").read_text() == "## Rules\n\n**Win.**  \nThen stop.\n"
    assert mod.names(mod.table.seat(2).view().space("hand").pieces) == ["Held"]
    assert not any(piece.card == "held" for piece in mod.table.seat(1).view().pieces)


def test_snap_points_catch_what_is_dropped_near_them(mod):
    seat = mod.table.seat(1)
    [mat], [pawn] = ([each for each in seat.view().pieces if each.component == name] for name in ("mat", "player_pawn"))
    # Upright, an object's own x runs to the left, and its z down the table.
    x, y = mat.x - 0.5 * 3 * 29, mat.y + 0.25 * 3 * 29
    seat.move(pawn, (x + 6, y - 6))
    assert (seat.view().piece(pawn.id).x, seat.view().piece(pawn.id).y) == pytest.approx((x, y), abs=0.2)
    assert [pile.count for pile in mod.pieces("pile") if pile.space] == [4]


@pytest.mark.parametrize(("face_down", "from_the_top"), [(True, "ABAC"), (False, "CABA")])
def test_a_deck_keeps_its_order(tmp_path, face_down, from_the_top):
    mod = imported(write_save(tmp_path, [deck("ABAC", face_down=face_down), deck("CB", x=5)]), tmp_path)
    assert mod.drawn_from(next(pile for pile in mod.pieces("pile") if pile.count == 4)) == list(from_the_top)
    assert {card.name: card.count for card in mod.game.cards} == {"A": 2, "B": 2, "C": 2}


def test_places_angles_and_facing(tmp_path):
    objects = [card("A"), card("B", x=4, z=2, place={"rotY": 269.9}), card("C", x=8, place={"rotX": 180, "rotY": 0})]
    hidden = [card("D", x=20), thing("FogOfWarTrigger", x=20, place={"scaleX": 5, "scaleZ": 5})]
    a, b, c, d = imported(write_save(tmp_path, objects + hidden), tmp_path).pieces("card")
    assert (b.x - a.x, b.y - a.y) == pytest.approx((116, -58), abs=0.2)
    assert [(each.rotation, each.face_up) for each in (a, b, c, d)] == [(0, True), (90, True), (0, False), (0, False)]


def test_tiles_with_one_back_look_alike_face_down(tmp_path):
    tiles = [tile(name, f"{name}.png", "back.png", x=x, place={"rotZ": 180}) for x, name in ((0, "Gold"), (3, "Trap"))]
    seen = imported(write_save(tmp_path, tiles), tmp_path).table.seat(1).view().pieces
    assert [(piece.component, piece.card) for piece in seen] == [("tiles", None)] * 2


@pytest.mark.parametrize("where", ["beside", "cache", "option", "moved"])
def test_art_is_found_and_cut(tmp_path, home, where):
    link = "http://cloud-3.steamusercontent.com/ugc/1/AB/" if where == "moved" else f"{FACES}?dl=1"
    save = write_save(tmp_path, [deck("ABD", sheet(f"{{verifycache}}{link}", UniqueBack=True))])
    folder, name = {
        "beside": (save.parent / "pictures", "Faces.PNG"),
        "cache": (home / "Library/Tabletop Simulator/Mods/Images", "httpsartinvalidfacespngdl1.png"),
        "option": (tmp_path / "elsewhere", "faces.png"),
        "moved": (tmp_path / "Mods/Images", "httpssteamusercontentaakamaihdnetugc1AB.jpg"),
    }[where]
    folder.mkdir(parents=True)
    (folder / name).write_bytes(picture(COLOURS, 2))
    (save.parent / "back.png").write_bytes(picture(["black", "black", "black", "white"], 2))
    mod = imported(save, tmp_path, art=folder if where == "option" else None)
    [cards] = mod.sets.values()
    assert {row.name: mod.colour(row.art) for row in cards.cards.values()} == {
        "A": (1, 0, 0), "B": (0, 1, 0), "D": (1, 1, 0)
    }  # fmt: skip
    assert [mod.colour(art) for art in (cards.back, *cards.own_backs)] == [(0, 0, 0), (1, 1, 1)]
    assert [row.name for row in cards.cards.values() if row.back] == ["D"]


def test_two_decks_may_use_one_key_for_different_sheets(tmp_path):
    save = write_save(tmp_path, [deck("AB", sheet("one.png")), card("Z", 100, sheet("two.png"), Description="Text")])
    (save.parent / "one.png").write_bytes(picture(COLOURS, 2))
    (save.parent / "two.png").write_bytes(picture(["white"] * 4, 2, (60, 60)))
    mod = imported(save, tmp_path)
    rows = {row.name: row for each in mod.sets.values() for row in each.cards.values()}
    assert (mod.colour(rows["A"].art), mod.colour(rows["Z"].art)) == ((1, 0, 0), (1, 1, 1))
    assert rows["Z"].full_art and rows["Z"].size == (89, 89)


def test_a_link_is_never_opened_as_a_path(tmp_path):
    (private := tmp_path / "private.png").write_bytes(picture(["red"]))
    links = [private.as_uri(), str(private), "../private.png", "notes.txt", "notes.png", "shortcut.png"]
    save = write_save(tmp_path, [tile("", link, x=3 * x) for x, link in enumerate(links)])
    for name in ("notes.txt", "notes.png"):
        (save.parent / name).write_text("not a picture")
    (save.parent / "shortcut.png").symlink_to(private)
    mod = imported(save, tmp_path, download=True)
    assert not (mod.folder / "art").exists() and len(mod.pieces("tile")) == len(links)


@pytest.mark.parametrize("form", ["bson", "utf-16", "utf-8-sig", "bare object"])
def test_other_ways_to_store_a_save(tmp_path, form):
    save = {"SaveName": "Mod", "ObjectStates": [deck("AB")]}
    text = json.dumps(deck("AB") if form == "bare object" else save)
    content = bson.encode(save) if form == "bson" else text.encode(form if "utf" in form else "utf-8")
    (path := tmp_path / "WorkshopUpload").write_bytes(content)
    assert [pile.count for pile in imported(path, tmp_path).pieces("pile")] == [2]


def test_a_bad_object_is_reported_and_the_rest_are_read(tmp_path):
    broken = [7, thing("Card", "No id"), thing("Deck", "Empty"), card("Far", place={"posX": "NaN"})]
    mod = imported(write_save(tmp_path, [*broken, card("Good", x=5)], SnapPoints=[point(9, 9), point(9, 9)]), tmp_path)
    assert mod.names(mod.pieces("card")) == ["Far", "Good"]
    for part in ("entry 1 in ObjectStates", "No id (Card)", "Empty (Deck)", "posX of Far", "lies on another", BACK):
        assert part in mod.skipped


def test_progress_is_told(tmp_path):
    told = []
    save = write_save(tmp_path, [deck("AB"), card("C")])
    import_into(save, tmp_path / "game", ImportOptions(), lambda *step: told.append(step))
    assert {("Cutting pictures", 2, 2), ("Reading objects", 1, 2), ("Reading objects", 2, 2)} <= set(told)


def test_an_export_comes_back_with_its_cards_counts_and_order(tmp_path):
    (source := tmp_path / "source").mkdir()
    (source / "game.yaml").write_text("""
format: 1
name: Round trip
components:
  crew:
    kind: card
    size: miniUS
    cards: [{name: Cook, count: 2, text: Feeds two.}, {name: "=Mate"}, {name: Éclaireur, count: 3}]
""")
    export(load_game(source), Export("tts"), tmp_path / "out")
    mod = imported(next((tmp_path / "out").glob("*.json")), tmp_path)
    assert [(each.name, each.count) for each in mod.game.cards] == [("Cook", 2), ("=Mate", 1), ("Éclaireur", 3)]
    assert mod.drawn_from(*mod.pieces("pile")) == ["Éclaireur"] * 3 + ["=Mate", "Cook", "Cook"]
    [crew] = mod.sets.values()
    assert crew.size == (41, 63) and crew.back and all(row.full_art for row in crew.cards.values())
    assert not mod.skipped


def test_a_sheet_in_16_bit_grey_keeps_its_greys(tmp_path):
    save = write_save(tmp_path, [deck("AB")])
    Image.new("I;16", (100, 70), 0x3000).save(save.parent / "httpsartinvalidfacespng.png")
    mod = imported(save, tmp_path)
    assert [mod.colour(row.art) for each in mod.sets.values() for row in each.cards.values()] == [(0, 0, 0)] * 2
