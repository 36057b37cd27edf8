"""The long search for leaks: half of it in the examples, and half in random games.

Run it from the top of the checkout, as `python -m scripts.audit_at_length`.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from random import Random

from tests.properties.random_games import random_game
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.load import example_names, load_game
from tuckbox.playtest.audit.leak_search import LeakSearch, Seating
from tuckbox.playtest.audit.run import Scope, seatings_of

IN_A_RANDOM_GAME = 200


def random_games(seed: int) -> Iterator[tuple[int, LoadedGame, list[Seating]]]:
    for number in count(seed * 1_000_000):
        game, players = random_game(Random(number))
        yield number, game, [(players, variant) for variant in (None, *game.definition.file.variants)]


def play(trial: LeakSearch, name: str, game: LoadedGame, seatings: list[Seating], seed: int, until: int) -> int:
    """Returns how many leaks there were. It stops at the first, as more of the same would follow."""
    trial.leak = None
    for _ in trial.play(game, seatings, seed):
        if trial.actions >= until:
            break
    print(f"{trial.actions:>9,} actions  {name}: {trial.leak or 'no leak'}", flush=True)
    return trial.leak is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    flags, trial, leaks, played, names = parser.parse_args(), LeakSearch(), 0, 0, example_names()
    for number, game, seatings in random_games(flags.seed):
        if trial.actions >= flags.actions // 2:
            break
        leaks += play(trial, f"random game {number}", game, seatings, number, trial.actions + IN_A_RANDOM_GAME)
        played += 1
    for name in names:
        game, until = load_game(name), trial.actions + flags.actions // 2 // len(names)
        leaks += play(trial, name, game, seatings_of(game, Scope()), flags.seed, until)
    print(f"{len(names)} examples and {played} random games: {trial.actions:,} actions, {trial.refused:,} refused")
    print(f"{trial.games:,} short games, {trial.twins:,} twins, changed in them: {asdict(trial.changes)}")
    print(f"The curious player tried {trial.chains:,} chains. A seat learned a face {trial.learned:,} times.")
    print(f"Leaks: {leaks}. Processor time: {time.process_time():.0f} s.")
    raise SystemExit(1 if leaks else 0)


if __name__ == "__main__":
    main()
