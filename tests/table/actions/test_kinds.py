"""What each kind of piece does."""

from collections import Counter

import pytest

import tuckbox
from tests.tables import at, card, every, laid, refused, start, the

KINDS = ["card", "tile", "token", "die", "counter", "timer", "button", "sheet", "book", "pile", "bag", "bowl", "sleeve"]


@pytest.mark.parametrize("kind", KINDS)
def test_any_piece_can_be_moved_turned_locked_layered_copied_trashed_and_restored(kind):
    seat = tuckbox.load("sampler").start(players=1, seed=1).seat(1)
    seat.add("orchard", (-600, 0))
    seat.move(seat.view().space("deck").pieces[0], (-600, 0))
    piece = next(each for each in seat.view().pieces if each.kind == kind and each.space is None)

    def now():
        return seat.view().piece(piece.id)

    seat.move(piece, (-400, -500))
    seat.rotate(piece, 30)
    assert (now().kind, at(now()), now().rotation) == (kind, (-400, -500), 30)
    seat.lock(piece)
    refused("locked", seat.move, piece, (0, 0))
    seat.unlock(piece)
    seat.layer(piece, "back")
    assert next(each for each in seat.view().pieces if each.space is None).id == piece.id
    seat.copy(piece)
    assert [each.kind for each in seat.view().pieces if each.y == -500] == [kind, kind]
    seat.trash(piece)
    assert [each.kind for each in seat.view().trash] == [kind]
    seat.restore(piece)
    assert (at(now()), seat.view().trash) == ((-400, -500), [])


def test_a_die_lands_on_each_of_its_faces_and_the_log_says_which():
    seat = start(components="wind: {kind: die, faces: [calm, calm, gale]}", setup=laid(("wind", (0, 0)))).seat(1)
    rolled = Counter()
    for _ in range(90):
        seat.roll(the(seat, "wind"))
        rolled[the(seat, "wind").state] += 1
        assert seat.view().log[-1] == f"Seat 1 rolled Wind: {the(seat, 'wind').state}."
    assert rolled.keys() == {"calm", "gale"}
    assert rolled["calm"] > rolled["gale"]


def test_undoing_a_roll_is_announced_and_redo_gives_the_same_face():
    seat = start(components="big: {kind: die, sides: 1000}", setup=laid(("big", (0, 0)))).seat(1)
    seat.roll(the(seat, "big"))
    face = the(seat, "big").state
    seat.undo()
    assert (the(seat, "big").state, seat.view().log[-1]) == ("1", "Seat 1 undid a roll, after seeing it.")
    seat.redo()
    assert the(seat, "big").state == face != "1"


def test_a_counter_counts_between_its_bounds():
    seat = start(components="life: {kind: counter, start: 20, min: 0, max: 25}", setup=laid(("life", (0, 0)))).seat(1)
    values = []
    for step in (-3, 100, -100):
        seat.adjust(the(seat, "life"), "value", step)
        values.append(the(seat, "life").counters["value"])
    assert values == [17, 25, 0]
    refused("not_allowed", seat.roll, the(seat, "life"))


def test_a_timer_runs_on_the_servers_clock(monkeypatch):
    clock = [1_000_000]
    monkeypatch.setattr("tuckbox.room.room._now", lambda: clock[0])
    table = start(components="turn: {kind: timer, seconds: 30}", setup=laid(("turn", (0, 0))))
    seat, other = table.seat(1), table.seat(2)
    for wait, elapsed in ((4_000, 4), (60_000, 30)):
        seat.timer(the(seat, "turn"), "start")
        assert the(other, "turn").values["running"]
        clock[0] += wait
        other.timer(the(other, "turn"), "pause")
        assert the(seat, "turn").values == {"seconds": 30, "elapsed": elapsed, "running": False}
    seat.timer(the(seat, "turn"), "reset", seconds=45)
    assert the(other, "turn").values == {"seconds": 45, "elapsed": 0, "running": False}


def test_a_button_is_pressed_even_while_locked():
    table = start(components="bell: {kind: button}", setup=laid(("bell", (0, 0), "locked: true")))
    table.seat(1).press(the(table.seat(1), "bell"))
    assert table.seat(2).view().log[-1] == "Seat 1 pressed Bell."


def test_what_is_written_on_a_sheet_is_as_private_as_its_space():
    table = start(components="pad: {kind: sheet, fields: [name, plan]}", setup=laid(("pad", "hand", "seat: 1")))
    seat, other = table.seat(1), table.seat(2, record=True)
    seat.write(the(seat, "pad"), "plan", "Go north")
    assert "name, plan" in refused("not_allowed", seat.write, the(seat, "pad"), "score", 3)
    assert b"north" not in b"".join(other.frames)
    seat.move(the(seat, "pad"), (0, 0))
    assert the(other, "pad").values == {"name": "", "plan": "Go north"}


def test_a_book_turns_its_pages_and_a_token_changes_state():
    components = "guide: {kind: book, pages: [a, b, c]}\nman: {kind: token, states: [plain, crowned]}"
    seat = start(components=components, setup=laid(("guide", (0, 0)), ("man", (200, 0)))).seat(1)
    assert (the(seat, "guide").state, the(seat, "man").state) == ("cover", "plain")
    seat.set_state(the(seat, "guide"), "3")
    seat.set_state(the(seat, "man"), "crowned")
    assert (the(seat, "guide").state, the(seat, "man").state) == ("3", "crowned")
    assert "cover, 1-2, 3" in refused("not_allowed", seat.set_state, the(seat, "guide"), "4")
    refused("not_allowed", seat.flip, the(seat, "man"))


def test_a_bag_shows_only_a_count_and_gives_a_blind_draw():
    drawn = set()
    for seed in range(12):
        table = start(setup=laid(("@bag", (0, 0)), ("A", (200, 0)), ("B", (300, 0))), seed=seed)
        seat, known = table.seat(1), set()
        for key in "AB":
            known.add(card(seat, key).id)
            seat.move(card(seat, key), (5, 5))
        assert [(piece.kind, piece.count) for piece in seat.view().pieces] == [("bag", 2)]
        seat.draw(the(seat, "@bag"))
        out = the(seat, "letters")
        assert (out.card, out.id in known, the(seat, "@bag").count) == (None, False, 1)
        seat.flip(out)
        drawn.add(the(seat, "letters").card)
    assert drawn == {"A", "B"}


def test_a_bowl_never_runs_out_and_takes_its_tokens_back():
    components = "coin: {kind: token}\nbank: {kind: bowl, of: coin}"
    seat = start(components=components, setup=laid(("bank", (0, 0)))).seat(1)
    seat.draw(the(seat, "bank"), 40)
    seat.move(every(seat, "coin")[0], (0, 0))
    assert len(every(seat, "coin")) == 39


def test_rings_go_on_and_off_a_pawn_and_travel_with_it():
    seat = start(setup=laid(("@pawn", (0, 0)), ("@ring", (100, 0)))).seat(1)
    seat.move(the(seat, "@ring"), (2, 2))
    seat.move(the(seat, "@pawn"), (200, 100))
    assert [piece.holds for piece in seat.view().pieces] == [(("@ring", None),)]
    seat.release(the(seat, "@pawn"))
    assert (the(seat, "@pawn").holds, the(seat, "@ring").y) == ((), 100)


def test_a_sleeve_holds_layered_cards_as_one_card():
    table = start(setup=laid(("@sleeve", (0, 0)), ("A", (200, 0)), ("B", (300, 0))))
    seat, other = table.seat(1), table.seat(2)
    for key in "AB":
        seat.move(card(seat, key), (3, 0))
    assert the(other, "@sleeve").holds == (("letters", "A"), ("letters", "B"))
    seat.flip(the(seat, "@sleeve"))
    assert the(other, "@sleeve").holds == ()
    seat.send(the(seat, "@sleeve"), "hand")
    seat.release(the(seat, "@sleeve"))
    assert [piece.card or piece.holds for piece in seat.view().space("hand").pieces] == [(("letters", "A"),), "B"]


def test_tiles_and_tokens_form_piles_of_their_own_kind():
    seat = start(setup=laid(("@token", (0, 0), "count: 3, pile: true"), ("@token", (200, 0)), ("A", (300, 0)))).seat(1)
    seat.move(every(seat, "@token")[-1], (2, 0))
    seat.move(card(seat, "A"), (0, 0))
    assert [(piece.kind, piece.count) for piece in seat.view().pieces] == [("pile", 4), ("card", None)]


def test_annotations_are_kept_apart_from_pieces_and_join_no_space():
    table = start("zone: {at: [0, 0], size: [200, 200]}", setup="")
    seat = table.seat(1)
    seat.annotate((0, 0), "The river")
    seat.annotate((10, 10), [(0, 0), (30, 5)])
    view = table.seat(2).view()
    assert [mark.values for mark in view.annotations] == [{"text": "The river"}, {"points": [(0, 0), (30, 5)]}]
    assert (view.pieces, view.space("zone").count) == ([], 0)
    refused("not_allowed", seat.annotate, (0, 0), "  ")


def test_a_piece_goes_from_a_bag_to_the_hand_unseen():
    table = start(setup=laid(("@bag", (0, 0))) + "\n- place: {component: letters, card: A, into: '@bag'}")
    seat, other = table.seat(1), table.seat(2, record=True)
    seat.take_out(the(seat, "@bag"), to="hand")
    assert card(seat, "A").space == "hand"
    assert b"Alder" not in b"".join(other.frames)


@pytest.mark.parametrize(
    ("holder", "face_up"), [("@sleeve", True), ("@sleeve", False), ("@bag", True), ("@bag", False)]
)
def test_a_holder_decides_the_facing_whatever_was_flipped_on_the_way(holder, face_up):
    table = start(setup=laid((holder, (0, 0)), ("A", (200, 0), f"faceUp: {str(not face_up).lower()}")))
    table.seat(1).move(the(table.seat(1), "letters"), (0, 0), face_up=face_up)
    assert the(table, "letters").face_up == (holder == "@sleeve")


@pytest.mark.parametrize("action", ["shuffle", "cut", "flip"])
def test_mixing_up_a_space_never_puts_another_kind_into_a_pile(action):
    seat = start(
        "zone: {at: [0, 0], size: [400, 200]}", laid(("A", (0, 0)), ("B", (100, 0)), ("@die", (-100, 0)))
    ).seat(1)
    seat.move(card(seat, "B"), (0, 0))
    assert "could not share a pile" in refused("not_allowed", getattr(seat, action), "zone")
