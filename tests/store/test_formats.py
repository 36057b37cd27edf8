"""A store of each format version still opens whole. The files in `formats` are never written again."""

import shutil
from pathlib import Path

import tuckbox
from tests.servers import Server, Wire
from tests.tables import at, the
from tuckbox.protocol.messages import Done
from tuckbox.store.contract import FORMAT

FORMATS = Path(__file__).parent / "formats"


def test_every_format_version_has_a_store():
    assert {int(path.stem) for path in FORMATS.glob("*.db")} == set(range(1, FORMAT + 1))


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
