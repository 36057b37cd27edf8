"""What a viewer without access gets of a space."""

import pytest

from tests.tables import card, faces, laid, refused, start, the


def vault(others_see, inner=""):
    settings = f"owner: 1, access: owner, othersSee: {others_see}, spaces: {{safe: {{at: [80, 0], {inner}}}}}"
    return start(f"vault: {{at: [0, 0], size: [300, 150], {settings}}}", laid(("A", "vault"), ("B", "safe")))


@pytest.mark.parametrize(
    ("others_see", "count", "seen"), [("everything", 1, ["A"]), ("count", 2, []), ("nothing", None, [])]
)
def test_a_viewer_without_access_gets_everything_a_count_or_nothing(others_see, count, seen):
    table = vault(others_see)
    for viewer in (table.seat(2, record=True), table.spectator(record=True), table.host(record=True)):
        assert (viewer.view().space("vault").count, faces(viewer, "vault")) == (count, seen)
        assert (b"Alder" in b"".join(viewer.frames)) == bool(seen)
    assert faces(table.seat(1), "vault") == ["A"]


def test_an_inner_space_is_never_more_open_than_the_one_around_it():
    table = vault("nothing", "access: all")
    other = table.seat(2, record=True)
    assert (other.view().space("safe").count, other.view().pieces) == (None, [])
    assert b"Birch" not in b"".join(other.frames)
    refused("no_access", other.draw, "safe")


@pytest.mark.parametrize("others_see", ["count", "nothing"])
def test_moves_within_a_closed_space_send_the_others_nothing(others_see):
    table = vault(others_see)
    owner, other = table.seat(1), table.seat(2, record=True)
    heard = len(other.frames)
    owner.move(card(owner, "B"), (-80, 20))
    owner.flip(card(owner, "A"))
    owner.undo()
    assert len(other.frames) == heard


def test_a_card_from_the_hand_into_a_space_that_shows_nothing_is_not_named():
    table = start("vault: {at: [0, 0], owner: 1, access: owner, othersSee: nothing}")
    owner, other = table.seat(1), table.seat(2, record=True)
    owner.draw("deck")
    owner.move(card(owner, "F"), (0, 0))
    assert (other.view().space("hand", seat=1).count, other.view().space("vault").count) == (0, None)
    assert b"Fig" not in b"".join(other.frames)


@pytest.mark.parametrize("way_out", ["trash", "box", "trash_space"])
def test_a_sheet_that_leaves_concealment_unplayed_turns_face_down(way_out):
    table = start("vault: {at: [0, 0], owner: 1, access: owner, othersSee: nothing}", laid(("@sheet", "vault")))
    owner, other = table.seat(1), table.seat(2, record=True)
    owner.write(the(owner, "@sheet"), "notes", "Go north")
    if way_out == "trash_space":
        table.host().trash_space("vault")
    else:
        getattr(owner, way_out)(the(owner, "@sheet"))
    view = other.view()
    assert [piece.face_up for piece in (*view.pieces, *view.trash, *view.box)] == [False]
    assert b"north" not in b"".join(other.frames)
