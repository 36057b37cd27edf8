"""Cards that attach to a host card."""

import pytest

from tests.cards import GEAR, UNIT, put, schema_with, start
from tests.tables import act, at, card, every, laid, refused, the
from tuckbox.table.model import commands

KNIGHT = put("K", (0, 0))
SWORDS = "".join(put("S", (-250 + 100 * n, 300)) for n in range(6))


def game(rule=None, setup=KNIGHT, *more, rules=(), **named):
    attachments = [{"match": GEAR, "hostMatch": UNIT, **(rule or {})}, *rules]
    table = start(schema_with(attachments=attachments), setup + SWORDS, *more, **named)
    return table, table.seat(1)


def equip(player, count=1, point=(3, -3)):
    for _ in range(count):
        player.move(next(each for each in player.view().pieces if each.card == "S" and each.y == 300), point)


def attached(viewer):
    """The first slot first."""
    return [each for each in every(viewer, "crew") if each.attached_to][::-1]


def test_a_card_dropped_squarely_attaches_one_step_out_and_under_its_host():
    table, player = game()
    equip(player, 2)
    other = table.seat(2)
    assert [(each.attached_to, at(each)) for each in attached(other)] == [
        (card(other, "K").id, (0, y)) for y in (12, 24)
    ]
    order = [each.id for each in other.view().pieces]
    assert (
        order.index(attached(other)[1].id) + 2
        == order.index(attached(other)[0].id) + 1
        == order.index(card(other, "K").id)
    )
    assert other.view().log[-1] == "Seat 1 attached Sword to Knight."
    player.undo()
    assert len(attached(table)) == 1


def test_it_moves_turns_and_exhausts_with_its_host():
    _, player = game({"offset": [0.5, 0]})
    equip(player)
    knight = card(player, "K")
    player.move(knight, (100, 50))
    assert at(attached(player)[0]) == (130, 50)
    player.rotate(attached(player)[0], 90)
    assert (at(attached(player)[0]), attached(player)[0].rotation, card(player, "K").rotation) == ((100, 80), 90, 90)
    player.exhaust(knight)
    assert (at(attached(player)[0]), attached(player)[0].rotation) == ((70, 50), 180)
    for _ in range(3):
        player.undo()
    assert (at(attached(player)[0]), attached(player)[0].rotation) == ((30, 0), 0)


def test_it_follows_a_host_that_a_row_shifts_and_takes_no_place_in_the_row():
    row = "line: {at: [0, 0], size: [400, 100], arrangement: row, capacity: 2}"
    _, player = game(None, put("K", "line") + put("W", (400, 0)), row)
    equip(player)
    player.send(card(player, "W"), "line")
    assert (at(card(player, "K")), at(attached(player)[0])) == ((-32, 0), (-32, 12))


def test_on_a_mat_it_is_drawn_between_the_mat_and_its_host_and_goes_along():
    mat = "mat: {kind: tile, size: 200, spaces: {front: {post: {at: [0, 0], arrangement: slot, capacity: 1}}}}"
    _, player = game(None, laid(("mat", (0, 0))) + "\n" + put("K", "post"), components=mat)
    equip(player)
    player.move(the(player, "mat"), (200, -100))
    assert [(each.card, at(each)) for each in player.view().pieces[-3:]] == [
        (None, (200, -100)),
        ("S", (200, -88)),
        ("K", (200, -100)),
    ]


def test_taking_one_off_closes_the_gap():
    _, player = game()
    equip(player, 3)
    player.move(attached(player)[0], (300, 0))
    assert list(map(at, attached(player))) == [(0, 12), (0, 24)]


@pytest.mark.parametrize(("overflow", "ys"), [("compress", [8, 16, 24]), ("hide", [12, 24, 24])])
def test_past_the_most_the_fan_tightens_or_only_the_first_ones_show(overflow, ys):
    _, player = game({"maxPerHost": 2, "overflow": overflow})
    equip(player, 3)
    assert [each.y for each in attached(player)] == ys


def test_or_the_drop_is_refused():
    table, player = game({"overflow": "refuse"})
    equip(player, 4)
    before = table.inspect()
    assert "4 attachments at most" in refused("full", equip, player)
    assert table.inspect() == before


@pytest.mark.parametrize(("on_host_flip", "left"), [("keep", 1), ("detach", 0)])
def test_a_flip_of_the_host_keeps_or_detaches(on_host_flip, left):
    _, player = game({"onHostFlip": on_host_flip})
    equip(player)
    player.flip(card(player, "K"))
    assert len(attached(player)) == left
    assert [at(each) for each in every(player, "crew") if each.card == "S" and each.y != 300] == [
        (0, 12) if left else (65, 0)
    ]
    player.undo()
    assert len(attached(player)) == 1


@pytest.mark.parametrize("way", ["hand", "deck", "trash"])
def test_a_host_taken_off_the_table_leaves_its_attachments_where_they_lie(way):
    table, player = game()
    equip(player)
    player.trash(card(player, "K")) if way == "trash" else player.send(card(player, "K"), way)
    assert [(each.card, each.attached_to) for each in every(table.seat(2), "crew") if at(each) == (0, 12)] == [
        ("S", None)
    ]


def test_the_first_rule_that_fits_both_cards_wins_and_with_none_they_pile():
    _, player = game(None, put("K", (0, 0)) + put("R", (200, 0)), rules=[{"match": GEAR, "offset": [1, 0]}])
    equip(player)
    equip(player, point=(200, 0))
    assert sorted(map(at, attached(player))) == [(0, 12), (260, 0)]
    _, player = game(None, put("R", (0, 0)))
    equip(player)
    assert [each.count for each in player.view().pieces if each.kind == "pile"] == [2]


def test_tab_can_choose_a_pile_instead():
    _, player = game()
    sword = next(each for each in player.view().pieces if each.card == "S")
    act(player, commands.Move((commands.Drop(sword.id, 0, 0),), attach=False))
    assert (attached(player), [each.count for each in player.view().pieces if each.kind == "pile"]) == ([], [2])


@pytest.mark.parametrize("host", ["K", "R"])
def test_a_face_down_card_meets_no_clause_so_that_trying_it_tells_nothing(host):
    _, player = game(None, put(host, (0, 0), "faceUp: false"))
    equip(player)
    assert attached(player) == []
    _, player = game(None, put(host, (0, 0), "faceUp: false"), rules=[{"match": GEAR}])
    equip(player)
    assert len(attached(player)) == 1


def test_a_card_attaches_straight_from_the_hand():
    table, player = game(None, put("K", (0, 0)) + put("S", "hand", "seat: 1"))
    player.move(player.view().space("hand").pieces[0], (0, 0))
    assert [(each.card, each.attached_to) for each in attached(table.seat(2))] == [("S", card(table.seat(2), "K").id)]


def test_a_shuffle_lets_go_as_the_attachment_would_point_its_host_out():
    row = "line: {at: [0, 0], size: [400, 100], arrangement: row}"
    _, player = game(None, put("K", "line") + put("W", "line"), row)
    equip(player, point=(-32, 0))
    player.shuffle("line")
    assert attached(player) == []


def test_an_attachment_is_as_far_out_of_reach_as_its_host():
    table, player = game(None, put("K", "post"), "post: {at: [0, 0], arrangement: slot, owner: 1, access: owner}")
    equip(player)
    other = table.seat(2)
    refused("no_access", other.move, attached(other)[0], (300, 0))
    equip(other)
    assert len(attached(table)) == 1
