"""The owner's routes: listing tables and starting new ones. They need the owner's secret, even from this computer."""

import asyncio
import re
import tempfile
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.definition import LoadedGame
from tuckbox.game.loading import ReadOptions, example_names, load_game
from tuckbox.server.owner import BadRequest, body_of, for_the_owner, in_prose
from tuckbox.server.tables import Tables, table_path


class _FormOptions(ReadOptions):
    """Its messages name the fields of the lobby's form, as nobody there can give a command-line flag."""

    def spell(self, option: str, value: str | int) -> str:
        field = option.replace("_", " ").capitalize()
        return f"the {field} field" if value in ("NAME", "COLUMN") else f"“{value}” as the {field}"

    @staticmethod
    def is_offered_in(guess: str) -> bool:
        """The reader offers an option only with a guess that it is unsure of."""
        return re.search(r"(the [A-Z][a-z ]+ field|” as the [A-Z][a-z ]+)\.$", guess) is not None


@for_the_owner
async def overview(request: Request) -> Response:
    tables: Tables = request.app.state.tables
    stored = await asyncio.to_thread(tables.store.tables)
    listed = [
        {
            "game": each.title,
            "link": table_path(each.id, each.host_key),
            "seats": each.seats,
            "playedAt": each.played_at,
        }
        for each in stored
    ]
    return JSONResponse({"examples": await asyncio.to_thread(_examples), "tables": listed})


@for_the_owner
async def new_table(request: Request) -> Response:
    """With `review`, a spreadsheet that drew a warning or a doubtful guess gets no table yet, and no link."""
    tables: Tables = request.app.state.tables
    query = request.query_params
    with tempfile.TemporaryDirectory() as folder:
        if "filename" in query:
            game = await _uploaded(request, Path(folder))
        elif query.get("example") in example_names():
            game = await asyncio.to_thread(load_game, query["example"])
        else:
            raise BadRequest(f"Give a spreadsheet, or one of the examples: {', '.join(example_names())}.")
        remarks = {"warnings": list(map(in_prose, game.warnings)), "guesses": list(map(in_prose, game.guesses))}
        if "review" in query and (game.warnings or any(map(_FormOptions.is_offered_in, game.guesses))):
            return JSONResponse(remarks)
        table, room = await tables.create(game, _number(request, "players"), query.get("variant") or None)
    return JSONResponse({"link": table_path(table, room.ledger.company.host_key), **remarks})


async def _uploaded(request: Request, folder: Path) -> LoadedGame:
    query = request.query_params
    path = folder / (re.sub(r"[^\w .()-]", "_", query["filename"])[-60:].strip(". ") or "cards.csv")
    body = await body_of(request, path.name)
    await asyncio.to_thread(path.write_bytes, body)
    if path.suffix.lower() in (".yaml", ".yml"):
        return await asyncio.to_thread(load_game, path)
    options = _FormOptions(
        encoding=query.get("encoding") or None,
        separator=query.get("separator") or None,
        header_row=_number(request, "headerRow"),
        name_column=query.get("nameColumn") or None,
        count_column=query.get("countColumn") or None,
        worksheet=query.get("worksheet") or None,
    )
    return await asyncio.to_thread(load_game, path, options)


@cache
def _examples() -> list[dict[str, object]]:
    files = {name: load_game(name).definition.file for name in example_names()}
    return [
        {
            "name": name,
            "title": file.name,
            "minPlayers": file.players.min,
            "maxPlayers": file.players.max,
            "players": file.players.usual,
            "variants": [
                {"key": key, "name": each.name or key, "description": each.description}
                for key, each in file.variants.items()
            ],
        }
        for name, file in files.items()
    ]


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text and not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadRequest(f"{name} must be a whole number.")
    return int(text) if text else None
