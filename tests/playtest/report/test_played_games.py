"""Who took part in a game, which play stands, and whether it has a result."""

import pytest

from tests.playtest.club import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "club")


def played(group):
    return sorted(card.key for card in group.cards for _ in range(card.played))


def wins(group):
    return [(seat.wins, seat.win_rate.n) for seat in group.seats]


def test_only_seats_that_took_part_count(club):
    table = club.table(seats=(1, 3, 4))
    for game in range(30):
        for seat in (1, 3, 1, 3, 1, 3):
            table.play(seat)
        table.end((1, 3)[game % 2], scores=[5, 0, 4, 0])
        table.host.do("playAgain")
    group = club.group()
    assert (wins(group), group.seats[1].score.n) == ([(15, 30), (0, 0), (15, 30)], 0)
    assert {(card.expected_win_rate, card.stands_out, card.left_in_hand) for card in group.cards} == {(0.5, "", 0)}
    assert sum(card.drawn for card in group.cards) == 180


def test_where_one_player_moves_for_everybody_the_seating_says_who_played(club):
    table = club.table()
    table.play(1)
    table.end(1)
    assert wins(club.group()) == [(1, 1), (0, 1)]


def test_a_game_that_is_rewound_and_ended_again_is_one_game(club):
    table = club.table()
    kept, moment = [table.play(1), table.play(2)], table.now
    table.play(1)
    table.end(1)
    table.seats[1].do("answerSurvey", answers=[4])
    table.rewind(moment)
    kept.append(table.play(2))
    table.end(2)
    assert table.seats[1].roster.survey.given == (4,)
    group = club.group()
    assert (group.games, wins(group), played(group)) == (1, [(0, 1), (1, 1)], sorted(kept))
    assert (group.survey[0].figure.n, group.survey[0].figure.value) == (1, 4)


def test_a_rewind_past_an_ending_takes_it_back_and_one_to_after_it_brings_it_back(club):
    table = club.table()
    table.play(1)
    before = table.now
    table.end(1)
    after = table.now
    table.rewind(before)
    assert table.host.roster.ending is None
    table.rewind(after)
    assert table.host.roster.ending.winners == (1,)
    table.host.do("playAgain")
    second = table.now
    table.end(2)
    table.rewind(second)
    group = club.group()
    assert (group.games, wins(group)) == (1, [(1, 1), (0, 1)])


def test_a_rewind_to_an_earlier_game_leaves_the_later_one_standing(club):
    table = club.table()
    first = table.now
    table.host.do("playAgain")
    table.end(2)
    table.rewind(first)
    table.end(1)
    assert wins(club.group()) == [(1, 2), (1, 2)]


def test_an_ending_can_be_taken_back_and_its_survey_is_kept(club):
    table = club.table()
    assert table.host.act("takeEndingBack") == "The game has not ended."
    cards = [table.play(1)]
    table.end(1)
    cards.append(table.play(2))
    table.host.do("takeEndingBack")
    cards.append(table.play(1))
    table.end(2)
    table.play(2)
    table.host.do("playAgain")
    table.end(1)
    table.seats[2].do("answerSurvey", answers=[2])
    table.host.do("takeEndingBack")
    group = club.group()
    assert (group.games, wins(group), played(group)) == (1, [(0, 1), (1, 1)], sorted(cards))
    assert group.survey[0].figure.value == 2


def test_answers_are_reported_though_no_game_stands(club):
    table = club.table()
    table.end(1)
    table.seats[2].do("answerSurvey", answers=[2])
    table.host.do("takeEndingBack")
    group = club.group()
    assert (group.games, group.seats, group.survey[0].figure.value) == (0, [], 2)


def test_a_game_with_no_winner_or_no_loser_is_left_out_of_win_rates(club):
    table = club.table()
    for winners in ((1,), (), (), (1, 2)):
        table.play(1)
        table.play(2)
        table.end(*winners, scores=[3, 3])
        table.host.do("playAgain")
    group = club.group()
    assert (group.games, wins(group), group.seats[0].score.n) == (4, [(1, 1), (0, 1)], 4)
    assert (sum(card.win_rate.n for card in group.cards), group.with_a_winner.value) == (2, 0.5)
    assert "1 of the 20" in group.caution and "3 games that had no winner or no loser" in group.caution


def test_a_branch_has_the_play_before_it_through_any_number_of_tables(club):
    table = club.table()
    cards, moment = [table.play(1), table.play(2)], table.now
    table.play(1)
    branch = table.branch(moment)
    cards.append(branch.play(2))
    twig = branch.branch(branch.now)
    twig.end(2)
    club.store.set_deleted(table.id, True)
    group = club.group()
    assert (group.games, group.moves.value, played(group), wins(group)) == (1, 3, sorted(cards), [(0, 1), (1, 1)])
    assert sum(card.drawn for card in group.cards) == 6


def test_many_branches_of_one_game_are_no_more_evidence_than_one(club):
    table = club.table()
    table.play(1)
    table.play(2)
    for _ in range(21):
        table.branch(table.now).end(1)
    group = club.group()
    assert (group.games, wins(group), {card.stands_out for card in group.cards}) == (21, [(1, 1), (0, 1)], {""})
    assert "20 games that branched" in group.caution


def test_what_the_host_undid_for_a_guest_does_not_count(club):
    table = club.table(seats=(1, 2, 3))
    table.play(3)
    table.seats[3].do("undo")
    table.seats[3].do("redo")
    table.host.do("undoGuest", person=table.seats[3].person, everything=True)
    cards = [table.play(1), table.play(2)]
    table.play(2)
    table.host.do("undoGuest", person=table.seats[2].person)
    table.end(1)
    group = club.group()
    assert (group.moves.value, played(group), wins(group)) == (2, sorted(cards), [(1, 1), (0, 1)])


def test_a_games_length_leaves_out_rewound_play_and_stored_times_that_run_backwards(club):
    table = club.table()

    def play(seat, after):
        table.seconds += after
        table.play(seat)

    play(1, 500)
    play(2, 60)
    moment = table.now
    play(1, 300)
    table.rewind(moment)
    play(1, 30)
    play(2, -3600)
    play(1, 30)
    table.end(1)
    assert club.group().minutes.value == 2
