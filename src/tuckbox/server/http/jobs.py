"""Runs long jobs for the owner or an editor, which a page starts, watches, and then collects or cancels."""

import asyncio
import logging
import secrets
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response

from tuckbox.game.text.problems import GameError
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.services import service

_MOST_KEPT = 8
_LONGEST_WAIT = 0.25
_logger = logging.getLogger("tuckbox")


class _Cancelled(BaseException):
    """Not an Exception, which a reader that skips a bad object would catch."""


@dataclass
class Job:
    scratch: tempfile.TemporaryDirectory[str] = field(
        default_factory=lambda: tempfile.TemporaryDirectory(prefix="tuckbox-")
    )
    state: tuple[str, int, int] = ("Starting", 0, 0)
    result: object = None
    file: Path | None = None
    """For the page to download."""
    error: str = ""
    is_cancelled: bool = False
    running: asyncio.Task[None] | None = None
    editor_of: str = ""
    """The lineage of the game whose editor started it. It is empty for the owner's work, which no editor reaches."""

    @property
    def folder(self) -> Path:
        """It goes when the job does."""
        return Path(self.scratch.name)

    def progress(self, activity: str, done: int, total: int) -> None:
        if self.is_cancelled:
            raise _Cancelled
        self.state = activity, done, total


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, work: Callable[[Job], object], job: Job | None = None) -> Response:
        """`work` runs on a thread, and returns what the page is told at the end. The reply names the job."""
        key, job = secrets.token_hex(8), job or Job()
        for oldest in [name for name, each in self._jobs.items() if each.editor_of == job.editor_of][: -_MOST_KEPT + 1]:
            self.end(oldest)
        self._jobs[key], job.running = job, asyncio.create_task(_run(work, job))
        return JSONResponse({"job": key})

    def get(self, key: str) -> Job:
        if key not in self._jobs:
            raise BadRequest("That work is no longer here. Start it again.", 404)
        return self._jobs[key]

    def end(self, key: str) -> None:
        job = self.get(key)
        del self._jobs[key]
        job.is_cancelled = True
        if job.running:
            job.running.add_done_callback(lambda _: job.scratch.cleanup())


async def _run(work: Callable[[Job], object], job: Job) -> None:
    try:
        job.result = await asyncio.to_thread(work, job)
    except (GameError, BadRequest) as error:
        job.error = in_prose(error)
    except _Cancelled:
        pass
    except asyncio.CancelledError:
        # The server is stopping, and would otherwise wait for the thread.
        job.is_cancelled = True
        raise
    except Exception:
        _logger.exception("A job failed.")
        job.error = "tuckbox could not do this. The terminal that it runs in has the details."


async def job_status(request: Request) -> Response:
    """It waits a moment for the end, so that a page can ask again at once."""
    job = service(request, Jobs).get(request.path_params["job"])
    assert job.running
    await asyncio.wait([job.running], timeout=_LONGEST_WAIT)
    if job.error:
        raise BadRequest(job.error)
    told = dict(zip(("activity", "done", "total"), job.state, strict=True))
    status = {**told, "finished": job.running.done(), "result": job.result}
    return Response(msgspec.json.encode(status), media_type="application/json")


async def job_file(request: Request) -> Response:
    job = service(request, Jobs).get(request.path_params["job"])
    if job.file is None:
        raise BadRequest("There is nothing to download yet.", 404)
    return FileResponse(job.file, filename=job.file.name)


async def end_job(request: Request) -> Response:
    service(request, Jobs).end(request.path_params["job"])
    return JSONResponse({})
