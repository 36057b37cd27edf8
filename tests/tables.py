"""Tiny games for tests to play in."""

import tempfile
from pathlib import Path
from textwrap import dedent

import pytest

import tuckbox
from tuckbox.protocol.frames import messages_in

LETTERS = """
components:
  letters:
    kind: card
    size: [60, 80]
    tags: [Plain]
    color: red
    cards: [{key: A, name: Alder}, {key: B, name: Birch}, {key: C, name: Cedar}, {key: D, name: Damson},
            {key: E, name: Elder}, {key: F, name: Fig}]
  gems:
    kind: card
    size: [40, 40]
    tags: [precious]
    color: blue
    cards: [{key: X, name: Beryl}, {key: Y, name: Topaz}]
"""
USUAL_SPACES = """
  deck: {at: [-400, -200], size: [70, 95], role: draw, arrangement: stack}
  discard: {at: [-400, 200], size: [70, 95], role: discard, arrangement: stack, faceOnEnter: up}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
"""
IN_THE_DECK = "- place: {component: letters, in: deck}"


def game_text(spaces="", setup=IN_THE_DECK, more="", usual=USUAL_SPACES, components=""):
    """Six cards, A at the bottom of `deck` and F on top, with a `discard` and hands, unless said otherwise."""
    head = f"format: 1\nname: Test\n{dedent(more)}\n{LETTERS}{_indented(components)}"
    return f"{head}spaces:{usual}{_indented(spaces)}setup:\n{dedent(setup) or '  []'}\n"


def _indented(text):
    return "".join(f"  {line}\n" for line in dedent(text).strip().splitlines())


def write_game(folder, *parts, **named_parts):
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(game_text(*parts, **named_parts))
    return folder


def start(*parts, players=2, variant=None, seed=1, **named_parts):
    with tempfile.TemporaryDirectory() as folder:
        game = tuckbox.load(write_game(Path(folder), *parts, **named_parts))
    return game.start(players=players, variant=variant, seed=seed)


def loose(**positions):
    """Setup steps that lay cards face up on the table."""
    steps = (
        f"- place: {{component: letters, card: {key}, at: {list(at)}, faceUp: true}}" for key, at in positions.items()
    )
    return "\n".join(steps)


def laid(*placements):
    """Setup steps, each given as a component or a letter, where it goes, and any more keys."""

    def step(what, where, more=""):
        piece = f"letters, card: {what}" if len(what) == 1 else f'"{what}"'
        place = f"in: {where}" if isinstance(where, str) else f"at: {list(where)}"
        facing = "faceUp: true, " if len(what) == 1 and "faceUp" not in more else ""
        return f"- place: {{component: {piece}, {facing}{place}, {more}}}"

    return "\n".join(step(*placement) for placement in placements)


def every(viewer, component):
    return [piece for piece in _view(viewer).pieces if piece.component == component]


def the(viewer, component):
    [found] = every(viewer, component)
    return found


def at(thing):
    return thing.x, thing.y


def card(viewer, key):
    [found] = [piece for piece in _view(viewer).pieces if piece.card == key and piece.kind == "card"]
    return found


def pile(viewer):
    [found] = [piece for piece in _view(viewer).pieces if piece.kind == "pile"]
    return found


def top(viewer, space):
    return _view(viewer).space(space).pieces[-1]


def faces(viewer, space, seat=None):
    return [piece.card for piece in _view(viewer).space(space, seat=seat).pieces]


def piled(table):
    """The keys in the table's only pile, bottom first."""
    everything = table.inspect()
    where = pile(table)
    return [
        p.card for p in everything.pieces if p.kind == "card" and (p.x, p.y, p.space) == (where.x, where.y, where.space)
    ]


def act(seat, command):
    """For what the browser can ask and `Seat` has no method for, such as moving a selection."""
    seat._session.act(command)


def space_id(seat, name, owner=0):
    seat.view()
    [found] = [
        s.id for s in seat._session.picture.spaces.values() if s.name == name and (not s.per_seat or s.seat == owner)
    ]
    return found


def messages(frames, kind):
    return [message for frame in frames for message in messages_in(frame) if isinstance(message, kind)]


def refused(code, action, *arguments, **named):
    with pytest.raises(tuckbox.Refused) as caught:
        action(*arguments, **named)
    assert caught.value.code == code, caught.value
    return str(caught.value)


def _view(viewer):
    return viewer.inspect() if isinstance(viewer, tuckbox.Table) else viewer.view()
