"""Runs `tuckbox import`, which makes a game folder from another program's file."""

import json
import os
import shlex
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tuckbox.cli.terminal import contents, plainly, say, showing_progress
from tuckbox.exchange.common.downloading import NotDownloaded
from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.common.sheet_links import fetch_sheet, is_a_link
from tuckbox.exchange.importers.importing import import_into
from tuckbox.game.loading.load import locate
from tuckbox.game.text.problems import GameError
from tuckbox.store.opening import data_folder
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.library.creating import make_folder
from tuckbox.studio.library.games import Library
from tuckbox.studio.library.linked_sheets import approve


def import_game(source: str, to: str, options: ImportOptions, as_json: bool) -> None:
    if options.back and os.path.isfile(options.back):  # noqa: PTH113 (never raises)
        options = replace(options, back=str(Path(options.back).resolve()))
    reports: list[ImportReport] = []
    with (
        plainly(GameError, NotDownloaded, NotSaved),
        showing_progress("Reading") as progress,
        TemporaryDirectory() as scratch,
    ):
        if fetched := fetch_sheet(source) if is_a_link(source) else None:
            (path := Path(scratch, fetched.file_name)).write_bytes(fetched.content)
            options = replace(options, link=source.strip())
        else:
            path = locate(source)
        game = make_folder(Path(to), lambda new: reports.append(import_into(path, new, options, progress)))
        if fetched:
            approve(game.folder, source, fetched)
    Library(data_folder()).remember(game)
    (report,) = reports
    if as_json:
        guessed = [{"text": each.sentence, "option": each.option, "value": each.value} for each in report.guessed]
        skipped = [{"reason": why, "things": things} for why, things in report.skipped.items()]
        told = {"name": game.definition.file.name, "folder": str(game.folder), "format": report.format}
        warnings = list(map(str, game.warnings))
        found = {"read": report.read, "guessed": guessed, "skipped": skipped, "warnings": warnings}
        say(json.dumps(told | found | {"counts": report.counts}))
        return
    for heading, lines in (
        (f"Read, as {report.format}", report.read),
        ("Guessed", report.guesses_in_words(options.reading)),
        ("Skipped", report.skips_in_words()),
    ):
        say(f"{heading}:" + ("".join(f"\n  {line}" for line in lines) or " nothing."))
    for warning in game.warnings:
        say(f"warning: {warning}")
    say(f"\n{contents(game)}, in {game.folder}.\n")
    say(f"    tuckbox play {shlex.quote(to)}      opens a table")
    say(f"    tuckbox studio {shlex.quote(to)}    edits it in the browser")
    if fetched:
        say(f"    tuckbox refresh {shlex.quote(to)}   fetches the sheet again")
