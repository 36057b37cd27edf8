import pytest

from tests.tables import act, card, faces, loose, pile, piled, refused, space_id, start, top
from tuckbox.table.model.commands import Drop, Group, Layer, Move, Send

THREE = loose(A=(0, 100), B=(100, 100), C=(200, 100))


def position(piece):
    return piece.x, piece.y


def move_together(seat, drops, **options):
    act(seat, Move(tuple(Drop(card(seat, key).id, x, y) for key, (x, y) in drops.items()), **options))


def test_a_moved_card_keeps_its_id_and_comes_to_the_top_for_everyone():
    table = start(setup=THREE)
    north, before = table.seat(1), card(table.seat(1), "A")
    north.move(before, to=(12.5, -30))
    assert position(north.view().piece(before.id)) == (12.5, -30)
    assert [piece.card for piece in table.spectator().view().pieces] == ["B", "C", "A"]


def test_a_card_dropped_past_the_edge_lands_wholly_on_the_table():
    north = start(setup=THREE).seat(1)
    north.move(card(north, "A"), to=(5000, -5000))
    assert position(card(north, "A")) == (570, -360)
    north.rotate(card(north, "B"), 90)
    north.move(card(north, "B"), to=(5000, 0))
    assert position(card(north, "B")) == (560, 0)


def test_a_group_comes_back_over_the_edge_keeping_its_shape():
    north = start(setup=THREE).seat(1)
    move_together(north, {"A": (650, 0), "B": (750, 20)})
    assert [position(card(north, key)) for key in "AB"] == [(470, 0), (570, 20)]


def test_the_space_is_judged_after_the_grid_snap_and_the_edge_clamp():
    spaces = "tray: {at: [100, 0], size: [20, 20]}\ncorner: {at: [560, 350], size: [40, 40]}"
    north = start(spaces, THREE, "table: {grid: 50}").seat(1)
    north.move(card(north, "A"), to=(120, 20))
    north.move(card(north, "B"), to=(900, 900))
    assert (card(north, "A").space, position(card(north, "A"))) == ("tray", (100, 0))
    assert card(north, "B").space == "corner"


@pytest.mark.parametrize(("point", "space"), [((0, -190), "lane"), ((140, -50), None), ((20, -50), "lane")])
def test_a_turned_space_is_judged_by_its_outline_as_seen(point, space):
    north = start("lane: {at: [0, -50], size: [300, 40], rotation: 90}", THREE).seat(1)
    north.move(card(north, "A"), to=point)
    assert card(north, "A").space == space


@pytest.mark.parametrize("refusing", ["capacity: 0", "accepts: {requiredTags: [precious]}", "access: [2]"])
def test_a_drop_falls_from_the_inner_space_to_the_outer_to_the_open_table(refusing):
    def landing(outer, inner):
        mat = f"mat: {{at: [0, -100], size: [200, 120], {outer}, spaces: {{slot: {{at: [50, 0], {inner}}}}}}}"
        north = start(mat, THREE).seat(1)
        north.move(card(north, "A"), to=(50, -100))
        return card(north, "A").space

    assert landing("gap: 4", "gap: 4") == "slot"
    assert landing("gap: 4", refusing) == "mat"
    assert landing(refusing, refusing) is None


@pytest.mark.parametrize(
    ("accepts", "taken"),
    [
        ("{kinds: [Card, '']}", True),
        ("{kinds: [token]}", False),
        ("{requiredTags: [PLAIN, ' ']}", True),
        ("{blockedTags: [plain]}", False),
        ("{colors: [Red]}", True),
        ("{colors: [blue]}", False),
    ],
)
def test_what_a_space_accepts(accepts, taken):
    north = start(f"tray: {{at: [0, -100], accepts: {accepts}}}", THREE).seat(1)
    if taken:
        north.send(card(north, "A"), "tray")
    else:
        assert refused("not_accepted", north.send, card(north, "A"), "tray") == "That does not go in Tray."
    assert faces(north, "tray") == ["A"] * taken


def test_a_full_space_refuses_a_move_by_menu_but_lets_its_own_card_be_put_down_again():
    north = start("slot: {at: [0, -100], arrangement: row, capacity: 1}", THREE).seat(1)
    north.send(card(north, "A"), "slot")
    assert "no room in Slot" in refused("full", north.send, card(north, "B"), "slot")
    north.move(card(north, "A"), to=(5, -100))
    assert faces(north, "slot") == ["A"]


def test_a_row_is_centred_with_a_gap_and_closes_up():
    north = start("market: {at: [0, -100], size: [400, 100], arrangement: row}", THREE).seat(1)
    for key in "ABC":
        north.move(card(north, key), to=(150, -90))
    assert [position(piece) for piece in north.view().space("market").pieces] == [(-64, -100), (0, -100), (64, -100)]
    north.move(card(north, "B"), to=(0, 200))
    assert [position(piece) for piece in north.view().space("market").pieces] == [(-32, -100), (32, -100)]


def test_a_crowded_row_tightens_to_fit_and_turns_with_its_space():
    table = start(
        "lane: {at: [0, 0], size: [160, 100], rotation: 90, arrangement: row}",
        "- place: {component: letters, in: lane}",
    )
    placed = table.inspect().space("lane").pieces
    assert [(piece.x, piece.y, piece.rotation) for piece in placed] == [(0, y, 90) for y in range(-50, 51, 20)]


def test_a_fan_spreads_evenly_about_its_middle():
    table = start(
        "fan: {at: [0, 0], size: [400, 120], arrangement: fan, gap: -30}",
        "- place: {component: letters, in: fan, count: 3}",
    )
    left, middle, right = table.inspect().space("fan").pieces
    assert (left.x, middle.x, right.x) == (-30, 0, 30)
    assert (left.rotation, middle.rotation, right.rotation) == (357, 0, 3)
    assert left.y == right.y > middle.y


@pytest.mark.parametrize(("order", "result"), [("append", "ABC"), ("prepend", "CBA"), ("asInserted", "BCA")])
def test_the_order_of_a_row(order, result):
    north = start(f"line: {{at: [0, -100], size: [400, 100], arrangement: row, order: {order}}}", THREE).seat(1)
    for key, x in (("A", 0), ("B", -100), ("C", 0)):
        north.move(card(north, key), to=(x, -100))
    assert faces(north, "line") == list(result)


def test_a_hand_can_be_reordered_between_the_same_two_cards_for_ever():
    north = start().seat(1)
    north.draw("deck", 4)
    expected = faces(north, "hand")
    for _ in range(80):
        north.send(north.view().space("hand").pieces[-1], "hand", depth=2)
        expected.insert(1, expected.pop())
        assert faces(north, "hand") == expected


@pytest.mark.parametrize(
    ("rotate", "angles"), [("follow", (30, 120, 110)), ("keep", (20, 110, 110)), ("fit", (30, 120, 120))]
)
def test_angles_on_arriving_being_turned_and_leaving(rotate, angles):
    north = start(f"tray: {{at: [0, -100], rotation: 30, rotate: {rotate}}}", THREE).seat(1)
    north.rotate(card(north, "A"), 20)
    seen = []
    for action, argument in ((north.move, (0, -100)), (north.rotate, 90), (north.move, (0, 250))):
        action(card(north, "A"), argument)
        seen.append(card(north, "A").rotation)
    assert tuple(seen) == angles


@pytest.mark.parametrize(
    ("settings", "from_up", "from_down"),
    [
        ("faceOnEnter: up", True, True),
        ("faceOnEnter: down", False, False),
        ("faceOnEnter: keep, role: draw", True, False),
        ("role: draw", False, False),
        ("role: discard", True, False),
        ("role: draw, view: owner, owner: 1", True, True),
    ],
)
@pytest.mark.parametrize("route", ["drag", "menu"])
def test_facing_on_entering_a_space(settings, from_up, from_down, route):
    table = start(f"tray: {{at: [0, -100], arrangement: row, {settings}}}", THREE)
    north, first, second = table.seat(1), card(table.seat(1), "A"), card(table.seat(1), "B")
    north.flip(second)
    for piece in (first, second):
        north.move(piece, to=(0, -100)) if route == "drag" else north.send(piece, "tray")
    assert [piece.face_up for piece in table.inspect().space("tray").pieces] == [from_up, from_down]


@pytest.mark.parametrize(("setting", "face_up"), [("auto", False), ("keep", True)])
def test_a_bag_space_turns_arrivals_down_unless_it_keeps_them(setting, face_up):
    table = start(f"tray: {{at: [0, -100], arrangement: bag, faceOnEnter: {setting}}}", THREE)
    table.seat(1).send(card(table.seat(1), "A"), "tray")
    assert [piece.face_up for piece in table.inspect().space("tray").pieces] == [face_up]


def test_a_flip_or_turn_made_during_the_drag_beats_the_space():
    north = start("tray: {at: [0, -100], faceOnEnter: up}", THREE).seat(1)
    move_together(north, {"A": (0, -100)}, face_up=False, turn=45)
    [piece] = north.view().space("tray").pieces
    assert (piece.face_up, piece.rotation) == (False, 45)


@pytest.mark.parametrize(("point", "piles"), [((106, 108), 1), ((108, 108), 0)])
def test_a_card_dropped_squarely_on_another_forms_a_pile(point, piles):
    north = start(setup=THREE).seat(1)
    north.move(card(north, "A"), to=point)
    formed = [(p.count, p.card, p.x, p.y) for p in north.view().pieces if p.kind == "pile"]
    assert formed == [(2, "A", 100, 100)] * piles


def test_the_other_modes_go_underneath_or_form_no_pile():
    table = start(setup=THREE)
    north = table.seat(1)
    move_together(north, {"A": (100, 100)}, mode="under")
    assert piled(table) == ["A", "B"]
    move_together(north, {"C": (100, 100)}, mode="over")
    assert [piece.kind for piece in north.view().pieces] == ["pile", "card"]
    move_together(north, {"C": (130, 100)}, mode="under")
    assert [piece.kind for piece in north.view().pieces] == ["card", "pile"]


def test_a_selection_dropped_on_a_card_keeps_its_order():
    table = start(setup=THREE)
    move_together(table.seat(1), {"C": (0, 100), "B": (-100, 100)})
    assert piled(table) == ["A", "B", "C"]


def test_a_pile_left_with_one_card_is_that_card():
    north = start(setup=THREE).seat(1)
    beneath = card(north, "B")
    north.move(card(north, "A"), to=(100, 100))
    north.move(pile(north).top, to=(-100, 0))
    assert north.view().piece(beneath.id) == beneath


def test_cards_pile_in_a_free_space_but_a_stack_holds_them_singly():
    table = start("tray: {at: [0, -100]}", THREE)
    north = table.seat(1)
    for key in "AB":
        north.move(card(north, key), to=(0, -100))
    assert [(piece.kind, piece.count) for piece in north.view().space("tray").pieces] == [("pile", 2)]
    north.move(pile(north), to=(-400, 200))
    assert faces(table, "discard") == ["A", "B"]
    assert (faces(north, "discard"), north.view().space("discard").count) == (["B"], 2)


@pytest.mark.parametrize(("depth", "result"), [(None, "XYA"), (1, "XAY"), (50, "AXY")])
def test_a_stack_and_a_pile_take_a_card_on_top_underneath_or_at_a_depth(depth, result):
    table = start(setup=f"{loose(A=(0, 100))}\n- place: {{component: gems, in: deck}}")
    table.seat(1).send(card(table.seat(1), "A"), "deck", depth=depth)
    assert faces(table, "deck") == list(result)
    table = start(setup=f"{loose(A=(0, 100))}\n- place: {{component: gems, at: [0, 0]}}")
    table.seat(1).send(card(table.seat(1), "A"), pile(table.seat(1)), depth=depth)
    assert piled(table) == list(result)
    assert not card(table, "A").face_up


def test_grouping_and_layering_a_selection():
    table = start(setup=THREE)
    north = table.seat(1)
    act(north, Layer((card(north, "B").id, card(north, "C").id), "back"))
    assert [piece.card for piece in north.view().pieces] == ["B", "C", "A"]
    act(north, Layer((card(north, "B").id,), "front"))
    act(north, Group(tuple(card(north, key).id for key in "ABC")))
    assert (piled(table), position(pile(north))) == (["C", "A", "B"], (0, 100))


def test_a_selection_that_does_not_all_fit_is_refused_whole():
    table = start("slot: {at: [0, -100], arrangement: row, capacity: 2}", THREE)
    north, before = table.seat(1), table.inspect()
    refused("full", act, north, Send(tuple(card(north, key).id for key in "ABC"), space_id(north, "slot")))
    assert table.inspect() == before


def test_a_card_out_of_the_hand_lands_upright_for_its_player():
    south = start().seat(2)
    south.draw("deck")
    act(south, Move((Drop(top(south, "hand").id, 0, 0),), upright=180))
    assert card(south, "F").rotation == 180
