"""How long a saved edit takes to reach the screen, and what seeking in a long game's replay costs."""

import argparse
import json
import os
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from urllib.parse import urljoin, urlsplit

import httpx
from bench_faces import GAME, add_the_design, save_designed_sheet
from playwright.sync_api import Browser, Page, sync_playwright
from websockets.sync.client import connect

import tuckbox
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Timeline
from tuckbox.protocol.requests import PROTOCOL

TABLES, ACTIONS = (1, 10), (1_000, 10_000)
MOST_MS, MOST_GROWTH = 1_000, 2
BETWEEN_EDITS = 0.7
ON_THE_TABLE = 12

# A message posted from an animation frame arrives once that frame has been painted.
UNTIL_DRAWN = """async name => {
  do await new Promise(requestAnimationFrame);
  while (!tuckboxDrawn().cards.some(card => card.name === name));
  const { port1, port2 } = new MessageChannel();
  await new Promise(painted => { port1.onmessage = painted; port2.postMessage(0); });
  return Date.now();
}"""


@contextmanager
def studio() -> Iterator[tuple[Path, str]]:
    """Gives the game's folder and the owner's link."""
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "game")).mkdir()
        (folder / "game.yaml").write_text(GAME)
        save_designed_sheet(folder, "Knight")
        add_the_design(folder)
        options = ["--port", "0", "--store", f"sqlite:///{scratch}/tables.db", "--no-browser", "--json"]
        command = [sys.executable, "-m", "tuckbox", "studio", str(folder), *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"TUCKBOX_DATA": scratch}) as server:
            try:
                line = (server.stdout and server.stdout.readline()) or sys.exit("The Studio did not start.")
                yield folder, json.loads(line)["host"]
            finally:
                server.kill()


def new_table(owners_link: str) -> str:
    owner = {"Authorization": f"Bearer {urlsplit(owners_link).fragment}"}
    address = urljoin(owners_link, f"/api{urlsplit(owners_link).path}/tables")
    reply = httpx.post(address, headers=owner, json={}, trust_env=False, timeout=60)
    return urljoin(owners_link, str(reply.raise_for_status().json()))


def lay_out_cards(seat: tuckbox.Seat) -> list[tuckbox.Piece]:
    seat.draw("deck", ON_THE_TABLE)
    for index, card in enumerate(seat.view().space("hand").pieces):
        seat.move(card, (index * 70 - 385, 0), face_up=True)
    return [piece for piece in seat.view().pieces if piece.space is None]


def watch(browser: Browser, link: str) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 860})
    page.goto(link)
    page.get_by_label("Your name").fill("Designer")
    page.get_by_role("button", name="Sit down", exact=True).click()
    page.evaluate("async () => { while (!window.tuckboxDrawn?.().idle) await new Promise(requestAnimationFrame); }")
    return page


def time_edits(browser: Browser, tables: int, edits: int) -> list[float]:
    """Someone is at every table. The browser is at the newest, which is the last to get a change."""
    with studio() as (folder, owners_link), ExitStack() as seats:
        links = [new_table(owners_link) for _ in range(tables)]
        for link in links:
            lay_out_cards(seats.enter_context(tuckbox.connect(link, seat=2)))
        page, times = watch(browser, links[-1]), []
        for edit in range(edits):
            time.sleep(BETWEEN_EDITS)
            save_designed_sheet(folder, f"Knight {edit}")
            saved = time.time() * 1000
            times.append(page.evaluate(UNTIL_DRAWN, f"Knight {edit}") - saved)
        page.close()
        return times


def spectators_token(link: str) -> str:
    parts, token = urlsplit(link), secrets.token_hex(16)
    hello = {"type": "hello", "protocol": PROTOCOL, "key": parts.fragment, "token": token, "client": "bench"}
    with connect(f"ws://{parts.netloc}{parts.path}/socket", proxy=None, max_size=None) as socket:
        socket.send(json.dumps(hello | {"name": "Spectator", "seat": 0}))
        socket.recv()
    return token


def time_seeks(actions: int, seeks: int) -> list[float]:
    random = Random(1)
    with studio() as (_, owners_link):
        link = new_table(owners_link)
        with tuckbox.connect(link, seat=1) as seat:
            cards = lay_out_cards(seat)
            for action in range(actions):
                index = action % len(cards)
                seat.move(cards[index], (index * 70 - 385, random.uniform(0, 200)))
        headers = {"Authorization": f"Bearer {spectators_token(link)}"}
        with httpx.Client(base_url=link.split("#")[0], headers=headers, trust_env=False, timeout=60) as table:
            [timeline] = messages_in(table.post("/replays?seat=0").raise_for_status().content)
            assert isinstance(timeline, Timeline)
            steps = random.choices(range(len(timeline.steps)), k=seeks)
            replies = (table.get(f"/replays/{timeline.replay}/{step}").raise_for_status() for step in steps)
            return [reply.elapsed.total_seconds() * 1000 for reply in replies]


def print_row(name: str, small: list[float], large: list[float], most_ms: float | None = None) -> None:
    def verdict(is_met: bool) -> str:
        return "met" if is_met else "MISSED"

    cells = " | ".join(f"{statistics.median(ms):.1f} / {max(ms):.1f}" for ms in (small, large))
    growth = statistics.median(large) / statistics.median(small)
    limit = f"{most_ms:,} ms {verdict(max(small) <= most_ms)}; " if most_ms else ""
    print(f"| {name} | {cells} | {growth:.2f} | {limit}{MOST_GROWTH}x {verdict(growth <= MOST_GROWTH)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=20, help="timed for each number of tables")
    parser.add_argument("--seeks", type=int, default=200, help="timed in each game")
    wanted = parser.parse_args()
    if min(wanted.edits, wanted.seeks) < 1:
        parser.error("--edits and --seeks are at least 1.")
    print("| ms: median / slowest | small | large | ratio | target |\n|---|---|---|---|---|")
    with sync_playwright() as playwright:
        on_path = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
        chromium = os.environ.get("TUCKBOX_CHROMIUM") or next(filter(None, on_path), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        one, many = (time_edits(browser, tables, wanted.edits) for tables in TABLES)
    print_row(f"Save to screen, {TABLES[0]} and {TABLES[1]} tables", one, many, MOST_MS)
    short, long = (time_seeks(actions, wanted.seeks) for actions in ACTIONS)
    print_row(f"Seek, {ACTIONS[0]:,} and {ACTIONS[1]:,} actions", short, long)


if __name__ == "__main__":
    main()
