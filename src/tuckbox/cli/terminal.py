"""Writing to the terminal. Users' text stays text: it is never read as markup or as control codes."""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import typer

from tuckbox.game.definition import LoadedGame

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


def contents(game: LoadedGame) -> str:
    sets = game.definition.own_sets
    totals = {name: sum(row.count for row in each.cards.values()) for name, each in sets.items() if each.kind == "card"}
    total, others = sum(totals.values()), len(sets) - len(totals)
    each = f" ({', '.join(f'{name}: {count}' for name, count in totals.items())})" if len(totals) > 1 else ""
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
