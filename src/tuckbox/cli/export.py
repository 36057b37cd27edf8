"""Runs `tuckbox export`, which writes a game as a PDF, pictures, a Tabletop Simulator object or an archive."""

import json
import os
from contextlib import closing, suppress
from pathlib import Path

import msgspec
import typer

from tuckbox.cli.revisions import history_named
from tuckbox.cli.terminal import plainly, say, showing_progress, working
from tuckbox.exchange.exporters.archive import archive_name, write_archive
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.exporters.page_layout import MAX_OFFSET
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError
from tuckbox.store.contract import StoreError
from tuckbox.store.history import GameHistory
from tuckbox.store.opening import open_store
from tuckbox.studio.library.creating import with_a_folder
from tuckbox.studio.library.opening import copy_passed_over


def export_archive(
    source: str, reading: ReadOptions, revision: str | None, to: str, store_url: str | None, as_json: bool
) -> None:
    with plainly(GameError, StoreError), working("Packing"):
        if revision is None:
            game = open_game(source, reading)
        else:
            with closing(open_store(store_url)) as store:
                game = history_named(store, source, reading).game(revision)
        with with_a_folder(game) as whole:
            files = write_archive(whole, target := _target(to, archive_name(game)))
    name = game.definition.file.name
    for warning in game.warnings if game.revision else ():
        say(f"warning: {warning}", error=as_json)
    if as_json:
        say(json.dumps({"archive": str(target), "files": files}))
    else:
        say(f"{name} is packed in {target}: {files:,} {'file' if files == 1 else 'files'}.")


def export_game(
    source: str,
    reading: ReadOptions,
    revision: str | None,
    asked: Export,
    to: str,
    store_url: str | None,
    as_json: bool,
) -> None:
    with (
        plainly(GameError, StoreError),
        showing_progress("Reading the game") as progress,
        closing(open_store(store_url)) as store,
    ):
        if revision is None:
            history = GameHistory.of(store, game := open_game(source, reading))
        else:
            game = (history := history_named(store, source, reading)).game(revision)
        target = _target(to, asked.name_for(game)) if asked.is_a_pdf or os.path.lexists(to) else Path(to)
        result = export(game, asked, target, progress, history)
    if as_json:
        say(json.dumps({"path": str(target), **msgspec.to_builtins(result)}))
        return
    for note in filter(None, (copy_passed_over(game), *result.notes)):
        say(note)
    if asked.form == "duplex-test":
        say(f"The test sheet is in {target}. Print it on both sides, and give what it shows as --duplex-offset.")
        return
    say(f"{game.definition.file.name} is in {target}: {result.in_words()}.")
    if asked.form == "pdf":
        edge = {"duplex": "long", "duplex-short": "short"}.get(asked.backs)
        say(f"Print it at actual size{f', on both sides, flipped on the {edge} edge' if edge else ''}.")
        say(f"Next time, --since {result.revision} prints only what has changed.")
    elif asked.form == "tts":
        say("Copy its .json file to Tabletop Simulator's Saves/Saved Objects folder.")


def offset_from(written: str) -> tuple[float, float]:
    with suppress(ValueError):
        across, down = map(float, written.split(","))
        if abs(across) <= MAX_OFFSET and abs(down) <= MAX_OFFSET:
            return across, down
    message = f"It must be two numbers of millimetres from -{MAX_OFFSET} to {MAX_OFFSET}, as in 1.5,-0.5."
    raise typer.BadParameter(message, param_hint="--duplex-offset")


def _target(to: str, usual_name: str) -> Path:
    return Path(to, usual_name) if os.path.isdir(to) or to.endswith(("/", os.sep)) else Path(to)  # noqa: PTH112
