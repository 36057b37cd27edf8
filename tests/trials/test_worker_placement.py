"""A round of the worker-placement game."""

import shutil

import pytest

import tuckbox
from tests.tables import at, every, the
from tests.trials.trials import HERE, start
from tuckbox.exchange.exporters.printables import things_of
from tuckbox.game.loading.load import load_game


@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_year_in_cider_valley(players):
    table, seats = start("worker-placement", players), range(1, players + 1)
    assert sorted(marker.whose for marker in every(table, "marker")) == list(seats)
    for seat in seats:
        player = table.seat(seat)
        for place in ("fair", f"press{seat}" if seat <= 3 else f"market{seat - 3}"):
            player.send(player.view().space("farm").pieces[0], place)
    assert [worker.whose for worker in table.inspect().space("fair").pieces] == list(seats)
    table.seat(2).press(the(table.seat(2), "endYear"))
    farms = [table.inspect().space("farm", seat=seat) for seat in seats]
    assert [[piece.whose for piece in farm.pieces] for farm in farms] == [[seat] * 4 for seat in seats]
    assert {farm.rotation for farm in farms} == {0}
    assert (len(every(table, "apple")), the(table, "sun").spot) == (2 * players, "1")
    table.seat(2).send(table.seat(2).view().space("farm").pieces[0], "fair")
    table.seat(1).press(the(table.seat(1), "endYear"))
    assert {each.whose: each.spot for each in every(table, "marker")} == dict.fromkeys(seats, "2") | {2: "4"}


def test_a_saved_game_keeps_its_seats_and_where_each_worker_lives(tmp_path):
    folder, table = shutil.copytree(HERE / "worker-placement", tmp_path / "game"), start("worker-placement", 5)
    table.seat(4).send(table.seat(4).view().space("farm").pieces[0], "fair")
    (folder / "configurations").mkdir()
    (folder / "configurations/midway.yaml").write_text(table.as_configuration("Midway"))
    saved = tuckbox.load(folder).start(configuration="midway.yaml")
    assert [at(each) for each in saved.inspect().spaces] == [at(each) for each in table.inspect().spaces]
    saved.seat(1).press(the(saved.seat(1), "endYear"))
    assert [piece.whose for piece in saved.inspect().space("farm", seat=4).pieces] == [4] * 4
    saved.host().set_seats(2)
    farms = [
        [at(each) for each in it.inspect().spaces if each.name == "farm"]
        for it in (saved, start("worker-placement", 2))
    ]
    assert farms[0] == farms[1]


def test_each_seats_pieces_are_printed_in_its_colour():
    things = list(things_of(load_game(HERE / "worker-placement"), ["worker", "steward"]))
    assert [(each.name, each.count) for each in things[:2]] == [("Worker (coral)", 3), ("Worker (blue)", 3)]
    assert len({each.front.face.items[3].color for each in things}) == len(things) == 10
