"""Runs `tuckbox check`, which lists a game's errors and warnings."""

import json

from tuckbox.cli.terminal import contents, say, showing_progress
from tuckbox.game.loading.load import ReadOptions
from tuckbox.studio.drafts.checking import checked


def check_game(source: str, reading: ReadOptions, as_json: bool) -> bool:
    """Whether it has no errors."""
    with showing_progress("Checking") as progress:
        found = checked(source, reading, progress)
    game, errors, warnings = found.game, found.errors, found.warnings
    if as_json:
        say(json.dumps(found.report()))
        return not errors
    for guess in game.guesses if game else ():
        say(guess)
    for warning in warnings:
        say(f"warning: {warning}")
    for problem in errors:
        say(str(problem), error=True)
    if game and not errors:
        tally = f"{len(warnings)} {'warning' if len(warnings) == 1 else 'warnings'}" if warnings else "no warnings"
        say(f"{contents(game)}. No errors, {tally}.")
    return not errors
