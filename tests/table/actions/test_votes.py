"""Votes are secret until they end, and an anonymous one for ever."""

import pytest

from tests.tables import refused, start


def voting(**more):
    table = start(players=3)
    table.seat(2).call_vote("Set sail?", ["Aye", "Nay"], **more)
    return table


def cast(table, *options):
    for seat, option in enumerate(options, 1):
        table.seat(seat).choose(table.seat(seat).view().questions[0], option)


def test_the_last_answer_reveals_them_all():
    table = voting()
    cast(table, "Nay", "Aye")
    [vote] = table.seat(1).view().votes
    assert (table.seat(1).view().questions, vote.waiting, vote.options) == ([], (3,), ["Aye", "Nay"])
    assert refused("conflict", table.seat(1).choose, vote, "Aye") == "You have voted already."
    refused("not_allowed", table.seat(3).choose, vote, "Maybe")
    refused("conflict", table.seat(3).answer, vote, True)
    table.seat(3).choose(vote, "Nay")
    assert table.seat(1).view().log[-5:] == [
        "Seat 2 called the vote “Set sail?”.",
        "Seat 1 voted.",
        "Seat 2 voted.",
        "Seat 3 voted.",
        "The vote “Set sail?” ended. Nay: 2 (Seat 1 and Seat 3); Aye: 1 (Seat 2).",
    ]
    assert table.seat(1).view().votes == []


def test_no_one_is_sent_anything_that_depends_on_who_chose_what_in_an_anonymous_vote():
    def overheard(*options):
        table = voting(anonymous=True)
        listeners = [table.seat(seat, record=True) for seat in (1, 2, 3)]
        for listener, option in zip(listeners, options, strict=True):
            listener.choose(listener.view().questions[0], option)
            refused("not_allowed", listener.undo)
        assert listeners[0].view().log[-1] == "The vote “Set sail?” ended. Aye: 2; Nay: 1."
        return [listener.frames for listener in listeners]

    assert overheard("Aye", "Aye", "Nay") == overheard("Nay", "Aye", "Aye")


@pytest.mark.parametrize(
    ("anonymous", "result"), [(False, "Nay: 1 (Seat 1); Aye: 0"), (True, "Too few voted for a tally")]
)
def test_only_the_host_closes_a_vote_and_one_anonymous_ballot_is_not_told(anonymous, result):
    table = voting(anonymous=anonymous)
    cast(table, "Nay")
    [vote] = table.host().view().votes
    refused("not_allowed", table.seat(2).close_vote, vote)
    table.host().close_vote(vote)
    assert table.seat(2).view().log[-1] == f"The vote “Set sail?” ended. {result}. Seat 2 and Seat 3 did not vote."
    refused("conflict", table.seat(2).choose, vote, "Aye")


def test_a_seat_that_is_removed_holds_nothing_up_and_a_new_game_has_no_vote():
    table = voting()
    cast(table, "Aye", "Aye")
    table.host().set_seats(2)
    assert "The vote “Set sail?” ended. Aye: 2 (Seat 1 and Seat 2); Nay: 0." in table.seat(1).view().log
    table.seat(1).call_vote("Again?")
    table.host().play_again()
    assert table.seat(1).view().votes == []


def test_a_vote_for_a_player_among_some_seats():
    table = start(players=3)
    table.seat(1).call_vote("Who steers?", [], seats=[1, 2])
    refused("conflict", table.seat(3).choose, table.seat(3).view().votes[0], "Seat 1")
    cast(table, "Seat 3", "Seat 3")
    assert table.seat(3).view().log[-1] == "The vote “Who steers?” ended. Seat 3: 2 (Seat 1 and Seat 2)."


@pytest.mark.parametrize(
    ("text", "options"), [(" ", ["A", "B"]), ("Well?", ["A"]), ("Well?", ["A", "a"]), ("Well?", ["A", " "])]
)
def test_a_vote_needs_a_question_and_answers(text, options):
    refused("not_allowed", start().seat(1).call_vote, text, options)
