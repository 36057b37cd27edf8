"""From `--store` to an open store."""

import os
from pathlib import Path

from platformdirs import user_data_path

from tuckbox.store.contract import Store, StoreError
from tuckbox.store.sqlite import SqliteStore

_SQLITE = "sqlite:///"


def data_folder() -> Path:
    """Of the user's games, and of their tables unless `--store` says otherwise."""
    chosen = os.environ.get("TUCKBOX_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("tuckbox", appauthor=False)


def open_store(url: str | None) -> Store:
    if url is None:
        return SqliteStore(data_folder() / "tables.db")
    if not url.startswith(_SQLITE) or url == _SQLITE:
        # The address is not repeated, as it may hold a password.
        raise StoreError("--store must be sqlite:///FILE, such as sqlite:///tables.db or sqlite:////srv/tables.db.")
    return SqliteStore(Path(url.removeprefix(_SQLITE)).expanduser())
