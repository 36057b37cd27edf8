"""How long the browser takes over a frame while a card is dragged and the table is panned, and whether it rests."""

import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

SIZES = (20, 2_000)
MOST_FOR_A_DRAG, MOST_FOR_A_PAN = 1.5, 3
FRAMES = 180
COLUMNS = 50

COUNT_DRAWING = """(() => {
  window.strokes = 0;
  for (const name of ["drawImage", "fill", "fillRect", "clearRect", "stroke", "fillText"]) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...rest) {
      window.strokes++;
      return original.apply(this, rest);
    };
  }
})()"""

# The moves come from the page itself, one a frame, as a driver's round trips would set the pace.
GO_ROUND = """async ([x, y, frames]) => {
  const canvas = document.elementFromPoint(x, y);
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    const at = { clientX: x + 120 * Math.sin(frame / 15), clientY: y + 80 * (1 - Math.cos(frame / 15)) };
    const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: 1, bubbles: true };
    canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, ...pointer }));
    const before = window.strokes;
    await new Promise(requestAnimationFrame);
    times.push([performance.now(), window.strokes - before]);
  }
  return [(times.at(-1)[0] - times[0][0]) / frames, times.filter(([, strokes]) => strokes).length];
}"""


def write_game(folder: Path, size: int) -> None:
    """The same table for any size, with its middle rows filled first."""
    folder.mkdir()
    rows = "".join(f"Card {number},{number % 9},Draw {number} cards.\n" for number in range(size))
    (folder / "cards.csv").write_text(f"name,cost,text\n{rows}")
    spots = [(column * 75, row * 100) for row in range(-20, 20) for column in range(-COLUMNS // 2, COLUMNS // 2)]
    spots.sort(key=lambda spot: math.hypot(*spot))
    steps = (
        f"  - place: {{component: cards, card: Card {n}, at: {list(spots[n])}, faceUp: true}}\n" for n in range(size)
    )
    head = "format: 1\nname: Frames\nplayers: {min: 1, max: 1}\ntable: {size: [5600, 4200]}\n"
    (folder / "game.yaml").write_text(
        f"{head}components:\n  cards: {{kind: card, sheet: cards.csv}}\nsetup:\n{''.join(steps)}"
    )


def at_rest(page: Page) -> None:
    page.wait_for_function("() => window.tuckboxDrawn?.()?.idle", polling=500)
    page.wait_for_timeout(2_000)


def mean_frame(page: Page, x: float, y: float) -> float:
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 12, y + 12)
    page.evaluate(GO_ROUND, [x, y, 20])
    milliseconds, drawn = page.evaluate(GO_ROUND, [x, y, FRAMES])
    page.mouse.up()
    if drawn < FRAMES / 2:
        sys.exit(f"Only {drawn} of {FRAMES} frames were drawn, so the gesture did not take.")
    return float(milliseconds)


def measure(browser: Browser, folder: Path) -> tuple[float, float, int]:
    flags = ["--port", "0", "--store", f"sqlite:///{folder}.db", "--no-browser", "--json"]
    command, environment = (
        [sys.executable, "-m", "tuckbox", "play", str(folder), *flags],
        {"TUCKBOX_DATA": f"{folder}.data"},
    )
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as server:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        try:
            assert server.stdout
            page.set_default_timeout(120_000)
            page.add_init_script(COUNT_DRAWING)
            page.goto(json.loads(server.stdout.readline())["invite"])
            page.get_by_label("Your name").fill("Player")
            page.get_by_role("button", name="Sit down").click()
            at_rest(page)
            page.keyboard.press("Home")
            at_rest(page)
            card = page.evaluate("window.tuckboxDrawn().cards.find(({name}) => name === 'Card 0')")
            drag = mean_frame(page, card["x"], card["y"])
            at_rest(page)
            pan = mean_frame(page, 150, 300)
            at_rest(page)
            before = page.evaluate("window.strokes")
            page.wait_for_timeout(3_000)
            return drag, pan, page.evaluate("window.strokes") - before
        finally:
            page.close()
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    runs: dict[int, list[tuple[float, float, int]]] = {size: [] for size in SIZES}
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = os.environ.get("TUCKBOX_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        for size in SIZES:
            write_game(Path(scratch, str(size)), size)
        for _ in range(parser.parse_known_args()[0].repeats):
            for size in SIZES:
                runs[size].append(measure(browser, Path(scratch, str(size))))
    print(
        "| In the browser | 20 pieces | 2,000 pieces | ratio | limit | verdict |\n| --- | --: | --: | --: | --: | --: |"
    )
    for index, (what, limit) in enumerate((("dragging a card", MOST_FOR_A_DRAG), ("panning", MOST_FOR_A_PAN))):
        few, many = (statistics.median(run[index] for run in runs[size]) for size in SIZES)
        verdict = "met" if many / few <= limit else "**missed**"
        print(f"| Milliseconds a frame, {what} | {few:.1f} | {many:.1f} | {many / few:.2f} | {limit} | {verdict} |")
    idle = [max(run[2] for run in runs[size]) for size in SIZES]
    print(f"| Drawing calls in 3 idle seconds | {idle[0]} | {idle[1]} | | 0 | {'**missed**' if any(idle) else 'met'} |")


if __name__ == "__main__":
    main()
