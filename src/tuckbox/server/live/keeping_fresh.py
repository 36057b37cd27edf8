"""Fetches the linked sheets of open tables' games now and then, where their designer has switched that on."""

import asyncio
import logging
import threading
from collections.abc import Callable, Collection
from contextlib import suppress

from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.library import linked_sheets
from tuckbox.studio.library.link_notes import notes_of
from tuckbox.studio.library.sources import game_file_of

_logger = logging.getLogger("tuckbox")


async def keep_fresh(in_play: Callable[[], Collection[str]], tell: Callable[[str, tuple[str, ...]], None]) -> None:
    """It goes by the clock alone, so nothing that a player does brings a request on. `tell` gets a game's problems."""
    loop, fetching = asyncio.get_running_loop(), dict[str, threading.Thread]()

    def fetch(source: str) -> None:
        problems = _problems_after_refreshing(source)
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(tell, source, problems)

    while True:
        await asyncio.sleep(linked_sheets.SECONDS_BETWEEN_FETCHES / 4)
        fetching = {source: thread for source, thread in fetching.items() if thread.is_alive()}
        for source in set(in_play()) - fetching.keys():
            # A slow server must hold up neither the threads that tables need, nor the exit.
            fetching[source] = threading.Thread(target=fetch, args=[source], name="linked sheets", daemon=True)
            fetching[source].start()


def _problems_after_refreshing(source: str) -> tuple[str, ...]:
    try:
        if not (file := game_file_of(source)) or not notes_of(file.parent).keep_fresh:
            return ()
        sheets = linked_sheets.refresh(file, only_if_due=True).sheets
        return tuple(f"{each.sheet}: {each.problem}" for each in sheets if each.problem)
    except NotSaved as reason:
        return (str(reason),)
    except Exception:
        _logger.exception("A linked sheet could not be refreshed.")
        return ("tuckbox failed to refresh the linked sheets. Its terminal has the details.",)
