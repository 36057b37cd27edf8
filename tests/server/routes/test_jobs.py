"""Long work runs in worker processes: a few at a time, watched, and ended when nobody wants it."""

import os
import socket

import pytest

from tests.links import Holder

# In place of a long time, a worker waits at a gate: before it writes a PDF, and before it reads a table's games.
GATED = """
import os, socket, sys
if "-P" in sys.orig_argv:
    from tuckbox.exchange.exporters import exporting
    from tuckbox.playtest.report.figures import Playtests
    def gated(work):
        def after_the_gate(*arguments):
            with socket.create_connection(("127.0.0.1", %d)) as gate:
                if gate.recv(1):
                    os._exit(1)
            return work(*arguments)
        return after_the_gate
    exporting.write_pdf, Playtests.at = gated(exporting.write_pdf), gated(Playtests.at)
"""


@pytest.fixture
def gate(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        (tmp_path / "sitecustomize.py").write_text(GATED % listener.getsockname()[1])
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        yield listener


@pytest.fixture
def owner(gate, serve):
    return Holder(serve("serve").host)


def waiting_worker(gate):
    worker, _ = gate.accept()
    worker.settimeout(30)
    return worker


def export(owner):
    return "/api/jobs/" + owner.ask("POST", "/api/games/hearts/exports", json={"form": "pdf"}).json()["job"]


def at_its_end(owner, job):
    while "error" not in (status := owner.ask("GET", job).json()) and not status["finished"]:
        pass
    return status


def test_two_exports_run_at_a_time_and_one_that_is_cancelled_or_crashes_makes_room(gate, owner):
    first, cancelled = export(owner), waiting_worker(gate)
    second, crashing = export(owner), waiting_worker(gate)
    third = export(owner)
    activities = [owner.ask("GET", job).json()["activity"] for job in (first, second, third)]
    assert activities == ["Laying out faces", "Laying out faces", "Waiting for other work to finish"]
    assert owner.ask("GET", "/api/lobby").is_success
    assert owner.ask("GET", "/api/reports/hearts").json()["groups"] == []

    owner.ask("DELETE", first)
    with cancelled, crashing:
        assert cancelled.recv(1) == b""
        waiting_worker(gate).close()
        assert "pages" in at_its_end(owner, third)["result"]["summary"]
        crashing.send(b"!")
    assert at_its_end(owner, second) == {"error": "The work crashed, or ran out of memory."}
    pdf = owner.ask("GET", f"{third}/file").content
    assert pdf.startswith(b"%PDF") and b"ASCII85" not in pdf


def test_a_report_tells_how_far_it_is_and_ends_when_its_reader_hangs_up(gate, owner):
    owner.ask("POST", "/api/tables?example=hearts")
    job = "/api/jobs/" + owner.ask("GET", "/api/reports/hearts?watched").json()["job"]
    with waiting_worker(gate):
        status = owner.ask("GET", job).json()
        assert (status["activity"], status["done"], status["total"]) == ("Reading the tables", 0, 1)
    assert at_its_end(owner, job)["result"]["tables"] == 1

    host = owner.origin.removeprefix("http://").rstrip("/")
    with socket.create_connection(("127.0.0.1", int(host.rpartition(":")[2]))) as reader:
        head = f"GET /api/reports/hearts HTTP/1.1\r\nhost: {host}\r\nauthorization: Bearer {owner.key}\r\n\r\n"
        reader.sendall(head.encode())
        worker = waiting_worker(gate)
    with worker:
        assert worker.recv(1) == b""
