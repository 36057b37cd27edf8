"""Runs `tuckbox backup` and `tuckbox restore`. A backup is itself a SQLite store."""

import json
import os
import tempfile
from contextlib import closing
from pathlib import Path

from tuckbox.cli.terminal import plainly, say, showing_progress
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import open_store
from tuckbox.store.sql import SqlStore
from tuckbox.store.sqlite import SqliteStore


def back_up(store_url: str | None, to: Path, as_json: bool) -> None:
    with plainly(StoreError), closing(open_store(store_url, must_exist=True)) as store:
        if os.path.lexists(to):
            raise StoreError(f"{to}: this is there already. Choose another name, or remove it.")
        try:
            with tempfile.TemporaryDirectory(prefix=".tuckbox-", dir=to.parent) as scratch:
                with closing(SqliteStore(Path(scratch, "backup"))) as backup:
                    tables = _copy(store, backup)
                Path(scratch, "backup").rename(to)
        except OSError as error:
            raise StoreError(f"{to}: this cannot be written: {error.strerror}.") from None
    say(json.dumps({"tables": tables}) if as_json else f"{_counted(tables)} in {to}. It holds every secret.")


def restore(backup: Path, store_url: str | None, as_json: bool) -> None:
    with (
        plainly(StoreError),
        closing(open_store(f"sqlite:///{backup}", must_exist=True)) as source,
        closing(open_store(store_url)) as store,
    ):
        tables = _copy(source, store)
    say(json.dumps({"tables": tables}) if as_json else f"{_counted(tables)} in {store.name}, with the same links.")


def _copy(source: SqlStore, target: SqlStore) -> int:
    with showing_progress("Copying") as progress:
        return source.copy_into(target, lambda part, rows: progress(f"Copying: {part}", rows, 0))


def _counted(tables: int) -> str:
    return "1 table is" if tables == 1 else f"{tables:,} tables are"
