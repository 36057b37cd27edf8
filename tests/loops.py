import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_apart(coroutine):
    """In place of `asyncio.run`: the browser tests keep an event loop running on the main thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
