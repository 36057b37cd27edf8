"""Landing rules: which row an arrival takes, what a row sets, and what wins over it."""

import pytest

from tests.tables import IN_THE_DECK, act, at, card, every, faces, laid, loose, pile, space_id, start, the, top
from tuckbox.table.model import commands

PIECES = """
house: {kind: token, shape: block, size: 14, states: [plain, upgraded]}
land: {kind: tile, size: 95}
die: {kind: die}
pouch: {kind: bag}
"""
GRID = "grid: {columns: 4, rows: 3, cell: 100%s}"
TOWERS = "token: [{name: House}, {rotation: 90, anchor: bottom, offset: [0, -6], depth: 1, state: upgraded}]"
SIX = loose(**{key: (-250 + 100 * n, 300) for n, key in enumerate("ABCDEF")})
FANNED = "card: [{offset: [0, 0]}, {offset: [0, 20]}, {offset: [0, 40]}]"


def table_with(rules, space="size: [400, 300]", setup=SIX, **more):
    table = start(f"plot: {{at: [0, 0], {space}, dropPolicy: {{{rules}}}}}", setup, components=PIECES, **more)
    return table, table.seat(1)


def drop_all(player, keys, point=(0, 0)):
    for key in keys:
        player.move(card(player, key), point)


def houses(count):
    return laid(*(("house", (-250 + 50 * n, 300)) for n in range(count)))


def drop_a_house(player, point, **how):
    house = next(each for each in every(player, "house") if each.space is None)
    player.move(house, point, **how)
    return player.view().piece(house.id)


def test_an_arrival_takes_the_row_after_those_there_and_the_last_row_repeats():
    table, player = table_with("card: [{rotation: 10}, {rotation: 20}, {rotation: 30}]")
    for n, key in enumerate("ABCDE"):
        player.move(card(player, key), (-150 + 70 * n, 0))
    assert [card(table, key).rotation for key in "ABCDE"] == [10, 20, 30, 30, 30]


def test_kinds_count_apart():
    _, player = table_with(
        "card: [{}, {rotation: 20}], token: [{}, {rotation: 45}]", setup=f"{SIX}\n{laid(('house', (400, 0)))}"
    )
    drop_all(player, "AB")
    assert drop_a_house(player, (150, 0)).rotation == 0


def test_each_spot_of_a_board_counts_apart():
    table, player = table_with(TOWERS, GRID % "", houses(3))
    first, other, second = (drop_a_house(player, point) for point in [(-150, -100), (-50, -100), (-140, -90)])
    assert [(each.state, each.rotation) for each in (first, other)] == [("plain", 0)] * 2
    assert (second.spot, at(second), second.rotation, second.state) == ("0,0", (-150, -56), 90, "upgraded")
    assert [each.state for each in every(table, "house") if each.spot == "0,0"] == ["upgraded", "plain"]


def test_a_piece_put_down_again_does_not_count_itself():
    _, player = table_with(TOWERS, GRID % "", houses(1))
    house = drop_a_house(player, (-150, -100))
    player.move(house, (-140, -100))
    assert player.view().piece(house.id) == house


def test_a_components_rows_come_before_those_of_its_kind():
    _, player = table_with(
        "card: [{rotation: 10}], letters: [{rotation: 20}]",
        setup=SIX + "\n- place: {component: gems, card: X, at: [400, 0], faceUp: true}",
    )
    drop_all(player, "AX")
    assert (card(player, "A").rotation, card(player, "X").rotation) == (20, 10)


def test_a_blank_leaves_things_alone_and_players_can_change_what_a_row_set():
    table, player = table_with(
        "card: [{name: As it is}, {faceUp: false, state: exhausted}]", "size: [400, 300], rotate: keep"
    )
    player.rotate(card(player, "A"), 15)
    drop_all(player, "AB")
    assert [(each.face_up, each.rotation) for each in table.inspect().space("plot").pieces] == [(True, 15), (False, 90)]
    player.flip(top(player, "plot"))
    player.ready(top(player, "plot"))
    assert (card(player, "B").face_up, card(player, "B").rotation) == (True, 0)


def test_face_up_never_applies_to_a_die():
    _, player = table_with("die: [{faceUp: false}]", setup=laid(("die", (400, 0), "state: 4")))
    player.move(the(player, "die"), (0, 0))
    assert (the(player, "die").space, the(player, "die").face_up, the(player, "die").state) == ("plot", True, "4")


@pytest.mark.parametrize(("rotate", "taken_out"), [("follow", 90), ("keep", 120), ("fit", 120)])
def test_rotation_replaces_the_pieces_own_angle_and_is_drawn_relative_to_the_space(rotate, taken_out):
    _, player = table_with("card: [{rotation: 90}]", f"size: [200, 200], rotation: 30, rotate: {rotate}")
    player.rotate(card(player, "A"), 20)
    drop_all(player, "A")
    assert card(player, "A").rotation == 120
    drop_all(player, "A", (400, 0))
    assert card(player, "A").rotation == taken_out


@pytest.mark.parametrize(
    ("anchor", "point"),
    [
        ("topLeft", (0, -50)), ("top", (50, -50)), ("topRight", (100, -50)), ("left", (0, 0)), ("center", (50, 0)),
        ("right", (100, 0)), ("bottomLeft", (0, 50)), ("bottom", (50, 50)), ("bottomRight", (100, 50)),
    ],
)  # fmt: skip
def test_an_anchor_puts_the_centre_on_a_point_of_the_cells_box(anchor, point):
    _, player = table_with(f"token: [{{anchor: {anchor}}}]", GRID % "", houses(1))
    house = drop_a_house(player, (60, 10))
    assert (house.spot, at(house)) == ("2,1", point)


@pytest.mark.parametrize(
    ("arrangement", "points"),
    [("slot", [(-10, 0), (-10, 0)]), ("free", [(-5, 5), (-5, 5)]), ("row", [(-10, -32), (-10, 32)])],
)
def test_an_offset_adds_to_the_arrangement_in_the_spaces_frame_and_does_not_accumulate(arrangement, points):
    table, player = table_with(
        "card: [{offset: [0, 10]}]", f"size: [300, 200], rotation: 90, arrangement: {arrangement}"
    )
    drop_all(player, "AB", (5, 5))
    assert [at(card(viewer, key)) for viewer in (player, table) for key in "AB"] == points * 2


def test_an_offset_past_the_outline_leaves_the_piece_in_its_space_and_undo_brings_it_back_there():
    _, player = table_with("card: [{offset: [0, 80]}]", "size: [100, 100]")
    drop_all(player, "A")
    drop_all(player, "A", (400, 0))
    player.undo()
    assert (card(player, "A").space, at(card(player, "A"))) == ("plot", (0, 80))


@pytest.mark.parametrize("space", ["size: [400, 300]", "arrangement: stack", "arrangement: row", GRID % ""])
@pytest.mark.parametrize("route", ["drag", "setup"])
def test_depths_0_1_1_2_build_2_4_3_1_from_the_bottom(space, route):
    rules, spot = "card: [{depth: 0}, {depth: 1}, {depth: 1}, {depth: 2}]", ', spot: "1,1"' * ("grid" in space)
    setup = SIX if route == "drag" else f"- place: {{component: letters, in: plot, count: 4{spot}}}"
    table, player = table_with(rules, space, setup)
    drop_all(player, "ABCD" * (route == "drag"), (-5, 0))
    assert faces(table, "plot") == ["B", "D", "C", "A"]


@pytest.mark.parametrize("space", ["size: [400, 300]", GRID % ""])
def test_a_piece_never_goes_under_the_tile_it_stands_on(space):
    table, player = table_with("token: [{depth: 5}]", space, f"{houses(3)}\n{laid(('land', (400, 0)))}")
    drop_a_house(player, (50, 0))
    player.move(the(player, "land"), (50, 0))
    second, third = drop_a_house(player, (50, 0)), drop_a_house(player, (50, 0))
    assert [each.kind for each in table.inspect().space("plot").pieces] == ["token", "tile", "token", "token"]
    assert [each.id for each in player.view().space("plot").pieces[2:]] == [third.id, second.id]


def test_a_named_cells_rules_replace_the_spaces_whole():
    cells = ', cells: {"0,0": {dropPolicy: {card: [{rotation: 45}]}}, "1,0": {label: Mill}, "2,0": {dropPolicy: {}}}'
    _, player = table_with("token: [{state: upgraded}]", GRID % cells, f"{houses(3)}\n{loose(A=(400, 0))}")
    assert [drop_a_house(player, (x, -100)).state for x in (-150, 50, -50)] == ["plain", "plain", "upgraded"]
    assert player.view().log[-2] == "Seat 1 moved House to Mill on Plot."
    drop_all(player, "A", (-150, -100))
    assert card(player, "A").rotation == 45


def test_a_stack_is_a_top_card_and_a_count_until_a_row_positions_a_card():
    table, player = table_with("card: [{faceUp: true}, {}, {offset: [0, 20]}]", "arrangement: stack")
    other = table.seat(2)
    drop_all(player, "AB")
    assert (faces(other, "plot"), other.view().space("plot").count) == (["B"], 2)
    drop_all(player, "C")
    assert [(each.card, at(each)) for each in other.view().space("plot").pieces] == [
        ("A", (0, 0)),
        ("B", (0, 0)),
        ("C", (0, 20)),
    ]
    drop_all(player, "C", (400, 0))
    assert faces(other, "plot") == ["B"]


def test_a_shuffle_leaves_offsets_with_the_places_so_that_they_mark_no_card():
    table, player = table_with(
        FANNED, "arrangement: stack", "- place: {component: letters, in: plot, count: 3}", seed=4
    )
    before = player.view().space("plot").pieces
    player.shuffle("plot")
    after = player.view().space("plot").pieces
    assert faces(table, "plot") != list("ABC")
    assert list(map(at, after)) == list(map(at, before)) == [(0, 0), (0, 20), (0, 40)]
    assert {each.id for each in after}.isdisjoint(each.id for each in before)


def test_cards_form_no_pile_in_a_free_space_with_landing_rules():
    _, player = table_with("card: [{}]")
    drop_all(player, "AB")
    assert faces(player, "plot") == ["A", "B"]


def test_a_pile_is_a_kind_of_its_own():
    _, player = table_with("card: [{rotation: 10}], pile: [{rotation: 20}]")
    player.send(card(player, "A"), card(player, "B"))
    player.move(pile(player), (0, 0))
    assert [(each.count, each.rotation) for each in player.view().space("plot").pieces] == [(2, 20)]


def test_tab_picks_the_row_and_one_past_the_last_takes_the_last():
    _, player = table_with(TOWERS, GRID % "", houses(3))
    assert drop_a_house(player, (50, 0), row=2).state == "upgraded"
    assert drop_a_house(player, (50, 0), row=1).state == "plain"
    assert drop_a_house(player, (150, 0), row=9).state == "upgraded"


ROUTES = {
    "menu": lambda player: player.send(card(player, "A"), "plot"),
    "deal": lambda player: player.deal("deck", into="plot"),
    "take out": lambda player: player.take_out("deck", to=(0, 0)),
    "bag": lambda player: player.take_out(the(player, "pouch"), to="plot"),
    "flick": lambda player: player.flick(card(player, "A"), (0, 0)),
    "paste": lambda player: player.paste(card(player, "A"), (0, 0)),
    "add": lambda player: player.add("letters", "plot"),
    "collect": lambda player: player.press(the(player, "bell")),
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("space", ["size: [400, 300]", "arrangement: row", "grid: {columns: 1, rows: 1, cell: 200}"])
def test_every_other_route_takes_the_counted_row(route, space):
    setup = laid(
        ("A", (400, 0)), ("B", "plot"), ("C", "deck"), ("E", "discard"), ("pouch", (400, 200)), ("bell", (400, 300))
    )
    table = start(
        f"plot: {{at: [0, 0], {space}, dropPolicy: {{card: [{{}}, {{rotation: 20}}, {{rotation: 30}}]}}}}",
        setup + "\n- place: {component: letters, card: D, into: pouch}",
        more="sequences: {gather: [{collect: {from: discard, to: plot}}]}",
        components=PIECES + "bell: {kind: button, triggers: [{event: buttonPressed, run: gather}]}",
    )
    ROUTES[route](table.seat(1))
    assert sorted(each.rotation for each in table.inspect().space("plot").pieces) == [0, 20]


def test_a_draw_takes_the_rows_of_the_hand():
    hand = "hand: {scope: perSeat, role: hand, view: owner, dropPolicy: {card: [{}, {faceUp: false}]}}"
    player = start(f"deck: {{at: [0, 0], arrangement: stack}}\n{hand}", usual="\n").seat(1)
    player.draw("deck", 2)
    assert faces(player, "hand") == ["F", None]


def test_a_rider_stays_on_its_base_and_takes_no_row():
    _, player = table_with(
        "token: [{offset: [30, 0], state: upgraded}]", setup=laid(("land", (400, 0)), ("house", (410, 0)))
    )
    player.move(the(player, "land"), (0, 0))
    assert (the(player, "house").space, at(the(player, "house")), the(player, "house").state) == (
        "plot",
        (10, 0),
        "plain",
    )


def test_a_run_keeps_its_order_where_arrivals_go_underneath():
    table, player = table_with(FANNED, "arrangement: row, order: prepend")
    drop_all(player, "A")
    act(player, commands.Send((card(player, "B").id, card(player, "C").id), space_id(player, "plot")))
    assert faces(table, "plot") == ["B", "C", "A"]


def test_on_a_drag_a_flip_or_turn_beats_the_tab_row_which_beats_the_counted_row_which_beats_face_on_enter():
    def landed(rows, **how):
        table, player = table_with(f"card: {rows}", "arrangement: slot, faceOnEnter: down")
        act(player, commands.Move((commands.Drop(card(player, "A").id, 0, 0),), **how))
        return card(table, "A").face_up, card(table, "A").rotation

    rows = "[{faceUp: true, rotation: 10}, {faceUp: false, rotation: 20}]"
    assert landed("[{}]") == (False, 0)
    assert landed(rows) == (True, 10)
    assert landed(rows, row=2) == (False, 20)
    assert landed(rows, row=2, face_up=True) == (True, 20)
    assert landed(rows, row=2, turn=45) == (False, 45)


def test_in_setup_the_placement_beats_the_row_which_beats_face_on_enter_which_beats_the_role():
    def placed(own="", row="", on_enter="auto"):
        setup = f"- place: {{component: letters, card: A, in: plot, {own}}}"
        table, _ = table_with(f"card: [{{{row}}}]", f"role: play, faceOnEnter: {on_enter}", setup)
        return card(table, "A").face_up, card(table, "A").rotation

    assert placed() == (True, 0)
    assert placed(on_enter="down") == (False, 0)
    assert placed(row="faceUp: true, rotation: 10", on_enter="down") == (True, 10)
    assert placed("faceUp: false, rotation: 0", "faceUp: true, rotation: 10", "up") == (False, 0)


def test_three_copies_in_one_place_walk_the_rows_as_three_drops_would():
    placed, _ = table_with(TOWERS, GRID % "", laid(("house", "plot", 'spot: "0,0", count: 3')))
    dropped, player = table_with(TOWERS, GRID % "", houses(3))
    for _ in range(3):
        drop_a_house(player, (-150, -100))
    looks = [[(at(each), each.rotation, each.state) for each in every(table, "house")] for table in (placed, dropped)]
    assert looks[0] == looks[1] == [((-150, -56), 90, "upgraded")] * 2 + [((-150, -100), 0, "plain")]


def test_a_second_spread_over_a_board_takes_each_cells_second_row():
    table, _ = table_with(
        TOWERS, "grid: {columns: 2, rows: 1, cell: 100}", laid(("house", "plot", "count: 1"), ("house", "plot"))
    )
    assert sorted((each.spot, each.state) for each in every(table, "house")) == [
        ("0,0", "plain"),
        ("0,0", "upgraded"),
        ("1,0", "plain"),
    ]


def test_each_deal_into_a_free_space_has_its_own_point_and_the_rows_keep_counting():
    deals = "\n- deal: {from: deck, to: plot, count: 2}\n- deal: {from: deck, to: plot}\n- deal: {from: deck, to: plot}"
    table, _ = table_with(FANNED, setup=IN_THE_DECK + deals)
    assert [at(each) for each in table.inspect().space("plot").pieces] == [(0, 0), (0, 20), (65, 40), (-65, 40)]


def test_deals_into_a_small_free_space_still_get_points_of_their_own():
    table = start("plot: {at: [0, 0]}", IN_THE_DECK + "\n- deal: {from: deck, to: plot}" * 4)
    assert len({at(each) for each in table.inspect().space("plot").pieces}) == 4


def test_the_log_tells_of_an_upgrade_by_a_row():
    _, player = table_with(TOWERS, GRID % "", houses(2))
    first = drop_a_house(player, (50, 0))
    player.move(first, (52, 0), row=2)
    drop_a_house(player, (50, 0))
    moved, upgraded = "Seat 1 moved House to 2,1 on Plot.", "Seat 1 set House to upgraded."
    assert player.view().log == [moved, upgraded, moved, upgraded]


@pytest.mark.parametrize("flip", [None, True])
def test_the_log_does_not_tell_whether_a_row_changed_a_state_that_was_hidden(flip):
    def log_from(state):
        coin = "coin: {kind: tile, states: [dull, bright]}"
        setup = f"- place: {{component: coin, at: [0, 300], faceUp: false, state: {state}}}"
        plot = "plot: {at: [0, 0], dropPolicy: {tile: [{state: bright, faceUp: true}]}}"
        player = start(plot, setup, components=coin).seat(1)
        player.move(the(player, "coin"), (0, 0), face_up=flip)
        return player.view().log

    assert log_from("dull") == log_from("bright")
    assert log_from("dull")[0] == "Seat 1 moved Coin to Plot."
