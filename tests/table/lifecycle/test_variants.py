"""Variants that override a space's settings, and choosing one for a new game."""

from tests.tables import IN_THE_DECK, card, faces, laid, refused, start

VARIANTS = "players: {min: 2, max: 4}\nvariants: {blind: {name: Blind market}, big: {}}"
MARKET = """
market:
  at: [0, 0]
  size: [400, 100]
  owner: 2
  arrangement: row
  capacity: 2
  faceOnEnter: up
  variants:
    blind: {faceOnEnter: down, dropPolicy: {card: [{rotation: 90}]}}
    big: {capacity: null, view: owner, at: [100, 50]}
"""
SETUP = f"{IN_THE_DECK}\n- deal: {{from: deck, to: market, count: 2}}\n- deal: {{from: deck, to: market, variant: big}}"


def test_a_variant_overrides_any_setting_and_leaves_the_rest():
    usual, blind, big = (start(MARKET, SETUP, VARIANTS, variant=variant) for variant in (None, "blind", "big"))
    assert faces(usual.seat(1), "market") == ["F", "E"]
    assert [(each.card, each.rotation) for each in blind.seat(1).view().space("market").pieces] == [(None, 90)] * 2
    refused("full", blind.seat(1).deal, "deck", into="market")
    assert (faces(big.seat(1), "market"), faces(big.seat(2), "market")) == ([], ["F", "E", "D"])
    assert big.inspect().space("market").x == 100


def test_inner_spaces_spaces_on_faces_and_later_seats_have_the_variant_too():
    down = "variants: {blind: {faceOnEnter: down}}"
    spaces = f"camp: {{scope: perSeat, at: [0, 300], size: [100, 100], spaces: {{tent: {{at: [0, 0], {down}}}}}}}"
    mat = f"mat: {{kind: tile, size: 120, spaces: {{front: {{tray: {{at: [0, 0], {down}}}}}}}}}"
    table = start(
        spaces, laid(("mat", (0, 0)), ("A", (500, 0)), ("B", (500, 100))), VARIANTS, components=mat, variant="blind"
    )
    host = table.host()
    host.set_seats(3)
    host.send(card(host, "A"), "tray")
    host.send(card(host, "B"), host.view().space("tent", 3))
    assert faces(host, "tray") == faces(host, "tent", 3) == [None]


def test_the_host_chooses_the_variant_and_player_count_for_a_new_game():
    table = start(MARKET, SETUP, VARIANTS)
    host, player = table.host(), table.seat(1)
    refused("not_allowed", player.play_again, variant="blind")
    assert "Choose from blind, big" in refused("not_allowed", host.play_again, variant="deaf")
    refused("not_allowed", host.play_again, players=5)
    host.play_again(players=3, variant="blind")
    host.play_again()
    assert (faces(player, "market"), player.view().space("hand", 3).count) == ([None, None], 0)
    assert player.view().log[-1] == "Host set up a new game for 3: Blind market."
    host.play_again(variant="")
    assert faces(player, "market") == ["F", "E"]
