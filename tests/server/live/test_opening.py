"""Visitors come at any moment while a table opens."""

import asyncio
from contextlib import closing

import pytest

from tests.loops import run_apart
from tests.tables import write_game
from tuckbox.game.loading.load import load_game
from tuckbox.server.http.site import Site
from tuckbox.server.live.tables import Tables
from tuckbox.store.sqlite import SqliteStore

SITE = Site("http://127.0.0.1", "http://127.0.0.1", frozenset(), on_network=False, public=False)


@pytest.mark.timeout(30)
def test_a_visitor_at_the_moment_that_a_table_has_opened_does_not_stop_the_server(tmp_path):
    async def visit(store):
        tables = Tables(store, SITE, 0)
        table, _ = await tables.create(load_game(write_game(tmp_path / "game")), 2, None)
        await tables.close()
        tables, visitors = Tables(store, SITE, 0), []
        while not visitors or not visitors[0].done():
            visitors.append(asyncio.create_task(tables.open(table)))
            await asyncio.sleep(0)
        rooms = set(await asyncio.gather(*visitors))
        await tables.close()
        return rooms

    with closing(SqliteStore(tmp_path / "tables.db")) as store:
        [room] = run_apart(visit(store))
    assert room is not None
