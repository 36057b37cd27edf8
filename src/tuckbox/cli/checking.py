"""`tuckbox check`: load a game, lay out its cards, and try each configuration, player count and variant."""

import json
from dataclasses import asdict
from random import Random

from tuckbox.cli.terminal import contents, say, working
from tuckbox.faces.compose import face_warnings
from tuckbox.game.configurations import configuration_files, from_file
from tuckbox.game.definition import LoadedGame
from tuckbox.game.loading import ReadOptions, load_game
from tuckbox.game.problems import GameError, Problem, problems_of
from tuckbox.table.setup import set_up


def check_game(source: str, reading: ReadOptions, as_json: bool) -> bool:
    """Whether it has no errors."""
    game: LoadedGame | None = None
    warnings: list[Problem] = []
    with working("Checking"):
        try:
            game = load_game(source, reading)
        except GameError as error:
            errors = list(problems_of(error))
        else:
            errors, warnings = _setup_problems(game)
            warnings = [*game.warnings, *face_warnings(game.definition), *warnings]
            for file in configuration_files(game):
                try:
                    set_up(saved := from_file(game, file), None, None, Random(0))
                except GameError as error:
                    errors += problems_of(error)
                else:
                    warnings += saved.warnings
    if as_json:
        say(json.dumps(_report(game, errors, warnings)))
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


def _setup_problems(game: LoadedGame) -> tuple[list[Problem], list[Problem]]:
    """Errors and warnings. A game that names no player counts has promised only that some count works."""
    file = game.definition.file
    counts = range(file.players.min, file.players.max + 1)
    by_line: dict[int | None, Problem] = {}
    some_count_works = False
    for variant in (None, *file.variants):
        for players in counts:
            try:
                set_up(game, players, variant, Random(0))
            except GameError as error:
                for problem in problems_of(error):
                    by_line.setdefault(problem.line, problem)
            else:
                some_count_works = True
    problems = list(by_line.values())
    return ([], problems) if some_count_works and "players" not in file.model_fields_set else (problems, [])


def _report(game: LoadedGame | None, errors: list[Problem], warnings: list[Problem]) -> dict[str, object]:
    sets = game.definition.own_sets if game else {}
    return {
        "ok": not errors,
        "name": game.definition.file.name if game else None,
        "errors": [asdict(problem) for problem in errors],
        "warnings": [asdict(problem) for problem in warnings],
        "guesses": list(game.guesses) if game else [],
        "sets": [
            {"name": name, "rows": len(each.cards), "copies": sum(row.count for row in each.cards.values())}
            for name, each in sets.items()
        ],
    }
