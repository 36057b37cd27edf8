"""What fires a trigger, what is part of its action, loops, questions and timers."""

import pytest

from tests.servers import Wire
from tests.tables import IN_THE_DECK, card, every, faces, laid, loose, refused, start, the, top, write_game
from tuckbox.protocol.messages import Patch

PIECES = """
score: {kind: counter}
coin: {kind: token, tags: [money]}
sand: {kind: timer, seconds: 60, triggers: [{event: timerEnded, run: ended}]}
omens: {kind: card, cards: [{name: Crow}, {name: Comet}], triggers: [{event: cardRevealed, run: tick}]}
"""
SEQUENCES = {
    "tick": "[{adjust: {by: 1}}]",
    "refill": "[{deal: {from: deck, to: plot}}]",
    "ended": "[{draw: {from: deck}}]",
}
MARKET = "size: [400, 100], arrangement: row, capacity: 3, faceOnEnter: up"
STOCKED = f"{IN_THE_DECK}\n- deal: {{from: deck, to: plot, count: 3}}"
FELT = (300, 300)


def parts(trigger, space="size: [400, 300]", setup=IN_THE_DECK, spaces="", **sequences):
    listed = ", ".join(f"{name}: {steps}" for name, steps in (SEQUENCES | sequences).items())
    plot = f"plot: {{at: [0, 0], {space}, triggers: [{{{trigger}}}]}}\n{spaces}"
    return plot, f"{setup}\n{laid(('score', (500, -300)))}", f"sequences: {{{listed}}}"


def game(*arguments, **named):
    table = start(*parts(*arguments, **named), components=PIECES)
    return table, table.seat(1)


def ticks(table):
    return the(table, "score").counters["value"]


@pytest.fixture
def clock(monkeypatch):
    now = [1_000_000]
    monkeypatch.setattr("tuckbox.room.room._now", lambda: now[0])
    return now


def test_a_market_refills_in_the_same_action_and_one_undo_takes_both_back():
    table, player = game("event: pieceRemoved, kinds: [card], run: refill", MARKET, STOCKED)
    other = table.seat(2, record=True)
    player.move(card(player, "E"), FELT)
    assert (faces(other, "plot"), len(other.frames)) == (["F", "D", "C"], 2)
    assert other.view().log[-1] == "The table dealt Cedar to Plot."
    player.undo()
    assert (faces(other, "plot"), faces(table, "deck")) == (["F", "E", "D"], ["A", "B", "C"])
    assert "shown a hidden card" in other.view().log[-1]
    player.redo()
    assert faces(other, "plot") == ["F", "D", "C"]


def test_a_triggered_deal_gives_what_there_is_and_what_fits():
    table, player = game(
        "event: pieceRemoved, run: refill", MARKET, STOCKED, refill="[{deal: {from: deck, to: plot, count: 5}}]"
    )
    player.trash(card(player, "F"))
    assert faces(table, "plot") == ["E", "D", "C"]
    player.draw("plot", 3)
    assert faces(table, "plot") == ["B", "A"]
    player.draw("plot")
    assert faces(table, "plot") == ["B"]


ROUTES_OUT = {
    "drag": lambda player: player.move(card(player, "A"), FELT),
    "flick": lambda player: player.flick(card(player, "A"), FELT),
    "menu": lambda player: player.send(card(player, "A"), "discard"),
    "draw": lambda player: player.draw("plot"),
    "trash": lambda player: player.trash(card(player, "A")),
    "recall": lambda player: player.recall("letters", "deck"),
}


@pytest.mark.parametrize("route", ROUTES_OUT)
def test_a_piece_fires_by_whatever_route_it_leaves(route):
    table, player = game("event: pieceRemoved, run: tick", setup=loose(A=(0, 0)))
    ROUTES_OUT[route](player)
    assert ticks(table) == 1


def test_each_card_of_a_pile_fires_and_setup_and_moves_within_the_space_do_not():
    setup = f"{laid(('A', 'plot'))}\n- place: {{component: gems, at: [400, 0], faceUp: true}}"
    table, player = game("event: pieceAdded, run: tick", setup=setup)
    player.move(card(player, "A"), (100, 100))
    assert ticks(table) == 0
    player.move(every(player, "gems")[0], (-100, 0))
    assert ticks(table) == 2
    player.move(card(player, "A"), (-100, 0))
    player.take_out(every(player, "letters")[0], to=(100, 0))
    table.host().move_space("plot", (20, 20))
    assert ticks(table) == 2


def test_a_trigger_is_filtered_by_kind_and_tags():
    setup = f"{loose(A=(400, 0))}\n{laid(('coin', (400, 100)), ('@token', (400, 200)))}"
    table, player = game("event: pieceAdded, kinds: [token], tags: [Money], run: tick", setup=setup)
    for component, expected in [("letters", 0), ("@token", 0), ("coin", 1)]:
        player.send(the(player, component), "plot")
        assert ticks(table) == expected


def test_a_card_turned_face_up_fires_also_when_the_table_turns_it():
    setup = laid(("A", "plot", "faceUp: false"), ("B", "plot", "faceUp: false"))
    table, player = game("event: cardRevealed, run: tick", "arrangement: stack, flipNewTop: true", setup)
    for action, expected in [(player.flip, 1), (player.flip, 1), (player.trash, 2)]:
        action(top(player, "plot"))
        assert ticks(table) == expected


def test_a_components_trigger_says_nothing_of_what_is_done_in_a_hand():
    table, player = game("event: shuffled, run: refill", setup="- place: {component: omens, in: deck}")
    player.draw("deck", 2)
    for _ in range(3):
        player.flip(top(player, "hand"))
    assert ticks(table) == 0
    # One was face down in the hand and one face up, which must make no difference.
    for expected in (1, 2):
        player.send(top(player, "hand"), "discard")
        assert ticks(table) == expected


def test_a_shuffle_and_a_button_in_the_space_fire():
    table, player = game("event: shuffled, run: tick", "arrangement: stack", "- place: {component: letters, in: plot}")
    player.shuffle("plot")
    assert ticks(table) == 1
    table = start(
        *parts("event: buttonPressed, run: tick", setup=laid(("bell", "plot"))),
        components=PIECES + "bell: {kind: button}",
    )
    table.seat(2).press(the(table.seat(2), "bell"))
    assert ticks(table) == 1


def test_a_sequence_can_name_the_piece_and_the_space_that_fired_it():
    _, player = game(
        "event: pieceAdded, run: hide", setup=loose(A=(0, 0), B=(400, 0)), hide="[{flip: {space: here, this: true}}]"
    )
    player.move(card(player, "B"), (100, 0))
    assert faces(player, "plot") == ["A", None]


def test_a_trigger_loop_is_refused_whole_and_named():
    back = "yard: {at: [400, 0], triggers: [{event: pieceAdded, run: sendBack}]}"
    table, player = game(
        "event: pieceAdded, run: sendOn", spaces=back,
        sendOn="[{move: {from: plot, to: yard}}]", sendBack="[{move: {from: yard, to: plot}}]",
    )  # fmt: skip
    before = table.inspect()
    assert "Send on → Send back → Send on" in refused("loop", player.deal, "deck", into="plot")
    assert table.inspect() == before


@pytest.mark.parametrize(("deep", "goes_through"), [(16, True), (17, False)])
def test_triggers_nest_16_deep(deep, goes_through):
    stop = f"stopIf: {{kinds: counter, measure: total, equals: {deep}}}"
    more = f"[{{adjust: {{by: 1}}}}, {{{stop}}}, {{shuffle: {{space: plot}}}}]"
    table, player = game("event: shuffled, run: more", setup="- place: {component: letters, in: plot}", more=more)
    player.shuffle("plot") if goes_through else refused("loop", player.shuffle, "plot")
    assert ticks(table) == (16 if goes_through else 0)


def test_a_search_ends_when_a_trigger_disturbs_the_deck():
    table, player = game(
        "event: pieceRemoved, run: ended",
        "arrangement: stack",
        "- place: {component: letters, in: plot}",
        ended="[{deal: {from: plot, to: discard, if: {space: discard, equals: 0}}}]",
    )
    player.search("plot")
    player.pick("letters", "A")
    assert (player.view().looks, len(faces(table, "discard"))) == ([], 1)


def test_a_trigger_that_asks_waits_for_the_acting_player_alone():
    table, player = game("event: pieceRemoved, run: refill, ask: Another?", MARKET, STOCKED)
    other = table.seat(2)
    player.draw("plot", 2)
    [question] = player.view().questions
    assert (question.text, other.view().questions, faces(table, "plot")) == ("Another?", [], ["F"])
    assert table.seat(1, record=True).view().questions == [question]
    refused("conflict", other.answer, question, True)
    player.answer(question, True)
    assert (player.view().questions, faces(table, "plot")) == ([], ["F", "C", "B"])
    refused("conflict", player.answer, question, True)


def test_a_no_does_nothing_and_an_undo_takes_the_question_back():
    table, player = game("event: pieceRemoved, run: refill, ask: true", MARKET, STOCKED)
    player.trash(card(player, "F"))
    player.undo()
    assert player.view().questions == []
    player.redo()
    assert [question.text for question in player.view().questions] == ["Refill?"]
    player.answer(player.view().questions[0], False)
    assert (player.view().questions, faces(table, "plot")) == ([], ["E", "D"])
    player.undo()
    assert (player.view().questions, faces(table, "plot")) == ([], ["F", "E", "D"])


def test_a_late_yes_cannot_point_out_a_card_that_has_been_shuffled_since():
    table, player = game(
        "event: pieceAdded, run: show, ask: true",
        setup=f"{laid(('A', 'deck', 'faceUp: false'), ('B', (400, 0)))}",
        show="[{flip: {this: true}}]",
    )
    player.move(card(player, "B"), (0, 0))
    player.put_back("plot", "deck")
    player.answer(player.view().questions[0], True)
    assert [each.face_up for each in table.inspect().space("deck").pieces] == [False, False]


def test_a_timer_runs_its_sequence_once_for_the_seat_whose_turn_it_is(clock):
    table, player = game("event: shuffled, run: tick", setup=f"{IN_THE_DECK}\n{laid(('sand', FELT))}")
    player.pass_turn(2)
    player.timer(the(player, "sand"), "start")
    clock[0] += 59_999
    assert player.view().space("hand", 2).count == 0
    clock[0] += 1
    assert player.view().log[-2:] == ["The table ended the timer Sand.", "The table dealt a card to Seat 2."]
    clock[0] += 999_999
    assert (faces(table, "hand", 2), the(table, "sand").values["running"]) == (["F"], False)


def test_a_timer_that_is_paused_or_trashed_does_not_end(clock):
    table, player = game(
        "event: shuffled, run: tick", setup=laid(("sand", FELT), ("sand", (400, 300))), ended=SEQUENCES["tick"]
    )
    first, second = every(player, "sand")
    player.timer([first, second], "start")
    player.timer(first, "pause")
    player.trash(second)
    clock[0] += 999_999
    assert ticks(table) == 0


def test_a_timer_whose_sequence_is_refused_still_ends_and_the_log_says_why(clock):
    table, player = game(
        "event: shuffled, run: tick",
        MARKET,
        f"{IN_THE_DECK}\n{laid(('sand', FELT))}",
        ended="[{move: {from: deck, to: plot}}]",
    )
    player.timer(the(player, "sand"), "start")
    clock[0] += 60_000
    assert player.view().log[-1] == "“Ended” could not finish. There is no room in Plot: it holds 3."
    assert (faces(table, "plot"), the(table, "sand").values["running"]) == ([], False)


def test_on_a_server_a_timer_ends_with_no_one_asking(serve, tmp_path):
    text = parts("event: shuffled, run: tick", setup=laid(("sand", FELT)), ended=SEQUENCES["tick"])
    server = serve(write_game(tmp_path / "game", *text, components=PIECES.replace("60", "1")))
    north = Wire(server.invite, "North", seat=1)
    [timer] = [piece.id for piece in north.picture.pieces.values() if piece.details and piece.details.seconds]
    north.act("runTimer", pieces=[timer], to="start")
    assert north.until(Patch).log[-1].text == "The table set Score to 1."
