"""`tuckbox import LINK` and `tuckbox refresh`, against a server on loopback."""

import io
import json
import shutil
import sys
from unittest.mock import patch

import openpyxl
import pytest
from typer.testing import CliRunner

import tuckbox
from tests.game.folders import picture, write
from tests.sheet_server import CARDS, FAILURES
from tests.sheets.saving import with_part_changed
from tests.sheets.test_as_libreoffice_shows import FOLDER
from tuckbox.cli import app
from tuckbox.exchange.common import downloading
from tuckbox.game.loading.load import load_game
from tuckbox.studio.workshop.saving import Workshop


def run(*arguments):
    with patch("sys.argv", ["tuckbox", *map(str, arguments)]):
        return CliRunner().invoke(app, sys.argv[1:], catch_exceptions=False)


def texts(folder):
    return {card.name: card.fields["text"] for card in tuckbox.load(folder).cards}


@pytest.fixture
def game(sheet_server, tmp_path):
    assert run("import", sheet_server.link, "--to", tmp_path / "game").exit_code == 0
    return tmp_path / "game"


def test_a_refresh_brings_the_change_also_after_the_folder_has_moved(sheet_server, game):
    assert f"source: {sheet_server.link}" in (game / "game.yaml").read_text().replace('"', "")
    assert "No change" in run("refresh", game).output
    sheet_server.answer(CARDS.replace("Charge", "Retreat"))
    assert texts(game)["Knight"] == "Charge"
    moved = game.rename(game.with_name("moved"))
    [sheet] = json.loads(run("refresh", moved, "--json").output)["sheets"]
    assert sheet["changed"] and texts(moved)["Knight"] == "Retreat"
    assert [path.name for path in (moved / "data").iterdir()] == ["knights.csv"]


def test_a_refresh_tells_of_a_column_that_the_layout_has_lost(sheet_server, game):
    regions = [{"rect": [0, 0, 1, 1], "bind": {"field": "text"}}]
    schema = {"format": 1, "fields": [{"key": "text"}], "layouts": [{"regions": regions}]}
    (game / "data/cardSchema.json").write_text(json.dumps(schema))
    sheet_server.answer(renamed := CARDS.replace("text", "rules"))
    assert "No set has a column called `text`" in run("refresh", game).output
    sheet_server.answer(renamed.replace("Charge", "Retreat"))
    assert run("refresh", game).output == "data/knights.csv: Changed.\n"


def test_a_refresh_reads_the_pictures_of_the_workbook_that_it_brings(sheet_server, tmp_path):
    book = tmp_path / shutil.copy(FOLDER / "cards.xlsx", tmp_path)
    sheet_server.answer(book.read_bytes())
    game = tmp_path / "game"
    assert run("import", sheet_server.link, "--to", game).exit_code == 0
    with_part_changed(book, "xl/media/image1.png", lambda _: picture(60, 40))
    sheet_server.answer(book.read_bytes())
    [sheet] = json.loads(run("refresh", game, "--json").output)["sheets"]
    assert (sheet["changed"], sheet["warnings"]) == (True, [])
    # Unlinking would not make a workbook editable.
    assert Workshop(load_game(game)).files().sets[0].read_only.endswith("refresh it.")


def test_a_link_written_as_the_sheet_gets_advice_that_works(sheet_server, tmp_path):
    text = "format: 1\nname: Duel\ncomponents:\n  units: {kind: card, %s: '" + sheet_server.link + "'}\n"
    game = write(tmp_path / "game", {"game.yaml": text % "sheet"})
    assert "Give the link as `source`" in run("check", game).output
    write(game, {"game.yaml": text % "sheet: data/cards.csv, source"})
    assert run("refresh", game, "--approve").exit_code == 0
    assert texts(game)["Knight"] == "Charge"


@pytest.mark.parametrize("failure", FAILURES)
def test_each_failure_has_its_message_and_leaves_the_last_good_copy(sheet_server, game, monkeypatch, failure):
    reply, words = FAILURES[failure]
    if reply.get("stalls"):
        monkeypatch.setattr(downloading, "SECONDS_OF_SILENCE", 0.1)
    sheet_server.answer(**reply)
    refreshed = run("refresh", game)
    assert refreshed.exit_code == 1 and words in refreshed.output and "s3cr3t" not in refreshed.output
    assert (game / "data/knights.csv").read_text() == CARDS
    assert run("import", sheet_server.link, "--to", game.with_name("other")).exit_code == 1
    assert not game.with_name("other").exists()


def test_someone_elses_game_requests_nothing_until_its_link_is_approved(sheet_server, game, tmp_path):
    archive = tmp_path / "theirs.zip"
    assert run("export", game, "--as", "archive", "--to", archive).exit_code == 0
    for command in (("check", archive), ("import", archive, "--to", theirs := tmp_path / "theirs"), ("check", theirs)):
        assert run(*command).exit_code == 0
    refused = run("refresh", theirs, "--keep-fresh")
    assert refused.exit_code == 1 and "--approve" in refused.output and len(sheet_server.asked) == 1
    assert run("refresh", theirs, "--approve").exit_code == run("refresh", theirs).exit_code == 0
    assert len(sheet_server.asked) == 3


def test_a_link_that_is_changed_needs_approving_anew(sheet_server, game):
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("s3cr3t", "other"))
    assert run("refresh", game).exit_code == 1 and len(sheet_server.asked) == 1


def test_a_link_that_was_public_may_not_turn_private(sheet_server, game, monkeypatch):
    with monkeypatch.context() as for_now:
        for_now.setattr(downloading, "is_public", lambda address: True)
        assert run("refresh", game).exit_code == 0
    assert "private one" in run("refresh", game).output and len(sheet_server.asked) == 2


def test_an_edit_of_the_copy_is_kept_and_a_missing_copy_is_fetched(sheet_server, game):
    (game / "data/knights.csv").write_text(edited := CARDS + "Squire,1,Carry\n")
    assert "knights (before refresh 1).csv" in run("refresh", game).output
    assert (game / "data/knights (before refresh 1).csv").read_text() == edited
    shutil.rmtree(game / "data")
    assert "tuckbox refresh" in run("check", game).output
    assert run("refresh", game).exit_code == 0 and texts(game) == {"Knight": "Charge", "Page": "Fetch"}


@pytest.mark.parametrize("sheet", ["../outside.csv", "game.yaml", ".git/config.csv"])
def test_a_copy_is_only_ever_a_spreadsheet_in_the_games_folder(sheet_server, game, sheet):
    (game / "game.yaml").write_text(settings := (game / "game.yaml").read_text().replace("data/knights.csv", sheet))
    assert run("refresh", game).exit_code == 1 and len(sheet_server.asked) == 1
    assert (game / "game.yaml").read_text() == settings and not (game.parent / "outside.csv").exists()


def test_a_workbook_gives_a_set_for_each_tab_from_one_request(sheet_server, tmp_path):
    def workbook(text):
        book = openpyxl.Workbook()
        book.active.title = "Units"
        for tab, name in ((book.active, "Knight"), (book.create_sheet("Spells"), "Bolt")):
            for row in (["name", "count", "text", "art"], [name, 2, text, sheet_server.link + ".png"]):
                tab.append(row)
        book.save(content := io.BytesIO())
        return content.getvalue()

    sheet_server.answer(workbook("Old"))
    assert run("import", sheet_server.link, "--to", tmp_path / "game").exit_code == 0
    sheet_server.answer(workbook("New"))
    assert run("refresh", tmp_path / "game").exit_code == 0
    assert texts(tmp_path / "game") == {"Knight": "New", "Bolt": "New"} and len(sheet_server.asked) == 2


def test_a_folder_of_art_comes_with_a_linked_sheet_and_missing_pictures_are_told_of(sheet_server, tmp_path):
    rows = "name,art\nKnight,Sir Kay.png\nPage,young/page\n"
    sheet_server.answer(rows)
    bare = run("import", sheet_server.link, "--to", tmp_path / "bare").output
    assert "2 pictures, such as Sir Kay.png" in " ".join(bare.split())

    art = write(tmp_path / "art", dict.fromkeys(("Sir Kay.png", "young/page.png", "later.png"), picture(30, 40)))
    whole = run("import", sheet_server.link, "--to", tmp_path / "game", "--art", art).output
    assert "3 pictures." in whole and "such as" not in whole and "no effect" not in whole
    sheet_server.answer(rows + "Queen,later.png\n")
    run("refresh", tmp_path / "game")
    assert len(load_game(tmp_path / "game").definition.art) == 3
