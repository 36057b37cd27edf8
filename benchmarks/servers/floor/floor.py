"""The least that an authoritative table in Python can do, on tuckbox's own libraries: check, apply, commit, send.

usage: python floor.py PORT OPENING_FILE memory|full
"""

import sqlite3
import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket


class Piece(msgspec.Struct, rename="camel"):
    id: int
    x: int
    y: int
    rot: int
    face_up: bool
    zone: str
    face: str | None


class Action(msgspec.Struct):
    t: str
    id: int
    x: int = 0
    y: int = 0


_encode = msgspec.json.Encoder().encode
_decode_action = msgspec.json.Decoder(Action).decode


class Table:
    def __init__(self, pieces: list[Piece], database: sqlite3.Connection | None) -> None:
        self._pieces = pieces
        self._database = database
        self._seq = 0
        self._viewers: dict[str, WebSocket] = {}

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        hand = f"hand{socket.path_params['seat']}"
        self._viewers[hand] = socket
        try:
            await socket.send_bytes(self._message(self._pieces, hand))
            async for request in socket.iter_text():
                await self._act(hand, request)
        finally:
            del self._viewers[hand]

    async def _act(self, hand: str, request: str) -> None:
        action = _decode_action(request)
        piece = self._pieces[action.id]
        if not _apply(piece, hand, action):
            return
        self._seq += 1
        if self._database:
            with self._database:
                self._database.execute("INSERT INTO log VALUES (?, ?)", (self._seq, request))
                self._database.execute("UPDATE piece SET body = ? WHERE id = ?", (_encode(piece), piece.id))
        for viewer, socket in list(self._viewers.items()):
            await socket.send_bytes(self._message((piece,), viewer))

    def _message(self, pieces: Iterable[Piece], hand: str) -> bytes:
        seen = [
            each if each.face_up or each.zone == hand else msgspec.structs.replace(each, face=None) for each in pieces
        ]
        return _encode({"seq": self._seq, "pieces": seen})


def _apply(piece: Piece, hand: str, action: Action) -> bool:
    """The same rules as harness/rules.mjs, which every run is checked against."""
    if action.t == "move" and piece.zone == "table":
        piece.x, piece.y = action.x, action.y
    elif action.t == "flip" and piece.zone == "table":
        piece.face_up = not piece.face_up
    elif action.t == "draw" and not piece.zone.startswith("hand"):
        piece.zone, piece.face_up = hand, False
    elif action.t == "play" and piece.zone == hand:
        piece.zone, piece.face_up, piece.x, piece.y = "table", True, action.x, action.y
    else:
        return False
    return True


def _new_database(pieces: list[Piece]) -> sqlite3.Connection:
    database = sqlite3.connect("table.db")
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE piece (id INTEGER PRIMARY KEY, body BLOB);"
        "CREATE TABLE log (seq INTEGER PRIMARY KEY, body TEXT);"
    )
    with database:
        database.executemany("INSERT INTO piece VALUES (?, ?)", ((piece.id, _encode(piece)) for piece in pieces))
    return database


def main() -> None:
    port, opening_file, mode = sys.argv[1:]
    pieces = msgspec.json.decode(Path(opening_file).read_bytes(), type=list[Piece])
    table = Table(pieces, _new_database(pieces) if mode == "full" else None)
    app = Starlette(routes=[WebSocketRoute("/{seat}", table.serve)])
    uvicorn.run(app, host="127.0.0.1", port=int(port), loop="uvloop", ws="websockets-sansio", log_level="error")


if __name__ == "__main__":
    main()
