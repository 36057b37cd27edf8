import re
from pathlib import Path

import pytest

import tuckbox
from tests.tables import card, refused, start

MANUAL = Path(__file__).parents[2] / "docs"


def test_a_game_lists_one_card_for_each_catalogue_row():
    cards = tuckbox.load("hearts").cards
    [queen] = [each for each in cards if each.key == "QS"]
    assert (len(cards), queen.name, queen.count, queen.component) == (52, "Queen of spades", 1, "cards")
    assert queen.fields["suit"].lower() == "spades"


def test_every_exported_name_exists_and_no_other():
    assert all(getattr(tuckbox, name).__name__ == name for name in tuckbox.__all__)
    assert not hasattr(tuckbox, "Ledger")


def test_a_view_is_one_moment_and_does_not_change_afterwards():
    north = start().seat(1)
    before = north.view()
    north.draw("deck")
    assert (before.space("deck").count, north.view().space("deck").count) == (6, 5)
    with pytest.raises(AttributeError):
        before.pieces[0].x = 1


def test_asking_for_what_the_viewer_has_not_got():
    table = start()
    for lookup in (lambda view: view.space("hand"), lambda view: view.space("attic"), lambda view: view.piece(999)):
        with pytest.raises(KeyError):
            lookup(table.spectator().view())
    assert "attic" in refused("not_allowed", table.seat(1).draw, "attic")
    with pytest.raises(ValueError, match="no seat 3"):
        table.seat(3)
    with pytest.raises(AttributeError, match="record=True"):
        _ = table.seat(1).frames


def test_inspect_lists_every_card_with_its_face():
    table = start(setup="- place: {component: letters, in: deck}\n- place: {component: gems, at: [0, 0]}")
    assert [piece.card for piece in table.inspect().pieces if piece.kind == "card"] == list("ABCDEFXY")
    assert [piece.card for piece in table.seat(1).view().pieces] == [None, None]


def test_a_seat_over_the_network_sees_and_is_refused_as_one_in_process(server, tmp_path):
    def play(north, east):
        north.deal("deck", 1)
        north.move(card(north, "F"), to=(100, 0))
        east.rotate(card(east, "A"), 45)
        reason = refused("not_enough", east.draw, "discard")
        return [(view.pieces, view.spaces) for view in (north.view(), east.view())], reason

    table = tuckbox.load(tmp_path / "game").start(players=3)
    with tuckbox.connect(server.invite, seat=1) as north, tuckbox.connect(server.invite, seat=2, record=True) as east:
        assert play(north, east) == play(table.seat(1), table.seat(2))
        frames = east.frames
        east.view()
        assert east.frames == frames and b"Elder" in b"".join(frames)
    with pytest.raises(ConnectionError):
        north.undo()


def test_connecting_to_nothing_says_so_at_once(server):
    with pytest.raises(ValueError, match="after the #"):
        tuckbox.connect(server.invite.partition("#")[0])
    server.kill()
    with pytest.raises(ConnectionError, match="Cannot reach"):
        tuckbox.connect(server.invite)


def test_the_manuals_examples_run(serve):
    examples = re.findall(r"```python\n(.*?)```", "".join(page.read_text() for page in MANUAL.glob("*.md")), re.DOTALL)
    assert examples
    names = {"invite": serve("play", "hearts").invite}
    for example in examples:
        exec(example, names)
