"""Runs heavy work in other processes, so that no table waits for it and a crash costs only that work.

The standard library's pool cannot end one job, dies whole with any worker, and outlives a server that is killed.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, TypeVar, TypeVarTuple

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_IDLE_SECONDS = 60

_idle: list["_Worker"] = []
_to_the_server: IO[bytes] | None = None


class WorkerFailed(Exception):
    """The work ended its process, or took too long. The text completes a sentence that starts with the work."""


async def in_a_worker(
    seconds: float | None,
    work: Callable[[*_Arguments], _Result],
    *arguments: *_Arguments,
    on_news: Callable[..., object] = lambda *_: None,
) -> _Result:
    """`work` is a function at the top of a module. Cancelling this ends its process. Callers limit how many run.

    `on_news` is called, in a thread, with whatever the work gives to `send_news`.
    """
    worker, outcome = _Worker(), Future[tuple[str, Any]]()
    with suppress(IndexError):
        worker = _idle.pop()
    outcome.set_running_or_notify_cancel()
    # Not one of the loop's own threads, which tables need.
    threading.Thread(target=worker.run, args=((work, arguments), on_news, outcome), daemon=True).start()
    try:
        kind, value = await asyncio.wait_for(asyncio.wrap_future(outcome), seconds)
    except (TimeoutError, asyncio.CancelledError) as interruption:
        worker.end()
        if isinstance(interruption, TimeoutError):
            raise WorkerFailed(f"takes more than {seconds:g} seconds") from None
        raise
    if kind != "died":
        worker.rest()
    if kind != "result":
        raise value
    return value  # type: ignore[no-any-return]


def send_news(*news: object) -> None:
    """From within a worker, such as how far it has got."""
    _send("news", news)


class _Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_ended = False
        self._retirement: threading.Timer | None = None

    def run(self, job: object, on_news: Callable[..., object], outcome: Future[tuple[str, Any]]) -> None:
        if self._retirement:
            self._retirement.cancel()
        try:
            if self._process is None or self._process.poll() is not None:
                # With -P, no file in the folder that tuckbox was started in can pass for a module.
                command = [sys.executable, "-P", "-c", "from tuckbox.workers import serve; serve()"]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            process = self._process
            assert process.stdin and process.stdout
            if self._is_ended:
                raise EOFError
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            while (reply := pickle.load(process.stdout))[0] == "news":
                on_news(*reply[1])
        except Exception as error:
            is_a_death = isinstance(error, EOFError | OSError | pickle.UnpicklingError)
            reply = "died", WorkerFailed("crashed, or ran out of memory") if is_a_death else error
            self._close()
        outcome.set_result(reply)

    def rest(self) -> None:
        self._retirement = threading.Timer(_IDLE_SECONDS, self._retire)
        self._retirement.daemon = True
        self._retirement.start()
        _idle.append(self)

    def end(self) -> None:
        self._is_ended = True
        if self._process:
            self._process.kill()

    def _retire(self) -> None:
        with suppress(ValueError):
            _idle.remove(self)
            self._close()

    def _close(self) -> None:
        self.end()
        if self._process:
            with suppress(OSError), self._process:
                pass


def serve() -> None:
    """The worker's side. It ends when the server does, however that ends."""
    global _to_the_server
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _to_the_server, jobs = os.fdopen(os.dup(1), "wb"), SimpleQueue[Any]()
    for printed in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), printed)

    def listen() -> None:
        with suppress(Exception):
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        _do(*jobs.get())


def _do(work: Callable[..., object], arguments: tuple[object, ...]) -> None:
    try:
        _send("result", work(*arguments))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        _send("error", error)


def _send(kind: str, value: object) -> None:
    if _to_the_server:
        _to_the_server.write(pickle.dumps((kind, value)))
        _to_the_server.flush()
