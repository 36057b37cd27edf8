import pytest
from PIL import Image

import tuckbox
from tests.tables import act, card, faces, loose, messages, refused, start, the, top
from tuckbox.protocol.messages import Faces
from tuckbox.protocol.requests import SetHouseRules, Sit
from tuckbox.table.model import commands

PRIVATE_MAT = "mat: {at: [0, 0], size: [300, 200], owner: 1, view: owner, spaces: {slot: {at: [100, 0]}}}"
OUTWARD = "\n  deck: {at: [-400, 0], arrangement: stack}\n  hand: {scope: perSeat, role: hand, view: othersOnly}\n"


def received(viewer):
    return b"".join(viewer.frames)


def onlookers(table):
    return [table.seat(2, record=True), table.spectator(record=True), table.host(record=True)]


def test_a_drawn_card_reaches_its_holder_and_no_one_else_by_any_route():
    table = start()
    north, others = table.seat(1, record=True), onlookers(table)
    north.draw("deck")
    north.undo()
    north.redo()
    north.copy(top(north, "hand"))
    north.trash(top(north, "hand"))
    table.seat(2).restore(table.seat(2).view().trash[0])
    assert b"Fig" in received(north)
    assert north.view().log[0] == "Seat 1 drew Fig from Deck."
    for other in [*others, *onlookers(table)]:
        hand = other.view().space("hand", seat=1)
        assert (hand.count, hand.pieces, other.view().log[0]) == (2, [], "Seat 1 drew a card from Deck.")
        assert b"Fig" not in received(other) and not messages(other.frames, Faces)


def test_a_deck_is_a_count_and_a_back_however_large():
    def join_size(copies):
        return len(
            received(
                start(setup=f"- place: {{component: letters, card: A, count: {copies}, in: deck}}").seat(1, record=True)
            )
        )

    assert join_size(5000) - join_size(5) <= 4


def test_what_happens_within_a_hidden_space_sends_others_nothing_then_or_later():
    def heard(fiddle):
        table = start(PRIVATE_MAT)
        north, others = table.seat(1), onlookers(table)
        north.draw("deck", 4)
        for key in "FE":
            north.send(card(north, key), "mat")
        if fiddle:
            north.send(top(north, "hand"), "hand", depth=1)
            north.shuffle("hand")
            north.flip(top(north, "hand"))
            north.undo()
            north.rotate(card(north, "F"), 45)
            north.move(card(north, "F"), to=(100, 0))
            north.move(card(north, "E"), to=(100, 0))
            north.undo()
        north.move(card(north, "D"), to=(300, 300))
        north.draw("deck")
        return [viewer.frames for viewer in [*others, *onlookers(table)]]

    assert heard(fiddle=True) == heard(fiddle=False)


def test_a_card_flipped_in_the_hand_shows_its_back_and_is_played_face_down():
    table = start()
    north, south = table.seat(1), table.seat(2, record=True)
    north.draw("deck")
    held = top(north, "hand")
    north.flip(held)
    assert faces(north, "hand") == [None]
    north.move(held, to=(0, 0))
    assert (north.view().piece(held.id).face_up, south.view().log[-1]) == (False, "Seat 1 played a card.")
    assert b"Fig" not in received(south)


def test_outward_facing_cards_show_to_the_other_seats_and_their_order_to_the_owner():
    table = start(usual=OUTWARD)
    north, south = table.seat(1, record=True), table.seat(2, record=True)
    north.draw("deck", 2)
    first, second = north.view().space("hand").pieces
    assert (faces(north, "hand"), faces(south, "hand", 1), faces(table.spectator(), "hand", 1)) == (
        [None, None],
        ["F", "E"],
        [],
    )
    heard = south.frames
    north.flip(first)
    assert south.frames == heard
    north.send(first, "hand")
    assert [piece.id for piece in north.view().space("hand").pieces] == [second.id, first.id]
    assert faces(south, "hand", 1) == ["E", "F"]
    assert b"Fig" not in received(north)


@pytest.mark.parametrize("way_out", ["trash", "copy", "split"])
def test_a_card_that_leaves_concealment_unplayed_turns_face_down(way_out):
    spaces = "stash: {at: [0, 0], owner: 1, view: owner, arrangement: stack}\nshow: {at: [80, 0], faceOnEnter: up}"
    table = start(spaces, "- place: {component: letters, in: stash}")
    north, south = table.seat(1), table.seat(2, record=True)
    getattr(north, way_out)(top(north, "stash"), *([2] if way_out == "split" else []))
    [piece] = [*south.view().pieces, *south.view().trash]
    assert not piece.face_up and not messages(south.frames, Faces)


@pytest.mark.parametrize(("settings", "code"), [("owner: 2", "no_access"), ("owner: 1, capacity: 0", "full")])
def test_a_drop_from_the_hand_on_a_hidden_space_that_will_not_take_it_is_refused(settings, code):
    north = start(f"stash: {{at: [0, 0], view: owner, {settings}}}").seat(1)
    north.draw("deck")
    refused(code, north.move, top(north, "hand"), (0, 0))
    assert faces(north, "hand") == ["F"]


def test_a_card_cannot_be_followed_through_a_shuffle_by_its_id_or_its_angle():
    north = start(setup=f"- place: {{component: gems, in: deck}}\n{loose(A=(0, 0))}", seed=5).seat(1)
    seen, marked = {piece.id for piece in north.view().pieces}, card(north, "A")
    north.rotate(marked, 20)
    north.send(marked, "deck")
    north.shuffle("deck")
    for x in (0, 100, 200):
        north.move(top(north, "deck"), to=(x, 0), face_up=True)
    assert seen.isdisjoint(piece.id for piece in north.view().pieces)
    assert [piece.card for piece in north.view().pieces if piece.rotation] not in (["A"], [])
    refused("unknown_piece", north.flip, marked)


def test_only_its_holder_can_follow_a_card_through_a_hand():
    table = start(setup=loose(A=(0, 0)))
    north, south = table.seat(1), table.seat(2)
    before = card(south, "A")
    north.rotate(before, 20)
    north.exhaust(before)
    north.send(before, "hand")
    refused("unknown_piece", south.flip, before)
    north.move(before, to=(0, 0), face_up=False)
    [after] = south.view().pieces
    assert after.id != before.id and (after.rotation, after.state) == (0, None)
    assert north.view().piece(before.id).x == 0


def test_foreign_covered_and_made_up_ids_are_all_simply_unknown():
    table = start()
    north, south = table.seat(1), table.seat(2)
    north.draw("deck", 2)
    south.draw("deck")
    covered = top(south, "deck")
    south.send(top(south, "hand"), "deck")
    before = table.inspect()
    ids = [
        *(piece.id for piece in north.view().space("hand").pieces),
        covered.id,
        card(table, "F").id,
        0,
        999,
        2**80,
        "F",
    ]
    assert {refused("unknown_piece", south.flip, each) for each in ids[:-1]} == {"That piece is no longer there."}
    refused("unknown_piece", south.trash, ids[-1])
    assert table.inspect() == before


def played_face_down(seat):
    seat.move(top(seat, "hand"), to=(9000, 9000), face_up=False)


def out_of_a_face_down_sleeve(seat):
    seat.send(the(seat, "cover"), "hand")
    act(seat, commands.Send((next(p.id for p in seat.view().pieces if p.card),), pile=the(seat, "cover").id))
    seat.move(the(seat, "cover"), to=(0, 0), face_up=False)
    seat.release(the(seat, "cover"))


@pytest.mark.parametrize("play", [played_face_down, out_of_a_face_down_sleeve])
def test_a_landscape_card_face_down_is_the_same_bytes_as_any_other(tmp_path, play):
    Image.new("RGB", (50, 70)).save(tmp_path / "tall.png")
    Image.new("RGB", (70, 50)).save(tmp_path / "wide.png")

    def heard(played):
        (tmp_path / "game.yaml").write_text(f"""
            format: 1
            name: Shapes
            components:
              cards: {{kind: card, size: poker, cards: [{{key: tall, art: tall.png}}, {{key: wide, art: wide.png}}]}}
              cover: {{kind: sleeve}}
            spaces: {{hand: {{scope: perSeat, role: hand, view: owner}}}}
            setup:
              - place: {{component: cards, card: {played}, in: hand, seat: 1}}
              - place: {{component: cover, at: [0, 0]}}
        """)
        table = tuckbox.load(tmp_path).start(players=2, seed=1)
        south = table.seat(2, record=True)
        play(table.seat(1))
        return south.frames

    assert heard("tall") == heard("wide")


def test_someone_who_leaves_their_seat_to_watch_has_no_hand():
    table = start()
    north = table.seat(1)
    north.draw("deck")
    act(north, Sit(0))
    assert north.view() == table.spectator().view()
    act(north, Sit(1))
    assert faces(north, "hand") == ["F"]


def test_the_host_sees_all_only_by_a_switch_that_the_table_is_told_of():
    table = start()
    host = table.host()
    table.seat(1).draw("deck")
    refused("not_allowed", act, table.seat(2), SetHouseRules(all_seeing=True))
    act(host, SetHouseRules(all_seeing=True))
    table.seat(1).draw("deck")
    assert (faces(host, "hand", 1), faces(host, "deck")) == (["F", "E"], ["D"])
    assert "Host can now see every hidden card." in table.seat(2).view().log
    assert faces(table.seat(2), "hand", 1) == faces(table.spectator(), "hand", 1) == []
    refused("no_access", host.flip, card(host, "F"))
    seen = card(host, "D")
    host.move(seen, to=(0, 0))
    act(host, SetHouseRules(all_seeing=False))
    assert host.view() == table.spectator().view()
    refused("unknown_piece", host.flip, seen)
