"""Limits on clients, and what whoever runs the server can watch."""

import json
import signal
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import httpx
import pytest

import tuckbox
from scripts.cluster import free_port, wait_until
from tests.servers import Wire
from tuckbox.protocol.messages import Done, Refusal
from tuckbox.protocol.requests import TOO_FAST


def test_a_flood_is_refused_and_a_program_waits_its_turn(serve):
    server = serve("hearts", "--rate", 10)
    flooder = Wire(server.invite, seat=1)
    for number in range(1, 201):
        flooder.send(type="act", number=number, command={"do": "sit", "seat": 1})
    answers = [each for each in flooder.news() if isinstance(each, Done | Refusal)]
    while len(answers) < 200:
        answers += (each for each in flooder.receive() if isinstance(each, Done | Refusal))
    assert {each.reason for each in answers if isinstance(each, Refusal)} == {TOO_FAST}
    assert 39 <= sum(isinstance(each, Done) for each in answers) < 200
    with tuckbox.connect(server.host, seat=2) as bot:
        for number in range(45):
            bot.say(str(number))
        assert [text for name, text in bot.view().chat if name == "Bot"] == list(map(str, range(45)))


def test_health_metrics_idle_tables_and_a_drain_with_no_secret_in_the_log(serve, monkeypatch):
    monkeypatch.setenv("TUCKBOX_IDLE_SECONDS", "1")
    port = free_port()
    server = serve("serve", "--log-json", "--metrics-port", port)
    secret = urlsplit(server.host).fragment
    with httpx.Client(base_url=server.origin, trust_env=False, timeout=30) as web:

        def metric(name):
            lines = web.get(f"http://127.0.0.1:{port}/metrics").text.splitlines()
            return next(float(line.split()[1]) for line in lines if line.startswith(f"tuckbox_{name} "))

        assert [web.get(path).status_code for path in ("/healthz", "/readyz", "/metrics")] == [200, 200, 404]
        link = web.post("/api/tables?example=hearts", headers={"Authorization": f"Bearer {secret}"}).json()["link"]
        north = Wire(server.origin + link, seat=1)
        north.act("say", text="Back soon")
        assert [metric(name) for name in ("tables_open", "connections", "entries_total")] == [1, 1, 2]
        north.socket.close()
        wait_until("the table to unload", lambda: metric("tables_open") == 0)
        back = Wire(server.origin + link, seat=1, token=north.token)
        assert [line.text for line in back.picture.chat] == ["Back soon"]

    server.process.send_signal(signal.SIGTERM)
    server.process.wait(30)
    events = [json.loads(line)["event"] for line in server.errors().splitlines()]
    assert events[:2] == ["started", "table_opened"]
    assert events[-4:] == ["table_closed", "table_opened", "draining", "table_closed"]
    assert not any(each in server.errors() for each in (secret, urlsplit(link).fragment, north.token, "Back soon"))


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_server_that_is_asked_to_stop_leaves_its_store_in_one_file(serve, tmp_path, monkeypatch, ending):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    (sheet := tmp_path / "cards.csv").write_text("Name\nAsh\nBirch\n")
    server = serve(sheet)
    Wire(server.invite, seat=1).act("say", text="Kept")
    server.process.send_signal(signal.Signals[ending])
    assert server.process.wait(30) == 0
    [store] = tmp_path.glob("server-0/tables.db*")
    with closing(sqlite3.connect(store)) as database:
        assert any(b"Kept" in body for (body,) in database.execute("SELECT body FROM journal"))
    assert list(scratch.iterdir()) == []
