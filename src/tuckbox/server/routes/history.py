"""Serves the routes of the Studio's History tab. They need no file of the game but those that say which it is."""

import asyncio
import threading
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from tuckbox.game.loading.load import ReadOptions
from tuckbox.playtest.report.plays import Plays, played_revisions, plays_of
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.services import service
from tuckbox.server.live.tables import Home, Tables
from tuckbox.server.routes.access import link_to_a_new_table
from tuckbox.server.routes.studio import asked_for, reply, studio_of
from tuckbox.store.history import GameHistory
from tuckbox.studio.history.comparison import Comparison
from tuckbox.studio.library.games import id_of
from tuckbox.studio.library.sources import source_at
from tuckbox.studio.sandbox.staging import SetupChoice

_COMPARISONS_KEPT = 4
_COUNTS_KEPT = 32
_MOST_NOTES = 10

_comparing = threading.Lock()
"""Whoever asks for a comparison that is being made waits for it, and makes no second one."""


async def list_revisions(request: Request) -> Response:
    studio, history = await studio_of(request), await _history(request)

    def listed() -> object:
        store, lineage, current = history.store, history.lineage, studio.record()
        tables = tuple((each.id, each.entries, each.deleted_at) for each in store.tables(None, lineage))
        return played_revisions(store, lineage, _plays(history, (tables, *store.facts("left out"))), current)

    return reply(await asyncio.to_thread(listed))


async def compare(request: Request) -> Response:
    studio, history, query = await studio_of(request), await _history(request), request.query_params
    if not ((page := query.get("page", "0")).isdecimal() and len(page) < 9):
        raise BadRequest("page must be a whole number.")

    def compared() -> object:
        numbers = [history.called(query.get(side, "")).number for side in ("from", "to")]
        with _comparing:
            comparison = _comparison(history, *numbers)
        for gallery in comparison.galleries:
            studio.shown.note_stored(gallery, history.file)
        return comparison.page(int(page), query.get("search", ""))

    return reply(await asyncio.to_thread(compared))


async def play(request: Request) -> Response:
    history, showing = await _history(request), await asked_for(request, SetupChoice)
    game = await asyncio.to_thread(history.game, str(request.path_params["number"]))
    home = Home(await asyncio.to_thread(source_at, history.path, ReadOptions()), history.lineage)
    table, room = await service(request, Tables).create(game, *showing.within(game.definition.file), home)
    return reply(await link_to_a_new_table(request, table, room.ledger.membership.host_key))


async def restore_as_a_copy(request: Request) -> Response:
    shelf, history = service(request, GameShelf), await _history(request)

    def restored() -> object:
        game = history.game(str(request.path_params["number"]))
        copy = shelf.add(f"{game.definition.file.name} (revision {game.revision})", game)
        # The files are written anew, and a later tuckbox may read some cell otherwise than the one that stored it.
        differing = Comparison(
            game.definition, copy.definition.model_copy(update={"file": game.definition.file})
        ).unlike_in_play()
        notes = [
            *(in_prose(each.message) for each in game.warnings),
            *(f"{each.name}: {each.words}" for each in differing),
        ]
        notes[_MOST_NOTES:] = [f"And {len(notes) - _MOST_NOTES:,} more"] * (len(notes) > _MOST_NOTES)
        return {"id": id_of(copy.folder), "name": copy.definition.file.name, "notes": notes}

    return reply(await asyncio.to_thread(restored))


async def _history(request: Request) -> GameHistory:
    return await asyncio.to_thread(service(request, GameShelf).history, request.path_params["game"])


@lru_cache(maxsize=_COUNTS_KEPT)
def _plays(history: GameHistory, state_of_the_tables: object) -> Plays:
    return plays_of(history.store, history.lineage)


@lru_cache(maxsize=_COMPARISONS_KEPT)
def _comparison(history: GameHistory, old: int, new: int) -> Comparison:
    return Comparison(*(history.definition(history.called(str(number))) for number in (old, new)))
