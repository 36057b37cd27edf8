import pytest

from tests.game.folders import errors, game
from tuckbox.game.loading.load import load_game

PIECES = """
components:
  trees: {kind: card, cards: [{name: Oak}], states: [young, old]}
  mat: {kind: tile, size: 200, spaces: {front: {bed: {at: [0, 0]}}}}
  pouch: {kind: bag}
spaces: {deck: {at: [0, 0]}}
setup:
"""
PLACE_POUCH = "place: {component: pouch, at: [0, 0]}"


def setup(folder, *steps):
    """The first is on line 9."""
    return game(folder, PIECES + "".join(f"  - {step}\n" for step in steps))


def test_everywhere_that_a_step_can_put_pieces(tmp_path):
    folder = setup(
        tmp_path,
        "place: {component: mat, at: [0, 200], locked: true}",
        "place: {component: trees, in: bed, state: old, seat: 1}",
        "shuffle: {space: bed}",
        "deal: {from: bed, to: deck, faceUp: false}",
        PLACE_POUCH,
        "place: {component: '@die', into: pouch, state: 6}",
        "place: {component: '@token', at: [0, 0], count: 5, pile: true, flipNewTop: true}",
        "place: {component: trees, inBox: true}",
    )
    assert load_game(folder).definition.file.setup[3].deal.face_up is False


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["place: {component: trees, in: deck, inBox: true}"], "exactly one of `in`"),
        ([PLACE_POUCH, "place: {component: trees, at: [0, 0], into: pouch}"], "exactly one of `in`"),
        (["place: {component: trees, in: deck, state: olde}"], "Did you mean `old`?"),
        (["place: {component: '@die', in: deck, state: 7}"], "no state called `7`"),
        (["place: {component: pouch, in: deck, state: exhausted}"], "no state called"),
        (["place: {component: pouch, in: deck, card: Oak}"], "no card called"),
        (["place: {component: '@dice', in: deck}"], "Did you mean `@die`?"),
        (["place: {component: '@annotation', at: [0, 0]}"], "under `annotations`"),
        (["place: {component: trees, into: puch}"], "Did you mean `pouch`?"),
        (["place: {component: trees, into: mat}"], "a bag or a sleeve"),
        (["place: {component: trees, into: pouch}"], "No earlier step places `pouch`"),
        (["place: {component: '@sleeve', in: deck}", "place: {component: mat, into: '@sleeve'}"], "holds cards"),
        (["place: {component: trees, in: bed}"], "`bed` is on `mat`, which no earlier step places"),
        (["deal: {from: deck, to: bed}"], "no earlier step places"),
        (["place: {component: trees, in: deck, pile: true}"], "needs `at`"),
        (["place: {component: '@die', at: [0, 0], pile: true}"], "cards, tiles or tokens"),
    ],
)
def test_a_mistake_in_the_last_step(tmp_path, steps, cause):
    (message,) = errors(setup(tmp_path, *steps))
    assert message.startswith(f"game.yaml:{8 + len(steps)}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("at: [0, 0]", "exactly one of `text` and `points`"),
        ("text: Hi, points: [[0, 0], [9, 9]]", "exactly one of `text` and `points`"),
        ("text: ' '", "some text"),
        ("points: [[0, 0]]", "at least 2"),
    ],
)
def test_a_mistake_in_an_annotation(tmp_path, settings, cause):
    (message,) = errors(game(tmp_path, f"annotations:\n  - {{text: Fine}}\n  - {{{settings}}}"))
    assert message.startswith("game.yaml:5: ")
    assert cause in message
