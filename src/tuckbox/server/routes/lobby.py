"""Serves the lobby's routes, which list games and tables, and start, delete and restore tables."""

import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from msgspec import to_builtins
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.loading.configurations import configured
from tuckbox.game.loading.load import example_names, load_game
from tuckbox.game.text.characters import storable
from tuckbox.playtest.history.captions import captions_of
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import uploaded, whole_number
from tuckbox.server.http.services import service
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import Caller, caller_of, link_to_a_new_table
from tuckbox.server.routes.published import for_the_owner
from tuckbox.store.contract import Store
from tuckbox.store.pages import all_pages


async def overview(request: Request) -> Response:
    shelf, store = service(request, GameShelf), service(request, Tables).store

    def listed() -> object:
        published, editors, webhooks = all_pages(store), store.editor_keys(), store.facts("webhook")
        ids = shelf.ids() if published or editors or webhooks else {}
        return _listing(shelf, store, caller_of(request)) | {
            "pages": [for_the_owner(request, page, ids.get(page.lineage, "")) for page in published],
            "withEditors": [ids[lineage] for lineage in editors if lineage in ids],
            # The rest of an address is its key.
            "webhooks": {ids[lineage]: urlsplit(it).hostname for lineage, it in webhooks.items() if lineage in ids},
        }

    return JSONResponse(await asyncio.to_thread(listed))


async def new_table(request: Request) -> Response:
    tables, shelf = service(request, Tables), service(request, GameShelf)
    query = request.query_params
    with tempfile.TemporaryDirectory(prefix="tuckbox-") as scratch:
        if "filename" in query:
            file = await uploaded(request, Path(scratch))
            game = await asyncio.to_thread(load_game, file)
        elif "game" in query or query.get("example") in example_names():
            game = await asyncio.to_thread(shelf.load, query.get("game") or query["example"])
        else:
            raise BadRequest(f"Give a spreadsheet, or one of the examples: {', '.join(example_names())}.")
        remarks = {"warnings": list(map(in_prose, game.warnings)), "guesses": list(map(in_prose, game.guesses))}
        if "filename" in query:
            kept = await asyncio.to_thread(shelf.library.keep_dropped, file)
            game = replace(game, archive=kept / file.name) if game.archive else replace(game, folder=kept)
        if query.get("configuration"):
            game = await asyncio.to_thread(configured, game, query["configuration"])
        table, room = await tables.create(game, whole_number(request, "players"), query.get("variant") or None)
    return JSONResponse({"link": await link_to_a_new_table(request, table, room.ledger.membership.host_key), **remarks})


async def delete_table(request: Request) -> Response:
    if not await service(request, Tables).delete(request.path_params["table"]):
        raise BadRequest("There is no such table.", 404)
    return JSONResponse({"id": request.path_params["table"]})


async def restore_table(request: Request) -> Response:
    store, table = service(request, Tables).store, request.path_params["table"]
    if not await asyncio.to_thread(store.set_deleted, table, False):
        raise BadRequest("There is no such table.", 404)
    await asyncio.to_thread(store.set_fact, "left out", table, None)
    return JSONResponse({})


async def leave_results_out(request: Request) -> Response:
    return await _set_left_out(request, "yes")


async def put_results_back(request: Request) -> Response:
    return await _set_left_out(request, None)


async def _set_left_out(request: Request, fact: str | None) -> Response:
    store, table = service(request, Tables).store, request.path_params["table"]
    if all(each.id != table for each in await asyncio.to_thread(store.tables, deleted=True)):
        raise BadRequest("That table is not among the deleted ones.", 404)
    await asyncio.to_thread(store.set_fact, "left out", table, fact)
    return JSONResponse({})


def _listing(shelf: GameShelf, store: Store, owner: Caller) -> dict[str, object]:
    def game(key: str, folder: Path) -> dict[str, Any]:
        summary, path = to_builtins(shelf.summary(folder)), storable(str(folder))
        return {"id": key, "folder": path, "elsewhere": folder.parent != shelf.library.games, **summary}

    games = [game(key, folder) for key, folder in shelf.library.folders().items()]
    stored, titles, left_out = store.tables(deleted=None), shelf.titles(), store.facts("left out")
    captions, blind, tables = captions_of(store, stored), store.facts("blind"), []
    personal = store.facts("personal links")
    deleted: list[dict[str, Any]] = [
        {"kind": "games", "id": each.id, "title": each.title, "at": each.at} for each in shelf.library.deleted()
    ]
    for table in stored:
        caption = captions[table.id]
        title = titles.get(table.lineage, caption.title)
        if table.deleted_at:
            about = {"id": table.id, "title": title, "at": table.deleted_at, "isLeftOut": table.id in left_out}
            deleted.append({"kind": "tables", **about})
        else:
            tables.append(
                {
                    "id": table.id,
                    "game": title,
                    "link": owner.link_to(table.id, table.host_key),
                    "seats": caption.seats,
                    "playedAt": table.played_at,
                    "players": caption.players,
                    "hasEnded": caption.has_ended,
                    "branchedAt": caption.branched_at,
                    "isBlind": table.id in blind,
                    "personalLinks": personal.get(table.id, ""),
                }
            )
    return {
        "examples": [game(name, folder) for name, folder in shelf.examples().items()],
        "games": sorted(games, key=lambda each: -each["changedAt"]),
        "tables": tables,
        "deleted": sorted(deleted, key=lambda each: -each["at"]),
    }
