"""Declares the arguments and flags that the commands share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

from typer import Argument, Option

from tuckbox.sheets.options import ReadOptions

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7470
USUAL_RATE = 500


Game = Annotated[str, Argument(metavar="GAME", help="A game folder, an example such as hearts, or a file to import.")]
Json = Annotated[bool, Option("--json", help="Print JSON, for other programs.")]

Players = Annotated[
    int | None, Option(envvar="TUCKBOX_PLAYERS", help="How many seats. The default is 4, or the nearest allowed.")
]
Variant = Annotated[str | None, Option(envvar="TUCKBOX_VARIANT", help="One of the game's variants.")]
Configuration = Annotated[str | None, Option(metavar="NAME", help="Start from this saved table of the game.")]
Revision = Annotated[
    str | None, Option(metavar="N", help="Use this revision from the game's history, by its number or name.")
]
Listen = Annotated[
    str, Option(envvar="TUCKBOX_LISTEN", metavar="ADDRESS", help="0.0.0.0 opens the server to the local network.")
]
Port = Annotated[int, Option(envvar="TUCKBOX_PORT", min=0, max=65535, metavar="PORT", help="0 picks a free port.")]
Store = Annotated[
    str | None,
    Option(
        envvar="TUCKBOX_STORE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://…. The default is in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    Option(envvar="TUCKBOX_PUBLIC_URL", metavar="URL", help="The address of your own proxy, for invitations."),
]
Share = Annotated[
    bool, Option("--share", envvar="TUCKBOX_SHARE", help="Make links work anywhere, through a Cloudflare tunnel.")
]
NoBrowser = Annotated[bool, Option("--no-browser", envvar="TUCKBOX_NO_BROWSER", help="Do not open a browser.")]
Rate = Annotated[
    int, Option(envvar="TUCKBOX_RATE", min=0, metavar="COUNT", help="A player's requests per second. 0 is no limit.")
]
MetricsPort = Annotated[
    int | None,
    Option(envvar="TUCKBOX_METRICS_PORT", min=1, max=65535, metavar="PORT", help="The port for Prometheus metrics."),
]
LogJson = Annotated[bool, Option("--log-json", envvar="TUCKBOX_LOG_JSON", help="Log events as JSON lines.")]

Version = Annotated[bool, Option("--version", help="Print the version and stop.")]


class _ReadingFlags:
    encoding: Annotated[str | None, Option(help="A spreadsheet's encoding, such as utf-8 or cp1252.")] = None
    separator: Annotated[str | None, Option(help="The character between a spreadsheet's cells, or 'tab'.")] = None
    header_row: Annotated[
        int | None, Option(min=0, metavar="ROW", help="The row of the column names, or 0 for none.")
    ] = None
    name_column: Annotated[str | None, Option(help="The header or letter of the column of card names.")] = None
    count_column: Annotated[str | None, Option(help="The header or letter of the column of quantities, or 'none'.")] = (
        None
    )
    worksheet: Annotated[str | None, Option(help="Read only this sheet of a workbook.")] = None
    hidden_rows: Annotated[
        str | None, Option(metavar="keep|skip", help="Whether a workbook's hidden rows are cards.")
    ] = None


@dataclass(frozen=True)
class ServerFlags:
    listen: Listen = LOOPBACK
    port: Port = USUAL_PORT
    store: Store = None
    public_url: PublicUrl = None
    share: Share = False
    no_browser: NoBrowser = False
    as_json: Json = False


Command = Callable[..., None]


def _with_flags(parameter: str, flags: type, gather: Callable[..., object]) -> Callable[[Command], Command]:
    """Gives a command a flag for each field of `flags`, and passes them all to one of its parameters."""
    hints = flags.__annotations__
    more = [Parameter(it, Parameter.KEYWORD_ONLY, default=getattr(flags, it), annotation=hints[it]) for it in hints]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            gathered = gather(**{name: given.pop(name) for name in hints})
            command(**given, **{parameter: gathered})

        own = [each for each in signature(command).parameters.values() if each.name != parameter]
        run.__signature__ = Signature([*own, *more])  # type: ignore[attr-defined]
        return run

    return decorate


with_reading_flags = _with_flags("reading", _ReadingFlags, ReadOptions)
with_server_flags = _with_flags("server", ServerFlags, ServerFlags)
