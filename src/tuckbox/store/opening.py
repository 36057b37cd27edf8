"""From `--store` to an open store."""

from pathlib import Path

from platformdirs import user_data_path

from tuckbox.store.contract import Store, StoreError
from tuckbox.store.sqlite import SqliteStore

_SQLITE = "sqlite:///"


def open_store(url: str | None) -> Store:
    if url is None:
        return SqliteStore(user_data_path("tuckbox", appauthor=False) / "tables.db")
    if not url.startswith(_SQLITE) or url == _SQLITE:
        # The address is not repeated, as it may hold a password.
        raise StoreError("--store must be sqlite:///FILE, such as sqlite:///tables.db or sqlite:////srv/tables.db.")
    return SqliteStore(Path(url.removeprefix(_SQLITE)).expanduser())
