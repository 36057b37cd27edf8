"""Serves the routes of a game's playtest report. Their `subject` is the id of the game, or of any of its tables."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.playtest.report.csv_sheets import SHEETS, report_sheet
from tuckbox.playtest.report.figures import report_of
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import name_given
from tuckbox.server.http.services import service
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import caller_of, lineage_of_subject
from tuckbox.server.routes.revisions import MAX_REVISION_NAME


async def report(request: Request) -> Response:
    store = service(request, Tables).store
    lineage, sheet = await lineage_of_subject(request), request.query_params.get("csv")
    found = await asyncio.to_thread(report_of, store, lineage)
    if sheet is None:
        tables, noted = await asyncio.to_thread(store.tables, lineage=lineage), {note.table for note in found.notes}
        # A link makes its holder a host, and an editor has no say at other people's tables.
        caller = caller_of(request)
        linked = [each for each in tables if each.id in noted and caller.scope == "owner"]
        links = {each.id: caller.link_to(each.id, each.host_key) for each in linked}
        title = (await asyncio.to_thread(service(request, GameShelf).titles)).get(lineage, found.title)
        return JSONResponse({**msgspec.to_builtins(found), "title": title, "links": links})
    for known in filter(sheet.__eq__, SHEETS):
        headers = {"content-disposition": f'attachment; filename="playtest-{known}.csv"'}
        return Response(report_sheet(found, known).encode("utf-8-sig"), media_type="text/csv", headers=headers)
    raise BadRequest(f"The report's sheets are {', '.join(SHEETS)}.")


async def revisions(request: Request) -> Response:
    found = await asyncio.to_thread(service(request, Tables).store.revisions, await lineage_of_subject(request))
    return JSONResponse([[str(each.number), each.label] for each in found])


async def name_revision(request: Request) -> Response:
    lineage, name = await lineage_of_subject(request), name_given(request, MAX_REVISION_NAME)
    for each in await asyncio.to_thread(service(request, Tables).store.revisions, lineage):
        if each.number == request.path_params["number"]:
            await service(request, Tables).updates.name(lineage, each.id, name)
            return JSONResponse({})
    raise BadRequest("The game has no such revision.", 404)
