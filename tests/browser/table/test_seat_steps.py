"""Votes, passed hands, shown cards and refilled decks, as players meet them."""

from playwright.sync_api import expect

from tests.browser.player import hand_in, keys_of
from tests.tables import IN_THE_DECK, USUAL_SPACES, write_game

SETUP = f"""
{IN_THE_DECK}
- deal: {{from: deck}}
- move: {{from: deck, to: discard}}
- show: {{space: hand, where: {{field: key, op: notEquals, value: D}}, to: holders}}
"""


def test_cards_are_shown_hands_are_passed_and_votes_are_held(serve, new_player, tmp_path):
    usual = USUAL_SPACES.replace("role: draw,", "role: draw, refillFrom: discard,")
    server = serve(write_game(tmp_path / "game", setup=SETUP, usual=usual), "--players", 3)
    ann, cy = new_player().join(server.host, "Ann", 1), new_player().join(server.invite, "Cy", 3)

    shown = ann.page.get_by_role("region", name="Shown to you in secret")
    expect(shown.get_by_role("listitem")).to_have_text(["You", "Seat 2"])
    expect(shown.get_by_role("img", name="Elder")).to_be_visible()
    expect(cy.page.get_by_role("region", name="Shown to you in secret")).to_have_count(0)
    shown.get_by_role("button", name="Close").click()

    ann.choose(ann.hand()[0], "Whole hand", "Pass every hand", "To the right (yours goes to Cy)")
    cy.until(lambda drawn: keys_of(hand_in(drawn)) == ["F"])
    ann.until(lambda drawn: keys_of(hand_in(drawn)) == ["E"])
    cy.choose(cy.space("deck"), "Draw a card")
    cy.until(lambda drawn: len(hand_in(drawn)) == 2)

    def call_vote(question, *choices):
        cy.press_button("Game menu")
        cy.follow("Call a vote…")
        cy.page.get_by_label("Question").fill(question)
        for choice in choices:
            cy.page.get_by_text(choice, exact=True).click()

    anns, cys = (player.page.get_by_role("region", name="Vote", exact=True) for player in (ann, cy))
    call_vote("Which <b>way</b>?", "Your own")
    cy.page.get_by_label("One answer on each line").fill("North")
    cy.press_button("Call the vote")
    expect(cy.page.get_by_role("alert")).to_contain_text("at least two answers")
    cy.page.get_by_label("One answer on each line").fill("North\nSouth")
    cy.press_button("Call the vote")
    cy.press_button("South")
    expect(cys).to_contain_text("Waiting for Ann.")
    expect(cys.get_by_role("button")).to_have_count(0)
    ann.page.reload()
    expect(anns).to_contain_text("Which <b>way</b>?")
    ann.press_button("North")
    for player in (ann, cy):
        expect(player.page.get_by_role("region", name="Result")).to_contain_text("North: 1 (Ann); South: 1 (Cy).")

    call_vote("Who leads?", "A player", "Only the tally")
    cy.press_button("Call the vote")
    expect(anns.get_by_role("button")).to_have_text(["Ann", "Seat 2", "Cy", "Close the vote"])
    ann.press_button("Close the vote")
    expect(cys).to_have_count(0)
