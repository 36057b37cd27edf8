"""What one action and one guest can add to a table."""

import pytest

from tests.room.parlour import Parlour
from tuckbox.protocol.messages import Refusal
from tuckbox.protocol.views import LOG_LENGTH
from tuckbox.room.tabs import MAX_CONNECTIONS_TO_A_TABLE, MAX_TABS

LONG_LINE = [[step / 7, step % 9 / 7] for step in range(1000)]
SPELLS = "spells: {kind: card, size: [60, 80], browsable: true, cards: [{key: S}]}"


def deck(count):
    return [{"cards": [["spells", "S", 100]] * (count // 100)}]


def with_a_line(parlour, seat=1):
    guest = parlour.guest(f"Guest {seat}", seat)
    guest.do("annotate", at=[0, 0], stroke=LONG_LINE)
    return guest


def test_a_thousand_copies_of_a_long_line_are_refused_and_change_nothing(parlour):
    guest = with_a_line(parlour)
    guest.do("copy", pieces=[guest.newest()], count=9)
    before = dict(parlour.ledger.state.records), parlour.ledger.number
    assert "at most 2 MB of drawing and writing" in guest.act(
        "copy", pieces=sorted(guest.picture.pieces)[-10:], count=100
    )
    assert (parlour.ledger.state.records, parlour.ledger.number) == before


def test_undo_and_redo_count_towards_what_a_guest_stores_and_so_does_another_tab(parlour):
    guest = with_a_line(parlour)
    guest.do("copy", pieces=[guest.newest()], count=90)
    tries = ((verb, guest.act(verb)) for verb in ["undo", "redo"] * 6)
    verb, reason = next(each for each in tries if each[1])
    assert reason.startswith("A guest's actions can store 16 MB, and then 4 MB a minute. Try again in")
    guest.close()
    again = parlour.guest(token=guest.token, seat=1)
    assert again.act(verb) == reason
    parlour.seconds += again.last(Refusal).retry_in / 1000
    again.do(verb)


def test_a_huge_deck_is_refused_to_a_guest_but_not_a_cube_or_the_host(tmp_path):
    parlour = Parlour(tmp_path, components=SPELLS)
    guest = parlour.guest(seat=1)
    reason = guest.act("bringDeck", parts=deck(49_900))
    assert (reason, parlour.ledger.state.piece_count) == (
        "A guest can add at most 2,000 pieces at once. The host can add more.",
        6,
    )
    guest.do("bringDeck", parts=deck(800))
    parlour.host(seat=2).do("bringDeck", parts=deck(2_100))


def test_coming_back_under_new_names_gains_little_and_leaves_others_able_to_play(tmp_path):
    parlour = Parlour(tmp_path, components=SPELLS)
    north, reasons = parlour.guest("North", 2), set()
    parlour.seconds += 120
    for number in range(8):
        guest = parlour.guest(f"Guest {number}", 1)
        reasons.update(guest.act("bringDeck", parts=deck(1_000)) for _ in range(6))
        guest.act("leaveSeat", seat=1)
        guest.close()
    assert parlour.ledger.state.piece_count == 15_006
    assert all(reason.startswith("A guest can add 5,000 pieces, and then 1,000") for reason in reasons - {None})
    north.do("bringDeck", parts=deck(100))
    north.draw()


@pytest.mark.parametrize(("do", "rule"), [("say", "30 lines of chat"), ("pinNote", "30 notes")])
def test_chat_and_notes_have_a_rate(do, rule, parlour):
    watcher, host = parlour.guest(), parlour.host()
    reasons = [watcher.act(do, text="Spam") for _ in range(600)]
    assert (reasons.count(None), rule in reasons[-1]) == (30, True)
    parlour.seconds += 3
    watcher.do(do, text="Later")
    for _ in range(40):
        host.do(do, text="Welcome")


def test_a_patient_guest_cannot_push_others_lines_out_of_the_log_or_the_chat(parlour):
    north, pest = parlour.guest("North", 1), parlour.guest("Pest", 2)
    north.draw()
    north.do("say", text="Your turn")
    for number in range(LOG_LENGTH + 10):
        parlour.seconds += 5
        pest.do("pinNote", text=str(number))
        pest.do("say", text=str(number))
    for picture in (north.picture, parlour.guest(token=north.token, seat=1).picture):
        assert picture.log[:3] == ["North took seat 1.", "Pest took seat 2.", "North drew Fig from Deck."]
        assert (len(picture.log), picture.log[-1]) == (LOG_LENGTH, f"Pest noted: {LOG_LENGTH + 9}")
        assert (len(picture.chat.lines), picture.chat.lines[0].text) == (LOG_LENGTH, "Your turn")


def test_a_stream_of_newcomers_is_slowed_and_does_not_fill_the_log(parlour):
    host = parlour.host()
    for _ in range(250):
        parlour.guest().close()
    assert parlour.guest().last(Refusal).reason.startswith("A table lets 250 new guests in")
    assert len(host.picture.log) == 21


def test_a_guest_who_has_had_too_much_of_the_servers_time_waits_even_for_a_new_tab(parlour):
    greedy, other = parlour.guest("Greedy"), parlour.guest("Other")
    parlour.room.limits.charge_for_work(greedy.person, 6)
    assert [bool(parlour.guest(token=each.token).heard) for each in (greedy, other)] == [False, True]
    parlour.seconds += 4
    assert parlour.guest(token=greedy.token).person == greedy.person


def test_a_persons_oldest_tab_gives_way(parlour):
    first, other = parlour.guest(), parlour.guest("Other")
    tabs = [parlour.guest(token=first.token) for _ in range(16)]
    assert [each.turned_away for each in (first, other, *tabs)] == ["tabs", *[None] * 17]


def test_at_a_crowded_table_the_oldest_tab_of_whoever_has_the_most_gives_way(parlour):
    alone, tabs = parlour.guest("Alone", 1), []
    for number in range(MAX_CONNECTIONS_TO_A_TABLE - 1):
        tabs.append(parlour.guest(f"Guest {number // MAX_TABS}", token=f"{number // MAX_TABS:x>32}"))
    assert not any(each.turned_away for each in tabs)
    host = parlour.host()
    assert [each for each in (alone, host, *tabs) if each.turned_away] == [tabs[0]]
    assert parlour.room.connections == MAX_CONNECTIONS_TO_A_TABLE


def test_a_seats_undos_go_back_only_so_many_bytes_but_always_one_action(parlour):
    host = parlour.host(seat=1)
    host.do("annotate", at=[0, 0], stroke=LONG_LINE)
    line = host.newest()
    for _ in range(5):
        host.do("copy", pieces=[line], count=60)
    assert [host.act("undo") for _ in range(4)] == [None] * 3 + ["You have nothing to undo."]
    pieces = parlour.ledger.state.piece_count
    host.do("copy", pieces=sorted(host.picture.pieces)[-4:], count=100)
    host.do("undo")
    assert parlour.ledger.state.piece_count == pieces
