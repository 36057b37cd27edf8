"""Runs `tuckbox` and its `play`, `publish`, `serve` and `studio`, which start the server and print its links."""

import asyncio
import json
import threading
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from tuckbox.cli.options import USUAL_RATE, ServerFlags
from tuckbox.cli.revisions import history_named
from tuckbox.cli.terminal import contents, plainly, qr_code, say, showing_progress, working
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.measured_pictures import keep_measures_in
from tuckbox.game.loading.configurations import configured
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError
from tuckbox.room.host_links import designers_key
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.site import CannotListen, Site, listen
from tuckbox.server.live.publishing import PageText, Publisher
from tuckbox.server.live.tables import Home, Tables, table_path
from tuckbox.server.live.tunnel import WHAT_IT_MEANS, NoTunnel
from tuckbox.server.routes.portraits import portrait_of_a_game, tiles_for_a_thread
from tuckbox.server.routes.published import page_link
from tuckbox.server.running import Operation, run
from tuckbox.sight.game_page import rules_for_players
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import cache_folder, data_folder, open_store
from tuckbox.studio.library.games import Library, id_of
from tuckbox.studio.library.opening import copy_passed_over, editable_game
from tuckbox.studio.library.sources import source_at

_WARNINGS_SHOWN = 5
_USUAL = Operation(USUAL_RATE)


def serve_lobby(flags: ServerFlags, operation: Operation = _USUAL) -> None:
    _remember_pictures()

    async def announce(tables: Tables, site: Site, owner_secret: str) -> str:
        link = f"{site.local}/#{owner_secret}"
        if flags.as_json:
            say(json.dumps({"host": link}))
            return link
        say(f"Your lobby (keep this link to yourself):\n\n    {link}\n")
        if site.shared != site.local:
            say(f"From another computer:\n\n    {site.shared}/#{owner_secret}\n")
        say(f"{_reach(site)}\nStored tables are open at their old links. Press Ctrl-C to stop.")
        return link

    _serve(flags, operation, announce)


def serve_table(
    source: str,
    reading: ReadOptions,
    players: int | None,
    variant: str | None,
    configuration: str | None,
    revision: str | None,
    flags: ServerFlags,
    operation: Operation,
) -> None:
    _remember_pictures()
    with plainly(GameError, StoreError), showing_progress("Reading the game"):
        if revision is None:
            game, home = open_game(source, reading), None
            Library(data_folder()).remember(game)
        else:
            with closing(open_store(flags.store)) as store:
                history = history_named(store, source, reading)
                game, home = history.game(revision), Home(source_at(history.path, reading), history.lineage)
        saved = game if configuration is None else configured(game, configuration)
    # The author of a game folder has `check` for these; someone with only a file has had no other say.
    guesses = () if game.has_a_folder and not game.archive else game.guesses
    # With --json, standard output is the one line.
    for note in (*guesses, *(f"warning: {warning}" for warning in game.warnings[:_WARNINGS_SHOWN])):
        say(note, error=flags.as_json)
    if len(game.warnings) > _WARNINGS_SHOWN:
        say(f"`tuckbox check` lists all {len(game.warnings)} warnings.", error=flags.as_json)
    for left_out in () if saved is game else saved.warnings:
        say(f"warning: {left_out}", error=flags.as_json)

    async def announce(tables: Tables, site: Site, owner_secret: str) -> str:
        stored = await asyncio.to_thread(tables.store.tables)
        with showing_progress("Setting the table"):
            table, room = await tables.create(saved, players, variant, home)
        if game.unpacked:
            # The store has all that the table needs, and a server that is killed cannot tidy up.
            game.unpacked.cleanup()
        membership = room.ledger.membership
        invite, host = (
            site.shared + table_path(table, membership.invite_key),
            site.local + table_path(table, designers_key(owner_secret, membership.host_key)),
        )
        if flags.as_json:
            say(json.dumps({"invite": invite, "host": host}))
            return host
        if game.revision:
            say(f"This is revision {game.revision}. Changes to the files wait as a draft, until you publish them.")
        say(f"{contents(game)}.\n\nInvite your friends:\n\n    {invite}\n")
        qr_code(invite)
        say(f"\n{_reach(site)}\n\nYour own link, as the host (keep it to yourself):\n\n    {host}\n")
        say("It also opens the game's files. To let someone else host, give them the host's link from Invite.\n")
        if passed_over := copy_passed_over(game):
            say(f"{passed_over}\n")
        say("This game's playtest report (also for you alone, as its key opens your whole lobby):")
        say(f"\n    {site.local}/report/{table}#{owner_secret}\n")
        if earlier := next((each for each in stored if each.title == game.definition.file.name), None):
            link = site.local + table_path(earlier.id, designers_key(owner_secret, earlier.host_key))
            say(f"This is a new table. Your last one of this game is open too, just as you left it:\n\n    {link}\n")
        say("Every move is saved. Press Ctrl-C to stop; `tuckbox serve` brings the table back at the same links.")
        return host

    _serve(flags, operation, announce)


def serve_studio(source: str, reading: ReadOptions, flags: ServerFlags) -> None:
    _remember_pictures()
    with plainly(GameError), showing_progress("Reading the game"):
        game, remark = editable_game(source, reading)
    Library(data_folder()).remember(game)
    if remark:
        say(remark, error=flags.as_json)

    async def announce(tables: Tables, site: Site, owner_secret: str) -> str:
        link = f"{site.local}/studio/{id_of(game.folder)}#{owner_secret}"
        if flags.as_json:
            say(json.dumps({"host": link}))
        else:
            if game.definition.own_sets:
                say(f"{contents(game)}.\n")
            say(f"The Studio (keep this link to yourself):\n\n    {link}\n")
            say(f"It saves to {game.folder}. Press Ctrl-C to stop.")
        return link

    _serve(flags, _USUAL, announce, game)


def serve_page(
    source: str, reading: ReadOptions, text: PageText, cover: Path | None, flags: ServerFlags, operation: Operation
) -> None:
    _remember_pictures()
    with plainly(GameError), showing_progress("Reading the game"):
        game = open_game(source, reading)
    Library(data_folder()).remember(game)
    for warning in game.warnings[:_WARNINGS_SHOWN]:
        say(f"warning: {warning}", error=flags.as_json)

    async def announce(tables: Tables, site: Site, owner_secret: str) -> str:
        portrait = partial(portrait_of_a_game, game, tiles_for_a_thread(tables))
        with showing_progress("Publishing"):
            page = await Publisher(tables).publish(game, text, cover.read_bytes() if cover else None, portrait)
        link, lobby = page_link(site, page), f"{site.local}/#{owner_secret}"
        if flags.as_json:
            say(json.dumps({"link": link, "host": lobby}))
            return lobby
        say(f"Revision {page.revision} of {page.title} is published. Anyone with this link can start a table:")
        say(f"\n    {link}\n")
        qr_code(link)
        say(f"\n{_reach(site)}\n")
        if not rules_for_players(game.definition):
            say("It has no rules for testers to read. Write them in the Studio, and publish it again.\n")
        say(f"Your lobby shows their results, and can withdraw the page (keep it to yourself):\n\n    {lobby}\n")
        say("The page is open whenever tuckbox runs. Publish again to give it later changes. Press Ctrl-C to stop.")
        return lobby

    _serve(flags, operation, announce)


def _remember_pictures() -> None:
    keep_measures_in(cache_folder() / "measures")


def _serve(
    flags: ServerFlags,
    operation: Operation,
    announce: Callable[[Tables, Site, str], Awaitable[str]],
    edited: LoadedGame | None = None,
) -> None:
    """`announce` returns the link for the owner's browser."""

    async def opening(tables: Tables, owner_secret: str) -> None:
        if flags.share:
            with working("Asking Cloudflare for a public address"):
                await tables.tunnel.start()
            say(f"{WHAT_IT_MEANS}\n", error=flags.as_json)
        link = await announce(tables, site, owner_secret)
        if not flags.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with plainly(BadRequest, CannotListen, NoTunnel, StoreError, GameError), suppress(KeyboardInterrupt):
        if flags.share and flags.public_url:
            raise CannotListen("--share and --public-url each give invitations an address. Use only one.")
        listener, site = listen(flags.listen, flags.port, flags.public_url)
        with listener, closing(open_store(flags.store)) as store:
            run(listener, site, store, opening, operation, edited)


def _reach(site: Site) -> str:
    far_away = "For far-away friends, add --share, or press Share over the internet in Invite."
    if site.tunnel:
        return "Links work anywhere, until you stop tuckbox."
    if site.public:
        return f"Links work wherever {site.shared} does. Point your proxy at {site.local}."
    if site.on_network:
        others = f"If friends cannot connect, try {' or '.join(site.others)} in its place.\n" if site.others else ""
        return f"Links work on your local network, at {site.shared}.\n{others}{far_away}"
    return f"Links work on this computer only.\nFor friends on your local network, add --listen 0.0.0.0.\n{far_away}"
