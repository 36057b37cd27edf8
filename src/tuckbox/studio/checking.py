"""Loading a game, laying out its cards, and setting it up for every player count, variant and configuration."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

from tuckbox.exchange.opening import open_game
from tuckbox.faces.compose import face_warnings
from tuckbox.game.configurations import configuration_files, from_file
from tuckbox.game.definition import LoadedGame
from tuckbox.game.loading import ReadOptions
from tuckbox.game.problems import GameError, Problem, problems_of
from tuckbox.geometry.regions import relation
from tuckbox.table.nesting import region_of
from tuckbox.table.setup import set_up
from tuckbox.table.state import TableState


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
            "errors": [asdict(problem) for problem in self.errors],
            "warnings": [asdict(problem) for problem in self.warnings],
            "guesses": list(game.guesses) if game else [],
            "sets": [
                {"name": name, "rows": len(each.cards), "copies": sum(row.count for row in each.cards.values())}
                for name, each in sets.items()
            ],
        }


def checked(source: str | Path, reading: ReadOptions) -> Checked:
    try:
        game = open_game(source, reading)
    except GameError as error:
        return Checked(None, list(problems_of(error)), [])
    errors, warnings = _setup_problems(game)
    for file in configuration_files(game):
        try:
            set_up(saved := from_file(game, file), None, None, Random(0))
        except GameError as error:
            errors += problems_of(error)
        else:
            warnings += saved.warnings
    return Checked(game, errors, [*game.warnings, *face_warnings(game.definition), *warnings])


def _setup_problems(game: LoadedGame) -> tuple[list[Problem], list[Problem]]:
    """Errors and warnings. A game that names no player counts has promised only that some count works."""
    file = game.definition.file
    counts = range(file.players.min, file.players.max + 1)
    by_line: dict[int | None, Problem] = {}
    overlapping: dict[str, set[int]] = {}
    some_count_works = False
    for variant in (None, *file.variants):
        for players in counts:
            try:
                state = set_up(game, players, variant, Random(0))
            except GameError as error:
                for problem in problems_of(error):
                    by_line.setdefault(problem.line, problem)
            else:
                some_count_works = True
                for name in _across_player_areas(state):
                    overlapping.setdefault(name, set()).add(players)
    problems = list(by_line.values())
    if some_count_works and "players" not in file.model_fields_set:
        return [], problems
    return problems, [Problem(game.file, None, _overlap_warning(*each)) for each in overlapping.items()]


def _across_player_areas(state: TableState) -> Iterator[str]:
    """The table lays the areas out whatever is in their way, and they move with the number of players."""
    spaces = [space for space in state.table_spaces.values() if space.on_table and not space.parent]
    areas = [region_of(space) for space in spaces if space.player_area]
    for space in spaces:
        if not space.player_area and any(relation(region_of(space), area) == "overlaps" for area in areas):
            yield space.name


def _overlap_warning(name: str, counts: set[int]) -> str:
    players = ", ".join(map(str, sorted(counts)))
    return f"`{name}` overlaps a player area when the number of players is {players}. Move it, or enlarge the table."
