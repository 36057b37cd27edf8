"""Serves the routes of a game's playtest report. Their `subject` is the id of the game, or of any of its tables."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.playtest.history.blind_news import BlindNews
from tuckbox.playtest.report.csv_sheets import SHEETS, Sheet, report_sheet
from tuckbox.playtest.report.figures import report_of
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import name_given
from tuckbox.server.http.jobs import Job, Jobs
from tuckbox.server.http.services import service
from tuckbox.server.http.workplace import Workplace
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import caller_of, lineage_of_subject
from tuckbox.server.routes.revisions import MAX_REVISION_NAME


async def report(request: Request) -> Response:
    lineage, sheet = await lineage_of_subject(request), request.query_params.get("csv")
    jobs, caller = service(request, Jobs), caller_of(request)

    async def figures(job: Job) -> object:
        tables = await asyncio.to_thread(service(request, Tables).store.tables, lineage=lineage)
        if caller.scope == "owner":
            await asyncio.to_thread(service(request, BlindNews).look, lineage)
        # A link makes its holder a host, and an editor has no say at other people's tables.
        links = {each.id: caller.link_to(each.id, each.host_key) for each in tables if caller.scope == "owner"}
        title = (await asyncio.to_thread(service(request, GameShelf).titles)).get(lineage)
        return msgspec.Raw(await job.in_a_worker("figures", _as_json, lineage, title, links))

    if sheet is None:
        return await jobs.start_or_reply(request, figures, caller.game)
    if (known := next(filter(sheet.__eq__, SHEETS), None)) is None:
        raise BadRequest(f"The report's sheets are {', '.join(SHEETS)}.")

    async def download(job: Job) -> Response:
        content = await job.in_a_worker("figures", _as_csv, lineage, known)
        headers = {"content-disposition": f'attachment; filename="playtest-{known}.csv"'}
        return Response(content, media_type="text/csv", headers=headers)

    return await jobs.reply(request, download)


def _as_json(place: Workplace, lineage: str, title: str | None, links: dict[str, str]) -> bytes:
    found = report_of(place.store, lineage)
    noted = {note.table: links[note.table] for note in found.notes if note.table in links}
    return msgspec.json.encode({**msgspec.to_builtins(found), "title": title or found.title, "links": noted})


def _as_csv(place: Workplace, lineage: str, sheet: Sheet) -> bytes:
    return report_sheet(report_of(place.store, lineage), sheet).encode("utf-8-sig")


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
