"""Pictures are made once and kept, and the work that one costs a viewer does not depend on what another has fetched."""

import asyncio
import io
import os
import shutil
import time

import pytest
from PIL import Image

from scripts import draw_example_art
from tests.loops import run_apart
from tests.tables import write_game
from tuckbox.faces.pictures import cache
from tuckbox.faces.pictures.levels import Tile, screen_pictures
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.server.live.screen_art import GameArt, ScreenArt
from tuckbox.studio.drafts.checking import checked
from tuckbox.workers import WorkerFailed, in_a_worker

COLOURS = ("red", "green", "blue", "white")
# Its patterns are too deep for the renderer's stack.
PATTERN = '<pattern id="p{}" width="1" height="1"><rect width="9" height="9" fill="url(#p{})"/></pattern>'
DEADLY = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><pattern id="p0" width="1" height="1"/>'
    + "".join(PATTERN.format(n + 1, n) for n in range(20_000))
    + '<rect width="9" height="9" fill="url(#p20000)"/></svg>'
)  # fmt: skip


class Shop:
    """A game with a picture for each colour, the last of them its back, and each original that has been read."""

    def __init__(self, folder):
        for colour in COLOURS:
            Image.new("RGB", (50, 70), colour).save(folder / f"{colour}.png")
        Image.new("RGB", (2400, 300), "teal").save(folder / "board.png")
        rows = ", ".join(f"{{name: {colour}, art: {colour}.png}}" for colour in COLOURS[:-1])
        components = f"paints: {{kind: card, back: white.png, cards: [{rows}]}}\n"
        components += "board: {kind: tile, size: [800, 100], art: board.png}"
        pictures = screen_pictures(load_game(write_game(folder, components=components)).definition)
        self.pictures = {path.removesuffix(".png"): picture for path, picture in pictures.items()}
        self.folder, self.read = folder, []

    def restart(self):
        self.art = ScreenArt(cache.TileCache(self.folder / "cache"))

    def prepare(self):
        return self.art.prepare("tables", [GameArt(list(self.pictures.values()), self._original)])

    def _original(self, digest):
        self.read.append(next(name for name, picture in self.pictures.items() if picture.digest == digest))
        return (self.folder / f"{self.read[-1]}.png").read_bytes()

    def tile(self, name, *tile):
        return self.art.tile(self.pictures[name], Tile(*tile or [0]), self._original)

    async def work_for(self, *names):
        self.read.clear()
        assert all(await asyncio.gather(*map(self.tile, names)))
        return sorted(self.read)


@pytest.fixture
def shop(tmp_path):
    made = Shop(tmp_path)
    made.restart()
    return made


def test_a_picture_made_for_one_request_serves_no_other_at_the_same_time_or_later(shop):
    async def visit():
        return [await shop.work_for("red", "red"), await shop.work_for("red")]

    assert run_apart(visit()) == [["red", "red"], ["red"]]


@pytest.mark.parametrize("fetched_by_another", [(), ("blue",), ("red", "green")])
def test_what_is_kept_follows_from_the_game_alone(shop, monkeypatch, fetched_by_another):
    del shop.pictures["board"]

    async def visit():
        monkeypatch.setattr(cache, "MOST_BYTES", 2.5 * (len(await shop.tile("red")) + cache.BYTES_BESIDE_A_TILE))
        await shop.work_for(*fetched_by_another)
        await shop.prepare()
        await shop.work_for(*fetched_by_another)
        return await shop.work_for(*COLOURS)

    assert run_apart(visit()) == ["blue", "green"]
    assert sum(file.stat().st_size for file in (shop.folder / "cache").iterdir()) <= cache.MOST_BYTES


def test_nothing_is_made_again_after_a_restart_and_nothing_is_lost_with_the_cache(shop):
    async def visit():
        await shop.prepare()
        shop.restart()
        shop.read.clear()
        await shop.prepare()
        assert shop.read == [] and await shop.work_for(*shop.pictures) == []
        for damaged in (shop.folder / "cache").glob(f"{shop.pictures['red'].digest}*"):
            damaged.write_bytes(b"")
        assert await shop.work_for("red", "blue") == ["red"]
        shutil.rmtree(shop.folder / "cache")
        assert await shop.work_for("board", "blue") == ["blue", "board"]

    run_apart(visit())


def test_a_board_is_read_once_for_each_large_level_however_many_ask_at_the_start(shop):
    async def visit():
        preparing = shop.prepare()
        tiles = await asyncio.gather(*(shop.tile("board", 0, column, 0) for column in range(6)))
        await preparing
        return [tile and Image.open(io.BytesIO(tile)).size for tile in tiles]

    assert run_apart(visit()) == [*[(515, 300)] * 4, (352, 300), None]
    assert shop.read.count("board") == 2


def test_pictures_are_served_when_the_cache_cannot_be_written(shop):
    (shop.folder / "cache").write_text("in the way")

    async def visit():
        shop.prepare()
        return await shop.work_for("board", "red")

    assert {"board", "red"} <= set(run_apart(visit()))


def test_a_worker_that_dies_or_never_ends_costs_only_its_own_work():
    async def work():
        jobs = in_a_worker(60, os._exit, 1), in_a_worker(0.5, time.sleep, 600), in_a_worker(60, abs, -3)
        return await asyncio.gather(*jobs, return_exceptions=True)

    died, late, done = run_apart(work())
    assert (type(died), type(late), done) == (WorkerFailed, WorkerFailed, 3)


def test_check_names_each_picture_that_cannot_be_drawn(tmp_path):
    Image.effect_noise((300, 400), 60).save(photo := tmp_path / "cut.jpg")
    photo.write_bytes(photo.read_bytes()[:20_000])
    (tmp_path / "deadly.svg").write_text(DEADLY)
    Image.new("RGB", (30, 40)).save(tmp_path / "fine.png")
    rows = "{name: A, art: cut.jpg}, {name: B, art: deadly.svg}, {name: C, art: fine.png}"
    found = checked(write_game(tmp_path, components=f"faces: {{kind: card, cards: [{rows}]}}"), ReadOptions())
    assert [each.file for each in found.warnings if "cannot be drawn" in each.message] == ["cut.jpg", "deadly.svg"]


def test_the_examples_pictures_are_ready_made():
    assert draw_example_art.drawn() == set(draw_example_art.wanted()), "Run `make generate`."
