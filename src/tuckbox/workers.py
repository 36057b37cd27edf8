"""Runs heavy work in other processes, so that no table waits for it and a crash costs only that work."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class WorkerFailed(Exception):
    """The work ended its process, or took too long. The text completes a sentence that starts with the work."""


async def in_a_worker(seconds: float, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    """`work` is a function at the top of a module. Cancelling this ends its process. Callers limit how many run."""
    try:
        with anyio.fail_after(seconds):
            unlimited = anyio.CapacityLimiter(1)
            return await to_process.run_sync(work, *arguments, cancellable=True, limiter=unlimited)
    except TimeoutError:
        raise WorkerFailed(f"takes more than {seconds:g} seconds") from None
    except anyio.BrokenWorkerProcess:
        raise WorkerFailed("crashed, or ran out of memory") from None
