"""Passing hands and the turn, and showing cards to some seats."""

import pytest

import tuckbox
from tests.table.automation.test_sequences import game, ring, rung
from tests.tables import IN_THE_DECK, faces, laid, refused, start, the

DEALT = f"{IN_THE_DECK}\n- deal: {{from: deck, count: 2}}"


def hands(table):
    return ["".join(faces(table, "hand", seat)) for seat in (1, 2, 3)]


@pytest.mark.parametrize(
    ("keys", "wanted", "words"),
    [
        ("direction: left", ["DA", "FC", "EB"], "to the left"),
        ("direction: right", ["EB", "DA", "FC"], "to the right"),
        ("seats: 2", ["EB", "DA", "FC"], "2 seats to the left"),
        ("count: 1", ["FA", "EC", "DB"], "to the left"),
    ],
)
def test_every_hand_moves_at_once_and_one_undo_takes_it_back(keys, wanted, words):
    table = rung(f"pass: {{space: hand, {keys}}}", setup=DEALT, players=3)
    assert hands(table) == wanted
    assert table.seat(2).view().log[-1] == f"The table passed each seat's hand {words}."
    assert faces(table.seat(2), "hand") == list(wanted[1])
    table.seat(1).undo()
    assert hands(table) == ["FC", "EB", "DA"]


def test_full_spaces_can_be_passed_and_into_another_space():
    slot = "gift: {scope: perSeat, at: [0, 100], arrangement: slot, capacity: 1}"
    more = "sequences: {ring: [{pass: {space: gift}}, {pass: {space: gift, to: hand}}]}"
    setup = f"{IN_THE_DECK}\n- deal: {{from: deck, to: gift}}\n{laid(('bell', (500, 0)))}"
    bell = "bell: {kind: button, triggers: [{event: buttonPressed, run: ring}]}"
    ring(table := start(slot, setup, more, components=bell, players=3))
    assert hands(table) == ["E", "D", "F"]


def test_a_player_passes_the_hands_from_their_own():
    table = start(setup=DEALT, players=3)
    table.seat(2).pass_hands("hand", "right")
    assert hands(table) == ["EB", "DA", "FC"]
    assert table.seat(1).view().log[-1] == "Seat 2 passed each seat's hand to the right."
    refused("not_allowed", table.seat(1).pass_hands, "deck")
    table.seat(2).undo()
    assert table.seat(1).view().log[-1] == "Seat 2 undid a pass, which had shown a hidden card."


def turns(*steps, **more):
    others = "begin: [{draw: {from: deck}}]\ntriggers: [{event: turnStarted, run: begin}]"
    return game(*steps, others=others, players=3, **more)


def test_a_turn_starts_for_whoever_gets_the_marker_by_any_route():
    table = turns("passTurn: {}")
    ring(table, seat=2)
    assert (table.inspect().turn, hands(table)) == (3, ["", "", "F"])
    table.seat(2).pass_turn()
    assert (table.inspect().turn, hands(table)) == (1, ["E", "", "F"])
    table.seat(2).undo()
    table.seat(2).pass_turn(0)
    assert (table.inspect().turn, hands(table)) == (None, ["", "", "F"])


def test_turns_that_pass_themselves_on_for_ever_are_refused():
    table = game("passTurn: previous", others="\ntriggers: [{event: turnStarted, run: ring}]")
    refused("loop", ring, table)
    assert table.inspect().turn is None


def roles(*held):
    return "\n".join(
        f"- place: {{component: goods, card: {key}, in: hand, seat: {seat}}}" for seat, key in enumerate(held, 1)
    )


DRY = "space: hand, where: {field: sort, op: equals, value: dry}"


def shown(seat):
    return [
        (holder, key) for look in seat.view().looks for holder, (_, key) in zip(look.holders, look.cards, strict=True)
    ]


@pytest.mark.parametrize(
    ("to", "seers"),
    [("holders", [1, 3]), ("{space: hand, where: {field: name, op: equals, value: Oil}}", [2]), ("left", [3])],
)
def test_cards_are_shown_with_whose_they_are(to, seers):
    table = rung(f"show: {{{DRY}, to: {to}}}", setup=roles("Salt", "Oil", "Rice"), players=3, seat=2)
    for seat in (1, 2, 3):
        assert shown(table.seat(seat)) == ([(1, "Salt"), (3, "Rice")] if seat in seers else [])
    assert table.seat(2).view().log[-1] == "The table showed cards in secret."


def test_what_is_shown_stays_until_its_seat_closes_it():
    table = rung(f"show: {{{DRY}}}", "deal: {from: deck}", setup=f"{IN_THE_DECK}\n{roles('Salt', 'Rice')}")
    player = table.seat(1)
    assert shown(player) == [(1, "Salt"), (2, "Rice")]
    player.end_look(player.view().looks[0])
    assert (shown(player), len(shown(table.seat(2)))) == ([], 2)


def test_a_bystander_is_sent_the_same_bytes_whoever_is_shown_what():
    """Also when the seats close what they were shown, and undo what they did before it."""

    def overheard(*held):
        table = game(
            f"show: {{{DRY}}}", f"show: {{{DRY}}}", setup=f"{roles(*held)}\n{laid(('die', (0, 300)))}", players=4
        )
        bystander, second = table.seat(1, record=True), table.seat(2)
        second.move(the(second, "die"), (300, 200))
        ring(table)
        for player in map(table.seat, (2, 3, 4)):
            for look in player.view().looks:
                player.end_look(look)
        second.undo()
        bystander.undo()
        return bystander.frames

    assert overheard("Oil", "Salt", "Rice", "Oil") == overheard("Oil", "Oil", "Salt", "Salt") == overheard(*["Oil"] * 4)


@pytest.mark.parametrize(
    ("step", "others", "words"),
    [
        ("pass: {space: deck}", "", "`deck` is no seat's"),
        ("pass: {space: hand, direction: up}", "", "`direction` must be left or right"),
        ("passTurn: 9", "", "There is no seat 9"),
        ("show: {space: hand, to: {space: hnad}}", "", "no space called `hnad`"),
        ("show: {space: hand, to: {space: hand, where: {field: side, op: empty}}}", "", "field called `side`"),
        ("show: {space: hand, to: friends}", "", "`to` must be holders, all"),
        ("vote: {ask: Well, options: [Aye, aye]}", "", "two or more answers that differ"),
        ("vote: {ask: Well, options: Aye}", "", "a list of answers, or players"),
        ("vote: {options: [Aye, Nay]}", "", "needs the key `ask`"),
        ("roll: {}", "\ntriggers: [{event: shuffled, run: ring}]", "happens to a space or a component"),
        ("roll: {}", "\ntriggers: [{event: turnStarted, run: rung}]", "no sequence called `rung`"),
    ],
)
def test_a_mistake_is_named_with_its_line(step, others, words):
    with pytest.raises(tuckbox.GameError, match=rf"game.yaml:[46]: .*{words}"):
        game(step, others=others)
