"""Serves the routes that replay a table, rewind it, and branch a new table from it."""

import asyncio
import re
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.playtest.history.lines import Lines
from tuckbox.playtest.history.replay import contents_after, ledger_at, picture_of
from tuckbox.playtest.history.timeline import Moment, heard_by, lines_of, moment_at, moments_of, step_view
from tuckbox.protocol.frames import Frame, frame_of
from tuckbox.protocol.messages import Timeline
from tuckbox.room.ledger import Entry, Origin
from tuckbox.room.limits import TABLE_IS_FULL
from tuckbox.room.membership import Person
from tuckbox.room.replace_table import CannotReplace, Past, branch, rewind, update_from
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.services import service
from tuckbox.server.live.announcing import announce, until_stored
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import link_to_a_new_table
from tuckbox.sight.audience import PUBLIC, audience_of
from tuckbox.sight.log import LogEntry
from tuckbox.store.contract import Store

_TABLES_KEPT, _REPLAYS_KEPT = 20, 500
_EVERYTHING = "all"
_NOT_ENDED = "Until the game has ended, you can replay only your own seat."


@dataclass(frozen=True)
class _Replay:
    """What one person was allowed to see when they opened it."""

    table: str
    person: int
    audience: int
    steps: list[Moment]
    as_host: bool


class Replays:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._moments: OrderedDict[str, list[Moment]] = OrderedDict()
        self._open: OrderedDict[str, _Replay] = OrderedDict()
        # One at a time, so that scrubbing does not hold up the tables in play.
        self.turn = asyncio.Lock()

    async def moments(self, table: str) -> list[Moment]:
        """Only what is new is read."""
        async with self.turn:
            known = self._moments.pop(table, [])
            new = await asyncio.to_thread(lambda: list(moments_of(self._store.journal(table, len(known) - 1))))
            self._moments[table] = moments = known + new
            if len(self._moments) > _TABLES_KEPT:
                self._moments.popitem(last=False)
            return moments

    def open(self, replay: _Replay) -> str:
        key = secrets.token_hex(8)
        self._open[key] = replay
        if len(self._open) > _REPLAYS_KEPT:
            self._open.popitem(last=False)
        return key

    def step(self, request: Request, person: Person) -> tuple[_Replay, Moment]:
        replay, step = self._open.get(request.path_params["replay"]), request.path_params["step"]
        is_theirs = replay and (replay.table, replay.person) == (request.path_params["table"], person.id)
        if not replay or not is_theirs or (replay.as_host and not person.host):
            raise BadRequest("This replay has expired. Open it again.", 404)
        if step >= len(replay.steps):
            raise BadRequest("The replay has no such step.")
        return replay, replay.steps[step]


async def open_replay(request: Request, room: LiveRoom, person: Person) -> Response:
    """As `seat`: a number, 0 for a spectator, or `all`. Of another's seat it has only the games that have ended.

    With `unfinished` a host gets the rest of that seat's too, and the table is told. With `at`, in Unix milliseconds,
    it starts at that moment. A host is refused if it would take `unfinished` to see that.
    """
    replays = service(request, Replays)
    table, query, ledger = request.path_params["table"], request.query_params, room.ledger
    await room.until_free()
    own, last = ledger.membership.seats_of(person.id), ledger.number
    await until_stored(request, room)
    moments = (await replays.moments(table))[: last + 1]
    seats = max(ledger.seats, *(moment.seats for moment in moments))
    if (wanted := query.get("seat", "")) not in (_EVERYTHING, *map(str, range(seats + 1))):
        raise BadRequest(f"Choose a seat from 1 to {seats}.")
    if not re.fullmatch(r"[0-9]{0,15}", at := query.get("at", "")):
        raise BadRequest("The moment must be a time in Unix milliseconds.")
    audience = audience_of(0, all_seeing=True) if wanted == _EVERYTHING else int(wanted)
    lines = lines_of(moments)
    shown = ended = lines.opened()
    if audience in (PUBLIC, *own):
        shown = set(range(len(moments)))
    elif audience > 0 and person.host and "unfinished" in query:
        await announce(request, f"{person.name} is replaying seat {audience} up to now, including hidden cards.")
        shown = set(range(len(moments)))
    elif audience > 0 and person.host and at and (moment := moment_at(moments, int(at))).number not in ended:
        shown = ended | await _opened_to_a_host(request, person, audience, moments, lines, moment)
    if not (steps := heard_by((each for each in moments if each.number in shown), audience, person.id)):
        raise BadRequest(_NOT_ENDED, 403)
    # Only a host's is sought among all moments, so that a guest cannot ask when others acted in private.
    sought = moment_at(moments if person.host else steps, int(at)) if at else steps[-1]
    start, standing = sum(step.number <= sought.number for step in steps) - 1, lines.standing()
    views = tuple(step_view(moment, audience, moment.number not in standing) for moment in steps)
    key = replays.open(_Replay(table, person.id, audience, steps, person.host))
    return _reply(frame_of([Timeline(key, views, seats, tuple(own), bool(ended), max(start, 0))]))


async def _opened_to_a_host(
    request: Request, host: Person, seat: int, moments: list[Moment], lines: Lines, moment: Moment
) -> set[int]:
    """Gives what else a host may replay of another's seat in order to see a moment, short of the game under way."""
    position = lines.positions[moment.number]
    line = list(lines.back_from(moment.number))
    if position.ended_at is not None:
        since = line[: line.index(position.ended_at)]
        if not any(moments[number].changes_the_table for number in since):
            return set(since)
    if position.game == lines.positions[-1].game:
        raise BadRequest(_NOT_ENDED, 403)
    await announce(request, f"{host.name} is replaying seat {seat} in an earlier game, including hidden cards.")
    return {number for number, each in enumerate(lines.positions) if each.game == position.game}


async def replay_step(request: Request, room: LiveRoom, person: Person) -> Response:
    replays = service(request, Replays)
    (replay, moment), store = replays.step(request, person), service(request, Tables).store

    def picture() -> Frame:
        then = ledger_at(store, replay.table, moment.number, room.ledger.galleries)
        return picture_of(then, replay.audience, person.id)

    async with replays.turn:
        return _reply(await asyncio.to_thread(picture))


async def rewind_table(request: Request, room: LiveRoom, host: Person) -> Response:
    tables = service(request, Tables)
    past, called = await _past(request, room, host)
    if await tables.open(request.path_params["table"]) is not room:
        raise BadRequest("The table could not be saved. Try again.", 500)

    def go_back() -> None:
        if room.limits and room.limits.is_full():
            raise CannotReplace(TABLE_IS_FULL)
        room.note(Entry(checkpoint="Before a rewind", told=[LogEntry("The game so far is kept, in the replay.")]))
        room.replaced(rewind(room.ledger, past, f"{host.name} rewound the table to {called}.", tables.random))
        room.on_next_game()

    try:
        await room.apart(go_back)
    except CannotReplace as refusal:
        raise BadRequest(str(refusal)) from None
    await until_stored(request, room)
    return JSONResponse({})


async def branch_table(request: Request, room: LiveRoom, host: Person) -> Response:
    tables = service(request, Tables)
    if room.ledger.membership.blind and not host.designer:
        raise BadRequest("A playtest's table cannot be branched. Start another from the game's page.", 403)
    past, called = await _past(request, room, host)
    origin = Origin(called, request.path_params["table"], past.ledger.number)
    try:
        ledger = await asyncio.to_thread(branch, past, origin, tables.random)
    except CannotReplace as refusal:
        raise BadRequest(str(refusal)) from None
    await announce(request, f"{host.name} started another table from {called}, including hidden cards.")
    table = await tables.create_beside(request.path_params["table"], ledger, room.ledger.membership.holds_changes)
    return JSONResponse({"link": await link_to_a_new_table(request, table, ledger.membership.host_key)})


async def _past(request: Request, room: LiveRoom, host: Person) -> tuple[Past, str]:
    """With what everyone may call that moment. It is fit for the table as it stands when this returns."""
    replay, moment = service(request, Replays).step(request, host)
    store = service(request, Tables).store

    def past() -> Past:
        then = ledger_at(store, replay.table, moment.number, room.ledger.galleries)
        between = partial(contents_after, store, replay.table, moment.number, room.ledger.number + 1)
        update = update_from(then.in_play, room.ledger.published, between)
        store.keep({update.in_play.digest: update.in_play.read})
        return Past(then, moment.at, update)

    while True:
        found = await asyncio.to_thread(past)
        await room.until_free()
        if found.update.published is room.ledger.published:
            break
    called = "the start of a game" if moment.mark == "began" else "an earlier moment"
    return found, f"“{moment.checkpoint}”" if moment.checkpoint else called


def _reply(frame: Frame) -> Response:
    return Response(frame, media_type="application/vnd.msgpack")
