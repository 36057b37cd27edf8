"""Correcting a card's text at the table."""

import httpx
import openpyxl
import pytest

from tests.game.folders import write
from tests.server.live.test_live_changes import ROWS, Playing, names
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.library.corrections import WrittenCard
from tuckbox.studio.library.sources import source_of

INLINE = """\
format: 1
name: Inline
components:
  cards:
    kind: card
    cards: [{name: Page, text: Fetch},   {name: Knight, text: Charge}]  # both
"""


def card_of(path, name, **reading):
    game = load_game(path, ReadOptions(**reading))
    [(component, pieces)] = [each for each in game.definition.own_sets.items() if each[1].cards]
    key = next(row.key for row in pieces.cards.values() if row.name == name or not name)
    return WrittenCard(source_of(game), component, key)


def test_only_that_cell_changes_in_a_bare_spreadsheet_or_an_inline_catalogue(tmp_path):
    before = 'Name;Count;Text\r\nPage;2;"Fetch"\r\nFée;1;Charge\r\n'.encode("cp1252")
    (sheet := tmp_path / "cards.csv").write_bytes(before)
    card = card_of(sheet, "Fée", encoding="cp1252")
    assert card.cells == {"Name": "Fée", "Text": "Charge"}
    assert card.correct(card.cells, {"Name": "Fée", "Text": "Stop; go"})
    assert sheet.read_bytes() == before.replace(b"Charge", b'"Stop; go"')

    folder = write(tmp_path / "game", {"game.yaml": INLINE})
    card = card_of(folder, "Knight")
    assert card.correct(card.cells, {"text": "Retreat"})
    assert (folder / "game.yaml").read_text() == INLINE.replace("Charge", "Retreat")


@pytest.mark.parametrize(
    ("was", "now", "reason"),
    [
        ({"text": "Older"}, {"text": "New"}, "has just been changed in game.yaml"),
        ({}, {"count": "9"}, "cannot be changed at the table"),
        ({}, {"name": "Paladin", "text": "Pray"}, "Change only the name first"),
        ({}, {"name": "", "text": ""}, "nothing of the card"),
    ],
)
def test_a_correction_that_would_lose_something_is_refused(tmp_path, was, now, reason):
    folder = write(tmp_path / "game", {"game.yaml": INLINE})
    card = card_of(folder, "Knight")
    with pytest.raises(NotSaved, match=reason):
        card.correct(card.cells | was, now)
    assert (folder / "game.yaml").read_text() == INLINE


def test_workbooks_and_examples_say_why_not(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Text"], ["Page", "Fetch"]):
        book.active.append(row)
    book.save(tmp_path / "cards.xlsx")
    for game, reason in [(tmp_path / "cards.xlsx", "is a workbook"), ("hearts", "examples")]:
        with pytest.raises(NotSaved, match=reason):
            card_of(game, "")


def test_it_is_the_hosts_alone_and_is_held_back_only_behind_a_draft(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game")
    address = f"{playing.server.invite.split('#')[0]}/card?component=cards&card=k"

    def ask(method, who=playing.host, **body):
        return httpx.request(
            method, address, headers={"Authorization": f"Bearer {who.token}"}, trust_env=False, **body, timeout=60
        )

    def correct(**now):
        ask("POST", json={"was": dict(ask("GET").json()["cells"]), "now": now}).raise_for_status()

    assert [ask(method, playing.guest).status_code for method in ("GET", "POST")] == [401, 401]
    assert ask("POST", content="[").status_code == 400
    playing.host.act("setHouseRules", holdsChanges=True)
    correct(name="Paladin")
    assert playing.changes("applied").applied == ("Knight: renamed to Paladin",)
    assert (playing.folder / "data/cards.csv").read_text() == ROWS.replace("Knight", "Paladin")

    playing.save(ROWS.replace("Knight", "Paladin").replace("Wizard", "Witch"))
    playing.changes("draft")
    correct(cost="4")
    assert playing.changes("draft").draft == ("Wizard: renamed to Witch", "Paladin: cost 3 to 4")
    assert names(playing.guest) == ["Paladin", "Wizard"]
