"""Commits that gather entries from several tables."""

import asyncio
from contextlib import closing

import pytest

from tests.loops import run_apart
from tuckbox.store.committer import Committer
from tuckbox.store.contract import NewTable, OvertakenError
from tuckbox.store.opening import open_store


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, new_store_url):
    with closing(open_store(new_store_url(request.param))) as opened:
        for table in "abc":
            opened.create(NewTable(table, table, 2, "key", b"game", b"start", {}))
        yield opened


def commit(store, *turns, overtaken=""):
    """Each turn of the event loop appends its entries, given as a table and a number. Returns what each table heard."""
    heard = {table: [] for table in "abc"}
    epochs = {table: store.claim(table) - (table in overtaken) for table in heard}

    async def append_all():
        committer = Committer(store)
        journals = {
            table: committer.journal(table, epochs[table], news.append, news.append) for table, news in heard.items()
        }
        for turn in turns:
            for table, number in turn:
                journals[table].append(number, b"%d" % number, None)
            await asyncio.sleep(0)
        await committer.close()
        return committer.commits

    return heard, run_apart(append_all())


def test_entries_of_one_turn_share_a_commit_and_each_table_hears_of_its_own_in_order(store):
    heard, commits = commit(store, [("a", 1), ("b", 1), ("a", 2)])
    assert (heard, commits) == ({"a": [1, 2], "b": [1], "c": []}, 1)
    assert [store.load(table).entries for table in "abc"] == [[b"1", b"2"], [b"1"], []]


def test_closing_waits_for_all_that_was_appended(store):
    heard, _ = commit(store, *([("a", number)] for number in range(1, 201)))
    assert heard["a"] == list(range(1, 201))
    assert len(store.load("a").entries) == 200


def test_one_tables_fault_is_told_once_and_fails_no_other(store):
    heard, _ = commit(store, [("a", 1), ("b", 1), ("c", 1), ("b", 2), ("a", 2)], [("b", 3), ("c", 2)], overtaken="b")
    assert [type(news) for news in heard.pop("b")] == [OvertakenError]
    assert heard == {"a": [1, 2], "c": [1, 2]}
    assert [len(store.load(table).entries) for table in "abc"] == [2, 0, 2]
