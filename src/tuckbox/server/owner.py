"""Routes that need the owner's secret, even from this computer."""

import re
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.problems import GameError
from tuckbox.room.company import keys_match, one_line
from tuckbox.store.contract import StoreError
from tuckbox.studio.refusals import NotSaved

MAX_UPLOAD_BYTES = 50 * 1024 * 1024

Endpoint = Callable[[Request], Awaitable[Response]]


class BadRequest(Exception):
    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


def for_the_owner(endpoint: Endpoint) -> Endpoint:
    async def guarded(request: Request) -> Response:
        if not keys_match(request.headers.get("authorization", ""), f"Bearer {request.app.state.owner_secret}"):
            raise BadRequest("This page opens only by the link that tuckbox printed when it started.", 401)
        return await endpoint(request)

    return with_plain_errors(guarded)


def with_plain_errors(endpoint: Endpoint) -> Endpoint:
    async def answer(request: Request) -> Response:
        try:
            response = await endpoint(request)
        except (BadRequest, GameError, NotSaved) as error:
            return _error(in_prose(error), error.status if isinstance(error, BadRequest) else 400)
        except StoreError as error:
            return _error(str(error), 500)
        response.headers["cache-control"] = "no-store"
        return response

    return answer


def name_given(request: Request, longest: int) -> str:
    name = one_line(request.query_params.get("name", ""))
    if not 0 < len(name) <= longest:
        raise BadRequest(f"Give a name, of at most {longest} characters.")
    return name


async def uploaded(request: Request, folder: Path, limit: int = MAX_UPLOAD_BYTES) -> Path:
    """The body of the request, as a file in this folder that is named after its `filename`."""
    path = folder / (re.sub(r"[^\w .()-]", "_", request.query_params["filename"])[-60:].strip(". ") or "cards.csv")
    await receive(request, path, limit)
    return path


async def receive(request: Request, path: Path, limit: int) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > limit:
                    raise BadRequest(f"{path.name} is over the limit of {limit // 2**20:,} MiB.")
                file.write(chunk)
    except OSError as error:
        raise BadRequest(f"{path.name} cannot be taken in: {error.strerror}.", 500) from None


async def body_of(request: Request, called: str) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_UPLOAD_BYTES:
            raise BadRequest(f"{called} is over the limit of {MAX_UPLOAD_BYTES // 2**20} MiB.")
    return body


def in_prose(message: object) -> str:
    """Backticks suit a terminal, and are litter on a page."""
    return re.sub(r"`([^`\n]*)`", r"“\1”", str(message))


def _error(text: str, status: int) -> Response:
    return JSONResponse({"error": text}, status)
