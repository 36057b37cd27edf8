"""Serves a published game's page to anyone with its link, and the owner's routes that publish and withdraw it."""

import asyncio
from functools import partial
from typing import Any

from msgspec import Struct, to_builtins
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.playtest.history.blind_news import BlindNews
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import whole_number
from tuckbox.server.http.services import service
from tuckbox.server.http.site import Site
from tuckbox.server.live.publishing import PageText, Publisher
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.art import picture_reply
from tuckbox.server.routes.portraits import portrait_of_a_game, tiles_for_a_thread
from tuckbox.server.routes.studio import asked_for
from tuckbox.store import pages
from tuckbox.store.pages import PublishedPage

_GONE = "This playtest has been withdrawn, or its link is not complete. Ask its designer for the present one."


class _Asked(Struct):
    blurb: str
    question: str
    cover: bytes | None = None
    """In base 64. None keeps the one that it has, and an empty one is the picture of the table."""


def page_link(site: Site, page: PublishedPage) -> str:
    return f"{site.shared}/p/{page.key}"


async def _page_asked_for(request: Request) -> PublishedPage:
    key = request.path_params["page"]
    if key.isalnum() and (page := await asyncio.to_thread(pages.page_by_key, service(request, Tables).store, key)):
        return page
    raise BadRequest(_GONE, 404)


async def about(request: Request) -> Response:
    page, publisher = await _page_asked_for(request), service(request, Publisher)
    game, pictures = await asyncio.to_thread(publisher.published, page.digest)
    file = game.definition.file
    variants = [
        {"key": key, "name": it.name or key, "description": it.description} for key, it in file.variants.items()
    ]
    shown = {
        "title": file.name, "blurb": page.blurb, "question": page.question, "revision": page.revision,
        "publishedAt": page.published_at, "minPlayers": file.players.min, "maxPlayers": file.players.max,
        "players": file.players.usual, "variants": variants, "rules": game.definition.rules,
        "rulesArt": [written for written, _ in pictures], "isFull": await asyncio.to_thread(publisher.is_full, page),
    }  # fmt: skip
    return JSONResponse(shown, headers={"cache-control": "no-store"})


async def cover(request: Request) -> Response:
    content = await asyncio.to_thread(pages.cover_of, service(request, Tables).store, await _page_asked_for(request))
    media_type = "image/png" if content.startswith(b"\x89PNG") else "image/webp"
    return Response(content, media_type=media_type, headers={"cache-control": "private, no-cache"})


async def rules_picture(request: Request) -> Response:
    """The revision is in the address, so that a browser can keep the picture."""
    page, named = await _page_asked_for(request), request.path_params
    _, pictures = await asyncio.to_thread(service(request, Publisher).published, page.digest)
    is_there = named["revision"] == page.revision and named["number"] < len(pictures)
    picture = pictures[named["number"]][1] if is_there else None
    return await picture_reply(request, picture, service(request, Tables).store.blob)


async def start_table(request: Request) -> Response:
    page, publisher = await _page_asked_for(request), service(request, Publisher)
    players, variant = whole_number(request, "players"), request.query_params.get("variant") or None
    file = (await asyncio.to_thread(publisher.published, page.digest)).game.definition.file
    if not file.players.min <= (players or file.players.min) <= file.players.max or variant not in (
        None,
        *file.variants,
    ):
        raise BadRequest("The game cannot be played like that. It may have been updated, so reload the page.")
    return JSONResponse({"link": await publisher.start_table(page, players or None, variant)})


def for_the_owner(request: Request, page: PublishedPage) -> dict[str, Any]:
    """It may block."""
    store, news = service(request, Tables).store, service(request, BlindNews).since_last_look(page.lineage)
    more = {
        "link": page_link(service(request, Site), page),
        "tables": len(pages.tables_from(store, page)),
        "isFull": service(request, Publisher).is_full(page),
        "news": to_builtins(news),
    }
    return {**to_builtins(page), **more}


async def page_of_a_game(request: Request) -> Response:
    """Null while it has none."""

    def found() -> object:
        lineage = service(request, GameShelf).lineage(request.path_params["game"])
        page = pages.page_of(service(request, Tables).store, lineage)
        return page and for_the_owner(request, page)

    return JSONResponse(await asyncio.to_thread(found))


async def publish(request: Request) -> Response:
    asked, tables = await asked_for(request, _Asked), service(request, Tables)
    game = await asyncio.to_thread(service(request, GameShelf).load, request.path_params["game"])
    portrait = partial(portrait_of_a_game, game, tiles_for_a_thread(tables))
    page = await service(request, Publisher).publish(game, PageText(asked.blurb, asked.question), asked.cover, portrait)
    return JSONResponse(await asyncio.to_thread(for_the_owner, request, page))


async def withdraw(request: Request) -> Response:
    await asyncio.to_thread(pages.withdraw, service(request, Tables).store, (await _page_asked_for(request)).key)
    return JSONResponse({})
