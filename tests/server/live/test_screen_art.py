"""The work that a picture costs one viewer does not depend on what another has fetched."""

import asyncio

import pytest
from PIL import Image

from tests.loops import run_apart
from tests.tables import write_game
from tuckbox.game.loading.load import load_game
from tuckbox.game.revisions.revision import Revision
from tuckbox.server.live import screen_art
from tuckbox.server.live.screen_art import TableArt

COLOURS = ("red", "green", "blue", "white")


class Shop:
    """A game with a picture for each colour, the last of them its back, and each original that has been read."""

    def __init__(self, folder):
        for colour in COLOURS:
            Image.new("RGB", (50, 70), colour).save(folder / f"{colour}.png")
        rows = ", ".join(f"{{name: {colour}, art: {colour}.png}}" for colour in COLOURS[:-1])
        components = f"paints: {{kind: card, back: white.png, cards: [{rows}]}}"
        self.game = Revision(load_game(write_game(folder, components=components)).definition)
        self._digests = {colour: self.game.definition.art[f"{colour}.png"].digest for colour in COLOURS}
        self._folder, self.read, self.art = folder, [], TableArt(self._original)

    def _original(self, digest):
        self.read.append(next(colour for colour, its in self._digests.items() if its == digest))
        return (self._folder / f"{self.read[-1]}.png").read_bytes()

    async def work_for(self, *colours):
        self.read.clear()
        assert all(await asyncio.gather(*(self.art.get(self._digests[colour]) for colour in colours)))
        return sorted(self.read)


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path)


def test_a_picture_made_for_one_request_serves_no_other_at_the_same_time_or_later(shop):
    async def visit():
        return [await shop.work_for("red", "red"), await shop.work_for("red")]

    assert run_apart(visit()) == [["red", "red"], ["red"]]


@pytest.mark.parametrize("fetched_by_another", [(), ("blue",), ("red", "green")])
def test_what_is_kept_follows_from_the_game_alone(shop, monkeypatch, fetched_by_another):
    monkeypatch.setattr(screen_art, "_PICTURES_KEPT", 2)

    async def visit():
        await shop.work_for(*fetched_by_another)
        await shop.art.prepare([shop.game])
        await shop.work_for(*fetched_by_another)
        return await shop.work_for(*COLOURS)

    assert run_apart(visit()) == ["blue", "green"]
