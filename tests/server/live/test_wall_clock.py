"""Timers and durations when the server's wall clock is set back."""

import os

import pytest

from tests.links import Holder
from tests.servers import Wire
from tests.tables import write_game
from tuckbox.protocol.messages import Patch

WALL_CLOCK = """
import os, time
real = time.time
time.time = lambda: real() - 3600 * os.path.exists(os.environ["SET_BACK"])
time.time_ns = lambda: int(time.time() * 1e9)
"""
TIMER = "sand: {kind: timer, seconds: 1, triggers: [{event: timerEnded, run: ended}]}"
SETUP = "- place: {component: letters, in: deck}\n- place: {component: sand, at: [0, 0]}"


@pytest.mark.parametrize("restarts", [False, True], ids=["while it runs", "before a restart"])
def test_a_timer_rings_and_a_game_has_its_length(serve, tmp_path, monkeypatch, restarts):
    (tmp_path / "sitecustomize.py").write_text(WALL_CLOCK)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("SET_BACK", str(tmp_path / "set back"))
    sequences = "sequences: {ended: [{shuffle: {space: deck}}]}"
    server = serve(write_game(tmp_path / "game", setup=SETUP, more=sequences, components=TIMER))
    host = Wire(server.host, "Host", 1)
    [timer] = [piece.id for piece in host.picture.pieces.values() if piece.details and piece.details.seconds]
    host.act("runTimer", pieces=[timer], to="start")
    (tmp_path / "set back").touch()
    lobby = server.restart() if restarts else None
    if restarts:
        host = Wire(server.host, seat=None, token=host.token, client="again")
        host.news()
    while "shuffled" not in host.picture.log[-1]:
        host.until(Patch)
    host.act("draw", space=host.space("deck"))
    host.act("endGame", winners=[1])
    table = server.invite.partition("#")[0].rpartition("/")[2]
    [group] = Holder(lobby or server.restart()).ask("GET", f"/api/reports/{table}").json()["groups"]
    assert 0.9 / 60 < group["minutes"]["value"] < 5
