"""Runs `tuckbox export`, which writes a game as a PDF, pictures, a Tabletop Simulator object or an archive."""

import json
import os
from contextlib import closing
from pathlib import Path

import msgspec

from tuckbox.cli.terminal import plainly, say, showing_progress, working
from tuckbox.exchange.exporters.archive import archive_name, write_archive
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import open_store
from tuckbox.studio.library.creating import with_a_folder
from tuckbox.studio.library.opening import copy_passed_over


def export_archive(source: str, reading: ReadOptions, to: str, as_json: bool) -> None:
    with plainly(GameError), working("Packing"), with_a_folder(open_game(source, reading)) as game:
        name = game.definition.file.name
        files = write_archive(game, target := _target(to, archive_name(name)))
    if as_json:
        say(json.dumps({"archive": str(target), "files": files}))
    else:
        say(f"{name} is packed in {target}: {files:,} {'file' if files == 1 else 'files'}.")


def export_game(
    source: str, reading: ReadOptions, asked: Export, to: str, store_url: str | None, as_json: bool
) -> None:
    with plainly(GameError, StoreError), showing_progress("Reading the game") as progress:
        game = open_game(source, reading)
        target = _target(to, asked.name_for(game)) if asked.form == "pdf" or os.path.lexists(to) else Path(to)
        with closing(open_store(store_url)) as store:
            result = export(game, asked, target, progress, store)
    if as_json:
        say(json.dumps({"path": str(target), **msgspec.to_builtins(result)}))
        return
    for note in filter(None, (copy_passed_over(game), *result.notes)):
        say(note)
    say(f"{game.definition.file.name} is in {target}: {result.in_words()}.")
    if asked.form == "pdf":
        edge = {"duplex": "long", "duplex-short": "short"}.get(asked.backs)
        say(f"Print it at actual size{f', on both sides, flipped on the {edge} edge' if edge else ''}.")
        say(f"Next time, --since {result.revision} prints only what has changed.")
    elif asked.form == "tts":
        say("Copy its .json file to Tabletop Simulator's Saves/Saved Objects folder.")


def _target(to: str, usual_name: str) -> Path:
    return Path(to, usual_name) if os.path.isdir(to) or to.endswith(("/", os.sep)) else Path(to)  # noqa: PTH112
