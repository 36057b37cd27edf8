"""Runs long jobs for the owner or an editor, which a page starts, watches, and then collects or cancels."""

import asyncio
import logging
import secrets
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Literal, TypeVar, TypeVarTuple, cast

import msgspec
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response

from tuckbox.game.text.problems import GameError
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.services import service
from tuckbox.server.http.workplace import Workplace, at_a_workplace
from tuckbox.store.contract import StoreError
from tuckbox.workers import WorkerFailed, in_a_worker

Line = Literal["files", "figures"]
"""Exports and imports wait in one line, and reports and comparisons, which are much quicker, in another."""
AT_A_TIME: dict[Line, int] = {"files": 2, "figures": 2}

_GONE = "That work is no longer here. Start it again."
_MOST_KEPT = 8
_LONGEST_WAIT = 0.25
_logger = logging.getLogger("tuckbox")

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class Job:
    def __init__(self, turns: dict[Line, asyncio.Semaphore], store_address: str, editor_of: str = "") -> None:
        self._turns, self._store_address = turns, store_address
        self.editor_of = editor_of
        """The lineage of the game whose editor started it. It is empty for the owner's, which no editor reaches."""
        self.scratch = tempfile.TemporaryDirectory(prefix="tuckbox-", ignore_cleanup_errors=True)
        self.folder = Path(self.scratch.name)
        """It goes when the job does."""
        self.state: tuple[str, int, int] = "Starting", 0, 0
        self.result: object = None
        self.file: Path | None = None
        """For the page to download."""
        self.error = ""
        self.running: asyncio.Future[Any] | None = None

    async def in_a_worker(
        self, line: Line, work: Callable[[Workplace, *_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """`work` is a function at the top of a module."""
        self.state = "Waiting for other work to finish", 0, 0
        async with self._turns[line]:
            self.state = "Starting", 0, 0
            given: tuple[Any, ...] = self.folder, self._store_address, work, *arguments
            try:
                return cast(_Result, await in_a_worker(None, at_a_workplace, *given, on_news=self._note))
            except WorkerFailed as failure:
                raise BadRequest(f"The work {failure}.", 500) from None

    def end(self) -> None:
        """Its worker is killed, and then its folder is removed."""
        assert self.running
        self.running.cancel()
        self.running.add_done_callback(lambda done: done.get_loop().run_in_executor(None, self.scratch.cleanup))

    def _note(self, activity: str, done: int, total: int) -> None:
        self.state = activity, done, total


Work = Callable[[Job], Awaitable[object]]
"""It returns what the page is told at the end."""


class Jobs:
    def __init__(self, store_address: str) -> None:
        self._store_address = store_address
        self._jobs: dict[str, Job] = {}
        self._turns = {line: asyncio.Semaphore(most) for line, most in AT_A_TIME.items()}

    def start(self, work: Work, editor_of: str = "") -> Response:
        """The reply names the job."""
        key, job = secrets.token_hex(8), Job(self._turns, self._store_address, editor_of)
        own = {name: each for name, each in self._jobs.items() if each.editor_of == editor_of}
        # Those that nobody collected make room first.
        for oldest in sorted(own, key=lambda name: own[name].result is None)[: -_MOST_KEPT + 1]:
            self.end(oldest)
        self._jobs[key], job.running = job, asyncio.create_task(_run(work, job))
        return JSONResponse({"job": key})

    async def reply(self, request: Request, work: Callable[[Job], Awaitable[Response]]) -> Response:
        """For work that nobody watches. It is cancelled if the asker hangs up. The request's body is not read."""
        job, hung_up = Job(self._turns, self._store_address), asyncio.create_task(_until_hung_up(request))
        job.running = working = asyncio.ensure_future(work(job))
        try:
            await asyncio.wait([working, hung_up], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise BadRequest("The request was given up.")
            reply = working.result()
        except BaseException:
            job.end()
            raise
        finally:
            hung_up.cancel()
        reply.background = BackgroundTask(job.scratch.cleanup)
        return reply

    async def start_or_reply(self, request: Request, work: Work, editor_of: str) -> Response:
        """With `watched` in the query the reply names a job. Otherwise it is that job's result."""

        async def whole(job: Job) -> Response:
            return _as_json(await work(job))

        return self.start(work, editor_of) if "watched" in request.query_params else await self.reply(request, whole)

    def get(self, key: str) -> Job:
        if key not in self._jobs:
            raise BadRequest(_GONE, 404)
        return self._jobs[key]

    def end(self, key: str) -> None:
        self.get(key).end()
        del self._jobs[key]


async def _until_hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def _run(work: Work, job: Job) -> None:
    try:
        job.result = await work(job)
    except (GameError, BadRequest) as error:
        job.error = in_prose(error)
    except StoreError as error:
        # Its text can name a path, which an editor's link does not reach.
        job.error = "The server's store failed. Try again." if job.editor_of else in_prose(error)
    except Exception:
        _logger.exception("A job failed.")
        job.error = "tuckbox could not do this. The terminal that it runs in has the details."


def _as_json(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")


async def job_status(request: Request) -> Response:
    """It waits a moment for the end, so that a page can ask again at once."""
    job = service(request, Jobs).get(request.path_params["job"])
    assert job.running
    await asyncio.wait([job.running], timeout=_LONGEST_WAIT)
    if job.running.cancelled():
        raise BadRequest(_GONE, 404)
    if job.error:
        raise BadRequest(job.error)
    told = dict(zip(("activity", "done", "total"), job.state, strict=True))
    return _as_json({**told, "finished": job.running.done(), "result": job.result})


async def job_file(request: Request) -> Response:
    job = service(request, Jobs).get(request.path_params["job"])
    if job.file is None:
        raise BadRequest("There is nothing to download yet.", 404)
    return FileResponse(job.file, filename=job.file.name)


async def end_job(request: Request) -> Response:
    service(request, Jobs).end(request.path_params["job"])
    return JSONResponse({})
