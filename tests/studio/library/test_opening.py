"""`tuckbox studio`: which folder it edits, and who may reach it."""

from urllib.parse import urlsplit

import httpx
import pytest

import tuckbox
from tests.game.folders import picture, write
from tests.studio.editing import SAVED, contents, opened, save_rows, save_sections
from tuckbox.game.loading.load import EXAMPLES, ReadOptions, load_game
from tuckbox.game.text.problems import GameError
from tuckbox.studio.library.opening import copy_passed_over, editable_game
from tuckbox.studio.workshop.saving import Save, SectionEdit, Workshop


def test_an_example_is_copied_once_and_the_copy_is_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    original = contents(EXAMPLES / "lanterns")
    game, remark = editable_game("lanterns", ReadOptions())
    assert (game.folder, "editing a copy" in remark) == (tmp_path / "lanterns", True)
    assert save_sections(opened(game.folder), cornerRounding=11) == SAVED

    again, _ = editable_game(str(EXAMPLES / "lanterns"), ReadOptions())
    assert (again.folder, again.definition.card_schema.corner_rounding) == (game.folder, 11)
    assert contents(EXAMPLES / "lanterns") == original

    monkeypatch.chdir(EXAMPLES)
    with pytest.raises(GameError, match="inside tuckbox itself"):
        editable_game("lanterns", ReadOptions())


def test_a_bare_spreadsheet_becomes_a_game_folder_beside_it(tmp_path):
    files = {"trees.csv": b"Name;Qty;Image\nOld Ash;2;ash.png\nBirch;1;\n", "ash.png": picture(50, 70)}
    game, remark = editable_game(str(write(tmp_path, files) / "trees.csv"), ReadOptions(separator=";"))
    assert (game.folder, "trees.csv stays as it is" in remark) == (tmp_path / "trees-game", True)
    workshop = opened(game.folder)
    assert save_rows(workshop, changed={1: {"Qty": "3"}}) == SAVED
    assert save_sections(workshop, filters=[{"field": "Qty"}]) == SAVED

    [cards] = workshop.load().definition.own_sets.values()
    assert [(card.name, card.count, card.art) for card in cards.cards.values()] == [
        ("Old Ash", 2, "ash.png"),
        ("Birch", 3, None),
    ]
    assert (tmp_path / "trees.csv").read_bytes() == files["trees.csv"]


@pytest.mark.parametrize(("pixels", "text"), [((90, 60), "Draw two more cards."), ((60, 60), ""), ((50, 70), "")])
def test_the_copy_of_a_spreadsheet_has_the_same_faces(tmp_path, pixels, text):
    files = {"trees.csv": f"Name,Text,Image\nAsh,{text},ash.png\nBirch,Grow.,\n", "ash.png": picture(*pixels)}
    bare = load_game(sheet := write(tmp_path, files) / "trees.csv")
    assert copy_passed_over(bare) == ""
    copy, remark = editable_game(str(sheet), ReadOptions())
    looks = [
        [(row.full_art, row.size) for row in each.definition.sets["trees"].cards.values()] for each in (bare, copy)
    ]
    assert looks[0] == looks[1]
    assert "Changes to the original do not reach it" in remark
    assert (str(copy.folder) in copy_passed_over(bare), copy_passed_over(copy)) == (True, "")


def test_a_game_that_does_not_load_is_opened_and_fixed(tmp_path):
    broken = "format: 1\nname: Ferry\nspaces:\n  deck: {at: [0, 0], role: drow}  # ours\n"
    game, remark = editable_game(str(write(tmp_path, {"game.yaml": "name: [Ferry"})), ReadOptions())
    assert "game.yaml:1" in remark
    workshop = Workshop(game)
    assert "First fix" in workshop.save(Save(game=SectionEdit({}, {"format": 1, "name": "New"}))).objections[0].message

    write(tmp_path, {"game.yaml": broken})
    files = workshop.files()
    assert "drow" in files.broken[0]
    mended = files.game | {"spaces": {"deck": {"at": [0, 0], "role": "draw"}}}
    assert workshop.save(Save(game=SectionEdit(files.game, mended))) == SAVED
    assert (tmp_path / "game.yaml").read_text() == broken.replace("drow", "draw")
    assert (workshop.files().broken, workshop.files().name) == ([], "Ferry")


def test_only_the_owners_secret_opens_the_studio(serve, tmp_path):
    server = serve("studio", write(tmp_path, {"trees.csv": "name,text\nAsh,Grey\nBirch,Pale\n"}) / "trees.csv")
    owner = {"Authorization": f"Bearer {urlsplit(server.host).fragment}"}
    studio, before = f"/api{urlsplit(server.host).path}", contents(tmp_path / "trees-game")
    save = {"sections": {"cornerRounding": {"now": 3}}}
    with httpx.Client(base_url=server.origin, trust_env=False, timeout=30) as web:
        table = web.post(f"{studio}/tables", headers=owner, json={}).json()
        with tuckbox.connect(server.origin + table, seat=1) as host:
            assert sum(space.count for space in host.view().spaces) == 2

        for method, route in (("GET", ""), ("POST", "/save")):
            for headers in ({}, {"Authorization": f"Bearer {urlsplit(table).fragment}"}):
                assert web.request(method, f"{studio}{route}", json=save, headers=headers).status_code == 401
            foreign = owner | {"Origin": "http://other.invalid"}
            assert web.request(method, f"{studio}{route}", json=save, headers=foreign).status_code == 403
        assert "Birch" not in web.get(urlsplit(server.host).path).text
        for body in (b"{", b'{"sets": 3}', b"\xff"):
            assert "cannot read this request" in web.post(f"{studio}/save", content=body, headers=owner).json()["error"]
        assert contents(tmp_path / "trees-game") == before

        assert web.post(f"{studio}/save", json=save, headers=owner).json() == {
            "stale": False,
            "objections": [],
            "dependents": [],
        }
        assert web.get(studio, headers=owner).json()["schema"] == {"format": 1, "cornerRounding": 3}
        assert web.get(f"{studio}/art/abc", headers=owner).status_code == 404
        assert "not one of your games" in web.get("/api/studio/hearts", headers=owner).json()["error"]


def test_the_whole_art_folder_beside_a_spreadsheet_is_copied(tmp_path):
    art = {"art/ash.png": picture(50, 70), "art/icons/coin.png": picture(9, 9), "art/notes.txt": b"Drawn in ink"}
    write(tmp_path, {"trees.csv": "Name,Image\nOld Ash,ash.png\n", "art/.DS_Store": b"", **art})
    (tmp_path / "art/elsewhere.png").symlink_to(EXAMPLES / "klondike/game.yaml")
    game, _ = editable_game(str(tmp_path / "trees.csv"), ReadOptions())
    copied = (path for path in (game.folder / "art").rglob("*") if path.is_file())
    assert {path.relative_to(game.folder).as_posix(): path.read_bytes() for path in copied} == art
