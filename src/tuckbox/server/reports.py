"""The owner's routes for a game's playtests. Its `subject` is the id of the game, or of any of its tables."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.lineage import lineage_at
from tuckbox.playtest.report import report_of
from tuckbox.playtest.reportsheets import SHEETS, report_sheet
from tuckbox.server.owner import BadRequest, for_the_owner, name_given
from tuckbox.server.revisions import MAX_REVISION_NAME
from tuckbox.server.tables import table_path
from tuckbox.store.contract import Store


@for_the_owner
async def report(request: Request) -> Response:
    store: Store = request.app.state.tables.store
    lineage, sheet = await _lineage(request), request.query_params.get("csv")
    found = await asyncio.to_thread(report_of, store, lineage)
    if sheet is None:
        tables, noted = await asyncio.to_thread(store.tables, lineage=lineage), {note.table for note in found.notes}
        links = {each.id: table_path(each.id, each.host_key) for each in tables if each.id in noted}
        answer = {"title": tables[0].title if tables else "", "links": links, **msgspec.to_builtins(found)}
        return JSONResponse(answer)
    for known in filter(sheet.__eq__, SHEETS):
        headers = {"content-disposition": f'attachment; filename="playtest-{known}.csv"'}
        return Response(report_sheet(found, known).encode("utf-8-sig"), media_type="text/csv", headers=headers)
    raise BadRequest(f"The report's sheets are {', '.join(SHEETS)}.")


@for_the_owner
async def revisions(request: Request) -> Response:
    found = await asyncio.to_thread(request.app.state.tables.store.revisions, await _lineage(request))
    return JSONResponse([[str(each.number), each.label] for each in found])


@for_the_owner
async def name_revision(request: Request) -> Response:
    store: Store = request.app.state.tables.store
    lineage, name = await _lineage(request), name_given(request, MAX_REVISION_NAME)
    for each in await asyncio.to_thread(store.revisions, lineage):
        if each.number == request.path_params["number"]:
            await request.app.state.tables.updates.name(lineage, each.id, name)
            return JSONResponse({})
    raise BadRequest("The game has no such revision.", 404)


async def _lineage(request: Request) -> str:
    subject, state = request.path_params["subject"], request.app.state
    _, lineage = await asyncio.to_thread(state.tables.store.source, subject)
    return str(lineage) or await asyncio.to_thread(lambda: lineage_at(state.shelf.path(subject)))
