"""Mistakes in boards, landing rules, variants, sequences and triggers are each named once, with their line."""

import pytest

from tests.game.folders import errors, game

HEAD = """\
components:
  house: {kind: token, states: [plain, upgraded]}
  trees: {kind: card, cards: [{name: Oak, age: 3}]}
"""
SQUARE = "grid: {columns: 2, rows: 2}"
PORTS = "grid: {type: graph, nodes: {Dover: [0, 0], Hull: [0, 90]}}"


def plot(*lines, rest=""):
    """Its keys start on line 9."""
    return HEAD + "spaces:\n  plot:\n    at: [0, 0]\n" + "".join(f"    {line}\n" for line in lines) + rest


def sequence(*steps):
    """Its steps start on line 11."""
    return plot(rest="sequences:\n  tidy:\n" + "".join(f"    - {step}\n" for step in steps))


def placing(keys, grid=SQUARE):
    return plot(grid, rest=f"setup:\n  - place: {{component: house, {keys}}}\n")


def in_a_variant(values):
    return plot("variants:", f"  blind: {values}", rest="variants: {blind: {}}\n")


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (plot("dropPolicy:", "  token:", "    - {}", "    - {anchor: top}"), 12, "not a board"),
        (plot("dropPolicy: {token: [{state: upgradd}]}"), 9, "Did you mean `upgraded`?"),
        (plot("dropPolicy: {card: [{state: upgraded}]}"), 9, "no state called `upgraded` for `card`"),
        (plot("dropPolicy: {tokens: [{}]}"), 9, "Did you mean `token`?"),
        (plot("dropPolicy: {token: [{dept: 1}]}"), 9, "Did you mean `depth`?"),
        (plot(SQUARE, "dropPolicy: {token: [{anchor: botom}]}"), 10, "Did you mean `bottom`?"),
        (plot("arrangement: row", SQUARE), 10, "`grid` is for `arrangement: board`"),
        (plot("grid: {columns: 2}"), 9, "`columns` and `rows`"),
        (plot("grid: {type: hex, radius: 2, open: true}"), 9, "takes one of these"),
        (plot("grid: {columns: 2, rows: 2, orientation: flat}"), 9, "takes no `orientation`"),
        (plot("grid: {columns: 101, rows: 2}"), 9, "at most 100"),
        (plot("grid: {type: hex, radius: 1, cell: [40, 50]}"), 9, "one number"),
        (plot("grid:", "  radius: 1", "  type: hex", '  cells: {"2,0": {}}'), 12, "not on this board"),
        (plot("grid: {cells: {a1: {}}}"), 9, "not the name of a cell"),
        (plot('grid: {cells: {"0,0": {labl: x}}}'), 9, "Did you mean `label`?"),
        (plot("grid: {columns: 2, rows: 2, snap: {hous: nodes}}"), 9, "Did you mean `house`?"),
        (plot("grid: {columns: 2, rows: 2, snap: corners}"), 9, "must be cells, nodes, edges or none"),
        (plot("grid: {type: graph, nodes: {Dover: [0, 0]}, edges: [[Dover, Dovre]]}"), 9, "no node called `Dovre`"),
        (plot("grid: {type: graph, nodes: {Dover: [0, 0]}, snap: edges}"), 9, "no `edges`"),
        (plot('grid: {cells: {"0,0": {art: ../out.png}}}'), 9, "picture"),
        (placing('in: plot, spot: "2,0"'), 11, "no spot called `2,0`"),
        (placing('in: plot, spots: ["0,0", nowhere]'), 11, "no spot called `nowhere`"),
        (placing("in: plot, spot: 1,0"), 11, "put that in quotes"),
        (placing("in: plot, spots: [1,1]"), 11, "two numbers in quotes"),
        (placing('in: plot, spot: "0,0|1,1"'), 11, "all the cells that meet there"),
        (placing("in: plot, spot: Hull|Dovr", PORTS), 11, "Did you mean `Dover`?"),
        (placing("in: plot, spot: Dover|Hull", PORTS), 11, "No edge joins"),
        (placing('at: [300, 0], spot: "0,0"'), 11, "belongs to a board"),
        (placing("in: plot", "grid: {open: true}"), 11, "no last cell"),
        (plot("variants: {blnd: {}}", rest="variants: {blind: {}}\n"), 9, "Did you mean `blind`?"),
        (in_a_variant("{view: owner}"), 10, "needs an owner"),
        (in_a_variant("{faceOnEntr: up}"), 10, "Did you mean `faceOnEnter`?"),
        (in_a_variant("{capacity: many}"), 10, "whole number"),
        (in_a_variant("{dropPolicy: {token: [{anchor: top}]}}"), 10, "not a board"),
        (plot("triggers: [{event: pieceAdded, run: tidy}]"), 9, "no sequence called `tidy`"),
        (plot("triggers: [{event: pieceAdd, run: tidy}]"), 9, "Did you mean `pieceAdded`?"),
        (HEAD + "  bell: {kind: button, triggers: [{event: buttonPressed, run: x}]}\n", 6, "no sequence called `x`"),
        (HEAD + "  d: {kind: die, triggers: [{event: timerEnded, run: x}]}\nsequences: {x: []}", 6, "never happens"),
        (sequence("roll: {}", "run: tdy"), 12, "Did you mean `tidy`?"),
        (sequence("roll: {}", "run: tidy"), 12, "`tidy` never ends: it runs `tidy`"),
        (sequence("run: mop") + "  mop: [{run: tidy}]\n", 11, "never ends: it runs `mop`, which runs `tidy`"),
        (sequence("shuffle: {space: plt}"), 11, "Did you mean `plot`?"),
        (sequence("shuffle: {space: {tag: x}}"), 11, "no tag called `x`"),
        (sequence("shuffle: {space: {nam: plot}}"), 11, "Did you mean `name`?"),
        (sequence("flip: {faceUp: true}"), 11, "Say which pieces"),
        (sequence("flip: {kinds: crd}"), 11, "Did you mean `card`?"),
        (sequence("flip: {space: plot, owner: mine}"), 11, "must be all, acting"),
        (sequence("sort: {space: plot, by: ag}"), 11, "Did you mean `age`?"),
        (sequence("roll: {if: {space: plot, atLest: 1}}"), 11, "Did you mean `atLeast`?"),
        (sequence("roll: {variant: late}"), 11, "no variant called `late`"),
        (sequence("adjust: {kinds: counter}"), 11, "needs `by`"),
        (sequence("adjust: {component: house, by: 1}"), 11, "only counters, and `house` is a token"),
        (sequence("roll: {component: trees}"), 11, "only dice, and `trees` is a card"),
        (sequence("move: {from: plot}"), 11, "needs the key `to`"),
        (sequence("place: {component: house, in: plot}"), 11, "Unknown key `place`"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_one_mistake_gets_one_message_with_its_line(tmp_path, body, line, cause):
    (message,) = errors(game(tmp_path, body))
    assert message.startswith(f"game.yaml:{line}: ")
    assert cause in message
