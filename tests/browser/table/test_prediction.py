"""What a drag shows before the server has answered is what the server then decides."""

import json
import math
from collections import Counter
from random import Random

import pytest

from tests.browser.player import held_in
from tuckbox.client.picture import TablePicture
from tuckbox.client.viewing import view_of
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Done, Refusal

DROPS = 200
LEAST_IN_EACH = 4
HAIR = 0.02

GAME = """\
format: 1
name: Every arrangement
players: {min: 1, max: 1}
table: {size: [1000, 800], grid: 5}
components:
  cards: {kind: card, size: miniEuropean, cards: [{name: Oak, count: 8}, {name: Elm, count: 8}]}
  coin: {kind: token}
  mat:
    kind: tile
    size: [170, 100]
    spaces:
      front:
        peg: {at: [-50, 0], size: [50, 75], arrangement: slot, capacity: 3}
        tray: {at: [30, 0], size: [90, 80], arrangement: row, rotation: 180}
spaces:
  stack: {at: [-410, -190], arrangement: stack, rotation: 20, accepts: {kinds: [card]}, faceOnEnter: up}
  row:
    at: [-220, -190]
    size: [230, 90]
    rotation: -15
    arrangement: row
    order: asInserted
    accepts: &small {kinds: [card, token]}
  fan: {at: [50, -190], size: [230, 110], arrangement: fan, order: prepend, accepts: *small}
  grid:
    at: [330, -170]
    size: [200, 160]
    rotation: 10
    dropPolicy: {card: [{}, {rotation: 90, offset: [4, 0], depth: 1}]}
    arrangement: grid
    order: asInserted
    rotate: fit
    accepts: *small
  column:
    at: [-410, 70]
    size: [70, 260]
    arrangement: column
    align: start
    gap: -45
    carryOnTop: true
    flipNewTop: true
    accepts: *small
  scatter: {at: [-240, -20], shape: ellipse, size: [180, 120], rotation: 30, arrangement: scatter, accepts: *small}
  slot:
    at: [-40, -20]
    points: [[-60, -60], [60, -60], [60, 60], [25, 60], [25, -15], [-25, -15], [-25, 60], [-60, 60]]
    arrangement: slot
    capacity: 2
    accepts: *small
  bag: {at: [130, -20], shape: hexagon, size: [100, 90], arrangement: bag, capacity: 6, accepts: *small}
  post: {at: [400, 10], shape: point, reach: 30, arrangement: slot, rotate: keep, accepts: *small}
  free:
    at: [280, 170]
    size: [260, 140]
    rotation: -10
    spaces:
      inner: {at: [60, 0], size: [80, 90], rotation: 25, arrangement: row, capacity: 2, accepts: *small}
  squares:
    at: [-330, 310]
    rotation: 8
    grid: {columns: 4, rows: 2, cell: 55, snap: {coin: [cells, nodes]}}
    dropPolicy: {token: [{}, {anchor: bottom, depth: 1}], card: [{faceUp: true}, {rotation: 90, offset: [0, 9]}]}
    accepts: *small
  hexes: {at: [-60, 310], grid: {type: hex, radius: 1, cell: 48, snap: {card: edges, coin: nodes}}, accepts: *small}
  roads:
    at: [270, 335]
    grid: {type: graph, nodes: {A: [-70, -20], B: [0, 20], C: [70, -20]}, edges: [[A, B, C]], snap: [nodes, edges]}
    accepts: *small
setup:
  - place: {component: cards, in: stack}
  - deal: {from: stack, to: column, count: 4}
  - deal: {from: stack, to: row, count: 3}
  - deal: {from: stack, to: fan, count: 3}
  - deal: {from: stack, to: grid, count: 3}
  - place: {component: mat, at: [-150, 170]}
  - place: {component: coin, in: scatter, count: 10}
"""
SPACES = ["stack", "row", "fan", "grid", "column", "scatter", "slot", "bag", "post", "free", "inner", "peg", "tray"]
SPACES += ["squares", "hexes", "roads"]
WITH_ROWS = ["grid", "squares"]

# However slow the machine, nothing that a release sends leaves before the frame after it has been looked at.
SLOW_LINE = """
let looked = Promise.resolve();
let queue = Promise.resolve();
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  const due = new Promise((resolve) => setTimeout(resolve, 200));
  queue = queue.then(() => due).then(() => looked).then(() => send.call(this, data));
};
addEventListener("pointerup", () => (window.lastHeld = window.tuckboxDrawn?.()), { capture: true });
addEventListener("pointerup", () => {
  looked = new Promise((resolve) => requestAnimationFrame(() => resolve(window.tuckboxDrawn?.())));
  window.release = looked.then(async (first) => {
    while (window.tuckboxDrawn?.().unanswered) await new Promise(requestAnimationFrame);
    return JSON.stringify([window.lastHeld, first]);
  });
});
"""


class Verdicts:
    """The table as the server has told it, laid out by the Python client and so owing nothing to the browser's."""

    def __init__(self, player):
        self.player, self.picture, self.read, self.answers = player, TablePicture(), 0, []

    def after(self, actions):
        self._catch_up()
        if len(self.answers) < actions:
            self.player.until(lambda _: self._catch_up() >= actions)
        return view_of(self.picture)

    def _catch_up(self):
        frames, self.read = self.player.frames[self.read :], len(self.player.frames)
        for message in (message for frame in frames if isinstance(frame, bytes) for message in messages_in(frame)):
            self.picture.apply(message)
            if isinstance(message, Done | Refusal):
                self.answers.append(message)
        return len(self.answers)


def by_shown_id(view):
    return {(piece.top or piece).id: piece for piece in view.pieces}


def counts_in(view):
    return {space.name: space.count for space in view.spaces}


def aim(random, view, wanted):
    """Mostly in or about a space; sometimes squarely on a piece, or past the table's edge."""
    kind = random.random()
    if kind < 0.06:
        return random.choice([-510, 510]), random.uniform(-150, 150)
    target, spread = (random.choice(view.pieces), 8) if kind < 0.18 else (wanted, random.choice([12, 25, 50]))
    return target.x + random.uniform(-spread, spread), target.y + random.uniform(-spread, spread)


def assert_foretold(last_held, first, before, after):
    assert (first["framesDrawn"] - last_held["framesDrawn"], first["unanswered"]) == (1, 1)
    truth, drawn = by_shown_id(after), {piece["id"]: piece for piece in first["cards"]}
    assert {space["name"]: space["count"] for space in first["spaces"]} == counts_in(after)
    assert Counter(piece["space"] for piece in first["cards"]) == Counter(piece.space for piece in after.pieces)

    carried = [piece["id"] for piece in held_in(last_held)]
    for piece in carried:
        assert (piece in drawn) == (piece in truth)
        if piece in truth:
            at, final = drawn[piece]["onTable"], truth[piece]
            assert drawn[piece]["space"] == final.space
            assert math.dist((at["x"], at["y"]), (final.x, final.y)) < HAIR
            assert abs((at["rotation"] - final.rotation + 180) % 360 - 180) < HAIR

    lit = last_held["lit"]
    if carried[0] in truth:
        assert lit == truth[carried[0]].space
        assert last_held["litSpots"][:1] == ([spot] if (spot := truth[carried[0]].spot) else [])
    elif lit in ("bag", "stack"):
        assert counts_in(after)[lit] > counts_in(before)[lit]
    else:
        assert lit in {piece.space for piece in after.pieces if piece.kind == "pile"}


@pytest.mark.motion
@pytest.mark.timeout(500)
def test_the_lit_space_and_the_first_frame_match_the_server_on_a_slow_line(serve, new_player, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "game.yaml").write_text(GAME, encoding="utf-8")
    player = new_player()
    player.page.add_init_script(SLOW_LINE)
    player.join(serve(tmp_path / "game").host, "Solo", 1)
    middle, corner = player.pixel(0, 0), player.pixel(1, 1)
    mouse, zoom = player.page.mouse, corner["x"] - middle["x"]

    def pixel(x, y):
        return middle["x"] + x * zoom, middle["y"] + y * zoom

    random, verdicts, lit = Random(3), Verdicts(player), Counter()
    view, chosen = verdicts.after(0), 0
    while lit.total() < DROPS or min(lit[name] for name in SPACES) < LEAST_IN_EACH:
        assert lit.total() < 2 * DROPS, lit
        rarest = min(SPACES, key=lambda name: lit[name])
        wanted = rarest if lit.total() >= DROPS else random.choice(SPACES)
        piece = random.choice(view.pieces)
        to = aim(random, view, next(space for space in view.spaces if space.name == wanted))
        if math.dist((piece.x, piece.y), to) < 30:
            continue
        mouse.move(*pixel(piece.x, piece.y))
        mouse.down()
        mouse.move(*pixel(*to))
        player.page.wait_for_function("() => window.tuckboxDrawn().cards.some((piece) => piece.held)")
        if wanted in WITH_ROWS and random.random() < 0.6 and player.drawn()["caption"]["note"]:
            chosen += 1
            player.page.keyboard.press("Tab")
            player.next_frame()
        mouse.up()
        last_held, first = json.loads(player.page.evaluate("window.release"))
        lit[last_held["lit"]] += 1
        before, view = view, verdicts.after(lit.total())
        assert isinstance(verdicts.answers[-1], Done), verdicts.answers[-1]
        assert_foretold(last_held, first, before, view)
    assert chosen, "No row was ever chosen with Tab."
