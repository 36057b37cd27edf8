"""Sets a game up for every number of players and every variant that it allows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.game.text.progress import report_progress
from tuckbox.geometry.regions import Area, relation
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.state import TableState
from tuckbox.table.spaces.nesting import Overlap, region_of


@dataclass
class Setups:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    overlaps: list[tuple[int, str | None, tuple[Area, Area]]] = field(default_factory=list)
    """The players and the variant with which two spaces do not fit, and where those would lie."""


def tried_setups(game: LoadedGame) -> Setups:
    """A game that names no player counts has promised only that some count works."""
    file, tried = game.definition.file, Setups()
    by_line: dict[int | None, Problem] = {}
    overlapping: dict[str, set[int]] = {}
    some_count_works = False
    variants, counts = (None, *file.variants), range(file.players.min, file.players.max + 1)
    for earlier, variant in enumerate(variants):
        for done, players in enumerate(counts, earlier * len(counts)):
            report_progress("Trying setups", done, len(variants) * len(counts))
            try:
                state = set_up(game, players, variant, Random(0))
            except GameError as error:
                for problem in problems_of(error):
                    by_line.setdefault(problem.line, problem)
                # The error is for people, and has only words for where the spaces lie.
                if isinstance(overlap := error.__context__, Overlap):
                    tried.overlaps.append((players, variant, overlap.regions))
            else:
                some_count_works = True
                for name in _across_player_areas(state):
                    overlapping.setdefault(name, set()).add(players)
    if some_count_works and "players" not in file.model_fields_set:
        tried.warnings = list(by_line.values())
    else:
        tried.errors = list(by_line.values())
        tried.warnings = [Problem(game.file, None, _overlap_warning(*each)) for each in overlapping.items()]
    return tried


def require_setup(game: LoadedGame) -> None:
    """A game is saved only if `check` would pass it."""
    if errors := tried_setups(game).errors:
        raise GameError(errors)


def hopeless_steps(game: LoadedGame) -> list[Problem]:
    """Those that fail, in the usual game or in a variant, for every number of players that they are for."""
    file, problems = game.definition.file, []
    counts = set(range(file.players.min, file.players.max + 1))
    meant_for = {line: set(entry.step.players) for line, entry in zip(game.setup_lines, file.setup, strict=True)}
    for variant in (None, *file.variants):
        failures: dict[int, Problem] = {}
        for players in sorted(counts):
            try:
                set_up(game, players, variant, Random(0))
            except GameError as error:
                failures[players] = problems_of(error)[0]
        hopeless = (
            each for each in failures.values() if counts & (meant_for.get(each.line) or counts) <= set(failures)
        )
        # The first stops the setup for a small table and a large one alike, and the later ones may only follow from it.
        problems += sorted(hopeless, key=lambda each: each.line or 0)[:1]
    return problems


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
