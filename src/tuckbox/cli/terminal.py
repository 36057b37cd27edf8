"""Writes to the terminal. Users' text stays text: it is never read as markup or as control codes."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import typer

from tuckbox.exchange.common.progress import Progress
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.progress import reporting_to

_SECONDS_BETWEEN_LINES = 5
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "", *, error: bool = False) -> None:
    print(_CONTROL.sub("?", text), file=sys.stderr if error else sys.stdout, flush=True)


@contextmanager
def plainly(*mistakes: type[Exception]) -> Iterator[None]:
    """A user's mistake gets its message and a failing exit, with no traceback."""
    try:
        yield
    except mistakes as mistake:
        say(str(mistake), error=True)
        raise typer.Exit(1) from None


def working(activity: str) -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(activity)


@contextmanager
def showing_progress(first: str) -> Iterator[Progress]:
    """A bar on a terminal. Elsewhere, a line every few seconds once the work has proved long."""
    if not sys.stderr.isatty():
        last = time.monotonic()

        def now_and_then(activity: str, done: int, total: int) -> None:
            nonlocal last
            if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
                last = time.monotonic()
                say(f"{activity}: {done:,}{f' of {total:,}' if total else ''}", error=True)

        with reporting_to(now_and_then):
            yield now_and_then
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(first, total=None)

        def move_the_bar(activity: str, done: int, total: int) -> None:
            bar.update(task, description=activity, completed=done, total=total or None)

        with reporting_to(move_the_bar):
            yield move_the_bar


def contents(game: LoadedGame) -> str:
    sets = game.definition.own_sets
    totals = {name: sum(row.count for row in each.cards.values()) for name, each in sets.items() if each.kind == "card"}
    total, others = sum(totals.values()), len(sets) - len(totals)
    each = f" ({', '.join(f'{name}: {count}' for name, count in totals.items())})" if len(totals) > 1 else ""
    if others and not totals:
        return f"{game.definition.file.name}: {others} {'component' if others == 1 else 'components'}"
    rest = f" and {others} other {'component' if others == 1 else 'components'}" if others else ""
    return f"{game.definition.file.name}: {total:,} {'card' if total == 1 else 'cards'}{each}{rest}"


def qr_code(link: str) -> None:
    import segno

    code = segno.make(link, error="l", micro=False)
    try:
        "█▀▄".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        code.terminal(border=2)
    else:
        code.terminal(compact=True, border=2)


def columns(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
