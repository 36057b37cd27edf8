"""Serves a published game's page to anyone with its link, and the owner's routes that publish and withdraw it."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct, to_builtins
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.text.problems import GameError
from tuckbox.playtest.history.blind_news import BlindNews
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import whole_number
from tuckbox.server.http.services import service
from tuckbox.server.http.site import Site
from tuckbox.server.live.publishing import PageText, Publisher
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.art import picture_reply
from tuckbox.server.routes.portraits import portrait_of_a_game, tiles_for_a_thread
from tuckbox.server.routes.studio import asked_for
from tuckbox.sight.game_page import columns_printed, game_page
from tuckbox.store import pages
from tuckbox.store.pages import PublishedPage

_MOST_WARNINGS = 20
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
    game, _ = await asyncio.to_thread(publisher.published, page.digest)
    shown = {
        **to_builtins(game_page(game.definition)), "blurb": page.blurb, "question": page.question,
        "revision": page.revision, "publishedAt": page.published_at,
        "isFull": await asyncio.to_thread(publisher.is_full, page),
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
    picture = pictures[named["number"]] if is_there else None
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


def for_the_owner(request: Request, page: PublishedPage, game: str) -> dict[str, Any]:
    """It may block. `game` is empty if its files cannot be found."""
    store, news = service(request, Tables).store, service(request, BlindNews).since_last_look(page.lineage)
    more = {
        "game": game,
        "link": page_link(service(request, Site), page),
        "tables": len(pages.tables_from(store, page)),
        "isFull": service(request, Publisher).is_full(page),
        "news": to_builtins(news),
        "isBehind": bool(game) and service(request, GameShelf).has_changed_since(game, page.revision),
    }
    return {**to_builtins(page), **more}


async def page_of_a_game(request: Request) -> Response:
    """The page is null while it has none, and what testers would get now is null while the game does not load."""
    shelf, game = service(request, GameShelf), request.path_params["game"]

    def found() -> object:
        page, now = pages.page_of(service(request, Tables).store, shelf.lineage(game)), None
        with suppress(GameError):
            shown = game_page((loaded := shelf.load(game)).definition)
            now = {
                "minPlayers": shown.min_players, "maxPlayers": shown.max_players, "hasRules": bool(shown.rules),
                "columns": columns_printed(loaded.definition),
                "warnings": list(map(in_prose, loaded.warnings[:_MOST_WARNINGS])),
            }  # fmt: skip
        return {"page": page and for_the_owner(request, page, game), "now": now}

    return JSONResponse(await asyncio.to_thread(found))


async def publish(request: Request) -> Response:
    asked, tables = await asked_for(request, _Asked), service(request, Tables)
    game = await asyncio.to_thread(service(request, GameShelf).load, request.path_params["game"])
    portrait = partial(portrait_of_a_game, game, tiles_for_a_thread(tables))
    page = await service(request, Publisher).publish(game, PageText(asked.blurb, asked.question), asked.cover, portrait)
    return JSONResponse(await asyncio.to_thread(for_the_owner, request, page, request.path_params["game"]))


async def withdraw(request: Request) -> Response:
    await asyncio.to_thread(pages.withdraw, service(request, Tables).store, (await _page_asked_for(request)).key)
    return JSONResponse({})
