"""Schedules the server's full garbage collections.

Python does so whenever enough objects have grown old, which steady play brings about again and again. With hundreds of
tables open, each look stops them all for half a second, and finds next to nothing.
"""

import asyncio
import gc
import time

from tuckbox.gc_pause import no_full_collections

_PAUSE_PER_SECOND_SPENT = 500
_LONGEST_PAUSE = 600


async def collect_now_and_then(pause: float = 20) -> None:
    """The longer a full collection takes, the longer the wait until the next."""
    with no_full_collections():
        while True:
            await asyncio.sleep(pause)
            started = time.thread_time()
            gc.collect()
            pause = min(_LONGEST_PAUSE, _PAUSE_PER_SECOND_SPENT * (time.thread_time() - started))
