"""Triggers, as players meet them."""

from playwright.sync_api import expect

from tests.browser.player import hand_in
from tests.tables import IN_THE_DECK, write_game

COMPONENTS = """
bell: {kind: button, triggers: [{event: buttonPressed, run: take, ask: "Take a card?"}]}
glass: {kind: timer, seconds: 1, triggers: [{event: timerEnded, run: dealRound}]}
egg: {kind: timer, seconds: 1, triggers: [{event: timerEnded, run: dealRound, ask: "Deal again?"}]}
"""
SEQUENCES = """
sequences:
  take: [{draw: {from: deck}}]
  dealRound: [{deal: {from: deck, to: hand}}]
"""
SETUP = f"""
{IN_THE_DECK}
- place: {{component: bell, at: [0, 0]}}
- place: {{component: glass, at: [200, 0]}}
- place: {{component: egg, at: [200, 150]}}
"""


def click(player, component):
    piece = player.piece(component)
    player.page.mouse.click(piece["x"], piece["y"])


def test_a_double_click_answers_one_question_and_restores_one_piece(serve, new_player, tmp_path):
    server = serve(write_game(tmp_path / "game", setup=SETUP, more=SEQUENCES, components=COMPONENTS), "--players", 2)
    player = new_player().join(server.host, "Ann", 1)

    def double_click(name):
        """Slowly enough for the answer to the first click to be shown."""
        player.page.get_by_role("button", name=name, exact=True).first.click()
        player.settle()
        player.page.mouse.down(click_count=2)
        player.page.mouse.up(click_count=2)
        player.settle()

    for _ in range(3):
        click(player, "bell")
        player.settle()
    double_click("Yes")
    assert len(player.hand()) == 1

    for timer in ("glass", "egg"):
        player.press("Delete", over=player.piece(timer))
    player.press_button("Game menu")
    player.follow("Open the trash")
    double_click("Restore")
    expect(player.page.get_by_role("button", name="Restore", exact=True)).to_have_count(1)


def test_questions_wait_for_a_player_and_a_timer_acts_by_itself(serve, new_player, tmp_path):
    server = serve(write_game(tmp_path / "game", setup=SETUP, more=SEQUENCES, components=COMPONENTS), "--players", 2)
    player = new_player().join(server.host, "Ann", 1)
    question = player.page.get_by_role("region", name="Question")

    click(player, "bell")
    expect(question).to_contain_text("Take a card?")
    player.press_button("No")
    expect(question).to_have_count(0)
    assert player.hand() == []

    click(player, "bell")
    player.settle()
    player.page.reload()
    expect(question).to_contain_text("Take a card?")
    player.fit_table()
    assert len(player.draw(1)) == 1
    assert len(hand_in(player.press("y"))) == 2
    expect(question).to_have_count(0)

    click(player, "glass")
    player.until(lambda drawn: len(hand_in(drawn)) == 3)

    # With no turn marker out, this one is put to the whole table.
    click(player, "egg")
    expect(question).to_contain_text("Deal again?")
    watcher = new_player().join(server.invite, "Wes", 0, whole_table=False)
    assert any(b"Deal again?" in frame for frame in watcher.frames if isinstance(frame, bytes))
    expect(watcher.page.get_by_role("region", name="Question")).to_have_count(0)
