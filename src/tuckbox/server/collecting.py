"""When the server looks through all its memory for garbage.

Python does so whenever enough objects have grown old, which steady play brings about again and again. With hundreds of
tables open, each look stops them all for most of a second, and finds nothing.
"""

import asyncio
import gc
import sys
import time

_GROWTH = 2
_AT_LEAST_EVERY = 600
"""Seconds. A few objects can hold much memory, as pictures do, and so add nothing to the count."""
_NEVER = 2**30


async def collect_when_memory_grows() -> None:
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], _NEVER)
    try:
        while True:
            allowed, due = sys.getallocatedblocks() * _GROWTH, time.monotonic() + _AT_LEAST_EVERY
            while sys.getallocatedblocks() <= allowed and time.monotonic() < due:
                await asyncio.sleep(1)
            gc.collect()
    finally:
        gc.set_threshold(*usual)
