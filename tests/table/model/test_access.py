import pytest

import tuckbox
from tests.tables import card, faces, loose, refused, start, top


def who_reaches(settings, inner=None):
    spaces = f"{{safe: {{at: [0, 0], {inner}}}}}" if inner else "{}"
    vault = f"vault: {{at: [0, 0], size: [200, 200], owner: 1, {settings}, spaces: {spaces}}}"
    name, reached = "safe" if inner else "vault", []
    for seat in range(6):
        table = start(vault, f"- place: {{component: letters, in: {name}}}", players=5)
        try:
            (table.seat(seat) if seat else table.host()).shuffle(name)
        except tuckbox.Refused as refusal:
            assert refusal.code == "no_access"
        else:
            reached.append(seat)
    return reached


@pytest.mark.parametrize(
    ("settings", "inner", "seats"),
    [
        ("view: public", None, [0, 1, 2, 3, 4, 5]),
        ("access: owner", None, [1]),
        ("access: neighbours", None, [1, 2, 5]),
        ("access: [2, 4]", None, [2, 4]),
        ("view: owner", None, [1]),
        ("view: othersOnly", None, [1]),
        ("access: [3]", "gap: 4", [3]),
        ("access: [3]", "access: inherit", [3]),
        ("access: [3]", "access: owner", [1]),
    ],
)
def test_who_may_reach_in(settings, inner, seats):
    assert who_reaches(settings, inner) == seats


def test_seeing_is_not_touching():
    table = start("vault: {at: [0, 0], owner: 1, access: owner, role: play}", "- place: {component: gems, in: vault}")
    south = table.seat(2)
    piece = top(south, "vault")
    assert piece.card == "Y"
    for action, *arguments in (
        (south.move, (200, 0)),
        (south.flip,),
        (south.copy,),
        (south.trash,),
        (south.peek,),
        (south.lock,),
    ):
        assert refused("no_access", action, piece, *arguments) == "You cannot reach into Vault."
    refused("no_access", south.draw, "vault")
    refused("no_access", south.deal, "vault")


def test_any_seat_may_give_a_card_to_another_hand_but_take_none():
    table = start(setup=loose(A=(0, 0)))
    north = table.seat(1)
    their_hand = north.view().space("hand", seat=2)
    north.send(card(north, "A"), their_hand)
    assert faces(table.seat(2), "hand") == ["A"]
    refused("no_access", north.draw, their_hand)


def test_a_spectator_only_looks_and_a_host_without_a_seat_has_no_hand():
    table = start(setup=loose(A=(0, 0)))
    refused("not_allowed", table.spectator().flip, card(table.spectator(), "A"))
    refused("not_allowed", table.host().draw, card(table.host(), "A"))
    table.host().move(card(table.host(), "A"), to=(50, 50))
    assert table.spectator().view().log == ["Host moved pieces on the table."]
