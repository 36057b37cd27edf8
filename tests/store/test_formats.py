"""A store of each format version still opens whole. The files in `formats` are never written again."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest

import tuckbox
from tests.game.folders import write
from tests.links import Holder, opens_as
from tests.server.live.test_live_changes import GAME, Playing, names
from tests.server.routes.test_replays import Replay
from tests.servers import Server, Wire, tuckbox_command
from tests.tables import at, the, write_game
from tuckbox.game.revisions.revision import stored_revision
from tuckbox.playtest.history.captions import captions_of
from tuckbox.playtest.report.figures import report_of
from tuckbox.protocol.messages import Done
from tuckbox.store.contract import FORMAT
from tuckbox.store.identity import lineage_at
from tuckbox.store.sqlite import SqliteStore
from tuckbox.studio.library.games import Library

FORMATS = Path(__file__).parent / "formats"


def test_every_format_version_has_a_store():
    assert {int(path.stem) for path in FORMATS.glob("[0-9]*.db")} == set(range(1, FORMAT + 1))


def test_a_table_of_format_1_opens_with_its_pieces_seats_chat_and_undo(tmp_path):
    shutil.copy(FORMATS / "1.db", tmp_path / "tables.db")
    server = Server(["serve"], tmp_path)
    invite = f"{server.origin}/t/nx2n8xawm7#znmhtmb245asymu65k4u"
    try:
        north = Wire(invite, token="the token of the first seat", client="a new tab", seat=1)
        hand = [piece.card for piece in north.picture.pieces.values() if piece.space == north.space("hand")]
        assert sorted(hand) == ["Apple", "Bramble", "Pear"]
        assert (len(north.picture.pieces), len(north.picture.spaces)) == (56, 23)
        with tuckbox.connect(invite) as watcher:
            view = watcher.view()
            assert (the(watcher, "pad").values["notes"], the(watcher, "score").counters) == ("Kept", {"value": 7})
            assert (view.turn, view.chat, at(view.space("job"))) == (1, [("North", "Back soon.")], (-575, -394))
            assert [north.act("undo"), north.act("undo")] == [Done(1), Done(2)]
            assert at(the(watcher, "mat")) == (33, 15)
    finally:
        server.kill()


def test_a_table_of_format_1_keeps_other_seats_from_looking_in_a_space_that_a_seat_owns(tmp_path):
    shutil.copy(FORMATS / "1.db", tmp_path / "tables.db")
    server = Server(["serve"], tmp_path)
    try:
        north = Wire(f"{server.origin}/t/nx2n8xawm7#znmhtmb245asymu65k4u", token="the token of the first seat", seat=1)
        looking = {(space.seat, space.peek, space.search) for space in north.picture.spaces.values()}
        assert {each for each in looking if each[0] > 1} == {(2, False, False)}
        assert {(0, True, True), (1, True, True)} <= looking
    finally:
        server.kill()


def test_a_table_of_format_1_keeps_its_times_rolls_and_presses(tmp_path):
    """The die and the timers are in a snapshot and its undo history. The bell and the score are in the journal."""
    (tmp_path / "tables.db").write_bytes(gzip.decompress((FORMATS / "gadgets-1.db.gz").read_bytes()))
    server = Server(["serve"], tmp_path)
    invite = f"{server.origin}/t/r3cecs94sv#kvbjk6gaw3jct2yzsc5a"

    def remembered():
        north.news()
        pieces = (piece for piece in north.picture.pieces.values() if piece.details)
        found = {north.picture.components[each.component].name: each.details for each in pieces}
        return {name: (each.value, each.elapsed, each.uses) for name, each in found.items() if name != "pad"}

    try:
        north = Wire(invite, token="the token of the first seat", client="a new tab", seat=1)
        kept = {"clock": (0, 0, 0), "watch": (0, 512, 0), "die": (0, 0, 2), "bell": (0, 0, 1), "score": (7, 0, 0)}
        assert remembered() == kept
        assert [north.act("undo") for _ in range(14)] == [Done(number) for number in range(1, 15)]
        assert remembered() == {"clock": (0, 1209, 0), "watch": (0, 0, 0), "die": (0, 0, 2), "score": (5, 0, 0)}
    finally:
        server.kill()


def test_a_host_of_format_1_stays_one_and_reaches_the_games_files_after_coming_from_the_lobby(tmp_path):
    with closing(sqlite3.connect(shutil.copy(FORMATS / "1.db", tmp_path / "tables.db"))) as store:
        [(table, key)] = store.execute("SELECT id, host_key FROM game_table")
    server = Server(["serve"], tmp_path)
    try:
        old, token = f"{server.origin}/t/{table}#{key}", "the token of the first seat"
        links = (old, Holder(server.host).link_to(table), old)
        assert [opens_as(link, token) for link in links] == ["host", "designer", "designer"]
    finally:
        server.kill()


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_playtest_of_format_1_opens_with_its_revisions_rewind_notes_and_result(
    kind, new_store_url, request, tmp_path
):
    """The SQLite file is a backup, and so a store too."""
    url = f"sqlite:///{shutil.copy(FORMATS / 'playtest-1.db', tmp_path / 'old.db')}"
    if kind == "postgresql":
        url = new_store_url(kind)
        request.getfixturevalue("postgresql").ask((FORMATS / "playtest-1.sql").read_text(), url.rpartition("/")[2])
    assert tuckbox_command("backup", tmp_path / "tables.db", "--store", url).returncode == 0
    server = Server(["serve"], tmp_path)
    server.invite = f"{server.origin}/t/twz76jsqp2#spfh6cen3uvhkqfrvc9u"
    try:
        guest = Wire(server.invite, token="e7b7be178c467ae84aa2f6b388bbf061", client="a new tab", seat=None)
        assert names(guest) == ["Paladin", "Wizard"]
        playing = SimpleNamespace(server=server)
        playing.post = lambda *more, **query: Playing.post(playing, *more, **query)
        replay = Replay(playing, guest, 2)
        even = replay.step_of("Even")
        assert [step.text.split()[0] for step in replay.steps if step.abandoned] == ["Guest", "The", "Before"]
        assert (names(replay.at(even)), names(replay.at(-1))) == (["Knight", "Wizard"], ["Paladin", "Wizard"])
        assert "Scores: Host 3, Guest 7.5" in replay.steps[-1].text
        owner = {"Authorization": f"Bearer {urlsplit(server.host).fragment}"}
        report = httpx.get(f"{server.origin}/api/reports/twz76jsqp2", headers=owner, trust_env=False, timeout=60).text
        assert "Too dear" in report and "Short" in report
    finally:
        server.kill()


def test_a_report_of_format_1_counts_its_players_rewind_branch_and_answers_rightly(tmp_path):
    """Two people at four seats ended a game, rewound, and ended it again. A branch of it had no winner."""
    with closing(SqliteStore(Path(shutil.copy(FORMATS / "branches-1.db", tmp_path)))) as store:
        # The game's folder has moved since, and carries no id.
        rows = "name,count,id\nPage,2,p\nSquire,1,s\nWizard,1,w\nKnight,1,k\n"
        survey = "survey: [{question: 'Fun?'}, {question: 'Why?', answer: text}]\n"
        moved = write(tmp_path / "moved", {"game.yaml": GAME + survey, "data/cards.csv": rows})
        [group] = report_of(store, lineage_at(store, moved)).groups
        captions = captions_of(store, store.tables())
    assert (group.games, group.moves.value) == (2, 6)
    assert [(seat.wins, seat.win_rate.n) for seat in group.seats] == [(1, 1), (0, 1)]
    assert {card.name: card.played for card in group.cards} == {"Knight": 2, "Wizard": 2, "Squire": 2, "Page": 0}
    assert [(each.figure.value, each.answers) for each in group.survey] == [(5, []), (None, [("Guest", "Quick")])]
    stands = {table: (each.seats, each.has_ended, each.branched_at) for table, each in captions.items()}
    assert stands == {"uzgb75cnma": (2, False, ""), "yec6wacm94": (4, True, "“Even”")}


def test_a_game_stored_in_format_1_is_still_the_same_revision(tmp_path):
    """Otherwise an upgrade would begin a new revision of every game, and split its report."""
    with closing(sqlite3.connect(shutil.copy(FORMATS / "playtest-1.db", tmp_path))) as store:
        stored = store.execute("SELECT id, body FROM revision JOIN blob USING (digest)").fetchall()
    assert len(stored) == 2
    assert [stored_revision(body).id for _, body in stored] == [known_as for known_as, _ in stored]


def test_a_data_folder_of_format_1_lists_its_opened_and_deleted_games(tmp_path):
    opened, forgotten = write_game(tmp_path / "opened"), write_game(tmp_path / "forgotten")
    files = {
        "opened/opened-0a1b2c": {"format": 1, "folder": str(opened)},
        "deleted/gone/note.json": {"format": 1, "title": "Gone", "folder": str(forgotten), "moved": False, "at": 5.0},
    }
    for name, facts in files.items():
        (tmp_path / "data" / name).parent.mkdir(parents=True)
        (tmp_path / "data" / name).write_text(json.dumps(facts))
    library = Library(tmp_path / "data")
    assert list(library.folders().values()) == [opened]
    assert library.deleted() == [("gone", "Gone", forgotten, False, 5.0)]
