"""Audits one game: it finds who sees what and what the design reveals, and searches for leaks."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.playtest.audit.chart import Chart, ChartEntry
from tuckbox.playtest.audit.giveaways import open_hands, telling_backs, telling_setups, telling_values
from tuckbox.playtest.audit.leak_search import LeakSearch, Seating
from tuckbox.playtest.audit.sequence_leaks import SequenceLeaks
from tuckbox.table.lifecycle.setup import set_up

_USUAL_ACTIONS = 2_000
_USUAL_SECONDS = 10


@dataclass(frozen=True)
class Scope:
    """What is left out is chosen by the audit."""

    players: int | None = None
    variant: str | None = None
    actions: int | None = None
    seed: int = 1


@dataclass(frozen=True)
class Sight:
    players: int
    variant: str | None
    spaces: list[ChartEntry]


@dataclass(frozen=True)
class Audit:
    sights: list[Sight]
    """One for each variant."""
    warnings: list[Problem]
    trial: LeakSearch


def audit(game: LoadedGame, scope: Scope, progress: Callable[[float], None] = lambda share: None) -> Audit:
    """Raises `GameError` if the game cannot be set up. `progress` is told the share that is done."""
    began, seatings = time.monotonic(), seatings_of(game, scope)
    (sights, warnings), trial = review(game, seatings), LeakSearch()
    for _ in trial.play(game, seatings, scope.seed):
        share = trial.actions / (scope.actions or _USUAL_ACTIONS)
        if scope.actions is None:
            # However slow the game, each variant is played.
            share = min(max(share, (time.monotonic() - began) / _USUAL_SECONDS), trial.games / len(sights))
        progress(min(share, 1))
        if share >= 1:
            break
    return Audit(sights, warnings, trial)


def review(game: LoadedGame, seatings: Sequence[Seating]) -> tuple[list[Sight], list[Problem]]:
    """Each variant, with the first number of players that it is seated for."""
    sights, warnings = list[Sight](), [*telling_backs(game), *telling_values(game)]
    for players, variant in seatings:
        if any(sight.variant == variant for sight in sights):
            continue
        chart = Chart(game, players, variant)
        sights.append(Sight(players, variant, chart.entries()))
        found = [*open_hands(game, chart), *telling_setups(game, players, variant)]
        found += SequenceLeaks(game, players, variant).warnings()
        warnings += [_in_variant(warning, variant) for warning in dict.fromkeys(found) if warning not in warnings]
    return sights, sorted(warnings, key=lambda warning: (warning.file != game.file, warning.line or 0))


def seatings_of(game: LoadedGame, scope: Scope) -> list[Seating]:
    """Each variant with the usual number of players, then with the fewest and the most."""
    file = game.definition.file
    usual, least, most = file.players.usual, file.players.min, file.players.max
    # A game that names no player counts has promised only that some count works.
    promised = scope.players is not None or "players" in file.model_fields_set
    counts = [usual, least, most] if scope.players is None else [scope.players]
    variants = [None, *file.variants] if scope.variant is None else [scope.variant]
    seatings, failures = [], []
    for players in dict.fromkeys(counts if promised else [*counts, *range(least, most)]):
        for variant in variants:
            try:
                set_up(game, players, variant, Random(scope.seed))
            except GameError as failure:
                failures.append(failure)
            else:
                seatings.append((players, variant))
    if failures and (promised or not seatings):
        raise failures[0]
    return seatings


def _in_variant(warning: Problem, variant: str | None) -> Problem:
    return Problem(warning.file, warning.line, f"In the variant `{variant}`: {warning.message}") if variant else warning
