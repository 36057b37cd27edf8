"""Serves the routes of the Studio's History tab. They need no file of the game but those that say which it is."""

import asyncio
from collections import OrderedDict
from pathlib import Path
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from tuckbox.game.loading.load import ReadOptions
from tuckbox.playtest.report.plays import Plays, played_revisions, plays_of
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.jobs import Job, Jobs
from tuckbox.server.http.services import service
from tuckbox.server.http.workplace import Workplace
from tuckbox.server.live.tables import Home, Tables
from tuckbox.server.routes.access import caller_of, link_to_a_new_table
from tuckbox.server.routes.studio import asked_for, reply, studio_of
from tuckbox.store.contract import StoredRevision
from tuckbox.store.history import GameHistory
from tuckbox.studio.history.comparison import Comparison
from tuckbox.studio.library.games import id_of
from tuckbox.studio.library.sources import source_at
from tuckbox.studio.sandbox.staging import SetupChoice
from tuckbox.studio.workshop.shown_files import GalleryFiles

_COMPARISONS_KEPT = 4
_COUNTS_KEPT = 32
_MOST_NOTES = 10

_Kept = TypeVar("_Kept")

_counts = OrderedDict[object, Plays]()
"""By the game, and the state of its tables."""
_comparisons = OrderedDict[object, bytes]()
"""What was found, by the digests of the two revisions."""


async def list_revisions(request: Request) -> Response:
    studio, history = await studio_of(request), await _history(request)
    store, lineage, current = history.store, history.lineage, await asyncio.to_thread(studio.record)

    def state_of_the_tables() -> tuple[object, ...]:
        tables = tuple((each.id, each.entries, each.deleted_at) for each in store.tables(None, lineage))
        return tables and (lineage, tables, *store.facts("left out"))

    async def listed(job: Job) -> Response:
        plays = _counts.get(state) if (state := await asyncio.to_thread(state_of_the_tables)) else Plays()
        if plays is None:
            plays = _keep(_counts, state, await job.in_a_worker("figures", _plays, lineage), _COUNTS_KEPT)
        return reply(await asyncio.to_thread(played_revisions, store, lineage, plays, current))

    return await service(request, Jobs).reply(request, listed)


async def compare(request: Request) -> Response:
    studio, history, query = await studio_of(request), await _history(request), request.query_params
    if not ((page := query.get("page", "0")).isdecimal() and len(page) < 9):
        raise BadRequest("page must be a whole number.")
    old, new = [await asyncio.to_thread(history.called, query.get(side, "")) for side in ("from", "to")]

    async def compared(job: Job) -> object:
        pair = old.digest, new.digest
        asked = history.lineage, history.path, (old, new), _comparisons.get(pair), int(page), query.get("search", "")
        found, galleries, shown = await job.in_a_worker("figures", _compared, *asked)
        _keep(_comparisons, pair, found, _COMPARISONS_KEPT)
        for gallery in galleries:
            studio.shown.note_stored(gallery, history.file)
        return msgspec.Raw(shown)

    return await service(request, Jobs).start_or_reply(request, compared, caller_of(request).game)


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


def _keep(kept: OrderedDict[object, _Kept], key: object, value: _Kept, most: int) -> _Kept:
    kept[key] = value
    kept.move_to_end(key)
    if len(kept) > most:
        kept.popitem(last=False)
    return value


def _plays(place: Workplace, lineage: str) -> Plays:
    return plays_of(place.store, lineage)


def _compared(
    place: Workplace,
    lineage: str,
    path: Path,
    revisions: tuple[StoredRevision, StoredRevision],
    found: bytes | None,
    page: int,
    search: str,
) -> tuple[bytes, list[GalleryFiles], bytes]:
    """Gives what was found, the files that the faces may name, and the page as JSON."""
    place.progress("Reading the revisions")
    old, new = map(GameHistory(place.store, lineage, path).definition, revisions)
    comparison = Comparison(old, new, found)
    galleries = list(map(GalleryFiles.of, comparison.galleries))
    return found or comparison.found(), galleries, msgspec.json.encode(comparison.page(page, search))
