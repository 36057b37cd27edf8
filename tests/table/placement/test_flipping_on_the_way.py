from tests.tables import laid, start, the

COMPONENTS = """
moor: {kind: tile, label: Land, tags: [dry], cards: [{name: Moor}]}
marsh: {kind: tile, label: Land, cards: [{name: Marsh}]}
"""
FIELD = "field: {at: [0, 0], size: [200, 200], accepts: {requiredTags: [dry]}}"


def test_a_lookalike_turned_up_over_a_space_that_does_not_take_it_lands_on_the_table():
    """A refusal would tell what it is, and leave it face down with no one the wiser."""
    table = start(FIELD, laid(("marsh", (300, 0), "faceUp: false")), components=COMPONENTS)
    player = table.seat(1)
    player.move(the(player, "moor"), (0, 0), face_up=True)
    assert (the(table, "marsh").x, the(table, "marsh").face_up) == (0, True)
    assert not table.inspect().space("field").pieces
