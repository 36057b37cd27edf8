"""Declares the `tuckbox` command. Each subcommand imports what it needs when it runs, so `--help` is instant."""

import math
import signal
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from tuckbox.cli import options
from tuckbox.server.stop_signals import stopping_signals
from tuckbox.sheets.options import ReadOptions

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
@options.with_server_flags
def lobby(context: typer.Context, server: options.ServerFlags, version: options.Version = False) -> None:
    """A multiplayer tabletop in the browser. With no command, it opens the lobby."""
    if version:
        from importlib import metadata

        print(f"tuckbox {metadata.version('tuckbox')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from tuckbox.cli.serve import serve_lobby

        serve_lobby(server)
    elif misplaced := [word for word in sys.argv[1:2] if word.startswith("-")]:
        context.fail(f"Put {misplaced[0]} after the command, as in: tuckbox {context.invoked_subcommand} ...")


@app.command()
@options.with_reading_flags
@options.with_server_flags
def play(
    server: options.ServerFlags,
    reading: ReadOptions,
    game: options.Game,
    players: options.Players = None,
    variant: options.Variant = None,
    configuration: options.Configuration = None,
    revision: options.Revision = None,
    rate: options.Rate = options.USUAL_RATE,
) -> None:
    """Start a table, open it in the browser, and print the invitation."""
    from tuckbox.cli.serve import serve_table
    from tuckbox.server.running import Operation

    if revision is not None and configuration is not None:
        raise typer.BadParameter("It cannot be used with --revision.", param_hint="--configuration")
    serve_table(game, reading, players, variant, configuration, revision, server, Operation(rate))


@app.command()
@options.with_reading_flags
@options.with_server_flags
def publish(
    server: options.ServerFlags,
    reading: ReadOptions,
    game: options.Game,
    blurb: Annotated[str | None, typer.Option(metavar="TEXT", help="A few sentences about the game.")] = None,
    question: Annotated[str | None, typer.Option(metavar="TEXT", help="What you want to learn from testers.")] = None,
    cover: Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="A picture for the page.")] = None,
    rate: options.Rate = options.USUAL_RATE,
) -> None:
    """Give a game a page, from which testers start tables of their own."""
    from tuckbox.cli.serve import serve_page
    from tuckbox.server.live.publishing import PageText
    from tuckbox.server.running import Operation

    serve_page(game, reading, PageText(blurb, question), cover, server, Operation(rate))


@app.command()
@options.with_server_flags
def serve(
    server: options.ServerFlags,
    rate: options.Rate = options.USUAL_RATE,
    metrics_port: options.MetricsPort = None,
    log_json: options.LogJson = False,
) -> None:
    """Run the lobby as a server, with every stored table at its old link. It opens no browser."""
    from tuckbox.cli.serve import serve_lobby
    from tuckbox.server.running import Operation

    serve_lobby(replace(server, no_browser=True), Operation(rate, metrics_port, log_json))


@app.command()
def backup(
    to: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")],
    store: options.Store = None,
    as_json: options.Json = False,
) -> None:
    """Copy the whole store to one file. The servers can keep running."""
    from tuckbox.cli.backups import back_up

    back_up(store, to, as_json)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a SQLite store.")],
    store: options.Store = None,
    as_json: options.Json = False,
) -> None:
    """Copy a backup into a store that has no tables yet."""
    from tuckbox.cli import backups

    backups.restore(file, store, as_json)


@app.command()
def purge(
    histories: Annotated[
        bool, typer.Option("--histories", help="Also erase the history of each game with no table or named revision.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be erased.")] = False,
    store: options.Store = None,
    as_json: options.Json = False,
) -> None:
    """Erase deleted tables and unused pictures for good. The servers can keep running."""
    from tuckbox.cli.purge import purge_store

    purge_store(store, histories, dry_run, as_json)


@app.command("renew-link")
def renew_link(
    table: Annotated[
        str | None,
        typer.Option(metavar="LINK", help="Renew this table's host link. Give any of its links, or its id."),
    ] = None,
    store: options.Store = None,
    port: Annotated[
        int, typer.Option(envvar="TUCKBOX_PORT", min=0, max=65535, metavar="PORT", help="The port in the link.")
    ] = options.USUAL_PORT,
    public_url: options.PublicUrl = None,
    as_json: options.Json = False,
) -> None:
    """Replace the owner's link, so that the old one opens nothing. The servers can keep running."""
    from tuckbox.cli.renew_link import renew_link as renew

    renew(table, store, port, public_url, as_json)


@app.command()
def new(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A new or empty folder. The game is named after it.")],
    example: Annotated[str | None, typer.Option("--from", metavar="EXAMPLE", help="Start from this example.")] = None,
    as_json: options.Json = False,
) -> None:
    """Start a game in a folder of its own."""
    from tuckbox.cli.new import start_game

    start_game(folder, example, as_json)


@app.command()
@options.with_reading_flags
@options.with_server_flags
def studio(server: options.ServerFlags, reading: ReadOptions, game: options.Game) -> None:
    """Build a game in the browser: its table, setup, cards and their layouts."""
    from tuckbox.cli.serve import serve_studio

    serve_studio(game, reading, server)


@app.command()
@options.with_reading_flags
def check(reading: ReadOptions, game: options.Game, as_json: options.Json = False) -> None:
    """Report every error and warning in a game, with file and line."""
    from tuckbox.cli.check import check_game

    raise typer.Exit(0 if check_game(game, reading, as_json) else 1)


@app.command()
@options.with_reading_flags
def audit(
    reading: ReadOptions,
    game: options.Game,
    players: Annotated[int | None, typer.Option(help="How many seats. The default is to try several counts.")] = None,
    variant: Annotated[str | None, typer.Option(help="One variant. The default is to try each.")] = None,
    actions: Annotated[
        int | None, typer.Option(min=1, metavar="COUNT", help="The minimum to play. The default is quick.")
    ] = None,
    seed: Annotated[int, typer.Option(help="A different number plays different games.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Play a game at random, and show what each seat can and cannot learn."""
    from tuckbox.cli.audit import audit_game
    from tuckbox.playtest.audit.run import Scope

    raise typer.Exit(0 if audit_game(game, reading, Scope(players, variant, actions, seed), as_json) else 1)


@app.command("import")
@options.with_reading_flags
def import_(
    reading: ReadOptions,
    source: Annotated[
        str, typer.Argument(metavar="FILE", help="Another program's file or folder, or a link to a sheet.")
    ],
    to: Annotated[str, typer.Option(metavar="DIR", help="A new or empty folder for the game.")],
    size: Annotated[str | None, typer.Option(help="The card size: a name such as poker, or mm as in 63x88.")] = None,
    grid: Annotated[str | None, typer.Option(help="Columns by rows of cards on a picture or page, as in 3x3.")] = None,
    count: Annotated[int | None, typer.Option(min=1, help="How many of the grid's cells are cards.")] = None,
    back: Annotated[
        str | None,
        typer.Option(help="A picture, a cell's number, or none. For a PDF: duplex, fold, beside, last, or pages."),
    ] = None,
    bleed: Annotated[str | None, typer.Option(metavar="MM", help="The bleed that the pictures already have.")] = None,
    file: Annotated[str | None, typer.Option(help="Which file of a folder to read, or 'pictures'.")] = None,
    catalogue: Annotated[Path | None, typer.Option(help="The file with the cards that a deck list names.")] = None,
    art: Annotated[Path | None, typer.Option(metavar="DIR", help="One more folder to look for pictures in.")] = None,
    download: Annotated[bool, typer.Option("--download", help="Fetch the pictures that a mod links to.")] = False,
    as_json: options.Json = False,
) -> None:
    """Make a game folder from a spreadsheet, pictures, a PDF, a mod, a catalogue or a deck list."""
    from tuckbox.cli.import_ import import_game
    from tuckbox.exchange.common.options import ImportOptions

    import_game(
        source,
        to,
        ImportOptions(reading, size, grid, count, back, file, catalogue, art, download, bleed=bleed),
        as_json,
    )


@app.command()
def refresh(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game folder.")],
    approve: Annotated[bool, typer.Option("--approve", help="Approve its links, which you have read.")] = False,
    keep_fresh: Annotated[bool | None, typer.Option(help="Also fetch them while a table is open, or stop.")] = None,
    as_json: options.Json = False,
) -> None:
    """Fetch a game's linked sheets again."""
    from tuckbox.cli.refresh import refresh_game

    raise typer.Exit(0 if refresh_game(game, approve, keep_fresh, as_json) else 1)


@app.command()
@options.with_reading_flags
def export(
    reading: ReadOptions,
    game: options.Game,
    to: Annotated[str, typer.Option(metavar="PATH", help="A new file or folder, or a folder to put it in.")],
    form: Annotated[
        Literal["pdf", "tts", "images", "archive", "duplex-test"] | None,
        typer.Option("--as", help="tts is for Tabletop Simulator. archive is the whole game, zipped."),
    ] = None,
    shop: Annotated[
        Literal["thegamecrafter", "makeplayingcards"] | None,
        typer.Option("--for", case_sensitive=False, help="Pictures as this print shop asks for them."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Export only this component or board. Can be repeated.")
    ] = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="For a PDF.")] = "a4",
    backs: Annotated[
        Literal["duplex", "duplex-short", "fold", "none"],
        typer.Option(help="For a PDF: on the other side (long or short edge), across a fold, or left out."),
    ] = "duplex",
    bleed: Annotated[float, typer.Option(min=0, max=10, metavar="MM", help="How far faces go past the cut.")] = 0,
    duplex_offset: Annotated[
        str, typer.Option(metavar="ACROSS,DOWN", help="Moves the backs, in mm. --as duplex-test measures it.")
    ] = "0,0",
    crop_marks: Annotated[bool, typer.Option(help="For a PDF.")] = True,
    dpi: Annotated[int, typer.Option(min=30, max=1200, help="The resolution of images, and of art in a PDF.")] = 300,
    base_url: Annotated[str, typer.Option(metavar="URL", help="For tts: where you will put its pictures.")] = "",
    since: Annotated[str, typer.Option(metavar="REVISION", help="Only what changed since this revision.")] = "",
    revision: options.Revision = None,
    store: options.Store = None,
    as_json: options.Json = False,
) -> None:
    """Make print-and-play sheets, pictures, an object for Tabletop Simulator, or an archive."""
    from tuckbox.cli.export import export_archive, export_game, offset_from
    from tuckbox.exchange.exporters.exporting import Export

    if math.isnan(bleed):
        raise typer.BadParameter("It must be a number.", param_hint="--bleed")
    if not (form or shop):
        raise typer.BadParameter("Give it, as in --as pdf, or give a print shop with --for.", param_hint="--as")
    if shop and (form not in (None, "images") or bleed or dpi != 300):
        message = "The shop decides the form, the bleed and the dpi, so leave out --as, --bleed and --dpi."
        raise typer.BadParameter(message, param_hint="--for")
    if form == "archive":
        export_archive(game, reading, revision, to, store, as_json)
    else:
        offset, parts = offset_from(duplex_offset), tuple(only or ())
        asked = Export(form or "images", parts, paper, backs, bleed, crop_marks, dpi, base_url, since, shop, offset)
        export_game(game, reading, revision, asked, to, store, as_json)


@app.command()
def report(
    game: options.Game,
    csv: Annotated[Literal["cards", "games", "notes"] | None, typer.Option(help="Print this part as CSV.")] = None,
    store: options.Store = None,
    as_json: options.Json = False,
) -> None:
    """Show what happened across a game's playtests."""
    from tuckbox.cli.report import report_game

    report_game(game, store, csv, as_json)


@app.command()
@options.with_reading_flags
def revisions(
    reading: ReadOptions,
    game: options.Game,
    store: options.Store = None,
    as_json: options.Json = False,
) -> None:
    """List a game's revisions, each with its date, name and plays."""
    from tuckbox.cli.revisions import list_revisions

    list_revisions(game, reading, store, as_json)


@app.command()
def schema(
    cards: Annotated[bool, typer.Option("--cards", help="Print the schema of data/cardSchema.json instead.")] = False,
) -> None:
    """Print the JSON Schema of game.yaml, with which a text editor checks and explains each setting."""
    import json

    from tuckbox.game.schema.json_schema import card_schema, game_schema

    print(json.dumps(card_schema() if cards else game_schema(), indent=2))


@app.command()
def mcp(game: options.Game) -> None:
    """Let an AI assistant build and try one game, as an MCP server on standard input and output."""
    from tuckbox.cli.mcp import serve_assistant

    serve_assistant(game)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A card's name must not end the program on a terminal that cannot show it.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    for ending in stopping_signals():
        # As for Ctrl-C, so that stores are closed and temporary folders removed.
        signal.signal(ending, signal.default_int_handler)
    app(prog_name="tuckbox")
