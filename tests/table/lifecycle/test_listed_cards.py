import pytest

import tuckbox

GAME = """
format: 1
name: Listed
components:
  crew: {kind: card, cards: [{name: Cook}, {name: Mate}, {name: Pilot}]}
spaces:
  quay: {at: [0, 0], size: [300, 100], arrangement: row}
  berth: {at: [0, 200], arrangement: slot}
setup:
  - place: {component: crew, faceUp: true, %s}
"""


def started(tmp_path, keys):
    (tmp_path / "game.yaml").write_text(GAME % keys)
    return tuckbox.load(tmp_path).start().spectator().view()


def test_setup_places_the_listed_cards_in_their_order(tmp_path):
    quay = started(tmp_path, "in: quay, cards: [Pilot, Cook, Pilot]").space("quay")
    assert [piece.card for piece in quay.pieces] == ["Pilot", "Cook", "Pilot"]


def test_a_pile_that_is_asked_for_stays_one_in_a_space(tmp_path):
    [pile] = started(tmp_path, "at: [0, 200], pile: true, cards: [Pilot, Mate]").space("berth").pieces
    assert (pile.count, pile.card) == (2, "Mate")


@pytest.mark.parametrize(("keys", "message"), [("cards: [Cok]", "Cook"), ("cards: [Cook], card: Mate", "not both")])
def test_a_wrong_list_is_named(tmp_path, keys, message):
    with pytest.raises(tuckbox.GameError, match=message):
        started(tmp_path, f"in: quay, {keys}")
