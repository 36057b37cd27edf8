"""`rotationStep`, and tiles with a `footprint`."""

import pytest

import tuckbox
from tests.tables import at, laid, start, the

COMPONENTS = """
ell: {kind: tile, size: 20, footprint: [XX, X., X.]}
hex: {kind: tile, rotationStep: 60}
cube: {kind: token, shape: block, size: 10}
"""
SPACES = """
quilt: {at: [0, 0], grid: {columns: 6, rows: 6, cell: 20}}
dial: {at: [300, 0], size: [100, 100], rotation: 10, rotationStep: 45}
"""
SETUP = laid(("ell", (0, 200)), ("hex", (200, 200)), ("cube", (300, 200)))


@pytest.fixture
def player():
    return start(SPACES, SETUP, components=COMPONENTS).seat(1)


@pytest.mark.parametrize(("by", "angle"), [(15, 60), (-15, 300), (90, 60), (180, 180)])
def test_a_turn_is_a_whole_number_of_steps(player, by, angle):
    player.rotate(the(player, "hex"), by)
    assert the(player, "hex").rotation == angle


def test_a_spaces_step_comes_first_and_counts_from_the_space(player):
    player.move(the(player, "hex"), (300, 0))
    player.rotate(the(player, "hex"), 15)
    assert the(player, "hex").rotation == 55
    player.move(the(player, "hex"), (200, 200))
    assert the(player, "hex").rotation == 60


def test_a_footprint_keeps_to_the_lines_however_it_is_turned(player):
    player.move(the(player, "ell"), (-8, 17))
    lies = [(at(the(player, "ell")), the(player, "ell").spot)]
    for _ in range(2):
        player.rotate(the(player, "ell"), 15)
        lies.append((at(the(player, "ell")), the(player, "ell").spot))
    assert lies == [((0, 10), "2,3"), ((-10, 20), "2,3"), ((0, 10), "2,3")]
    player.undo()
    player.move(the(player, "ell"), (17, -8))
    assert at(the(player, "ell")) == (10, 0)


@pytest.mark.parametrize(("flipped", "x", "rides"), [(False, -10, True), (False, 10, False), (True, 10, True)])
def test_only_what_stands_on_its_cells_rides_and_a_flip_mirrors_them(player, flipped, x, rides):
    if flipped:
        player.flip(the(player, "ell"))
    player.move(the(player, "cube"), (x, 220))
    player.move(the(player, "ell"), (100, 200))
    assert at(the(player, "cube")) == (x + 100 * rides, 220)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("footprint: [XO]", "has X for a cell and a dot for none"),
        ("footprint: [X., .X]", "joined by their sides"),
        ("footprint: [XXX, X.X, XXX]", "with no hole"),
        ("footprint: ['..']", "joined by their sides"),
        ("footprint: [X., X.]", "a column with no X"),
        ("footprint: XX, shape: disc", "cannot be a disc too"),
        ("rotationStep: 0", "rotationStep"),
    ],
)
def test_mistakes_are_named_with_their_line(keys, message):
    with pytest.raises(tuckbox.GameError, match=rf"game\.yaml:\d+.*{message}"):
        start(components=f"bad: {{kind: tile, {keys}}}")


def test_face_down_lookalikes_turn_alike():
    tiles = "plain: {kind: tile, cards: [{name: A}]}\nstepped: {kind: tile, cards: [{name: B}], rotationStep: 90}"
    setup = laid(("stepped", (0, 0), "faceUp: false"))
    table = start(setup=setup, components=tiles.replace("kind: tile", "kind: tile, label: Land"))
    player = table.seat(1)
    player.rotate(the(player, "plain"), 15)
    assert the(table, "stepped").rotation == 15
    player.flip(the(player, "plain"))
    player.rotate(the(player, "stepped"), 15)
    assert the(table, "stepped").rotation == 90
