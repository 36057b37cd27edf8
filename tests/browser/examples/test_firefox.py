import shutil
from contextlib import ExitStack

import tuckbox
from tests.browser.conftest import cannot_run
from tests.browser.firefox import firefox_player
from tests.browser.player import cards_in, keys_of, space_in


def test_a_trick_is_played_in_firefox(serve, tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        cannot_run("No Firefox: put one on PATH.")
    server = serve("play", "hearts")
    with firefox_player(program, tmp_path / "profile") as south, ExitStack() as seats:
        south.join(server.host, "South", 1)
        others = [seats.enter_context(tuckbox.connect(server.invite, seat=seat)) for seat in (2, 3, 4)]
        led = south.hand()[4]
        south.drag(led, south.space("trick", 1))
        for seat in others:
            seat.send(seat.view().space("hand").pieces[0], "trick")
        table = south.settle(lambda drawn: cards_in(drawn, "trick", 4) and not drawn["art"]["awaited"])
        trick = [card for seat in (1, 2, 3, 4) for card in cards_in(table, "trick", seat)]
        assert keys_of(trick)[0] == led["key"] and None not in keys_of(trick) and table["art"]["pixels"] > 0

        for card in trick:
            south.drag(card, south.space("won", 1))
        assert space_in(south.settle(), "won", 1)["count"] == others[0].view().space("won", 1).count == 4
