"""How the time and memory of importing and exporting grow with ten times the cards."""

import argparse
import ctypes
import gc
import re
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

import sources

import tuckbox
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game

MOST_GROWTH = 12
TIMES = 10

Work = Callable[[Path], int]
"""Returns how many cards came through."""


def bring_in(source: Path) -> int:
    """All the way to a table that a seat can see."""
    table = tuckbox.load(source).start(seed=1)
    table.seat(1).view()
    return sum(piece.kind == "card" for piece in table.inspect().pieces)


def take_out(form: Literal["pdf", "images", "tts"], source: Path) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        return export(load_game(source), Export(form), Path(scratch, "export")).pieces


class Case(NamedTuple):
    title: str
    write: Callable[[Path, int], Path]
    work: Work
    few: int
    least: int
    """Enough cards to load the code and the fonts."""


CASES = {
    "spreadsheet": Case("In: a spreadsheet", sources.spreadsheet, bring_in, 2_000, 10),
    "xlsx": Case("In: an XLSX workbook", sources.xlsx, bring_in, 2_000, 10),
    "ods": Case("In: an ODS workbook", sources.ods, bring_in, 2_000, 10),
    "catalogue": Case("In: a JSON catalogue", sources.catalogue, bring_in, 2_000, 10),
    "list": Case("In: a deck list and its catalogue", sources.deck_list, bring_in, 2_000, 10),
    "pictures": Case("In: a folder of pictures", sources.pictures, bring_in, 1_200, 4),
    "grid": Case("In: a grid", sources.grid, bring_in, 36, 6),
    "pdf-in": Case("In: a PDF", sources.pdf, bring_in, 18, 9),
    "save": Case("In: a Tabletop Simulator save", sources.save, bring_in, 1_000, 20),
    "room": Case("In: a PlayingCards.io room", sources.room, bring_in, 1_000, 50),
    "pdf": Case("Out: a PDF", sources.spreadsheet, partial(take_out, "pdf"), 360, 2),
    "images": Case("Out: images", sources.spreadsheet, partial(take_out, "images"), 15, 2),
    "tts": Case("Out: Tabletop Simulator", sources.spreadsheet, partial(take_out, "tts"), 69, 2),
}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def mebibytes(figure: str) -> float:
    return int(re.findall(rf"{figure}:\s*([0-9]+)", Path("/proc/self/status").read_text())[0]) / 1024


def measure(work: Work, warm_up: Path, source: Path, cards: int) -> Cost:
    """Start-up is left out of both figures, as it would flatter the ratios."""
    work(warm_up)
    gc.collect()
    gc.freeze()
    # Memory that the warm-up freed would hold much of the smaller run unseen.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # Makes the kernel forget the peak so far.
    at_rest, start = mebibytes("VmRSS"), time.process_time()
    found = work(source)
    cost = Cost(time.process_time() - start, mebibytes("VmHWM") - at_rest)
    if found != cards:
        sys.exit(f"{source.name} has {cards:,} cards, but {found:,} came through.")
    return cost


def costs(case: Case, repeats: int) -> list[Cost]:
    """Of the few and the many. Each run has a process of its own, and the few come before and after the many."""
    runs: dict[int, list[Cost]] = {case.few: [], TIMES * case.few: []}
    with (
        tempfile.TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        files = {cards: case.write(Path(tempfile.mkdtemp(dir=scratch)), cards) for cards in (case.least, *runs)}
        for cards in [*runs] * repeats + [case.few]:
            runs[cards].append(fresh.submit(measure, case.work, files[case.least], files[cards], cards).result())
    return [Cost(*map(fmean, zip(*each, strict=True))) for each in runs.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--repeats", type=int, choices=range(1, 10), default=1)
    asked = parser.parse_args()
    print(f"| | cards | CPU seconds | ratio | memory, MiB | ratio | at most {MOST_GROWTH} |")
    print("| --- | --: | --: | --: | --: | --: | --: |")
    for case in map(CASES.__getitem__, asked.cases):
        few, many = costs(case, asked.repeats)
        # Less than a mebibyte is lost in the allocator's slack.
        slower, larger = many.seconds / few.seconds, max(many.mebibytes, 1) / max(few.mebibytes, 1)
        cells = (
            case.title,
            f"{case.few:,} → {TIMES * case.few:,}",
            f"{few.seconds:.2f} → {many.seconds:.2f} | {slower:.1f}",
            f"{few.mebibytes:.1f} → {many.mebibytes:.1f} | {larger:.1f}",
            "met" if max(slower, larger) <= MOST_GROWTH else "**missed**",
        )
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
