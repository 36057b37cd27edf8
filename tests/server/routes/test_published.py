"""A published page: what its tables play, how it is updated and withdrawn, and what one link can take."""

import base64
import io
import sqlite3
from contextlib import closing
from urllib.parse import urljoin

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from tests.game.folders import write
from tests.links import Holder, Visitor, ask, opens_as, table_in
from tuckbox.protocol.messages import Catalogue, Done, Inspection, Refusal, Roster, Welcome
from tuckbox.room.limits import MAX_BLIND_TABLE_BYTES
from tuckbox.server.live.publishing import MAX_TABLES, STARTS_AT_ONCE

GAME = """\
format: 1
name: Ferry
players: {min: 2, max: 4}
components:
  cards: {kind: card, sheet: cards.csv}
spaces:
  deck: {at: [0, 0], role: draw, arrangement: stack}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
setup:
  - place: {component: cards, in: deck}
"""
RULES = """\
# Ferry

Carry **three** passengers across the river.

![The landing](art/landing.png)

## Tides

At high tide the ferry moves twice, unless it is moored.
"""


def png(colour, size=(300, 200)):
    Image.new("RGB", size, colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def colour_of(content):
    return [round(each / 255) for each in Image.open(io.BytesIO(content)).convert("RGB").getpixel((5, 5))]


def write_ferry(folder):
    files = {"game.yaml": GAME, "rules.md": RULES, "cards.csv": "Name,Count,Art\nOar,6,\nSecret,1,secret.png\n"}
    write(folder, files | {"art/landing.png": png("blue"), "art/secret.png": png("red")})
    return folder


def rulebook(*pages, sideways=False):
    canvas = Canvas(saved := io.BytesIO())
    for lines in pages:
        if sideways:
            canvas.transform(0, -1, 1, 0, -200, 800)
        for at, line in enumerate(lines):
            canvas.drawString(72, 750 - 14 * at, line)
        canvas.showPage()
    canvas.save()
    return saved.getvalue()


class Page:
    def __init__(self, server, folder):
        self.server, self.folder, self.link, self.owner = server, folder, server.published, Holder(server.host)
        [listed] = self.owner.ask("GET", "/api/lobby").json()["pages"]
        self.game, self.key = listed["game"], listed["key"]

    def ask(self, method, route, **options):
        return ask(self.link, "", method, f"{self.link}/{route}", **options)

    def start(self, **params):
        return urljoin(self.link, self.ask("POST", "tables", params=params).raise_for_status().json()["link"])

    def update(self, **text):
        return self.owner.ask("POST", f"/api/games/{self.game}/page", json={"blurb": "", "question": "", **text})

    def listed(self):
        return self.owner.ask("GET", "/api/lobby").json()["pages"][0]

    def news(self):
        return self.listed()["news"]


@pytest.fixture
def page(serve, tmp_path):
    folder = write_ferry(tmp_path / "ferry")
    return Page(serve("publish", folder, "--blurb", "A river game.", "--question", "Is it too long?"), folder)


def test_tables_play_the_published_revision_until_it_is_updated_and_outlast_the_page(page):
    about = page.ask("GET", "about").json()
    assert (about["blurb"], about["rules"], about["rulesArt"]) == ("A river game.", RULES, ["art/landing.png"])
    pictures = [page.ask("GET", f"art/{about['revision']}/{number}") for number in (0, 1)]
    assert colour_of(pictures[0].content) == [0, 0, 1] and pictures[1].status_code == 404

    assert not page.listed()["isBehind"]
    (page.folder / "rules.md").write_text("New rules")
    assert page.listed()["isBehind"]
    early = Visitor(page.start(players=3), "Early", seat=1)
    assert early.latest[Welcome].rules == RULES and len(early.latest[Roster].seats) == 3
    updated = page.update(cover=base64.b64encode(png("lime")).decode()).json()
    assert (updated["link"], updated["revision"]) == (page.link, about["revision"] + 1)
    assert colour_of(page.ask("GET", "cover").content) == [0, 1, 0]
    (page.folder / "game.yaml").write_text(f"# A comment is no change.\n{GAME}")
    assert not page.listed()["isBehind"]

    # Neither the game's files nor a purge of its history is needed for the page to stand.
    page.folder.rename(page.folder.with_name("moved"))
    page.server.restart()
    page.owner.ask("POST", "/api/purge", json={"tables": [], "everyGame": True, "histories": True}).raise_for_status()
    assert Visitor(page.start()).latest[Welcome].rules == "New rules"
    assert Visitor(early.link, token=early.token).latest[Welcome].rules == RULES

    page.owner.ask("DELETE", f"/api/pages/{page.key}").raise_for_status()
    for method, route in (("GET", "about"), ("GET", "cover"), ("POST", "tables")):
        assert "withdrawn" in page.ask(method, route).json()["error"]
    assert opens_as(early.link) == "host"


def test_a_leader_gets_nothing_that_the_designer_keeps_in_the_games_files(page):
    sheet = "Name,Art,Effect,Description,Win rate,Count\nOar,oar.png,Row twice,Ask for a bluer oar,61,1\nBoss,,,,,0"
    rules = "Row. <!-- The trick: ![The twist](art/secret.png)\nnever row. -->Then rest. <!-- stays"
    write(page.folder, {"cards.csv": sheet, "rules.md": rules, "art/oar.png": png("blue", (630, 880))})
    page.update().raise_for_status()
    about, leader = page.ask("GET", "about").json(), Visitor(link := page.start(), "Leader", seat=1)
    assert about["rules"] == leader.latest[Welcome].rules == "Row. \nThen rest. <!-- stays"
    assert not about["rulesArt"] and not leader.latest[Welcome].rules_art
    leader.send(type="browse", component="cards")
    assert "does not offer" in leader.until(Catalogue, Refusal).reason
    assert "Only the designer" in leader.act("add", component="cards", card="Boss", at=[200, 0]).reason
    assert "does not offer" in leader.act("bringDeck", parts=[{"cards": [["cards", "Boss", 1]]}]).reason

    # A space of their own could add up any column.
    adding = {"name": "sum", "settings": '{"at": [200, 0], "showTotal": "Win rate"}'}
    assert "Only the designer" in leader.act("addSpace", **adding).reason
    assert "Only the designer" in leader.act("together", commands=[{"do": "addSpace", **adding}]).reason
    leader.send(type="inspect")
    assert isinstance(leader.until(Inspection, Refusal), Refusal) and not leader.latest[Welcome].may_edit
    assert isinstance(leader.act("setSeats", count=3), Done)
    designer = Visitor(page.owner.link_to(table_in(link)), "Designer")
    assert designer.latest[Welcome].may_edit and isinstance(designer.act("addSpace", **adding), Done)
    designer.send(type="browse", component="cards")
    assert ["".join(fields) for *_, fields in designer.until(Catalogue).cards] == ["Row twice", ""]
    assert page.owner.ask("GET", "/api/lobby").json()["tables"][0]["players"] == "Leader"


def test_the_cover_of_a_game_that_is_only_a_deck_shows_its_cards(page):
    cover = Image.open(io.BytesIO(page.ask("GET", "cover").content)).convert("RGB")
    assert sum(count for count, colour in cover.getcolors(10**6) if colour == (255, 0, 0)) > 2_000


def test_the_cover_shows_no_card_that_is_left_out_of_the_game(page):
    write(page.folder, {"cards.csv": "Name,Count,Art\nOar,6,landing.png\nSecret,0,secret.png\n"})
    page.update().raise_for_status()
    colours = Image.open(io.BytesIO(page.ask("GET", "cover").content)).convert("RGB").getcolors(10**6)
    assert {colour for _, colour in colours} & {(255, 0, 0), (0, 0, 255)} == {(0, 0, 255)}


def test_a_change_is_noticed_in_whichever_folder_the_game_keeps_its_files(page):
    files = {"sheets/cards.csv": "Name,Art\nOar,images/oar.png\n", "images/oar.png": png("blue")}
    write(page.folder, files | {"game.yaml": GAME.replace("cards.csv", "sheets/cards.csv")})
    for change in ({"images/oar.png": png("red", (30, 20))}, {"sheets/cards.csv": "Name\nPaddle\n"}):
        page.update().raise_for_status()
        assert not page.listed()["isBehind"]
        write(page.folder, change)
        assert page.listed()["isBehind"]


def test_what_testers_leave_is_new_until_the_report_is_opened(page):
    leader = Visitor(page.start(), "Leader", seat=1)
    leader.act("pinNote", text="Twice?", passage="=moves twice")
    leader.act("endGame", winners=[1])
    leader.news()
    survey = leader.latest[Roster].survey
    assert survey.questions[-1].question == "Is it too long?"
    assert page.news() == {"tables": 1, "games": 1, "surveys": 0, "notes": 1}
    report = page.owner.ask("GET", f"/api/reports/{page.game}").json()
    assert [each["players"] for each in report["groups"]] == ["blind"]
    assert [(each["passage"], each["isBlind"]) for each in report["notes"]] == [("=moves twice", True)]
    assert "The rules: =moves twice,Twice?,yes" in page.owner.ask("GET", f"/api/reports/{page.key}?csv=notes").text
    leader.act("pinNote", text="And another thing")
    assert page.news() == {"tables": 0, "games": 0, "surveys": 0, "notes": 1}
    branch = leader.ask("POST", f"/replays/{leader.replay()}/0/branch")
    assert branch.status_code == 403 and "cannot be branched" in branch.text


def test_bad_input_is_named_and_changes_nothing(page):
    for params in ({"players": 9}, {"players": "two"}, {"variant": "none"}):
        assert page.ask("POST", "tables", params=params).status_code == 400
    assert "The cover" in page.update(cover=base64.b64encode(b"No picture").decode()).json()["error"]
    assert "1,000 characters" in page.update(blurb="x" * 1_001).json()["error"]
    assert page.ask("GET", "about").json()["blurb"] == "A river game."
    assert page.owner.ask("GET", "/api/lobby").json()["tables"] == []


def test_one_link_starts_only_so_many_tables_and_only_so_fast(page):
    first, *_ = [table_in(page.start()) for _ in range(STARTS_AT_ONCE)]
    refused = page.ask("POST", "tables")
    assert refused.status_code == 429 and "Try again in" in refused.text

    page.server.kill()
    with closing(sqlite3.connect(page.server.store)) as store, store:
        [(_, *row)] = store.execute("SELECT * FROM game_table WHERE id = ?", [first])
        for copy in map(str, range(MAX_TABLES - STARTS_AT_ONCE)):
            store.execute(f"INSERT INTO game_table VALUES (?{', ?' * len(row)})", [copy, *row])
            store.execute("INSERT INTO setting VALUES (?, ?)", [f"blind: {copy}", page.key])
    page.server.restart()
    assert page.ask("GET", "about").json()["isFull"] and "is full" in page.ask("POST", "tables").text
    page.owner.ask("DELETE", f"/api/tables/{first}")
    assert opens_as(page.start()) == "host"


def test_a_full_table_can_still_be_ended(page):
    leader = Visitor(link := page.start(), "Leader", seat=1)
    leader.act("pinNote", text="First")
    page.server.kill()
    with closing(sqlite3.connect(page.server.store)) as store, store:
        padding = "INSERT INTO snapshot (table_id, number, body) VALUES (?, -1, zeroblob(?))"
        store.execute(padding, [table_in(link), MAX_BLIND_TABLE_BYTES])
    page.server.restart()
    leader = Visitor(link, token=leader.token, client="another")
    assert "This table is full" in leader.act("nameCheckpoint", name="Here").reason
    assert isinstance(leader.act("endGame", winners=[1]), Done)


def test_renewing_the_owners_link_withdraws_the_page(page):
    page.owner.ask("POST", "/api/owner-link")
    assert page.ask("GET", "about").status_code == 404


def test_a_pdf_becomes_pages_and_words_that_stay_words(page):
    route = f"/api/studio/{page.game}/rulebook?name=My rules.pdf"
    pdf = rulebook(["Setup", "Deal five cards to each player and put the rest", "in the middle."], ["# <b>*Tides*"])
    assert page.owner.ask("POST", route, content=pdf).json().split("\n\n") == [
        "![Page 1](art/my-rules/page-1.webp)",
        "Setup",
        "Deal five cards to each player and put the rest in the middle.",
        "![Page 2](art/my-rules/page-2.webp)",
        r"\# \<b\>\*Tides\*",
        "",
    ]
    sideways = rulebook(["Deal five cards to each", "player, and then put the", "rest away."], sideways=True)
    assert "each player, and then put the rest away." in page.owner.ask("POST", route, content=sideways).json()
    assert max(Image.open(page.folder / "art/my-rules/page-2.webp").size) > 1_200
    for content, cause in ((pdf[:200], "cannot be read"), (b"", "cannot be read"), (rulebook(*[[]] * 101), "101")):
        assert cause in page.owner.ask("POST", route, content=content).json()["error"]
