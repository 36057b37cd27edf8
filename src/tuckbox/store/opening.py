"""Opens the store that `--store` names."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from tuckbox.store.contract import StoreError
from tuckbox.store.sqlite import SqliteStore

if TYPE_CHECKING:
    from tuckbox.store.postgres import PostgresStore

_SQLITE = "sqlite:///"


def data_folder() -> Path:
    """Of the user's games, and of their tables unless `--store` says otherwise."""
    chosen = os.environ.get("TUCKBOX_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("tuckbox", appauthor=False)


def cache_folder() -> Path:
    """Of the pictures that were drawn for the screen. Deleting it loses nothing."""
    return data_folder() / "cache"


def open_store(url: str | None, must_exist: bool = False) -> "SqliteStore | PostgresStore":
    url = f"{_SQLITE}{data_folder() / 'tables.db'}" if url is None else url
    if url.startswith(("postgresql://", "postgres://")):
        from tuckbox.store.postgres import PostgresStore

        return PostgresStore(url)
    if not url.startswith(_SQLITE) or url == _SQLITE:
        # The address is not repeated, as it may hold a password.
        raise StoreError(
            "--store must be sqlite:///FILE, such as sqlite:////srv/tables.db, or postgresql://HOST/DATABASE."
        )
    path = Path(url.removeprefix(_SQLITE)).expanduser()
    if must_exist and not (path.is_file() and path.stat().st_size):
        raise StoreError(f"{path}: there is no store here.")
    return SqliteStore(path)
