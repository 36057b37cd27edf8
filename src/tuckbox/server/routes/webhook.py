"""The owner's routes that show, set and remove a game's webhook."""

import asyncio
from urllib.parse import urlsplit

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.services import service
from tuckbox.server.live.tables import Tables
from tuckbox.server.live.webhooks import send
from tuckbox.server.routes.studio import asked_for


class _Asked(Struct):
    address: str
    """An empty one removes it."""


async def webhook(request: Request) -> Response:
    """A new address is kept only once it has taken a first message."""
    store, shelf, game = service(request, Tables).store, service(request, GameShelf), request.path_params["game"]
    lineage = await asyncio.to_thread(shelf.lineage, game)
    if request.method == "POST":
        if address := (await asked_for(request, _Asked)).address.strip():
            if not _is_a_web_address(address):
                raise BadRequest("A webhook's address begins with https://. Copy all of it from Discord or Slack.")
            title = (await asyncio.to_thread(shelf.titles)).get(lineage, game)
            if fault := await asyncio.to_thread(send, address, f"{title}: turns and ended games will be told here."):
                raise BadRequest(f"That address {fault}, so it was not kept.")
        await asyncio.to_thread(store.set_fact, "webhook", lineage, address or None)
    return JSONResponse({"address": await asyncio.to_thread(store.fact, "webhook", lineage)})


def _is_a_web_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and address.isprintable()
