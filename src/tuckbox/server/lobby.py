"""The owner's routes: listing games and tables, and starting, deleting and restoring tables."""

import asyncio
import json
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.configurations import configured
from tuckbox.game.loading import example_names, load_game
from tuckbox.server.access import Caller, caller_of, link_to_a_new_table
from tuckbox.server.errors import BadRequest, in_prose
from tuckbox.server.inputs import uploaded
from tuckbox.server.shelf import Shelf
from tuckbox.server.tables import Tables
from tuckbox.store.contract import Store


async def overview(request: Request) -> Response:
    state = request.app.state
    listing = await asyncio.to_thread(_listing, state.shelf, state.tables.store, caller_of(request))
    # A folder's name may not be text, and is then shown as nearly as it can be.
    return Response(json.dumps(listing, ensure_ascii=False).encode(errors="replace"), media_type="application/json")


async def new_table(request: Request) -> Response:
    tables: Tables = request.app.state.tables
    shelf: Shelf = request.app.state.shelf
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
        table, room = await tables.create(game, _number(request, "players"), query.get("variant") or None)
    return JSONResponse({"link": await link_to_a_new_table(request, table, room.ledger.company.host_key), **remarks})


async def delete_table(request: Request) -> Response:
    if not await request.app.state.tables.delete(request.path_params["table"]):
        raise BadRequest("There is no such table.", 404)
    return JSONResponse({"id": request.path_params["table"]})


async def restore_table(request: Request) -> Response:
    if not await asyncio.to_thread(request.app.state.tables.store.set_deleted, request.path_params["table"], False):
        raise BadRequest("There is no such table.", 404)
    return JSONResponse({})


def _listing(shelf: Shelf, store: Store, owner: Caller) -> dict[str, object]:
    def game(key: str, folder: Path) -> dict[str, Any]:
        summary = to_builtins(shelf.summary(folder))
        return {"id": key, "folder": str(folder), "elsewhere": folder.parent != shelf.library.games, **summary}

    games = [game(key, folder) for key, folder in shelf.library.folders().items()]
    tables = [
        {
            "id": t.id,
            "game": t.title,
            "link": owner.link_to(t.id, t.host_key),
            "seats": t.seats,
            "playedAt": t.played_at,
        }
        for t in store.tables()
    ]
    deleted: list[dict[str, Any]] = [
        *({"kind": "games", "id": each.id, "title": each.title, "at": each.at} for each in shelf.library.deleted()),
        *({"kind": "tables", "id": t.id, "title": t.title, "at": t.deleted_at} for t in store.tables(deleted=True)),
    ]
    return {
        "examples": [game(name, folder) for name, folder in shelf.examples().items()],
        "games": sorted(games, key=lambda each: -each["changedAt"]),
        "tables": tables,
        "deleted": sorted(deleted, key=lambda each: -each["at"]),
    }


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text and not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadRequest(f"{name} must be a whole number.")
    return int(text) if text else None
