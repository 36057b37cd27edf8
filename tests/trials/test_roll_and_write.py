"""A round of the roll-and-write."""

import pytest

from tests.tables import every, the
from tests.trials.trials import HERE, start
from tuckbox.exchange.exporters.printables import things_of
from tuckbox.faces.model.display import Box, Picture
from tuckbox.game.loading.load import load_game

WEATHER = {"Sun": 2, "Rain": 1, "blank": 0, "Frost": -1}


@pytest.mark.parametrize("players", [1, 4])
def test_a_round(players):
    table = start("roll-and-write", players)
    table.seat(1).press(the(table.seat(1), "sow"))
    tray = table.seat(1).view().space("tray")
    assert tray.total == sum(
        WEATHER[die.state] if die.component == "weather" else int(die.state) for die in tray.pieces
    )
    common = table.seat(1).view().space("common")
    table.seat(1).move(every(table.seat(1), "hedge")[-1], common.spot("2,2"))
    assert [each.component for each in table.inspect().space("common").pieces] == ["hedge"]
    for seat in range(1, players + 1):
        player = table.seat(seat)
        [plot] = player.view().space("bench").pieces
        player.ink(plot, [(-40, -40), (-40 + 10 * seat, -40)])
        player.write(plot, "waterings#1", True)
        player.write(plot, "beans", tray.total + seat)
        player.write(the(player, "harvest"), f"beans#{seat}", tray.total + seat)
    for seat in range(1, players + 1):
        [plot] = table.seat(1).view().space("bench", seat).pieces
        assert plot.ink == (((-40, -40), (-40 + 10 * seat, -40)),)
        assert (plot.values["waterings#1"], plot.values["waterings#2"]) == ("x", "")
        assert plot.values["beans"] == the(table, "harvest").values[f"beans#{seat}"] == str(tray.total + seat)


def test_the_print_has_a_sheet_and_a_column_of_the_pad_for_each_of_the_most_players():
    things = {each.component: each for each in things_of(load_game(HERE / "roll-and-write"))}
    assert things["plot"].count == 4
    assert [each.art for each in things["plot"].front.face.items if isinstance(each, Picture)] == ["art/plot.svg"]
    boxes = [each for each in things["harvest"].front.face.items if isinstance(each, Box)]
    assert len({each.x for each in boxes if each.height > 20 * each.width}) == 4
