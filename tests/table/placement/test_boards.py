"""Square, hex, graph and open boards: which spot a piece takes, and what it is called."""

import math
from random import Random

import pytest

from tests.tables import act, at, card, every, laid, refused, start, the
from tuckbox.table.model import commands

PIECES = """
house: {kind: token, shape: block, size: 14}
road: {kind: token, shape: block, size: [30, 6]}
pole: {kind: token, shape: block, size: [6, 30]}
land: {kind: tile, size: 90}
mat: {kind: tile, size: 200, spaces: {front: {plots: {at: [0, 0], grid: {columns: 2, rows: 2, cell: 80}}}}}
"""
LOOSE = laid(("house", (500, 300)), ("road", (500, 250)), ("pole", (550, 250)))
SQUARE = "{type: square, columns: 4, rows: 3, cell: 100%s}"
GRAPH = (
    "{type: graph, nodes: {Dover: [-100, 0], Calais: [0, 100], Lille: {at: [100, 100]}},"
    " edges: [[Dover, Calais, Lille]], snap: {road: edges}}"
)


def board(grid, more="", setup=LOOSE):
    table = start(f"island: {{at: [0, 0], arrangement: board, grid: {grid}, {more}}}", setup, components=PIECES)
    return table, table.seat(1)


def drop(player, component, point):
    player.move(the(player, component), point)
    piece = the(player, component)
    return piece.spot, at(piece), piece.rotation


def test_a_drop_snaps_to_the_middle_of_its_cell_named_by_column_and_row():
    _, player = board(SQUARE % "")
    assert drop(player, "house", (-190, -140)) == ("0,0", (-150, -100), 0)
    assert drop(player, "house", (101, 51)) == ("3,2", (150, 100), 0)
    assert player.view().log[-1] == "Seat 1 moved House to 3,2 on Island."
    assert drop(player, "house", (230, 0)) == (None, (230, 0), 0)


def test_the_board_says_what_each_kind_and_component_snaps_to():
    _, player = board(SQUARE % ", snap: {token: edges, house: nodes}")
    assert drop(player, "house", (-90, -60)) == ("0,0|1,0|0,1|1,1", (-100, -50), 0)
    assert drop(player, "house", (-210, -160)) == ("-1,-1|0,-1|-1,0|0,0", (-200, -150), 0)
    assert drop(player, "road", (-110, -95))[:2] == ("0,0|1,0", (-100, -100))


@pytest.mark.parametrize("rotate", ["follow", "keep", "fit"])
def test_a_piece_lies_along_an_edge_with_its_longer_side(rotate):
    _, player = board(SQUARE % ", snap: [cells, edges]", f"rotate: {rotate}, rotation: 10")
    island = player.view().space("island")
    assert drop(player, "road", island.spot("0,0|1,0"))[2] == 100
    assert drop(player, "road", island.spot("0,0|0,1"))[2] == 10
    assert drop(player, "pole", island.spot("1,0|0,0"))[2] == 10
    assert drop(player, "pole", island.spot("0,0|0,1"))[2] == 100
    assert drop(player, "pole", island.spot("2,2"))[2] == 10


@pytest.mark.parametrize(
    ("orientation", "east", "edge_angle"), [("pointy", (60, 0), 90), ("flat", (51.96, 30), 120)], ids=["pointy", "flat"]
)
def test_hex_cells_are_named_by_axial_coordinates(orientation, east, edge_angle):
    _, player = board(f"{{type: hex, radius: 2, cell: 60, orientation: {orientation}, snap: {{road: edges}}}}")
    assert drop(player, "house", (east[0] + 9, east[1] - 9)) == ("1,0", east, 0)
    assert drop(player, "house", (-east[0] * 2, -east[1] * 2))[0] == "-2,0"
    assert drop(player, "road", (east[0] / 2 + 3, east[1] / 2))[::2] == ("0,0|1,0", edge_angle)


@pytest.mark.parametrize("shape", ["type: square", "type: hex", "type: hex, orientation: flat"])
@pytest.mark.parametrize("snap", ["cells", "nodes", "edges"])
@pytest.mark.parametrize("bounds", ["columns: 4, rows: 3", "open: true"])
def test_any_drop_on_a_turned_board_takes_the_nearest_spot(shape, snap, bounds):
    """Setup puts a house on every spot, which gives the answer by brute force."""
    grid, size = f"{{{shape}, {bounds}, cell: 50, snap: {snap}}}", "size: [230, 180]" if "open" in bounds else ""
    table, player = board(grid, f"rotation: 25, {size}", laid(("house", "island", "count: 200"), ("road", (500, 250))))
    spots, random = {house.spot: at(house) for house in every(table, "house")}, Random(shape + snap)
    assert len(spots) >= 12
    for _ in range(40):
        point = (random.uniform(-70, 70), random.uniform(-45, 45))
        name, landed, _ = drop(player, "road", point)
        assert landed == spots[name] == pytest.approx(player.view().space("island").spot(name), abs=0.02)
        assert math.dist(landed, point) <= min(math.dist(spot, point) for spot in spots.values()) + 0.03


def test_a_drop_in_a_corner_that_has_no_cell_takes_the_nearest_one():
    _, player = board('{type: square, cell: 100, cells: ["0,0", "1,0", "0,1"]}')
    assert drop(player, "house", (70, 20))[:2] == ("1,0", (50, -50))


def test_a_graph_has_named_nodes_and_the_edges_between_them():
    _, player = board(GRAPH)
    assert drop(player, "house", (-70, 20)) == ("Dover", (-100, 0), 0)
    assert drop(player, "road", (-60, 60)) == ("Dover|Calais", (-50, 50), 45)
    player.send(the(player, "road"), "island", "Lille|Calais")
    assert (the(player, "road").spot, the(player, "road").rotation) == ("Calais|Lille", 0)


def test_an_open_lattice_covers_the_table_and_other_spaces_still_take_their_drops():
    table, player = board("{type: square, open: true, cell: 70}", setup=LOOSE + "\n" + laid(("A", (0, 0))))
    assert drop(player, "house", (-500, -340))[:2] == ("-7,-5", (-490, -350))
    assert drop(player, "house", (599, 399))[:2] == ("8,5", (560, 350))
    player.move(card(player, "A"), (-400, -200))
    assert card(table, "A").space == "deck"


def test_a_move_by_menu_takes_the_named_spot_or_the_first_empty_one():
    table, player = board(SQUARE % "")
    player.send(the(player, "house"), "island")
    player.send(the(player, "road"), "island")
    player.send(the(player, "pole"), "island", "2, 1")
    assert [the(table, name).spot for name in ("house", "road", "pole")] == ["0,0", "1,0", "2,1"]
    for space, spot in [("island", "4,0"), ("island", "0,0|2,0"), ("island", ""), ("deck", "0,0")]:
        assert "spot" in refused("not_allowed", player.send, the(player, "pole"), space, spot)
    with pytest.raises(KeyError):
        player.view().space("island").spot("4,0")


def test_each_piece_of_a_selection_takes_its_own_spot():
    table, player = board(SQUARE % "")
    points = {"house": (-140, -90), "road": (40, 10), "pole": (300, 0)}
    act(player, commands.Move(tuple(commands.Drop(the(player, name).id, *point) for name, point in points.items())))
    assert [the(table, name).spot for name in points] == ["0,0", "2,1", None]


def test_pieces_keep_their_spots_when_the_board_moves_and_turns():
    table, player = board(SQUARE % "")
    drop(player, "house", (-150, -100))
    table.host().move_space("island", (100, 0), 90)
    assert (the(player, "house").spot, at(the(player, "house")), the(player, "house").rotation) == (
        "0,0",
        (200, -150),
        90,
    )
    assert "grid decides" in refused("not_allowed", table.host().move_space, "island", size=(90, 90))


def test_a_piece_rides_its_tile_to_another_cell_and_is_on_that_cell():
    table, player = board(
        SQUARE % "", setup=laid(("land", "island", 'spot: "0,0"'), ("house", "island", 'spot: "0,0"'))
    )
    drop(player, "land", (55, 5))
    assert (the(table, "house").spot, at(the(table, "house"))) == ("2,1", (50, 0))


def test_a_board_on_a_face_goes_with_its_piece():
    table = start("", laid(("mat", (0, 0)), ("house", "plots", 'spot: "1,1"')), components=PIECES)
    table.seat(1).move(the(table.seat(1), "mat"), (200, 100))
    assert (the(table, "house").spot, at(the(table, "house"))) == ("1,1", (240, 140))


def test_a_flick_snaps_too_and_bringing_to_the_front_moves_nothing():
    _, player = board(SQUARE % "")
    drop(player, "house", (-150, -100))
    player.flick(the(player, "house"), (140, 90))
    player.layer(the(player, "house"), "front")
    assert (the(player, "house").spot, at(the(player, "house"))) == ("3,2", (150, 100))


def test_the_host_can_add_a_board_at_the_table():
    table = start("", LOOSE, components=PIECES)
    table.host().add_space("yard", {"at": [0, 0], "grid": {"type": "hex", "radius": 1}})
    assert drop(table.seat(1), "house", (45, 3))[0] == "1,0"
    bad = {"at": [0, 300], "dropPolicy": {"token": [{"anchor": "top"}]}}
    assert "not a board" in refused("not_allowed", table.host().add_space, "other", bad)
    bad = {"at": [0, 300], "triggers": [{"event": "shuffled", "run": "nothing"}]}
    assert "no sequence" in refused("not_allowed", table.host().add_space, "other", bad)


def test_setup_puts_one_piece_on_each_cell_until_cells_cards_or_count_run_out():
    setup = "\n".join(f"- place: {{component: {what}, in: island}}" for what in ("house", "letters", "road, count: 2"))
    table, _ = board(SQUARE % "", setup=setup)
    cells = [f"{column},{row}" for row in range(3) for column in range(4)]
    assert [piece.spot for piece in every(table, "house")] == cells
    assert [(piece.card, piece.spot) for piece in every(table, "letters")] == list(zip("ABCDEF", cells, strict=False))
    assert [piece.spot for piece in every(table, "road")] == cells[:2]
    small, _ = board("{columns: 2, rows: 2, cell: 90}", setup="- place: {component: letters, in: island}")
    assert [piece.card for piece in small.inspect().pieces] == list("ABCD")
