import shutil
from collections import defaultdict
from typing import get_args

import pytest

import tuckbox
from tests.tables import every, faces, the
from tuckbox.game.checks.spaces import spaces_by_name
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.game.schema.model import ComponentKind
from tuckbox.game.schema.set_parts import Form
from tuckbox.geometry.arrangement import Arrangement
from tuckbox.geometry.outline import Shape
from tuckbox.studio.drafts.checking import checked


def test_klondike_deals_one_to_seven_cards_with_the_last_face_up():
    facing = defaultdict(list)
    for entry in load_game("klondike").definition.file.setup:
        if entry.deal:
            facing[entry.deal.to.name[0]] += [entry.deal.face_up] * entry.deal.count
    assert facing == {f"column{length}": [False] * (length - 1) + [True] for length in range(1, 8)}


def test_a_klondike_column_has_room_for_nineteen_cards():
    definition = load_game("klondike").definition
    column, height = definition.file.spaces["column7"], definition.sets["cards"].size[1]
    assert 19 * height + 18 * column.gap <= column.size[1]


def test_the_sampler_shows_one_of_everything():
    definition = load_game("sampler").definition
    sets, spaces = definition.own_sets.values(), spaces_by_name(definition.file.spaces).values()
    assert {pieces.kind for pieces in sets} == set(get_args(ComponentKind))
    assert {pieces.form for pieces in sets} == set(get_args(Form))
    assert {space.shape for space in spaces} == set(get_args(Shape))
    assert {space.arrangement for space in spaces} == set(get_args(Arrangement))
    assert {entry.place.component for entry in definition.file.setup if entry.place} == set(definition.own_sets)


def test_no_space_of_the_sampler_crosses_a_player_area_and_a_check_would_say_so(tmp_path):
    assert checked("sampler", ReadOptions()).warnings == []
    game = shutil.copytree(load_game("sampler").folder, tmp_path / "sampler") / "game.yaml"
    game.write_text(game.read_text("utf-8").replace("at: [0, -450]", "at: [-385, -255]"), "utf-8")
    [warning] = checked(game.parent, ReadOptions()).warnings
    assert warning.message.startswith("`garden` overlaps a player area when the number of players is 3.")


def test_checkers_crowns_a_piece_on_the_far_row_only():
    table = tuckbox.load("checkers").start()
    red, board = table.seat(1), table.inspect().space("board")
    assert [len(every(table, side)) for side in ("red", "white")] == [12, 12]
    assert all(sum(map(int, piece.spot.split(","))) % 2 for piece in board.pieces)
    man = every(red, "red")[0]
    for spot, state in [("1,4", "man"), ("0,7", "man"), ("3,0", "crowned"), ("4,1", "crowned")]:
        red.move(man, board.spot(spot))
        assert (red.view().piece(man.id).spot, red.view().piece(man.id).state) == (spot, state)


@pytest.mark.parametrize(("variant", "offered", "held"), [(None, 4, 0), ("sealed", 2, 2)])
def test_a_turn_of_harbour(variant, offered, held):
    table = tuckbox.load("harbour").start(players=3, variant=variant, seed=1)
    player, island = table.seat(2), table.inspect().space("island")
    assert len({tile.spot for tile in island.pieces} - {"0,0"}) == 18
    hut, lane = every(player, "hut2")[0], every(player, "lane2")[0]
    player.move(hut, (45, 20))
    player.move(lane, (38, 0))
    player.move(hut, (45, 20), row=2)
    built = [(piece.spot, piece.state) for piece in player.view().space("island").pieces[-2:]]
    assert built == [("0,0|1,0", None), ("0,0|1,0|0,1", "warehouse")]
    player.press(the(player, "roll"))
    assert player.view().log[-1].startswith("The table rolled Tide die ×2: ")
    player.take_out(the(player, "flotsam"), to="quay")
    player.send(player.view().space("market").pieces[0], "ship")
    assert [player.view().space(name).count for name in ("market", "hand", "ship", "quay")] == [offered, held, 1, 1]


def test_in_lanterns_a_hand_faces_outwards_and_refills_and_the_notepad_is_private():
    table = tuckbox.load("lanterns").start(players=2, seed=1)
    player, other = table.seat(1, record=True), table.seat(2, record=True)
    first, *kept = faces(other, "hand", 1)
    player.write(player.view().space("desk").pieces[0], "My lanterns", "First is low")
    player.send(player.view().space("hand").pieces[0], "stream1")
    assert (faces(player, "stream1"), faces(player, "hand")) == ([first], [None] * 4)
    assert faces(other, "hand", 1)[:3] == kept
    assert not any(key.encode() in b"".join(player.frames) for key in faces(other, "hand", 1))
    assert [b"First is low" in b"".join(seat.frames) for seat in (player, other)] == [True, False]


def test_skirmish_has_ambushes_gear_landscape_locations_and_a_mat_with_two_faces():
    game = tuckbox.load("skirmish")
    table = game.start(seed=1)
    player, other, host = table.seat(1), table.seat(2), table.host()
    assert len({each.name for each in game.cards}) >= 40
    assert [player.view().space(name).count for name in ("hand", "deck", "location2")] == [5, 18, 1]
    assert sum(row.size[0] > row.size[1] for row in load_game("skirmish").definition.sets["army"].cards.values()) == 6
    host.add("army", player.view().space("centre"), card="Pyre Knight")
    host.add("army", (400, 250), card="Hot Blade")
    [knight], blade = player.view().space("centre").pieces, next(p for p in player.view().pieces if p.x == 400)
    player.adjust(knight, "plot", 2)
    assert [(each.counters, each.tally) for each in other.view().space("centre", 1).pieces] == [({}, 2)]
    player.flip([knight, blade])
    player.move(blade, (knight.x, knight.y))
    player.adjust(knight, "power", 2)
    [seen] = other.view().space("centre", 1).pieces
    assert (seen.counters, seen.values) == ({"shield": 2}, {"power": 6, "health": 3})
    assert player.view().piece(blade.id).attached_to == knight.id
    [mat] = player.view().space("camp").pieces
    player.flip(mat)
    assert [each.name for each in player.view().spaces if each.on == mat.id] == ["stand1", "stand2", "stand3"]


@pytest.mark.parametrize("players", [2, 4])
def test_a_turn_of_tidewater(players):
    table = tuckbox.load("tidewater").start(players=players, seed=1)
    player = table.seat(seat := table.inspect().turn)
    shells = faces(player, "hand").count("Shell")
    while hand := player.view().space("hand").pieces:
        player.send(hand[0], "played")
    assert player.view().space("played").total == shells
    player.send(player.view().space("staples1").pieces[-1], "discard")
    player.press(the(player, "endTurn"))
    assert [len(faces(table, space, seat)) for space in ("hand", "deck", "discard")] == [5, 5, 0]
    assert (faces(table, "played"), table.inspect().turn) == ([], seat % players + 1)


@pytest.mark.parametrize("players", [2, 6])
def test_three_summers_are_drafted_in_order(players):
    table, seats = tuckbox.load("summers").start(players=players, seed=1), range(1, players + 1)
    for pick in range(15):
        assert len(faces(table, "hand", 1)) == 5 - pick % 5
        for player in map(table.seat, seats):
            player.send(player.view().space("hand").pieces[0], "chosen")
    for seat in seats:
        assert [key[-1] for key in faces(table.seat(1), "garden", seat)] == [*"111112222233333"]


def test_a_year_of_cider_valley():
    table = tuckbox.load("cider").start(players=4, seed=1)
    for seat, place in enumerate(("orchard", "orchard", "press", "cellar"), 1):
        player = table.seat(seat)
        player.send(player.view().space("farm").pieces[0], place)
    assert len(table.inspect().space("orchard").pieces) == 2
    player.press(the(player, "endYear"))
    assert [len(table.inspect().space("farm", seat=seat).pieces) for seat in range(1, 5)] == [3] * 4
    assert [piece.spot for piece in table.inspect().space("renown").pieces] == ["0"] * 4


@pytest.mark.parametrize(("players", "knowing"), [(5, 3), (8, 4)])
def test_the_ferrys_smugglers_are_shown_to_each_other_and_to_the_inspector(players, knowing):
    table = tuckbox.load("ferry").start(players=players, seed=1)
    shown = [faces(table, "role", seat)[0] for seat in range(1, players + 1) if table.seat(seat).view().looks]
    assert len(shown) == knowing and set(shown) <= {"Inspector", "Smuggler", "Forger"}


def test_a_night_of_comet_watch():
    table = tuckbox.load("comets").start(players=6, seed=1)
    player = table.seat(6)
    first, second, _ = (int(die.state) for die in player.view().space("sky").pieces)
    [chart] = player.view().space("desk").pieces
    player.write(chart, "red comet#3", first + second)
    player.write(chart, "ones#1", True)
    written = [table.seat(1).view().space("desk", seat).pieces[0].values for seat in (5, 6)]
    assert [(each["red comet#3"], each["ones#1"]) for each in written] == [("", ""), (str(first + second), "x")]
