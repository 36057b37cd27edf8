"""The command, spreadsheets, the lobby's routes, and other programs' real files."""

import csv
import json
from pathlib import Path
from unittest import mock

import httpx
import pytest
from PIL import Image
from typer.testing import CliRunner

import tuckbox
from tests.server.routes.test_routes import owner
from tuckbox.cli import app
from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.faces.compose import compose_front

SAMPLES = Path(__file__).parents[5] / "shared" / "samples"


def run(*arguments):
    with mock.patch("sys.argv", ["tuckbox", *map(str, arguments)]), mock.patch("signal.signal"):
        return CliRunner().invoke(app, list(map(str, arguments)))


def test_import_says_what_it_read_guessed_and_skipped_and_never_overwrites(tmp_path):
    (source := tmp_path / "mine.txt").write_text("My deck\n\n4 Oak\n2 Ash\n")
    done = run("import", source, "--to", tmp_path / "game", "--grid", "3x3")
    assert done.exit_code == 0
    for words in ("Read, as a deck list", "Guessed:", "Skipped:\n  My deck", "grid: This option has no effect"):
        assert words in done.output
    before = (tmp_path / "game" / "game.yaml").read_bytes()
    again = run("import", source, "--to", tmp_path / "game", "--size", "tarot")
    assert again.exit_code == 1 and "there already" in again.output
    assert (tmp_path / "game" / "game.yaml").read_bytes() == before
    assert json.loads(run("import", source, "--to", tmp_path / "other", "--json").output)["counts"]["cards"] == 6
    assert run("check", source).exit_code == run("export", source, "--as", "archive", "--to", tmp_path).exit_code == 0
    assert tuckbox.load(source).start(players=2).seat(1).view().space("deck").count == 6


def test_a_failed_or_interrupted_import_leaves_nothing(tmp_path, monkeypatch):
    (source := tmp_path / "a.txt").write_text("4 Oak\n2 Ash\n")
    failed = run("import", source, "--to", tmp_path / "new" / "game", "--size", "huge")
    assert failed.exit_code == 1 and "--size 63x88" in failed.output

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Builder, "finish", interrupt)
    assert run("import", source, "--to", tmp_path / "new" / "game").exit_code != 0
    assert list(tmp_path.iterdir()) == [source]


def test_a_spreadsheet_brings_its_art_and_no_cell_can_run_as_a_formula(imported, tmp_path):
    for path, fill in (("pics/oak.png", "red"), ("elsewhere/deep/Ash Tree.jpg", "blue")):
        (tmp_path / path).parent.mkdir(parents=True)
        Image.new("RGB", (50, 70), fill).save(tmp_path / path)
    texts = ["+2", "=SUM(A1)", "@home", "-1", "- one"]
    art = ["pics\\oak.png", "C:\\art\\ash_tree.jpg", "https://example.org/elm.png", "", "../yew.png"]
    rows = (f"Tree {n}\t{n + 1}\t{text}\t{path}\t\t" for n, (text, path) in enumerate(zip(texts, art, strict=True)))
    result = imported("a.tsv", "\n".join(["My trees", "", "Nom\tQté\tTexte\tImage", *rows]), art=tmp_path / "elsewhere")
    assert [(row.count, row.fields["Texte"]) for row in result.rows] == list(enumerate(texts, 1))
    assert [row.art for row in result.rows] == ["art/oak.png", "art/ash_tree.jpg", None, None, None]
    assert {"elm.png", "yew.png"} <= set(result.skipped)
    with (result.folder / "data" / "a.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert [row["Texte"] for row in csv.DictReader(stream)] == ["'+2", "'=SUM(A1)", "'@home", "-1", "'- one"]


@pytest.mark.parametrize(("pixels", "text"), [((60, 55), "1848"), ((50, 70), "Draw two more cards.")])
def test_an_illustration_does_not_come_to_hide_the_cards_text(imported, tmp_path, pixels, text):
    Image.new("RGB", pixels, "red").save(tmp_path / "oak.png")
    result = imported("a.csv", f"Name,Image,Year\nOak,oak.png,{text}\n")
    face = compose_front(result.game.definition, *result.sets.values(), result.rows[0], 0)
    assert result.rows[0].art and not result.rows[0].full_art
    assert {"Oak", *text.split()} <= {word for item in face.items for word in getattr(item, "text", "").split()}


def test_the_reason_for_a_skip_is_not_lost_behind_long_names():
    report = ImportReport()
    for number in range(8):
        report.skip(f"{number} {'long ' * 20}", "Not found.")
    [line] = report.skips_in_words()
    assert len(line) < 200 and line.endswith("and others (8 in all): Not found.")


def test_links_in_a_spreadsheet_never_stop_the_result_from_loading(imported):
    result = imported("a.csv", "Name,Image,Thumb\nOak,https://example.org/a,https://example.org/b.png\n")
    assert result.rows[0].fields["Thumb"] == "https://example.org/b.png"


def test_the_lobby_keeps_a_drop_to_itself_and_cannot_ask_for_downloads(serve, tmp_path):
    server = serve("serve")
    Image.new("RGB", (50, 70)).save(secret := tmp_path / "secret.png")
    assert httpx.post(f"{server.origin}/api/imports", timeout=60).status_code == 401
    with httpx.Client(base_url=f"{server.origin}/api", headers=owner(server.host), timeout=60) as web:
        drop = f"/imports/{web.post('/imports').json()['id']}"
        web.post(f"{drop}/files", params={"filename": f"../../../{tmp_path}/a.txt"[-40:]}, content="4 Oak\n2 Ash")

        def preview(**settings):
            reply = web.post(f"{drop}/previews", json=settings).json()
            job = reply.get("job")
            while "error" not in reply and not reply.get("finished"):
                reply = web.get(f"/jobs/{job}").json()
            return job, reply

        for settings in ({"download": True}, {"art": "/"}, {"back": str(secret)}, {"catalogue": str(secret)}):
            assert "error" in preview(**settings)[1]
        job, reply = preview()
        assert [(face["name"], face["copies"]) for face in reply["result"]["faces"]][1:] == [("Oak", 4), ("Ash", 2)]
        kept = web.post(f"/jobs/{job}/game?name=Trees").json()["id"]
        assert kept in [game["id"] for game in web.get("/lobby").json()["games"]]
    assert not (tmp_path / "a.txt").exists()


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="other tools' sample files are not at ../shared/samples")
class TestRealFiles:
    @pytest.mark.parametrize(
        ("path", "sets"),
        [
            ("decklists/arena.txt", [(5, 5), (1, 1)]),
            ("decklists/magic-4x.deck", [(25, 60)]),
            ("decklists/pokemon-tabs.deck", [(20, 60)]),
            ("decklists/blue-eyes.ydk", [(17, 40), (10, 15)]),
            ("art/playing-cards-svg", [(54, 54)]),
        ],
    )
    def test_rows_and_copies(self, imported, path, sets):
        found = imported(SAMPLES / path).copies.values()
        assert [(len(rows), sum(copies for _, copies in rows)) for rows in found] == sets

    def test_the_catalogue(self, imported):
        result = imported(SAMPLES / "catalogues" / "swccg-dark.json")
        assert len({row.key for row in result.rows}) == 1858 and len({row.name for row in result.rows}) == 1833
        assert result.report.counts["backs"] == 30

    def test_the_grid(self, imported):
        result = imported(SAMPLES / "tts" / "oxygen-white" / "faces.png")
        assert result.report.counts["cards"] == 54
        assert {(art.width, art.height) for art in result.game.definition.art.values()} == {(384, 540)}

    def test_each_spreadsheet_has_the_cards_that_it_has_when_played_by_itself(self, imported):
        for path in (SAMPLES / "spreadsheets").iterdir():
            wanted = [(card.component, card.key, card.name, card.count) for card in tuckbox.load(path).cards]
            cards = tuckbox.load(imported(path).folder).cards
            assert [(card.component, card.key, card.name, card.count) for card in cards] == wanted
