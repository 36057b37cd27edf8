"""Saving a game's files while it is being played."""

import json

import httpx
import pytest
from PIL import Image

from tests.faces.pictures.test_art import RED_PNG, centre, saved, svg
from tests.game.folders import picture, write
from tests.servers import Wire
from tuckbox.protocol.messages import Changes, Done, Notes, Welcome

GAME = """\
format: 1
name: Knights
components:
  cards: {kind: card, sheet: data/cards.csv}
spaces:
  deck: {at: [-300, 0], role: draw, arrangement: stack}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
setup:
  - place: {component: cards, in: deck}
"""
SCHEMA = '{"format": 1, "counters": [{"key": "damage", "changedBy": "anySeat"}]}'
ROWS = """\
name,count,cost,text,id,art
Page,2,1,Fetch,p,
Squire,1,2,Carry,s,
Wizard,1,5,Vanish,w,
Knight,1,3,Charge,k,knight.png
"""


class Playing:
    """The host has the Knight face up on the table, with two damage. The guest holds the Wizard."""

    def __init__(self, serve, folder, rows=ROWS, schema=SCHEMA):
        files = {"game.yaml": GAME, "data/cardSchema.json": schema, "data/cards.csv": rows}
        self.folder = write(folder, {**files, "art/knight.png": picture(50, 70)})
        self.server = serve("play", self.folder, "--players", 2)
        self.host, self.guest = Wire(self.server.host, "Host", 1), Wire(self.server.invite, "Guest", 2)
        for seat in (self.host, self.guest):
            assert isinstance(seat.act("draw", space=seat.space("deck"), count=1), Done)
        self.host.news()
        [self.knight] = [piece.id for piece in self.host.picture.pieces.values() if piece.card]
        assert isinstance(self.host.act("move", drops=[{"piece": self.knight, "x": 100, "y": 50}]), Done)
        assert isinstance(self.host.act("adjust", pieces=[self.knight], name="damage", by=2), Done)

    def save(self, text, file="data/cards.csv"):
        """As editors do: a lock file, a temporary file, and a rename."""
        self.host.news()
        path = self.folder / file
        path.with_name(f".~lock.{path.name}#").write_text("locked")
        path.with_suffix(".tmp").write_bytes(text if isinstance(text, bytes) else text.encode())
        path.with_suffix(".tmp").replace(path)

    def changes(self, wanted):
        """The first news for the host that has this part."""
        while not getattr(changes := self.host.until(Changes), wanted):
            pass
        self.guest.news()
        # The whole picture comes with the news as it stood, and the new follows at once.
        return [changes, *(each for each in self.host.news() if isinstance(each, Changes))][-1]

    def post(self, route, who=None, **query):
        address = self.server.invite.split("#")[0] + route
        headers = {"Authorization": f"Bearer {(who or self.host).token}"}
        return httpx.post(address, params=query, headers=headers, trust_env=False, timeout=30)


@pytest.fixture
def playing(serve, tmp_path):
    return Playing(serve, tmp_path / "game")


def names(wire):
    faces = wire.picture.faces
    return sorted(faces[p.component, p.card, 0].name for p in wire.picture.pieces.values() if p.card)


def in_the_deck(wire):
    return wire.picture.counts[wire.space("deck")].count


def in_the_box(wire):
    return [piece.card for piece in wire.picture.pieces.values() if piece.space == -2]


@pytest.mark.parametrize("key", ["id", "note"], ids=["by key", "by name"])
def test_cards_keep_their_place_while_rows_are_renamed_reordered_added_and_removed(serve, tmp_path, key):
    rows = ROWS.replace(",id,", f",{key},")
    playing = Playing(serve, tmp_path / "game", rows)
    host, guest = playing.host, playing.guest
    before = host.picture.pieces[playing.knight]
    header, page, _, wizard, knight = rows.splitlines()
    changed = [header, knight.replace("Knight", "Paladin"), "Dragon,3,9,Burn,d,", wizard.replace(",5,", ",6,"), page]
    playing.save("\n".join(changed) + "\n")

    changes = playing.changes("applied")
    assert sorted(changes.applied) == [
        "Dragon: added (3 copies)",
        "Knight: renamed to Paladin",
        "Squire: removed",
        "Wizard: cost 5 to 6",
    ]
    assert changes.revision == "2"
    after = host.picture.pieces[playing.knight]
    assert (after.x, after.y, after.face_up, after.marks) == (before.x, before.y, True, before.marks)
    assert (names(host), names(guest)) == (["Paladin"], ["Paladin", "Wizard"])
    assert (in_the_deck(guest), in_the_box(guest)) == (5, [None])
    assert host.picture.log[-1] == "The game was updated. Knight: renamed to Paladin."
    assert guest.picture.log[-1] == "The game was updated. Knight: renamed to Paladin. Wizard: cost 5 to 6."

    playing.save(rows)
    assert playing.changes("applied").revision == "1"
    assert (names(host), in_the_deck(host), len(in_the_box(host))) == (["Knight"], 3, 3)


def test_a_guest_hears_nothing_of_hidden_cards_or_of_columns_that_are_not_printed(playing):
    frames = []
    playing.save(ROWS.replace(",art", ",art,@remark").replace(".png", ".png,Nerf soon").replace("Fetch", "Ambush"))
    while not any(isinstance(message, Welcome) for message in frames):
        frames += playing.guest.receive()
    frames += playing.guest.news()
    assert sorted(playing.changes("applied").applied)[1] == "Page: text Fetch to Ambush"
    assert not any(word in repr(frames) for word in ("Ambush", "Page", "Nerf", "Changes("))


def test_a_broken_or_half_written_file_changes_nothing_and_the_host_is_told(playing):
    playing.save(ROWS.replace(",s,", ",k,"))
    [problem] = playing.changes("problems").problems
    assert problem.startswith("data/cards.csv:5: The key “k” is already used on line 3.")

    playing.save(ROWS[: ROWS.index("Vanish") + 3])
    changes = playing.changes("draft")
    assert ("half written" in changes.why_draft[0], changes.problems) == (True, ())
    assert (names(playing.guest), playing.guest.picture.log[-1]) == (["Knight", "Wizard"], playing.host.picture.log[-1])
    assert not any("updated" in line for line in playing.guest.picture.log)

    playing.save(ROWS[:40])
    playing.save(ROWS.replace("Knight,1,3", "Knight,1,4"))
    changes = playing.changes("applied")
    assert (changes.applied, changes.draft, changes.revision) == (("Knight: cost 3 to 4",), (), "3")
    assert playing.host.act("undo") == Done(playing.host.number)


def test_a_draft_waits_for_the_host_and_new_spaces_for_the_next_game(playing):
    host, guest = playing.host, playing.guest
    host.act("setHouseRules", holdsChanges=True)
    playing.save(ROWS.replace("Knight", "Paladin"))
    playing.save(GAME.replace("deck", "stock"), "game.yaml")
    draft = playing.changes("draft").draft
    assert draft == ("Knight: renamed to Paladin", "The spaces (on Play again)", "The setup (on Play again)")
    assert (playing.post("/publish", guest).status_code, names(guest)) == (401, ["Knight", "Wizard"])

    assert playing.post("/publish").status_code == 200
    assert playing.changes("applied").later == ("The spaces", "The setup")
    assert (names(guest), in_the_deck(guest)) == (["Paladin", "Wizard"], 3)
    playing.post("/revision", name="Holy")
    named = host.until(Changes)
    assert (named.revision, named.revision_number, named.revision_name) == ("2 (Holy)", 2, "Holy")

    assert isinstance(host.act("playAgain"), Done)
    assert host.until(Changes).later == ()
    guest.news()
    assert guest.picture.counts[guest.space("stock")].count == 5


def test_new_art_has_a_new_address_and_a_restarted_table_keeps_its_revision(playing):
    def art(wire):
        [token] = [item.art for item in wire.picture.faces[0, "k", 0].face.items if hasattr(item, "art")]
        return token, httpx.get(
            f"{playing.server.invite.split('#')[0]}/art/{token}", trust_env=False, timeout=60
        ).content

    playing.guest.news()
    old = art(playing.guest)
    playing.save(picture(100, 140), "art/knight.png")
    assert playing.changes("applied").applied == ("Knight: new art",)
    new = art(playing.guest)
    assert all(map(bool, new))
    assert (new[0] != old[0], new[1] != old[1]) == (True, True)

    playing.server.kill()
    write(playing.folder, {"data/cards.csv": ROWS.replace("Knight", "Paladin")})
    playing.server.restart()
    playing.host, playing.guest = (
        Wire(playing.server.invite, seat=None, token=wire.token, client="again")
        for wire in (playing.host, playing.guest)
    )
    told = [each for each in (*playing.host.greeting, *playing.host.news()) if isinstance(each, Changes) and each.draft]
    assert "last played" in (told[-1] if told else playing.changes("draft")).why_draft[0]
    assert (names(playing.host), art(playing.guest)) == (["Knight"], new)


@pytest.mark.parametrize(
    ("was", "now", "why"),
    [
        ("knight.png", "knigt.png", "A new warning: data/cards.csv:5"),
        ("Page,2,", "Page,3o,", "A new warning: data/cards.csv:2"),
        ("name,count", "name,how often", "lost its column of quantities"),
        ("Wizard,1,5,Vanish,w,\n", "", "out of players' hands"),
    ],
)
def test_a_save_that_looks_like_a_slip_waits_with_the_reason(playing, was, now, why):
    playing.save(ROWS.replace(was, now))
    assert why in " ".join(playing.changes("draft").why_draft)
    assert (names(playing.guest), in_the_deck(playing.guest)) == (["Knight", "Wizard"], 3)
    assert ("out of hands" in playing.guest.picture.log[-1]) == ("hands" in why)

    assert playing.post("/publish").is_success
    playing.changes("applied")
    playing.save(ROWS.replace(was, now).replace("Carry", "Fetch and carry"))
    assert playing.changes("applied").applied == ("Squire: text Carry to “Fetch and carry”",)


def test_values_follow_a_renamed_counter_and_a_renamed_live_field(serve, tmp_path):
    region = {"rect": [0, 0, 0.3, 0.2], "bind": {"field": "cost", "live": "delta"}, "changedBy": "anySeat"}
    schema = json.dumps(json.loads(SCHEMA) | {"layouts": [{"regions": [region]}]})
    playing = Playing(serve, tmp_path / "game", schema=schema)
    assert isinstance(playing.host.act("adjust", pieces=[playing.knight], name="cost", by=4), Done)

    def marks():
        shown = playing.host.picture.pieces[playing.knight].marks
        return {each[0]: each[1] for each in (*shown.counters, *shown.values)}

    schema = schema.replace("damage", "wounds")
    playing.save(schema, "data/cardSchema.json")
    playing.changes("applied")
    assert marks() == {"wounds": 2, "cost": 7}
    renamed = json.loads(schema.replace('"cost"', '"price"')) | {"fields": [{"key": "price", "column": "cost"}]}
    playing.save(json.dumps(renamed), "data/cardSchema.json")
    playing.changes("applied")
    assert marks() == {"wounds": 2, "price": 7}
    playing.save(json.dumps(renamed | {"counters": []}), "data/cardSchema.json")
    assert "Wounds is gone" in playing.changes("draft").why_draft[0]


NAMESAKES = "name,cost,text\nImp,1,Burn\nImp,2,Chill\nImp,3,Grow\nImp,4,Bite\n"


def texts(wire):
    faces = wire.picture.faces
    return [str(faces[p.component, p.card, 0]) for p in wire.picture.pieces.values() if p.card and p.space >= 0]


def test_removing_one_of_several_namesakes_leaves_the_others_as_they_are_with_their_notes(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game", NAMESAKES)
    host, guest = playing.host, playing.guest
    assert isinstance(host.act("pinNote", text="Too sharp", piece=playing.knight), Done)
    playing.save(NAMESAKES.replace("Imp,1,Burn\n", ""))
    assert playing.changes("applied").applied == ("Imp: removed",)
    assert sorted(word for word in ("Burn", "Chill", "Grow", "Bite") if word in "".join(texts(guest))) == [
        "Bite",
        "Grow",
    ]
    assert (in_the_deck(guest), len(in_the_box(guest))) == (1, 1)

    playing.save(NAMESAKES.replace("Imp,1,Burn\n", "").replace("Imp,4", "Fiend,4"))
    playing.changes("applied")
    playing.server.restart()
    again = Wire(playing.server.invite, "Guest", seat=None, token=guest.token)
    [on_the_table] = [piece for piece in again.picture.pieces.values() if piece.card and not piece.space]
    assert on_the_table.card == "Fiend"
    assert [note.card for notes in again.greeting if isinstance(notes, Notes) for note in notes.notes] == ["Fiend"]


def test_namesakes_that_cannot_be_told_apart_wait_as_a_draft(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game", NAMESAKES)
    playing.save(NAMESAKES.replace("Imp,1,Burn\nImp,2,Chill", "Imp,9,Sting"))
    assert "not clear which row called Imp" in playing.changes("draft").why_draft[0]


def test_a_picture_that_an_svg_links_to_is_stored_and_followed(serve, tmp_path):
    def colour():
        [token] = [item.art for item in playing.guest.picture.faces[0, "k", 0].face.items if hasattr(item, "art")]
        return centre(
            httpx.get(f"{playing.server.invite.split('#')[0]}/art/{token}", trust_env=False, timeout=60).content
        )

    drawing = svg('<image width="10" height="10" href="parts/horse.png"/>')
    write(tmp_path, {"art/knight.svg": drawing, "art/parts/horse.png": RED_PNG})
    playing = Playing(serve, tmp_path, ROWS.replace("knight.png", "knight.svg"))
    playing.guest.news()
    assert colour() == (255, 0, 0, 255)
    playing.save(saved(Image.new("RGB", (4, 4), "blue"), "PNG"), "art/parts/horse.png")
    assert playing.changes("applied").applied == ("Knight: new art",)
    assert colour() == (0, 0, 255, 255)
