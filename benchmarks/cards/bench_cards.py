"""How a catalogue's size bears on typing in the Studio and the deck builder, and on joining a table."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from large_game import Card, made_up_cards, read_cards, words_to_type, write_game
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

import tuckbox
from tuckbox.sheets.card_sheet import SheetError

SIZES = (2_000, 20_000)
MOST_MS = 50
MOST_GROWTH = 12
MOST_JOIN_GROWTH = 1.01
WORDS = 6
BETWEEN_KEYS_MS = 250
PATIENCE_MS = 300_000

BARE_PAGE = '<input oninput="nextSibling.textContent = value.length"><p></p>'

# A message posted from an animation frame arrives once that frame has been laid out and painted.
STOPWATCH = """answer => {
  const presses = (window.presses = []);
  const stop = () => {
    const press = presses.at(-1);
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      const text = answer.textContent;
      port1.onmessage = () => Object.assign(press, { text, ms: performance.now() - press.at });
      port2.postMessage(0);
    });
  };
  addEventListener("keydown", ({ timeStamp }) => presses.push({ at: timeStamp }), true);
  addEventListener("input", stop, true);
  new MutationObserver(stop).observe(answer, { subtree: true, childList: true, characterData: true });
}"""


@dataclass(frozen=True)
class Figures:
    readout: list[float]
    search: list[float]
    join: int
    bare: list[float]
    """On a page with only a text box and its length, which is what the machine and the browser take."""


@contextmanager
def studio_on(folder: Path) -> Iterator[str]:
    """Gives the owner's link."""
    options = ["--port", "0", "--store", f"sqlite:///{folder.parent / 'tables.db'}", "--no-browser", "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "tuckbox", "studio", folder, *options], stdout=subprocess.PIPE
    ) as server:
        try:
            yield json.loads((server.stdout and server.stdout.readline()) or sys.exit("The Studio did not start."))[
                "host"
            ]
        finally:
            server.kill()


def timed_typing(page: Page, box: Locator, answer: Locator, words: list[str]) -> list[float]:
    """Each word is typed, and then deleted letter by letter."""
    box.focus()
    page.wait_for_timeout(2_000)
    answer.evaluate(STOPWATCH)
    for key in (key for word in words for key in (*word, *["Backspace"] * len(word))):
        page.keyboard.press(key)
        page.wait_for_timeout(BETWEEN_KEYS_MS)
    page.wait_for_function("() => presses.every(({ ms }) => ms)")
    presses = page.evaluate("presses")
    if len({press["text"] for press in presses}) < 2:
        sys.exit("Typing never changed the answer, so there is nothing to time.")
    return [press["ms"] for press in presses]


def measure(browser: Browser, cards: list[Card], size: int) -> Figures:
    words = words_to_type(cards, WORDS)
    with tempfile.TemporaryDirectory() as scratch, browser.new_context(viewport={"width": 1440, "height": 860}) as tabs:
        tabs.set_default_timeout(PATIENCE_MS)
        write_game(Path(scratch, "game"), cards, size)
        with studio_on(Path(scratch, "game")) as link:
            page = tabs.new_page()
            page.goto(link)
            page.get_by_role("tab", name="Card layouts").click()
            expect(page.get_by_label("Cards matched")).to_have_text(f"matches {size} / {size}")
            readout = timed_typing(page, page.get_by_label("Clause 1 value"), page.get_by_label("Cards matched"), words)
            page.close()

            owner = {"Authorization": f"Bearer {urlsplit(link).fragment}"}
            address = urljoin(link, f"/api{urlsplit(link).path}/tables")
            table = tabs.request.post(address, headers=owner, data="{}", timeout=PATIENCE_MS).json()
            page = tabs.new_page()
            page.goto(urljoin(link, table))
            page.get_by_label("Your name").fill("Host")
            page.get_by_role("button", name="Sit down", exact=True).click()
            page.get_by_role("button", name="Build a deck", exact=True).click()
            with tuckbox.connect(page.url, seat=2, record=True) as guest:
                guest.view()
                join = sum(map(len, guest.frames))
            found = page.get_by_label("Cards found")
            expect(found).to_have_text(f"{size:,} of {size:,}")
            search = timed_typing(page, page.get_by_label("Search the cards"), found, words)
            page.goto("about:blank")
            page.set_content(BARE_PAGE)
            return Figures(readout, search, join, timed_typing(page, page.locator("input"), page.locator("p"), words))


def report(small: Figures, large: Figures) -> None:
    def p95(times: list[float]) -> float:
        return statistics.quantiles(times, n=20)[-1]

    def cells(*sizes: list[float]) -> str:
        return " | ".join(f"{statistics.median(ms):.1f} / {p95(ms):.1f} / {max(ms):.1f}" for ms in sizes)

    def verdict(is_met: bool) -> str:
        return "met" if is_met else "MISSED"

    print(f"| | {SIZES[0]:,} cards | {SIZES[1]:,} cards | ratio | target |\n|---|---|---|---|---|")
    for name, few, many in (("Match readout", small.readout, large.readout), ("Search", small.search, large.search)):
        growth = statistics.median(many) / statistics.median(few)
        targets = f"{MOST_MS} ms {verdict(p95(many) <= MOST_MS)}; {MOST_GROWTH}x {verdict(growth <= MOST_GROWTH)}"
        print(f"| {name}, ms: median / p95 / slowest of {len(many)} | {cells(few, many)} | {growth:.2f} | {targets} |")
    print(f"| A bare page, the same | {cells(small.bare, large.bare)} | | |")
    growth = large.join / small.join
    target = f"no growth {verdict(growth <= MOST_JOIN_GROWTH)}"
    print(f"| Join, bytes | {small.join:,} | {large.join:,} | {growth:.2f} | {target} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "catalogue", nargs="?", type=Path, help="JSON or a spreadsheet. Without one, cards are made up."
    )
    path = parser.parse_args().catalogue
    try:
        cards = read_cards(path) if path else made_up_cards()
    except (OSError, ValueError, SheetError) as error:
        parser.error(f"{path} cannot be used: {error}")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        on_path = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
        chromium = os.environ.get("TUCKBOX_CHROMIUM") or next(filter(None, on_path), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        print(f"{len(cards):,} cards of {len(cards[0])} fields, in Chromium {browser.version}\n", flush=True)
        report(*(measure(browser, cards, size) for size in SIZES))


if __name__ == "__main__":
    main()
