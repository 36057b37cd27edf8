"""How soon art is on the screen, and the memory that it takes, beside another checkout of tuckbox."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from art_games import CARDS, write_art_game, write_huge_game
from playwright.sync_api import Page, Playwright, Request, sync_playwright

QUIET_SECONDS = 2
SAVES = 5


def family(pid: int) -> list[int]:
    children: list[str] = []
    with suppress(OSError):
        children = [
            each for task in Path(f"/proc/{pid}/task").iterdir() for each in (task / "children").read_text().split()
        ]
    return [pid, *(each for child in children for each in family(int(child)))]


def from_proc(pids: list[int], file: str) -> Iterator[str]:
    for pid in pids:
        with suppress(OSError):
            yield Path(f"/proc/{pid}/{file}").read_text()


def mebibytes(pids: list[int]) -> float:
    """Memory that they share counts once."""
    lines = (line for text in from_proc(pids, "smaps_rollup") for line in text.splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


class Server:
    def __init__(self, source: Path, data: Path, *arguments: str | Path) -> None:
        command = [sys.executable, "-m", "tuckbox", *map(str, arguments), "--port", "0", "--no-browser", "--json"]
        environment = os.environ | {"PYTHONPATH": str(source), "TUCKBOX_DATA": str(data)}
        self.started = time.monotonic()
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment)
        assert self.process.stdout
        self.links: dict[str, str] = json.loads(self.process.stdout.readline())

    def until_idle(self) -> None:
        def ticks() -> int:
            stats = from_proc(family(self.process.pid), "stat")
            return sum(int(each) for stat in stats for each in stat.rpartition(")")[2].split()[11:13])

        last = -100
        while abs((now := ticks()) - last) > 10:
            last = now
            time.sleep(QUIET_SECONDS)

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page, self._came, self._last = page, set[str](), 0.0
        self._open = 0
        page.set_default_timeout(300_000)
        page.on("request", lambda request: self._note(request, 1))
        page.on("requestfinished", lambda request: self._note(request, -1))

    def _note(self, request: Request, change: int) -> None:
        if "/art/" in request.url or request.url.endswith("/picture"):
            self._open, self._last = self._open + change, time.monotonic()
            self._came.add(request.url.partition("?")[0])

    def sit_down(self, invitation: str) -> None:
        self.page.goto(invitation)
        self.page.get_by_label("Your name").fill(f"Guest {time.monotonic_ns() % 10_000}")
        self.page.get_by_role("button", name="Sit down").or_(
            self.page.get_by_role("button", name="Watch", exact=True)
        ).first.click()
        self.page.wait_for_function("() => window.tuckboxDrawn?.()", polling=50)
        self.page.keyboard.press("Home")

    def sees_pictures(self, count: int) -> float:
        """The time at which the last one came. It counts only if there were this many."""
        deadline = time.monotonic() + 300
        while self._open or len(self._came) < count or time.monotonic() - self._last < QUIET_SECONDS:
            if time.monotonic() > deadline:
                sys.exit(f"Only {len(self._came)} of {count} pictures came.")
            self.page.wait_for_timeout(100)
        return self._last


@contextmanager
def visiting(playwright: Playwright, height: int = 900) -> Iterator[Visitor]:
    path = os.environ.get("TUCKBOX_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
    try:
        yield Visitor(browser.new_page(viewport={"width": 1440, "height": height}))
    finally:
        browser.close()


def chromiums_memory() -> float:
    own = family(os.getpid())
    return mebibytes([pid for pid in own if any("chrom" in name for name in from_proc([pid], "comm"))])


def save_to_screen(visitor: Visitor, game: Path) -> float:
    times = []
    for number in range(SAVES):
        rows = (game / "cards.csv").read_text().splitlines()
        key, _, art = rows[1].split(",")
        rows[1] = f"{key},{(name := f'Renamed {time.monotonic_ns()} {number}')},{art}"
        (game / "cards.new").write_text("\n".join(rows) + "\n")
        began = time.monotonic()
        (game / "cards.new").replace(game / "cards.csv")
        shown = "name => window.tuckboxDrawn().cards.some(card => card.name === name)"
        visitor.page.wait_for_function(shown, arg=name, polling=20)
        times.append(time.monotonic() - began)
        time.sleep(1)
    return statistics.median(times)


def measure(playwright: Playwright, source: Path, games: Path, scratch: Path) -> dict[str, float]:
    found = {}
    with visiting(playwright) as visitor, Server(source, scratch / "art", "play", games / "art") as server:
        found["The art game: seconds until the link"] = time.monotonic() - server.started
        visitor.sit_down(server.links["invite"])
        found["The art game: seconds until every picture shows"] = visitor.sees_pictures(CARDS + 1) - server.started
        found["Chromium's memory then, MiB"] = chromiums_memory()
        server.until_idle()
        with_art = found["A one-cell save: seconds until it shows"] = save_to_screen(visitor, games / "art")
    with visiting(playwright) as visitor, Server(source, scratch / "bare", "play", games / "bare") as bare:
        visitor.sit_down(bare.links["invite"])
        bare.until_idle()
        found["That save ÷ the same with no art"] = with_art / save_to_screen(visitor, games / "bare")
    kept = {(file, file.stat().st_ino) for file in (scratch / "art").glob("cache/*")}
    with visiting(playwright) as visitor, Server(source, scratch / "art", "serve") as again:
        visitor.sit_down(again.links["host"].partition("/#")[0] + "/t/" + server.links["invite"].partition("/t/")[2])
        found["After a restart: seconds until every picture shows"] = visitor.sees_pictures(CARDS + 1) - again.started
        again.until_idle()
        now = {(file, file.stat().st_ino) for file in (scratch / "art").glob("cache/*")}
        found["After a restart: pictures made again"] = len(now - kept) if kept else CARDS + 1
    shutil.rmtree(scratch / "art")

    with visiting(playwright) as visitor, Server(source, scratch / "hearts", "play", "hearts") as server:
        began = time.monotonic()
        visitor.sit_down(server.links["invite"])
        found["Cold hearts: seconds from opening the link"] = visitor.sees_pictures(14) - began
    with visiting(playwright, 2000) as visitor, Server(source, scratch / "lobby", "serve") as server:
        began = time.monotonic()
        visitor.page.goto(server.links["host"])
        found["Cold lobby: seconds from opening the link"] = visitor.sees_pictures(7) - began

    with visiting(playwright) as visitor, Server(source, scratch / "huge", "play", games / "huge") as server:
        samples, done = [0.0], threading.Event()

        def sample() -> None:
            while not done.wait(0.02):
                samples.append(mebibytes(family(server.process.pid)))

        threading.Thread(target=sample, daemon=True).start()
        visitor.sit_down(server.links["invite"])
        visitor.sees_pictures(2)
        server.until_idle()
        done.set()
        found["Two 8000 by 8000 pictures: the server's peak, MiB"] = max(samples)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="the src folder of another checkout, with its client built")
    other = parser.parse_args().against
    sides = {"this": Path(__file__).parents[2] / "src"} | ({"other": other.resolve()} if other else {})
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        games = Path(scratch, "games")
        write_art_game(games / "art")
        write_art_game(games / "bare", with_art=False)
        write_huge_game(games / "huge")
        size = sum(file.stat().st_size for file in (games / "art").rglob("*.jpg"))
        print(f"The art game has {size / 2**20:,.0f} MiB of pictures.\n")
        os.sync()
        runs = [measure(playwright, source, games, Path(scratch, name)) for name, source in sides.items()]
    print(f"| | {' | '.join(sides)} |{' other ÷ this |' * bool(other)}\n| --- |{' --: |' * (len(sides) + bool(other))}")
    for what, own in runs[0].items():
        ratio = f" {runs[1][what] / own:.1f} |" if other and own else " |" * bool(other)
        print(f"| {what} | {' | '.join(f'{run[what]:.4g}' for run in runs)} |{ratio}")


if __name__ == "__main__":
    main()
