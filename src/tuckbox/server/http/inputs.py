"""Reads a name, a file or a body from an HTTP request, each within its limit."""

import re
from pathlib import Path

from starlette.requests import Request

from tuckbox.room.membership import one_line
from tuckbox.server.http.errors import BadRequest

MAX_UPLOAD_BYTES = 50 * 1024 * 1024


def name_given(request: Request, longest: int) -> str:
    name = one_line(request.query_params.get("name", ""))
    if not 0 < len(name) <= longest:
        raise BadRequest(f"Give a name, of at most {longest} characters.")
    return name


def whole_number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text and not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadRequest(f"{name} must be a whole number.")
    return int(text) if text else None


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
        raise BadRequest(f"{path.name} cannot be uploaded: {error.strerror}.", 500) from None


async def body_of(request: Request, called: str) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_UPLOAD_BYTES:
            raise BadRequest(f"{called} is over the limit of {MAX_UPLOAD_BYTES // 2**20} MiB.")
    return body
