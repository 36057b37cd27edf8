"""Serves the routes by which a designer corrects a card's text at the table."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.revisions.name_identity import new_component_names
from tuckbox.room.membership import Person
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.inputs import body_of
from tuckbox.server.http.services import service
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables
from tuckbox.studio.library.corrections import WrittenCard


class _Correction(msgspec.Struct):
    was: dict[str, str]
    now: dict[str, str]


async def written_card(request: Request, room: LiveRoom, host: Person) -> Response:
    card = await asyncio.to_thread(_card, request, room)
    return JSONResponse({"file": card.file, "cells": list(card.cells.items())})


async def correct_card(request: Request, room: LiveRoom, host: Person) -> Response:
    try:
        asked = msgspec.json.decode(await body_of(request, "The correction"), type=_Correction)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadRequest(f"The correction cannot be read: {error}") from None
    await service(request, Tables).updates.correcting(room, lambda: _card(request, room).correct(asked.was, asked.now))
    return JSONResponse({})


def _card(request: Request, room: LiveRoom) -> WrittenCard:
    source, _ = service(request, Tables).store.source(request.path_params["table"])
    component = request.query_params.get("component", "")
    names = new_component_names(room.ledger.in_play.definition, room.ledger.published.definition)
    return WrittenCard(source, names.get(component, component), request.query_params.get("card", ""))
