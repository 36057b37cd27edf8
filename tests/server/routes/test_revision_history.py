"""A game's history through the Studio's routes: recording, comparing, playing, exporting and restoring."""

import base64
import io
import json
import zipfile
from urllib.parse import urljoin, urlsplit

import pytest
from PIL import Image

from tests.game.folders import picture, write
from tests.links import Holder, Visitor
from tests.server.live.test_live_changes import GAME, ROWS, names
from tuckbox.game.loading.load import load_game
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Changes, Done


class Designing:
    def __init__(self, serve, folder):
        self.folder = write(folder, {"game.yaml": GAME, "data/cards.csv": ROWS, "art/knight.png": picture(50, 70)})
        self.server = serve("studio", self.folder)
        self.owner, self.game = Holder(self.server.host), urlsplit(self.server.host).path.rpartition("/")[2]

    def ask(self, method, path="", **options):
        return self.owner.ask(method, f"/api/studio/{self.game}{path}", **options)

    def save_cost_of_the_knight(self, cost):
        [rows] = self.ask("GET").json()["sets"]
        edits = {
            "name": "cards",
            "version": rows["version"],
            "columns": [],
            "changed": {3: {"cost": cost}},
        }
        saved = self.ask("POST", "/save", json={"sets": [edits | {"deleted": [], "added": []}]}).json()
        assert saved == {"stale": False, "objections": [], "dependents": []}

    def change(self, files):
        write(self.folder, files)
        return self.history()

    def history(self):
        return [(each["number"], each["plays"], each["isCurrent"]) for each in self.ask("GET", "/history").json()]

    def compare(self, old, new, **query):
        return self.ask("GET", "/history/comparison", params={"from": old, "to": new, **query}).json()


@pytest.fixture
def designing(serve, tmp_path):
    return Designing(serve, tmp_path / "game")


def faces_of(page):
    [message] = messages_in(base64.b64decode(page["faces"]))
    return [each.face for each in message.faces]


def test_each_save_is_a_revision_with_no_table_open_and_going_back_keeps_the_number(designing):
    for cost in ("4", "5", "4"):
        designing.save_cost_of_the_knight(cost)
    assert designing.history() == [(1, 0, False), (2, 0, True), (3, 0, False)]
    assert [(each["name"], each["words"]) for each in designing.compare(1, 3)["pairs"]] == [("Knight", "cost 3 to 5")]
    wrong = designing.ask("GET", "/history/comparison?from=1&to=9")
    assert wrong.status_code == 400 and "It has 1, 2, 3." in wrong.json()["error"]


def test_cards_that_print_a_renamed_column_look_different(designing):
    for column in ("speed", "range"):
        *_, (number, _, _) = designing.change({"data/cards.csv": f"name,cost,{column}\nKnight,3,2\n"})
    pairs = designing.compare(number - 1, number)["pairs"]
    assert ("Knight", "a new look") in [(each["name"], each["words"]) for each in pairs]


def test_a_change_to_the_rules_or_to_a_picture_anywhere_in_the_folder_is_a_revision(designing):
    designing.change({"data/cards.csv": ROWS.replace("knight.png", "faces/k.png"), "faces/k.png": picture(5, 7)})
    assert designing.change({"rules.md": "Draw one."})[-1] == (2, 0, True)
    assert designing.change({"faces/k.png": picture(10, 14)})[-1] == (3, 0, True)


def test_a_revision_keeps_art_that_was_replaced_and_outlives_broken_files(designing):
    designing.history()
    designing.change({"art/knight.png": picture(100, 140)})
    assert designing.change({"game.yaml": "{{{"}) == [(1, 0, False), (2, 0, False)]

    page = designing.compare(1, 2)
    assert [each["words"] for each in page["pairs"]] == ["new art"]
    tokens = [item.art for face in faces_of(page) for item in face.items if hasattr(item, "art")]
    sizes = [Image.open(io.BytesIO(designing.ask("GET", f"/art/{token}").content)).size for token in tokens]
    assert sizes == [(50, 70), (100, 140)]

    packed = designing.owner.ask("GET", f"/api/games/{designing.game}/archive?revision=1")
    assert "knights-revision-1.tuckbox.zip" in packed.headers["content-disposition"]
    assert zipfile.ZipFile(io.BytesIO(packed.content)).read("art/knight.png") == picture(50, 70)

    copy = designing.ask("POST", "/history/1/copy").json()
    assert (copy["name"], copy["notes"]) == ("Knights (revision 1)", [])
    [folder] = (designing.server.data / "games").iterdir()
    assert list(load_game(folder).definition.sets["cards"].cards) == ["p", "s", "w", "k"]
    assert len(designing.owner.ask("GET", f"/api/studio/{copy['id']}/history").json()) == 1


def test_other_changes_are_told_in_words_and_a_new_layout_shows_the_cards_that_it_redraws(designing):
    designing.change({"rules.md": "Draw one.\n\nThen play.\n"})
    settings = GAME.replace("role: draw,", "role: draw, capacity: 9,").replace(
        "name: Knights", "name: Knights\nplayers: {max: 4}"
    )
    layout = {"match": [{"field": "cost", "op": "equals", "value": 5}], "background": "red"}
    schema = json.dumps({"format": 1, "layouts": [layout]})
    rows = ROWS.replace("Page,2,1,Fetch,p,", "Dragon,1,9,Burn,d,")
    files = {"game.yaml": settings + "  - shuffle: {space: deck}\n", "data/cardSchema.json": schema}
    designing.change({**files, "data/cards.csv": rows, "rules.md": "Draw two.\n\nThen play.\n"})
    page = designing.compare(1, 2)
    assert sorted(page["lines"]) == [
        'Card layouts: added {match: [{field: cost, op: equals, value: 5}], background: "#ff0000"}',
        "Players › max: the default to 4",
        "Rules › line 1: “Draw one.” to “Draw two.”",
        "Setup: added {shuffle: {space: deck}}",
        "Spaces › deck › capacity: the default to 9",
    ]
    told = [(each["name"], each["words"], len(each["before"]), len(each["after"])) for each in page["pairs"]]
    assert told == [("Dragon", "added", 0, 1), ("Page", "removed", 1, 0), ("Wizard", "a new look", 1, 1)]


def test_a_comparison_of_thousands_of_cards_comes_a_page_at_a_time_and_can_be_searched(designing):
    for cost in (1, 2):
        designing.change({"data/cards.csv": "name,cost\n" + "".join(f"Fern {n},{cost}\n" for n in range(2000))})
    last = designing.compare(1, 2, page=83)
    assert (last["total"], last["pages"], len(last["pairs"]), len(faces_of(last))) == (2000, 84, 8, 16)
    assert [each["name"] for each in designing.compare(1, 2, search="FERN 1999")["pairs"]] == ["Fern 1999"]


def test_a_table_of_an_old_revision_asks_before_it_takes_a_save_and_its_result_counts_there(designing):
    designing.history()
    designing.change({"data/cards.csv": ROWS.replace("Knight", "Paladin")})
    link = urljoin(designing.server.origin, designing.ask("POST", "/history/1/tables", json={"players": 1}).json())

    def draft_with(host, word):
        while not any(word in line for line in getattr(host.latest.get(Changes), "draft", ())):
            host.receive()
        return host.latest[Changes]

    host = Visitor(link, "Host", seat=1)
    assert isinstance(host.act("draw", space=host.space("deck"), count=1), Done)
    draft_with(host, "Paladin")
    designing.server.restart()
    host = Visitor(link, "Host", seat=1, token=host.token, client="another")
    draft_with(host, "Paladin")
    write(designing.folder, {"data/cards.csv": ROWS.replace("Knight", "Templar")})
    changes = draft_with(host, "Templar")
    assert (changes.revision, changes.why_draft, names(host)) == ("1", ("You are holding changes back.",), ["Knight"])
    assert isinstance(host.act("endGame", winners=[1]), Done)
    assert designing.history() == [(1, 1, False), (2, 0, False), (3, 0, True)]
    branched = host.ask("POST", f"/replays/{host.replay(1)}/0/branch").json()["link"]
    at_the_branch = Visitor(urljoin(link, branched), "Host", seat=1)
    assert draft_with(at_the_branch, "Templar").why_draft == changes.why_draft
    assert host.ask("POST", "/publish").is_success
    host.news()
    assert names(host) == ["Templar"]
