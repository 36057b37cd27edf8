"""Provides a server's health checks, metrics and event log. None of them holds a secret."""

import asyncio
import json
import logging
import socket
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from tuckbox.server.http.services import service
from tuckbox.server.http.site import CannotListen
from tuckbox.server.live.tables import Tables

_FIELDS = ("event", "table", "epoch")


async def health(request: Request) -> Response:
    return PlainTextResponse("alive\n")


async def readiness(request: Request) -> Response:
    tables = service(request, Tables)
    fault = "stopping" if tables.is_draining else "" if tables.leases.are_held else "the store does not answer"
    if not fault and not await asyncio.to_thread(tables.store.has_room):
        fault = "the disk is full"
    return PlainTextResponse(f"{fault or 'ready'}\n", 503 if fault else 200)


def serve_metrics(tables: Tables, address: str, port: int) -> None:
    """On a port of its own, never the players': the count of actions would tell them of one another's private moves."""
    import prometheus_client
    from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

    class Figures(prometheus_client.registry.Collector):
        def collect(self) -> Iterator[Any]:
            committer = tables.committer
            yield GaugeMetricFamily("tuckbox_tables_open", "Tables in memory.", len(tables))
            yield GaugeMetricFamily("tuckbox_connections", "Open connections to tables.", tables.connections)
            yield GaugeMetricFamily("tuckbox_leases_held", "1 while the leases are renewed.", tables.leases.are_held)
            yield CounterMetricFamily("tuckbox_entries", "Actions and other entries stored.", committer.entries)
            yield CounterMetricFamily("tuckbox_commits", "Commits, each of one or more entries.", committer.commits)
            yield CounterMetricFamily("tuckbox_commit_seconds", "Time spent in those commits.", committer.seconds)
            yield CounterMetricFamily("tuckbox_commit_failures", "Commits that failed.", committer.failures)

    prometheus_client.REGISTRY.register(Figures())
    try:
        prometheus_client.start_http_server(port, address)
    except OSError as error:
        raise CannotListen(f"Cannot serve metrics on port {port}: {error.strerror}.") from None


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "host": socket.gethostname(),
            "message": record.getMessage(),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        return json.dumps(line | ({"trace": self.formatException(record.exc_info)} if record.exc_info else {}))


def log_as_json() -> None:
    """One object a line, on standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(_AsJson())
    logging.getLogger().addHandler(handler)
    logging.getLogger("tuckbox").setLevel(logging.INFO)
