"""Plays random actions on random games, and records them for the browser's tests, which must predict every one."""

import argparse
from pathlib import Path
from random import Random
from typing import Any

import msgspec

import tuckbox
from scripts.drop_cases.choices import Chooser
from scripts.drop_cases.games import random_game
from scripts.drop_cases.hindsight import SEAT, Hindsight
from tuckbox.protocol.requests import Grip, Hold

TARGET = Path(__file__).parents[2] / "web" / "src" / "prediction" / "dropCases.generated.bin"
SEATS = 3
STEPS = 120
RARE_SEEDS = [345]
"""Games with a case that the first ones lack: attaching a card from a pile that lies in a full space."""
TRACK_SEEDS = range(10_000, 10_012)
"""Games with tracks, maps, footprints, rotation steps, and pieces that snap to nothing."""


class Recording:
    """One seat plays. Another sometimes holds a piece."""

    def __init__(self, seed: int) -> None:
        self.random = random = Random(seed)
        self.has_schema = seed % 3 == 0
        self.tidies = seed % 4 == 0
        game = random_game(random, self.has_schema, with_one_back=seed % 7 == 1, with_tracks=seed in TRACK_SEEDS)
        self.table = game.start(players=SEATS, seed=random.getrandbits(32))
        self.seat = self.table.seat(SEAT, record=True)
        self.bystander = self.table.seat(SEAT + 1)
        self.recorded = 0

    def play(self) -> list[dict[str, Any]]:
        steps: list[dict[str, Any]] = [{"command": None, "frames": self._new_frames()}]
        for _ in range(STEPS):
            chooser = Chooser(self.seat, self.random, self.has_schema)
            if not chooser.pieces:
                break
            held = self._hold_something() if self.random.random() < 0.1 else []
            command = (chooser.tidying(last=steps[-1]["command"]) if self.tidies else None) or chooser.command()
            hindsight, refused = Hindsight(self.table._room.ledger, command), False
            try:
                self.seat._session.act(command)
            except tuckbox.Refused:
                refused = True
            secret = hindsight.secret(refused)
            if held:
                self._hold()
            frames = self._new_frames()
            steps.append({"command": command, "held": held, "refused": refused, "secret": secret, "frames": frames})
        return steps

    def _hold_something(self) -> list[int]:
        """Returns it as the playing seat knows it."""
        self.bystander._session.catch_up()
        pictures = self.table._room.ledger.pictures
        pieces = self.bystander._session.picture.pieces.values()
        loose = [piece.id for piece in pieces if not (piece.space or piece.pile or piece.locked)]
        if not loose:
            return []
        handle = self.random.choice(loose)
        self._hold(Grip(handle))
        view = pictures.view_of(pictures.find(handle, SEAT + 1) or 0, SEAT)
        return [view.id] if view else []

    def _hold(self, *grips: Grip) -> None:
        self.bystander._session._exchange(msgspec.json.encode(Hold(grips)).decode())

    def _new_frames(self) -> list[bytes]:
        self.seat._session.catch_up()
        frames = self.seat.frames[self.recorded :]
        self.recorded += len(frames)
        return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    games = [
        {"seed": seed, "steps": Recording(seed).play()} for seed in dict.fromkeys([*seeds, *RARE_SEEDS, *TRACK_SEEDS])
    ]
    TARGET.write_bytes(msgspec.msgpack.encode(games))


if __name__ == "__main__":
    main()
