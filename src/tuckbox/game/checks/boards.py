"""Checks that a space's grid and landing rows are valid, and that they and its triggers name things that exist."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import get_args

from tuckbox.game.content.definition import EXHAUSTED, PieceSet
from tuckbox.game.schema.board_settings import EVERY_PIECE, DropPolicy
from tuckbox.game.schema.model import Kind
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.game.schema.steps import Trigger
from tuckbox.game.text.document import Fault, Place
from tuckbox.game.text.findings import no_such

ONLY_THE_GAMES = "`turnStarted` happens to the game. Put this trigger in the `triggers` at the top level."


def board_faults(space: SpaceSettings) -> Iterator[Fault]:
    if space.grid and space.arrangement != "board":
        yield ("grid",), f"`grid` is for `arrangement: board`, and this space is a {space.arrangement}."
    elif space.grid:
        yield from ((("grid", *place), fault) for place, fault in space.grid.faults())
        if space.grid.open and not space.has_measures:
            yield (
                ("grid", "open"),
                "This open grid needs a `size`. Only a shared one on the table itself can have none.",
            )
        if space.grid.art and not space.has_measures:
            yield (
                ("grid", "art"),
                "A board with a picture needs a `size`: its width and height in millimetres.",
            )
        if space.at is None:
            yield ("grid",), "A board lies on the table, so it needs `at`."
    elif space.arrangement == "board":
        yield ("arrangement",), "A board needs a `grid`, as in {type: square, columns: 8, rows: 8, cell: 50}."
    else:
        for place, policy in _policies(space):
            for key, rows in policy.items():
                for index in (index for index, row in enumerate(rows) if row.anchor):
                    fault = "`anchor` is a point of a board's cell, and this space is not a board. Use `offset`."
                    yield (*place, key, index, "anchor"), fault


def unknown_names(space: SpaceSettings, sets: Mapping[str, PieceSet], sequences: Collection[str]) -> Iterator[Fault]:
    known = [*get_args(Kind), *sets]
    for key in space.grid.snap if space.grid else ():
        if key not in (*known, EVERY_PIECE):
            yield ("grid", "snap", key), no_such("kind or component", key, known)
    for place, policy in _policies(space):
        for key, rows in policy.items():
            if key not in known:
                yield (*place, key), no_such("kind or component", key, known)
                continue
            covered = [each for each in sets.values() if each.kind == key] if key in get_args(Kind) else [sets[key]]
            states = [state for each in covered for state in state_names(each)]
            for index, row in enumerate(rows):
                if row.state is not None and row.state not in states:
                    yield (*place, key, index, "state"), no_such("state", row.state, states, of=f" for `{key}`")
    yield from unknown_sequences(space.triggers, sequences)
    for index, trigger in enumerate(space.triggers):
        if trigger.event == "turnStarted":
            yield ("triggers", index, "event"), ONLY_THE_GAMES


def unknown_sequences(triggers: Sequence[Trigger], sequences: Collection[str]) -> Iterator[Fault]:
    for index, trigger in enumerate(triggers):
        if trigger.run not in sequences:
            yield ("triggers", index, "run"), no_such("sequence", trigger.run, sequences)


def state_names(pieces: PieceSet) -> list[str]:
    return [*(state.name for state in pieces.states), *([EXHAUSTED] if pieces.kind == "card" else [])]


def _policies(space: SpaceSettings) -> Iterator[tuple[Place, DropPolicy]]:
    yield ("dropPolicy",), space.drop_policy
    if space.grid:
        for name, cell in space.grid.named.items():
            yield ("grid", space.grid.named_key, name, "dropPolicy"), cell.drop_policy or {}
