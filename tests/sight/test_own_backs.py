"""A card with a back of its own shows it only once it has been face up, unless the game asks for more."""

import pytest
from PIL import Image

import tuckbox
from tests.tables import messages, top
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.run import Scope, audit
from tuckbox.protocol.messages import Faces

GAME = """
format: 1
name: Two faces
players: {min: 2, max: 2}
components: {cards: {kind: card, size: poker, sheet: cards.csv}}
spaces:
  deck: {at: [0, 0], role: draw, arrangement: stack}
  outwards: {at: [300, 0], owner: 1, view: othersOnly, arrangement: row, size: [200, 100]}
  hand: {scope: perSeat, role: hand, view: owner}
setup: [place: {component: cards, in: deck}]
"""
ELM_AND_FIR = "{name: Elm, backArt: blue.png}, {name: Fir, backArt: red.png}"


@pytest.fixture
def folder(tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (50, 70), name).save(tmp_path / f"{name}.png")
    (tmp_path / "cards.csv").write_text("name,backArt\nAsh,\nBox,red.png\nElm,blue.png\nFir,blue.png\nOak,\n")
    (tmp_path / "game.yaml").write_text(GAME)
    return tmp_path


def asking_for_own_backs(folder):
    (folder / "game.yaml").write_text(GAME.replace("sheet:", "backArtInStacks: true, sheet:"))
    return folder


@pytest.fixture
def table(folder):
    """Fir, which has a back of its own, is on top of the deck. Elm, which has too, is next."""
    (folder / "game.yaml").write_text(GAME.replace("sheet: cards.csv", f"cards: [{{name: Ash}}, {ELM_AND_FIR}]"))
    return tuckbox.load(folder).start()


def own_backs_shown(seat):
    seat.view()
    return sum(bool(piece.back) for piece in seat._session.picture.pieces.values() if piece.card is None)


def loose(seat):
    return [piece for piece in seat.view().pieces if piece.space is None]


def hand(seat):
    return seat.view().space("hand", seat=1).pieces


WAYS_OUT_OF_THE_DECK = {
    "left on top": lambda seat: None,
    "dragged off": lambda seat: seat.move(top(seat, "deck"), (0, 200)),
    "split into a pile, which is then parted": lambda seat: (
        seat.split("deck", 2),
        seat.take_out(next(piece for piece in loose(seat) if piece.kind == "pile"), to=(0, 200)),
    ),
    "copied": lambda seat: seat.paste(top(seat, "deck"), (0, 200)),
    "supplied by a bowl": lambda seat: (seat.make_bowl(top(seat, "deck")), seat.take_out(loose(seat)[0])),
    "facing outwards": lambda seat: seat.deal("deck", into="outwards"),
    "played from facing outwards": lambda seat: (
        seat.deal("deck", into="outwards"),
        seat.move(top(seat, "outwards"), (0, 200), face_up=False),
    ),
    "drawn and trashed": lambda seat: (seat.draw("deck"), seat.trash(hand(seat))),
}


@pytest.mark.parametrize("way", WAYS_OUT_OF_THE_DECK)
def test_a_card_from_a_deck_keeps_the_sets_back(table, way):
    north, south = table.seat(1), table.seat(2)
    WAYS_OUT_OF_THE_DECK[way](north)
    for seat in (north, south):
        assert own_backs_shown(seat) == 0
    assert not [
        face for each in messages(table.spectator(record=True).frames, Faces) for face in each.faces if face.state
    ]


def test_a_card_that_has_been_face_up_shows_its_own_back_until_it_is_in_a_deck_again(table):
    north, south = table.seat(1), table.seat(2)
    north.move(top(north, "deck"), (0, 200))
    north.flip(loose(north))
    north.flip(loose(north))
    assert own_backs_shown(south) == 1
    north.send(loose(north), "deck")
    assert own_backs_shown(south) == 0
    north.undo()
    assert own_backs_shown(south) == 1


def test_its_holder_can_turn_it_over_in_private_and_play_that_side(table):
    north, south = table.seat(1), table.seat(2)
    north.draw("deck")
    north.flip(hand(north))
    assert (own_backs_shown(north), own_backs_shown(south)) == (1, 0)
    north.move(hand(north)[0], (0, 200))
    assert own_backs_shown(south) == 1


def test_a_saved_configuration_keeps_the_sets_back(table, folder):
    north = table.seat(1)
    north.move(top(north, "deck"), (0, 200))
    (folder / "configurations").mkdir()
    (folder / "configurations" / "later.yaml").write_text(table.as_configuration("later"))
    south = tuckbox.load(folder).start(configuration="later").seat(2)
    assert (len(loose(south)), own_backs_shown(south)) == (1, 0)


def test_where_the_game_asks_a_back_is_sent_once_it_tops_the_deck(folder):
    table = tuckbox.load(asking_for_own_backs(folder)).start()
    north, south = table.seat(1), table.seat(2, record=True)
    sent = []
    for _ in range(3):
        north.draw("deck")
        assert top(south, "deck").card is None
        faces = [face for message in messages(south.frames, Faces) for face in message.faces]
        sent.append(len({face.face.items[0].art for face in faces}))
    assert sent == [1, 1, 2]
    assert not any(name in b"".join(south.frames) for name in (b"Elm", b"Fir", b"Box", b"blue"))


def test_the_column_is_not_taken_for_the_front(folder):
    assert [row.art for row in load_game(folder).definition.sets["cards"].cards.values()] == [None] * 5


@pytest.mark.parametrize("asks", [False, True])
def test_the_audit_finds_no_leak_and_warns_only_of_backs_that_show_in_a_deck(folder, asks):
    report = audit(load_game(asking_for_own_backs(folder) if asks else folder), Scope(actions=150))
    assert report.trial.leak is None
    assert any("Some of `cards` have backs of their own" in each.message for each in report.warnings) == asks
