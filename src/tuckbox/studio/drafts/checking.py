"""Checks a game: loads it, lays out its cards, and sets it up for every player count, variant and configuration."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tuckbox.exchange.common.progress import Progress, unwatched
from tuckbox.exchange.importers.opening import open_game
from tuckbox.faces.compose import face_warnings
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.configurations import configuration_files, from_file
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.studio.drafts.picture_checks import undrawable_pictures
from tuckbox.studio.drafts.setups import tried_setups
from tuckbox.table.lifecycle.setup import set_up


@dataclass(frozen=True)
class Checked:
    game: LoadedGame | None
    errors: list[Problem]
    warnings: list[Problem]

    def report(self) -> dict[str, object]:
        game = self.game
        sets = game.definition.own_sets if game else {}
        return {
            "ok": not self.errors,
            "name": game.definition.file.name if game else None,
            "errors": [problem.as_json() for problem in self.errors],
            "warnings": [problem.as_json() for problem in self.warnings],
            "guesses": list(game.guesses) if game else [],
            "sets": [
                {"name": name, "rows": len(each.cards), "copies": sum(row.count for row in each.cards.values())}
                for name, each in sets.items()
            ],
        }


def checked(source: str | Path, reading: ReadOptions, progress: Progress = unwatched) -> Checked:
    try:
        game = open_game(source, reading)
    except GameError as error:
        return Checked(None, list(problems_of(error)), [])
    tried = tried_setups(game)
    errors, warnings = tried.errors, tried.warnings
    for file in configuration_files(game):
        try:
            set_up(saved := from_file(game, file), None, None, Random(0))
        except GameError as error:
            errors += problems_of(error)
        else:
            warnings += saved.warnings
    # In a thread, as the caller's may have an event loop already.
    with ThreadPoolExecutor(1) as thread:
        warnings += thread.submit(asyncio.run, undrawable_pictures(game, progress)).result()
    return Checked(game, errors, [*game.warnings, *face_warnings(game.definition), *warnings])
