"""Runs `tuckbox purge`."""

import sys
from contextlib import closing

import msgspec
import typer

from tuckbox.cli.terminal import plainly, say, showing_progress
from tuckbox.playtest.history.purging import PurgeScope, consequences, foresee, purge
from tuckbox.playtest.history.usage import Usage
from tuckbox.store.contract import StoreError, in_units
from tuckbox.store.opening import open_store


def purge_store(store_url: str | None, histories: bool, dry_run: bool, as_json: bool) -> None:
    with plainly(StoreError), closing(open_store(store_url, must_exist=True)) as store:
        usage, before = Usage(store), store.size()
        with showing_progress("Looking for what nothing uses"):
            going = foresee(usage, PurgeScope(histories=histories))
        said = consequences(going)
        if not as_json:
            say("\n".join([*said, f"That is about {in_units(going.bytes)}."]) if said else "There is nothing to erase.")
            if said and not dry_run and sys.stdin.isatty():
                typer.confirm("This cannot be undone. Erase them?", abort=True)
        if not dry_run:
            with showing_progress("Erasing"):
                going = purge(usage, PurgeScope(going.tables, histories=histories))
        after = store.size()
    if as_json:
        say(msgspec.json.encode(msgspec.to_builtins(going) | {"sizeBefore": before, "sizeAfter": after}).decode())
    elif not dry_run:
        say(f"The store took {in_units(before)}, and now takes {in_units(after)}.")
