"""A deck with `refillFrom` shuffles its discards in when it runs out."""

import pytest

import tuckbox
from tests.tables import USUAL_SPACES, faces, laid, refused, start, the

REFILLING = USUAL_SPACES.replace("role: draw,", "role: draw, refillFrom: discard,")
TWO_LEFT = "- place: {component: letters, in: deck}\n- move: {from: deck, to: discard, count: 4}"
BELL = "bell: {kind: button, triggers: [{event: buttonPressed, run: ring}]}\nscore: {kind: counter}"


def table_with(step="roll: {}", usual=REFILLING, setup=TWO_LEFT, **more):
    sequences = f"sequences: {{ring: [{{{step}}}], tick: [{{adjust: {{component: score, by: 1}}}}]}}"
    pieces = laid(("bell", (500, 0)), ("score", (500, 100)))
    return start(setup=f"{setup}\n{pieces}", more=sequences, usual=usual, components=BELL, **more)


def press(seat):
    seat.press(the(seat, "bell"))


@pytest.mark.parametrize(
    ("step", "act"),
    [
        ("roll: {}", lambda seat: seat.draw("deck", 3)),
        ("roll: {}", lambda seat: seat.deal("deck", 3, seats=[1])),
        ("draw: {from: deck, count: 3}", press),
        ("deal: {from: deck, count: 3, owner: acting}", press),
        ("move: {from: deck, to: hand, count: 3}", press),
    ],
)
def test_what_is_left_comes_first_by_every_route_and_one_undo_takes_it_all_back(step, act):
    table = table_with(step)
    act(player := table.seat(1))
    assert {"A", "B"} < set(faces(player, "hand"))
    assert (len(faces(table, "deck")), faces(table, "discard"), faces(player, "deck")) == (3, [], [None])
    assert "The table shuffled 4 cards from Discard back into Deck." in table.seat(2).view().log
    player.undo()
    assert (faces(table, "deck"), faces(table, "discard")) == (["A", "B"], list("CDEF"))


def test_the_discards_are_shuffled_and_only_when_they_are_needed():
    tops = set()
    for seed in range(8):
        table = table_with(seed=seed)
        table.seat(1).draw("deck", 2)
        assert len(faces(table, "discard")) == 4
        table.seat(1).draw("deck", 1)
        tops.add(faces(table, "hand", 1)[-1])
    assert len(tops) > 2


def test_a_draw_that_even_the_discards_cannot_meet_changes_nothing():
    table = table_with()
    assert "has only 6 cards" in refused("not_enough", table.seat(1).draw, "deck", 7)
    assert faces(table, "discard") == list("CDEF")


def test_a_bag_gives_what_is_left_in_it_first():
    for seed in range(6):
        table = table_with(usual=REFILLING.replace("arrangement: stack}", "arrangement: bag}", 1), seed=seed)
        left = set(faces(table, "deck"))
        table.seat(1).draw("deck", 3)
        assert left < set(faces(table, "hand", 1))


def test_each_seat_refills_from_its_own():
    own = REFILLING.replace("{at: [-400, -200]", "{scope: perSeat, at: [-100, 300]").replace(
        "{at: [-400, 200]", "{scope: perSeat, at: [100, 300]"
    )
    table = table_with(usual=own, setup="- place: {component: letters, in: discard}")
    table.seat(2).draw("deck", 1)
    assert [len(faces(table, "discard", seat)) for seat in (1, 2)] == [6, 0]


@pytest.mark.parametrize(("event", "times"), [("shuffled", 1), ("pieceRemoved", 3), ("pieceAdded", 4)])
def test_a_refill_fires_the_decks_triggers(event, times):
    table = table_with(
        usual=REFILLING.replace("role: draw,", f"role: draw, triggers: [{{event: {event}, run: tick}}],")
    )
    table.seat(1).draw("deck", 3)
    assert the(table, "score").counters["value"] == times


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("role: discard,", "role: discard, refillFrom: deck,", "Decks cannot refill each other"),
        ("refillFrom: discard", "refillFrom: deck", "cannot refill from itself"),
        ("refillFrom: discard", "refillFrom: discrad", "Did you mean `discard`"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, words):
    with pytest.raises(tuckbox.GameError, match=rf"game.yaml:\d+: .*{words}"):
        table_with(usual=REFILLING.replace(old, new))


def test_the_host_cannot_make_a_loop_and_a_renamed_space_is_followed():
    host = (table := table_with()).host()
    pile = {"at": [-400, 200], "arrangement": "stack"}
    assert "each other" in refused("not_allowed", host.set_space, "discard", "discard", pile | {"refillFrom": "deck"})
    refused("not_allowed", host.add_space, "stock", {"at": [0, 0], "refillFrom": "nowhere"})
    host.set_space("discard", "waste", pile)
    table.seat(1).draw("deck", 6)
    assert faces(table, "waste") == []
