"""Tracks, `advance` and `position`; maps of regions; and pieces that snap to nothing."""

import pytest

import tuckbox
from tests.tables import at, every, start, the
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.pose import Pose
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.model.space_to_settings import settings_of

COMPONENTS = """
marker: {kind: token, color: seat}
cube: {kind: token, shape: block}
score: {kind: counter}
bell: {kind: button, triggers: [{event: buttonPressed, run: chore}]}
"""
TRACK = "type: track, length: 10, cell: 30"
MARKERS = "- place: {component: marker, perSeat: true, in: road}"
CUBE = "- place: {component: cube, at: [300, 300]}"
MAP = """type: map, regions: {
  Moor: [[-100, -50], [60, -50], [60, 50], [-100, 50]],
  Cape: {label: The cape, points: [[60, -50], [100, 0], [60, 50]]},
  Town: [[-90, -40], [-70, -40], [-70, -20], [-90, -20]]}"""


def game(grid=TRACK, chore="roll: {}", setup=MARKERS, more=""):
    setup += "\n- place: {component: bell, at: [500, 0]}\n- place: {component: score, at: [500, 100]}"
    road = f"road: {{at: [0, 0], {more} grid: {{{grid}}}}}"
    return start(road, setup, f"sequences: {{chore: [{{{chore}}}]}}", components=COMPONENTS)


def ring(player):
    player.press(the(player, "bell"))


def spots(viewer):
    return [each.spot for each in sorted(every(viewer, "marker"), key=lambda each: each.whose)]


@pytest.mark.parametrize(
    ("shape", "centres"),
    [
        ("length: 3", [(-20, 0), (0, 0), (20, 0)]),
        ("length: 4, columns: 2", [(-10, -10), (10, -10), (10, 10), (-10, 10)]),
        ("columns: 3, rows: 2", [(-20, -10), (0, -10), (20, -10), (20, 10), (0, 10), (-20, 10)]),
        ("length: 6, loop: true", [(-20, -10), (0, -10), (20, -10), (20, 10), (0, 10), (-20, 10)]),
        ("points: [[0, 0], [70, 0], [70, 30]]", [(0, 0), (70, 0), (70, 30)]),
        ("length: 4, points: [[0, 0], [60, 0], [60, 30]]", [(0, 0), (30, 0), (60, 0), (60, 30)]),
        ("length: 4, loop: true, points: [[0, 0], [40, 0], [40, 30]]", [(0, 0), (30, 0), (40, 20), (24, 18)]),
    ],
)
def test_where_the_spots_lie(shape, centres):
    names = [str(number) for number in range(len(centres))]
    table = game(f"type: track, cell: 20, {shape}", setup=f"- place: {{component: cube, in: road, spots: {names}}}")
    assert [at(each) for each in sorted(every(table, "cube"), key=lambda each: each.spot)] == centres


def test_markers_start_together_and_only_ones_own_advances():
    table = game(TRACK + ", cells: {4: {label: Well}}", "advance: {component: marker, whose: acting, by: 2}")
    first, second = table.seat(1), table.seat(2)
    assert spots(table) == ["0", "0"]
    ring(second)
    assert second.view().log[-1].endswith("forward 2, to 2 on Road.")
    ring(second)
    assert spots(first) == ["0", "4"]
    assert first.view().log[-1] == "The table moved Marker of Seat 2 forward 2, to Well on Road."
    second.undo()
    assert spots(first) == ["0", "2"]


@pytest.mark.parametrize(
    ("loop", "keys", "spot"),
    [
        ("false", "by: 13", "9"),
        ("false", "by: -3", "0"),
        ("true", "by: 13", "3"),
        ("true", "by: -3", "7"),
        ("true", "to: 5", "5"),
        ("false", "by: {component: marker, times: 3}", "6"),
    ],
)
def test_a_loop_goes_round_and_a_line_stops(loop, keys, spot):
    table = game(f"{TRACK}, loop: {loop}", f"advance: {{component: marker, {keys}}}")
    ring(table.seat(1))
    assert spots(table) == [spot, spot]


def test_a_marker_that_is_locked_or_off_the_track_stays():
    table = game(chore="advance: {component: marker}")
    player = table.seat(1)
    one, other = sorted(every(player, "marker"), key=lambda each: each.whose)
    player.move(one, (0, 200))
    player.lock(other)
    ring(player)
    assert spots(table) == [None, "0"]


@pytest.mark.parametrize(("whose", "position"), [("acting", 3), ("others", 7), ("all", 7)])
def test_position_is_that_of_the_furthest(whose, position):
    measure = f"{{component: marker, whose: {whose}, measure: position}}"
    table = game(chore=f"adjust: {{component: score, to: {measure}}}", setup=MARKERS[:-1] + ", spots: [3, 7]}")
    ring(table.seat(1))
    assert the(table, "score").counters["value"] == position


def test_a_hidden_track_is_measured_and_told_only_to_its_owner():
    steps = "advance: {space: road, by: 2}}, {adjust: {component: score, to: {space: road, measure: position}}"
    table = game(chore=steps, setup="- place: {component: cube, in: road}", more="owner: 1, view: owner,")
    ring(table.seat(2))
    assert the(table, "score").counters["value"] == 0
    assert not any("forward" in line for line in table.seat(2).view().log)
    ring(table.seat(1))
    assert the(table, "score").counters["value"] == 4


@pytest.mark.parametrize(
    ("point", "region"), [((55, 40), "Moor"), ((65, 0), "Cape"), ((-80, -30), "Town"), ((90, 30), "Cape")]
)
def test_a_piece_stays_where_it_is_dropped_and_is_in_that_region(point, region):
    player = game(MAP, setup=CUBE).seat(1)
    player.move(the(player, "cube"), point)
    assert (at(the(player, "cube")), the(player, "cube").spot) == (point, region)
    assert player.view().log[-1].endswith(f"to {'The cape' if region == 'Cape' else region} on Road.")


def test_a_step_puts_a_piece_in_the_middle_of_a_region():
    table = game(MAP, setup="- place: {component: cube, in: road, spot: Town}")
    assert at(the(table, "cube")) == (-80, -30)


def test_with_snap_none_a_piece_keeps_its_point_even_within_its_cell():
    grid = "columns: 2, rows: 2, cell: 100, snap: {cube: none}"
    player = game(grid, setup=f"{CUBE}\n- place: {{component: marker, at: [300, 200]}}").seat(1)
    for point in ((12, 20), (80, 70)):
        player.move(the(player, "cube"), point)
        assert (at(the(player, "cube")), the(player, "cube").spot) == (point, "1,1")
    player.move(the(player, "marker"), (-12, 20))
    assert at(the(player, "marker")) == (-50, 50)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"grid": "type: track"}, "A track needs a `length`"),
        ({"grid": "type: track, length: 9, columns: 3, rows: 3"}, "room for only 8 spots"),
        ({"grid": "type: track, length: 5, points: [[1, 1], [1, 1]]"}, "two different `points`"),
        ({"grid": TRACK + ", cells: {10: {label: End}}"}, "They run from 0 to 9"),
        ({"grid": TRACK + ", snap: [none, cells]"}, "so it stands alone"),
        ({"grid": "columns: 2, rows: 2, loop: true"}, "A square grid takes no `loop`"),
        ({"grid": "type: map, regions: {Bow: [[0, 0], [9, 9], [9, 0], [0, 9]]}"}, "`Bow` crosses itself"),
        ({"grid": "type: map"}, "A map needs `regions`"),
        ({"setup": MARKERS[:-1] + ", spot: 10}"}, "Its spots run from 0 to 9"),
        ({"chore": "advance: {space: deck}"}, "`deck` is not one"),
        ({"chore": "advance: {space: road, by: 1, to: 2}"}, "not both"),
        ({"grid": MAP, "chore": "stopIf: {component: cube, measure: position}"}, "this game has none"),
    ],
)
def test_mistakes_are_named_with_their_line(parts, message):
    with pytest.raises(tuckbox.GameError, match=rf"game\.yaml:\d+.*{message}"):
        game(**parts)


@pytest.mark.parametrize(
    "settings",
    [
        {"grid": {"type": "track", "length": 9, "loop": True, "numbered": False, "cells": {"3": {"label": "Inn"}}}},
        {"grid": {"type": "track", "columns": 4, "rows": 3}},
        {"grid": {"type": "track", "length": 5, "points": [(0, 0), (90, 40)], "snap": "none"}},
        {"grid": {"type": "map", "regions": {"A": {"points": [(0, 0), (90, 0), (0, 90)], "at": (5, 5)}}}},
        {"size": (180, 180), "grid": {"type": "map", "art": "a.png", "regions": {"A": [(0, 0), (90, 0), (0, 90)]}}},
    ],
)
def test_a_board_at_a_table_is_written_back_as_it_was(settings):
    space = space_from(1, "road", SpaceSettings.model_validate(settings | {"at": (0, 0)}), Pose(0, 0))
    written = SpaceSettings.model_validate(settings_of(space, Pose(0, 0)))
    assert space_from(1, "road", written, Pose(0, 0)) == space


def test_a_track_on_a_face_goes_round_other_spaces():
    board = """
    board: {kind: tile, size: [300, 210], spaces: {front: {
      rim: {at: [0, 0], grid: {type: track, columns: 10, rows: 7, cell: 30}},
      camp: {at: [-50, 0], size: [120, 90]}}}}
    cube: {kind: token}
    """
    table = start("", f"- place: {{component: board, at: [0, 0]}}\n{CUBE}", components=board)
    player, host = table.seat(1), table.host()
    host.add_space("yard", {"at": [70, 0], "size": [80, 80]})
    for point, space in (((-5, 0), "camp"), ((32, 0), "yard"), ((-135, -90), "rim")):
        player.move(the(player, "cube"), point)
        assert the(player, "cube").space == space
    with pytest.raises(tuckbox.Refused, match="would overlap"):
        host.add_space("tent", {"at": [-50, 0], "size": [20, 20]})
