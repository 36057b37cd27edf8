"""A save reads only the pictures that changed, and never misses one that did."""

import hashlib
import io
import os
import time
from collections import Counter

import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image

from tests.faces.pictures.test_art import saved, svg
from tests.game.folders import write
from tests.server.live.test_live_changes import GAME, ROWS, Playing
from tests.server.routes.test_revision_history import Designing
from tests.servers import Server
from tests.studio.editing import opened
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError
from tuckbox.game.text.progress import reporting_to
from tuckbox.studio.library.sources import source_of
from tuckbox.studio.library.watching import Watch

COLOURS = ("red", "lime", "blue")
PAINTED = ROWS + "".join(f"{colour},1,1,Paint,{colour},{colour}.png\n" for colour in COLOURS)
NOTING = """
import os, sys
log = os.open({log!r}, os.O_WRONLY | os.O_APPEND)
def note(event, given):
    if event == "open" and str(given[0]).endswith(".png") and "r" in (given[1] or ""):
        os.write(log, os.path.basename(given[0]).encode() + b"\\n")
sys.addaudithook(note)
"""


def paint(colour):
    """All have the same number of bytes."""
    return saved(Image.new("RGB", (50, 70), colour), "PNG", compress_level=0)


def let_the_clock_tick():
    """A file that has only just been written is not trusted to stay as it is."""
    time.sleep(0.06)


def painted(folder, rows=PAINTED):
    files = {f"art/{colour}.png": paint(colour) for colour in COLOURS} | {"art/knight.png": paint("grey")}
    write(folder, {"game.yaml": GAME, "data/cards.csv": rows, **files})
    let_the_clock_tick()
    return folder


@pytest.fixture
def reads(tmp_path, monkeypatch):
    """Gives how often servers have opened each picture since it was last asked."""
    (log := tmp_path / "reads").touch()
    write(tmp_path, {"site/sitecustomize.py": NOTING.format(log=str(log))})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    with log.open() as lines:
        yield lambda: Counter(lines.read().split())


def test_a_save_in_an_editor_reads_only_what_changed(reads, serve, tmp_path):
    playing = Playing(serve, painted(tmp_path / "game"), PAINTED)
    # Once to measure it, and once to store it.
    assert reads()["red.png"] == 2
    playing.save(PAINTED.replace("Charge", "Gallop"))
    playing.changes("applied")
    assert not reads()
    playing.save(paint("black"), "art/red.png")
    while playing.changes("applied").revision_number < 3:
        pass
    assert reads() == {"red.png": 2}


def test_a_save_in_the_studio_reads_no_picture(reads, serve, tmp_path):
    designing = Designing(serve, painted(tmp_path / "game"))
    designing.change({"data/cards.csv": PAINTED})
    assert reads()["red.png"] == 2
    designing.save_cost_of_the_knight("8")
    assert len(designing.history()) >= 2 and not reads()


def test_playing_again_reads_no_picture_and_a_damaged_cache_loses_nothing(reads, tmp_path):
    def reads_to_start():
        Server(["play", str(folder)], tmp_path / "server").kill()
        return reads()["red.png"]

    folder = painted(tmp_path / "game")
    assert [reads_to_start(), reads_to_start()] == [2, 0]
    [notes] = (tmp_path / "server/data/cache/measures").iterdir()
    notes.write_bytes(notes.read_bytes()[:40])
    assert reads_to_start() == 1


def in_place(file, content):
    before = file.stat()
    file.write_bytes(content)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def by_renaming(file, content):
    before, new = file.stat(), file.with_name("new")
    new.write_bytes(content)
    os.utime(new, ns=(before.st_atime_ns, before.st_mtime_ns))
    new.replace(file)


def digests(game):
    return {art.digest for art in game.definition.art.values()}


def digest(colour):
    return hashlib.sha256(paint(colour)).hexdigest()


@pytest.mark.parametrize("save", [in_place, by_renaming])
def test_a_picture_of_the_same_size_and_time_is_seen_to_have_changed(tmp_path, save):
    workshop = opened(painted(tmp_path))
    before = workshop.as_on_disk()
    for colour in ("black", "white", "pink"):
        save(tmp_path / "art/red.png", paint(colour))
        assert digest(colour) in digests(load_game(tmp_path))
    assert digest("pink") in digests(workshop.as_on_disk())
    let_the_clock_tick()
    load_game(tmp_path)
    with pytest.raises(GameError, match="changed while"):
        pictures_and_fonts(before)[digest("red")]()


def test_two_saves_within_a_second_are_both_seen_on_a_disk_that_counts_whole_seconds(tmp_path, monkeypatch):
    def coarse(path, **options):
        found = fine(path, **options)
        return os.stat_result(tuple(found), {"st_mtime_ns": second, "st_ctime_ns": second})

    painted(tmp_path)
    fine = os.stat
    second = now = time.time_ns() // 10**9 * 10**9
    monkeypatch.setattr(os, "stat", coarse)
    monkeypatch.setattr(time, "time_ns", lambda: now + 10**8)
    watch = Watch(source_of(load_game(tmp_path)), None)
    assert digest("red") in digests(watch.look(1).game)
    (tmp_path / "art/red.png").write_bytes(paint("black"))
    assert digest("black") in digests(load_game(tmp_path))
    now += 3 * 10**9
    assert digest("black") in digests((watch.look(4) or watch.look(5)).game)


def test_an_svg_changes_when_a_picture_that_it_links_to_comes_changes_or_goes(tmp_path):
    def knight():
        let_the_clock_tick()
        return load_game(tmp_path).definition.art["art/knight.svg"].digest

    write(tmp_path, {"art/knight.svg": svg('<image href="inner.svg"/>'), "art/inner.svg": svg('<image href="a.png"/>')})
    painted(tmp_path, ROWS.replace("knight.png", "knight.svg"))
    without = knight()
    (linked := tmp_path / "art/a.png").write_bytes(paint("red"))
    red = knight()
    in_place(linked, paint("blue"))
    assert len({without, red, knight()}) == 3
    linked.unlink()
    assert knight() == without


def test_a_picture_inside_a_workbook_is_seen_to_have_changed(tmp_path):
    (file := tmp_path / "cards.xlsx").touch()
    for colour in COLOURS:
        book = openpyxl.Workbook()
        for row in (["name", "art"], ["Knight"]):
            book.active.append(row)
        book.active.add_image(SheetPicture(io.BytesIO(paint(colour))), "B2")
        book.save(content := io.BytesIO())
        in_place(file, content.getvalue())
        let_the_clock_tick()
        assert digests(load_game(file)) == {digest(colour)}


def test_reading_pictures_reports_its_progress(tmp_path):
    heard = []
    with reporting_to(lambda *news: heard.append(news)):
        load_game(painted(tmp_path))
    assert [counts for what, *counts in heard if what == "Reading pictures"] == [[1, 4], [2, 4], [3, 4], [4, 4]]
