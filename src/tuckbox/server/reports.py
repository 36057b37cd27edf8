"""The routes for a game's playtests. Their `subject` is the id of the game, or of any of its tables."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.playtest.report import report_of
from tuckbox.playtest.reportsheets import SHEETS, report_sheet
from tuckbox.server.access import caller_of, lineage_of_subject
from tuckbox.server.errors import BadRequest
from tuckbox.server.inputs import name_given
from tuckbox.server.revisions import MAX_REVISION_NAME
from tuckbox.server.services import service
from tuckbox.server.shelf import Shelf
from tuckbox.server.tables import Tables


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
        title = (await asyncio.to_thread(service(request, Shelf).titles)).get(lineage, found.title)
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
