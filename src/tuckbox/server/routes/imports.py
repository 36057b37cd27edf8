"""Serves the owner's import routes: files are dropped, previewed as often as needed, and kept as a game."""

import asyncio
import base64
import re
import secrets
import tempfile
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.common.sheet_links import FetchedSheet
from tuckbox.faces.pictures.art import UnreadableArt
from tuckbox.faces.pictures.levels import ScreenPicture, Tile
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.archives import MAX_FILES, MAX_UNPACKED_BYTES
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.paths import is_reserved
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import body_of, name_given, receive
from tuckbox.server.http.jobs import Jobs
from tuckbox.server.http.services import service
from tuckbox.server.http.workplace import Workplace
from tuckbox.server.live.screen_art import Reader
from tuckbox.server.routes.linked_sheets import fetched_as_asked
from tuckbox.server.routes.portraits import portrait_of_a_game
from tuckbox.sheets.options import ReadOptions
from tuckbox.studio.library.games import id_of
from tuckbox.studio.library.linked_sheets import approve

_MOST_DROPS = 4
_LONGEST_NAME = 100
_DEEPEST = 10
_FACES_SHOWN, _FACE_PIXELS = 12, 420


@dataclass
class DroppedFiles:
    name: str
    scratch: tempfile.TemporaryDirectory[str] = field(
        default_factory=lambda: tempfile.TemporaryDirectory(prefix="tuckbox-", ignore_cleanup_errors=True)
    )
    files: list[Path] = field(default_factory=list)
    size: int = 0
    link: str | None = None
    """The one that its file was fetched from."""
    fetched: FetchedSheet | None = None

    def path_of(self, written: str) -> Path:
        """Always inside the drop's own folder, whatever is written."""
        parts = re.split(r"[/\\]", f"{self.name}/{written}")
        if len(parts) > _DEEPEST:
            raise BadRequest(f"Folders can be nested at most {_DEEPEST - 2} deep.")
        plain = (re.sub(r'[<>:"|?*\x00-\x1f]', "_", part).encode()[-200:] for part in parts)
        names = (part.decode(errors="ignore").rstrip(". ") or "_" for part in plain)
        return Path(self.scratch.name, *(f"_{name}" if is_reserved(name) else name for name in names))


class Drops(dict[str, DroppedFiles]):
    """By their keys, oldest first."""


class _FormOptions(ReadOptions):
    """Its messages name the fields of the lobby's form, as nobody there can give a command-line flag."""

    def spell(self, option: str, value: str | int) -> str:
        label = option.replace("_", " ").capitalize()
        return f"the {label} field" if value in ("NAME", "COLUMN") else f"“{value}” as the {label}"


class _Asked(msgspec.Struct, forbid_unknown_fields=True):
    """It cannot ask for a download, nor name anything outside the drop."""

    encoding: str | None = None
    separator: str | None = None
    header_row: str | None = None
    name_column: str | None = None
    count_column: str | None = None
    worksheet: str | None = None
    hidden_rows: str | None = None
    size: str | None = None
    bleed: str | None = None
    grid: str | None = None
    count: str | None = None
    back: str | None = None
    file: str | None = None
    catalogue: str | None = None

    def options(self, drop: DroppedFiles) -> ImportOptions:
        header_row, count = _number("header row", self.header_row), _number("count", self.count)
        reading = _FormOptions(
            self.encoding,
            self.separator,
            header_row,
            self.name_column,
            self.count_column,
            self.worksheet,
            self.hidden_rows,
        )
        back = self.back and drop.path_of(self.back).relative_to(drop.path_of("_").parent).as_posix()
        catalogue = drop.path_of(self.catalogue) if self.catalogue else None
        if catalogue and catalogue not in drop.files:
            raise BadRequest(f"{catalogue.name} is not among the files. Drop it together with the list.")
        return ImportOptions(
            reading, self.size, self.grid, count, back, self.file, catalogue, bleed=self.bleed, link=drop.link
        )


async def new_drop(request: Request) -> Response:
    """`name` is that of the folder, if one was dropped."""
    drops = service(request, Drops)
    for oldest in list(drops)[: -_MOST_DROPS + 1]:
        await asyncio.to_thread(drops.pop(oldest).scratch.cleanup)
    drops[key := secrets.token_hex(8)] = DroppedFiles(
        re.sub(r"[/\\]", " ", request.query_params.get("name") or "Cards")
    )
    return JSONResponse({"id": key})


async def add_file(request: Request) -> Response:
    drop = _drop(request)
    if len(drop.files) >= MAX_FILES:
        raise BadRequest(f"There are more than {MAX_FILES:,} files, which is the limit.")
    drop.files.append(path := drop.path_of(request.query_params.get("filename", "")))
    await receive(request, path, MAX_UNPACKED_BYTES)
    drop.size += path.stat().st_size
    if drop.size > MAX_UNPACKED_BYTES:
        await asyncio.to_thread(service(request, Drops).pop(request.path_params["drop"], drop).scratch.cleanup)
        raise BadRequest(f"The files are over the limit of {MAX_UNPACKED_BYTES // 2**20:,} MiB in all.")
    return JSONResponse({})


async def add_link(request: Request) -> Response:
    drop = _drop(request)
    link, fetched = await fetched_as_asked(request)
    (path := drop.path_of(fetched.file_name)).parent.mkdir(exist_ok=True)
    await asyncio.to_thread(path.write_bytes, fetched.content)
    drop.files, drop.link, drop.fetched = [path], link, fetched
    return JSONResponse({})


async def end_drop(request: Request) -> Response:
    if drop := service(request, Drops).pop(request.path_params["drop"], None):
        await asyncio.to_thread(drop.scratch.cleanup)
    return JSONResponse({})


async def start_preview(request: Request) -> Response:
    drop = _drop(request)
    try:
        options = msgspec.json.decode(await body_of(request, "This request"), type=_Asked).options(drop)
    except msgspec.DecodeError as error:
        raise BadRequest(f"These are not settings for an import: {error}.") from None
    if not drop.files:
        raise BadRequest("There are no files in it.")
    source = drop.files[0] if len(drop.files) == 1 else drop.path_of("_").parent
    return service(request, Jobs).start(lambda job: job.in_a_worker("files", _import, source, options))


async def keep_game(request: Request) -> Response:
    """Adds what a preview showed to the owner's games."""
    job = service(request, Jobs).get(request.path_params["job"])
    if job.result is None or not (job.folder / "game").is_dir():
        raise BadRequest("There is no game to keep yet.", 404)
    name = name_given(request, _LONGEST_NAME)
    game = await asyncio.to_thread(lambda: service(request, GameShelf).add(name, load_game(job.folder / "game")))
    # Only the link that the owner pasted, and none that came inside a dropped game.
    drop = service(request, Drops).get(request.query_params.get("drop", ""))
    if drop and drop.link:
        await asyncio.to_thread(approve, game.folder, drop.link, drop.fetched)
    return JSONResponse({"id": id_of(game.folder)})


def _drop(request: Request) -> DroppedFiles:
    drop = service(request, Drops).get(request.path_params["drop"])
    if drop is None:
        raise BadRequest("Those files are no longer here. Drop them again.", 404)
    return drop


def _number(called: str, text: str | None) -> int | None:
    if text and not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadRequest(f"The {called} must be a whole number.")
    return int(text) if text else None


def _import(place: Workplace, source: Path, options: ImportOptions) -> dict[str, object]:
    from tuckbox.exchange.importers.importing import import_into

    place.progress("Reading")
    report = import_into(source, place.folder / "game", options, place.progress)
    place.progress("Drawing faces")
    return _preview(load_game(place.folder / "game"), report)


def _tile(picture: ScreenPicture, tile: Tile, read: Reader) -> bytes | None:
    from tuckbox.faces.pictures.tiles import draw_tiles

    try:
        return draw_tiles(read(picture.digest) or b"", picture, [tile]).get(tile)
    except UnreadableArt:
        return None


def _preview(game: LoadedGame, report: ImportReport) -> dict[str, object]:
    file = game.definition.file
    is_more_than_cards = any(each.kind != "card" for each in game.definition.own_sets.values())
    return {
        "name": file.name[:_LONGEST_NAME],
        "format": report.format,
        "read": list(map(in_prose, report.read)),
        "guessed": [
            {"text": in_prose(each.sentence), "option": each.option, "value": each.value, "choices": each.choices}
            for each in report.guessed
        ],
        "skipped": list(map(in_prose, report.skips_in_words())),
        "options": report.options,
        "minPlayers": file.players.min,
        "maxPlayers": file.players.max,
        "faces": _faces(game),
        "table": _as_a_link(portrait_of_a_game(game, _tile), "png") if is_more_than_cards else None,
    }


def _faces(game: LoadedGame) -> list[dict[str, object]]:
    """A back, and the first few of each set."""
    from tuckbox.exchange.exporters.pictures import Wanted, rendered
    from tuckbox.exchange.exporters.printables import things_of
    from tuckbox.faces.pictures.raster import as_webp

    sets = [name for name, each in game.definition.own_sets.items() if each.kind == "card"][: _FACES_SHOWN - 1]
    things = [each for name in sets for each in islice(things_of(game, [name]), (_FACES_SHOWN - 1) // len(sets))]
    shown = [("The back", 1, thing.back) for thing in things[:1] if thing.back]
    shown += [(thing.name, thing.count, thing.front) for thing in things]
    wanted = []
    for _, _, side in shown:
        across, down = (max(round(_FACE_PIXELS * length / max(side.size)), 1) for length in side.size)
        wanted.append(Wanted(side, (across, down), side.size, rounded=True))
    return [
        {"name": name, "copies": copies, "picture": _as_a_link(as_webp(picture), "webp")}
        for (name, copies, _), picture in zip(shown, rendered(game, wanted, {}), strict=True)
    ]


def _as_a_link(picture: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
