"""Routes that need the owner's secret, even from this computer."""

import re
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.problems import GameError
from tuckbox.room.company import keys_match
from tuckbox.store.contract import StoreError
from tuckbox.studio.refusals import NotSaved

MAX_UPLOAD_BYTES = 50 * 1024 * 1024

Endpoint = Callable[[Request], Awaitable[Response]]


class BadRequest(Exception):
    pass


def for_the_owner(endpoint: Endpoint) -> Endpoint:
    async def guarded(request: Request) -> Response:
        if not keys_match(request.headers.get("authorization", ""), f"Bearer {request.app.state.owner_secret}"):
            return _error("This page opens only by the link that tuckbox printed when it started.", 401)
        try:
            response = await endpoint(request)
        except (BadRequest, GameError, NotSaved) as error:
            return _error(in_prose(error), 400)
        except StoreError as error:
            return _error(str(error), 500)
        response.headers["cache-control"] = "no-store"
        return response

    return guarded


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
