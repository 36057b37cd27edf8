"""A round of the tile-laying game and of the wargame."""

import pytest

from tests.tables import at, every, the, top
from tests.trials.trials import start


@pytest.mark.parametrize("players", [2, 5])
def test_the_tile_layer(players):
    table = start("tile-layer", players)
    for seat in range(1, players + 1):
        player = table.seat(seat)
        assert player.view().turn == seat
        player.move(top(player, "next"), (45 * seat + 8, -6))
        player.rotate(top(player, "fen"), 15)
        tile = top(player, "fen")
        assert (at(tile), tile.rotation, tile.face_up) == ((45 * seat, 0), 90, True)
        player.move(player.view().space("supply").pieces[0], (45 * seat + 12, 10))
        assert (at(top(player, "fen")), top(player, "fen").whose) == ((45 * seat + 12, 10), seat)
        for button in ("five", *["one"] * seat, "endTurn"):
            player.press(the(player, button))
    scores = {marker.whose: marker.spot for marker in every(table, "marker")}
    assert scores == {seat: str(5 + seat) for seat in range(1, players + 1)}


def test_the_wargame():
    table = start("wargame", 2)
    for seat in (1, 2):
        player = table.seat(seat)
        player.send(player.view().space("screen").pieces[0], "field", spot="0,0")
        [horse] = (each for each in every(player, "horse") if each.whose == seat)
        player.move(horse, (290 + 25 * (seat - 1), -110))
        assert player.view().log[-1].endswith("to Town on Valley.")
        player.press(the(player, "fight"))
        assert "rolled Attack ×4" in player.view().log[-1]
        player.press(the(player, "endDay"))
    assert len({at(unit) for unit in table.inspect().space("field").pieces if unit.spot == "0,0"}) == 2
    assert the(table, "day").spot == "2"
