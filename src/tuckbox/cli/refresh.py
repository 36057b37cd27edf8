"""Runs `tuckbox refresh`, which fetches a game's linked sheets again."""

import sys

import msgspec
import typer

from tuckbox.cli.terminal import plainly, say, working
from tuckbox.game.loading.load import game_file_in, load_game, locate
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.library.linked_sheets import LinkedSheet, approve, linked_sheets, refresh, set_keep_fresh


def refresh_game(game: str, approves: bool, keep_fresh: bool | None, as_json: bool) -> bool:
    """Returns whether every sheet is now fresh."""
    with plainly(GameError, NotSaved):
        path = locate(game).resolve()
        file = game_file_in(path, game) if path.is_dir() else path
        if not (sheets := linked_sheets(file).sheets if file.suffix.lower() in (".yaml", ".yml") else []):
            # An error in the game's file says more.
            load_game(game)
            raise GameError([Problem(game, None, "This is not a game folder in which a set has a `source`.")])
        for each in sheets:
            if not each.is_approved and (approves or (not as_json and _agrees_to(each))):
                approve(file.parent, each.source)
        if keep_fresh is not None:
            set_keep_fresh(file.parent, keep_fresh)
        with working("Fetching"):
            linked = refresh(file)
    if as_json:
        say(msgspec.json.encode(linked).decode())
    for each in () if as_json else linked.sheets:
        say(f"{each.sheet}: {_outcome(each)}", error=bool(each.problem))
    return not any(each.problem for each in linked.sheets)


def _agrees_to(sheet: LinkedSheet) -> bool:
    if not sys.stdin.isatty():
        return False
    say(f"{sheet.sheet} is linked to {sheet.source}")
    return typer.confirm("You have not approved this link. Fetch it, now and later?")


def _outcome(sheet: LinkedSheet) -> str:
    if not sheet.is_approved:
        return f"{sheet.problem} If you trust {sheet.source}, run this again with --approve."
    if sheet.problem:
        return f"{sheet.problem} The last good copy stays."
    kept = f" The copy that was there differed from the last one fetched, so it is kept as {sheet.kept_as}."
    warnings = "".join(f"\nwarning: {each}" for each in sheet.warnings)
    return ("Changed." if sheet.changed else "No change.") + kept * bool(sheet.kept_as) + warnings
