"""Runs `tuckbox renew-link`. It changes only the store, which running servers follow."""

import json
from contextlib import closing
from urllib.parse import urlsplit

from tuckbox.cli.terminal import plainly, say
from tuckbox.room.host_links import designers_key
from tuckbox.server.http.site import CannotListen, public_origin
from tuckbox.server.live.tables import table_path
from tuckbox.store.contract import Store, StoreError
from tuckbox.store.opening import open_store

_TABLES_LISTED = 10


def renew_link(table: str | None, store_url: str | None, port: int, public_url: str | None, as_json: bool) -> None:
    with plainly(StoreError, CannotListen), closing(open_store(store_url, must_exist=True)) as store:
        origin = public_origin(public_url) if public_url else _origin_in(table or "") or f"http://127.0.0.1:{port}"
        if table is None:
            link = f"{origin}/#{store.renew_owner_secret()}"
            news = (
                "The old link of the lobby opens nothing now. Nor do the hosts' and editors' links, which it could "
                "hand out.\nInvitations still work. Open a table from the lobby to host it again.\n\nYour lobby"
            )
        else:
            link = origin + _taken_back(store, table.partition("#")[0].partition("?")[0].rpartition("/")[2].strip())
            news = "Nobody is a host of this table now. Its invitation still works.\n\nYour own link to it"
    say(json.dumps({"host": link}) if as_json else f"{news} (keep this link to yourself):\n\n    {link}")


def _origin_in(link: str) -> str:
    try:
        parts = urlsplit(link.strip())
    except ValueError:
        return ""
    return f"{parts.scheme}://{parts.netloc}" if parts.scheme and parts.netloc else ""


def _taken_back(store: Store, table: str) -> str:
    if key := store.renew_host_key(table):
        return table_path(table, designers_key(store.owner_secret(), key))
    latest = "".join(f"\n    {each.id}  {each.title}" for each in store.tables()[:_TABLES_LISTED])
    advice = f" Give one of its links, or its id. The latest tables are:{latest}" if latest else ""
    raise StoreError(f"This store has no table {table!r}.{advice}")
