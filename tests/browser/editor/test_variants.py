"""What is chosen before a game."""

from playwright.sync_api import expect

from tests.browser.player import cards_in, hand_in

SEALED = "Sealed orders"


def test_the_host_chooses_players_and_a_variant_at_the_door_and_again_later(new_player, new_table):
    host, guest = new_player(), new_player()
    host.page.goto(new_table(example="harbour", players=2))
    expect(host.page.get_by_role("radio", name="Standard")).to_be_checked()
    host.page.get_by_role("button", name="Increase").click()
    host.page.get_by_text(SEALED).click()
    host.sit_down("Ann", 3, whole_table=False)
    drawn = host.settle(lambda drawn: drawn["seat"] == 3)
    assert (len(drawn["seats"]), len(hand_in(drawn)), len(cards_in(drawn, "market"))) == (3, 2, 2)
    expect(host.page.get_by_text(SEALED, exact=True)).to_be_visible()

    guest.page.goto(host.page.url)
    expect(guest.page.get_by_text(f"Variant: {SEALED}")).to_be_visible()
    expect(guest.page.get_by_role("radio", name="Standard")).to_have_count(0)

    host.press_button("Game menu")
    host.follow("Play again…")
    expect(host.page.get_by_role("radio", name=SEALED)).to_be_checked()
    host.page.get_by_text("Standard").click()
    host.press_button("Play again")
    drawn = host.settle(lambda drawn: not hand_in(drawn))
    assert (drawn["seat"], len(cards_in(drawn, "market"))) == (3, 4)


def test_the_lobby_starts_an_example_in_a_variant(new_player, lobby):
    page = new_player().page
    page.goto(lobby.host)
    page.get_by_role("button", name="Play Harbour").click()
    page.get_by_text(SEALED).click()
    page.get_by_role("button", name="Start the table").click()
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.get_by_role("radio", name=SEALED)).to_be_checked()
