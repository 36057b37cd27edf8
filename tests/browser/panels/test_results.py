"""Ending a game: the survey, taking the ending back, notes' links, and ended tables in the lobby."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.panels.test_playtesting import SURVEY, game_menu, names_in
from tests.game.folders import write
from tests.links import Holder, Visitor
from tests.server.live.test_live_changes import GAME, ROWS
from tests.servers import Wire
from tuckbox.protocol.frames import messages_in

CHANGE = "What would you change?"


@pytest.fixture
def owner(lobby):
    return Holder(lobby.host)


@pytest.fixture
def game(lobby, owner, request):
    """One of the owner's, named after the test."""
    name = request.node.name[5:25]
    text = GAME.replace("Knights", name) + SURVEY.replace("max: 2", "max: 4")
    write(lobby.data / "games" / name, {"game.yaml": text, "data/cards.csv": ROWS.replace("knight.png", "")})
    return next(each for each in owner.ask("GET", "/api/lobby").json()["games"] if each["title"] == name)


def report_of(owner, game):
    return owner.ask("GET", f"/api/reports/{game['id']}").json()


def answers(owner, game):
    [group] = report_of(owner, game)["groups"]
    return [each["figure"]["value"] or [text for _, text in each["answers"]] for each in group["survey"]]


def test_survey_answers_outlast_the_replay_play_again_and_a_reload(new_player, owner, game):
    host = Visitor(owner.start(game["id"]), "Host")
    guest = new_player().join(host.invitation(), "Guest", 2)
    page, words = guest.page, guest.page.get_by_label(CHANGE)
    host.act("endGame", winners=[2])
    page.get_by_role("radiogroup", name="How much fun was it?").get_by_text("4").click()
    words.fill("More")
    guest.press_button("Watch the replay")
    guest.press_button("Back to the table")
    expect(words).to_have_value("More")
    words.press("End")
    host.act("playAgain")
    expect(page.get_by_role("dialog", name="The survey")).to_be_visible()
    page.keyboard.type(" dragons")
    expect(words).to_have_value("More dragons")

    page.reload()
    guest.settle()
    game_menu(guest, "Answer the survey…")
    guest.press_button("Send my answers")
    expect(page.get_by_text("Thank you")).to_be_visible()
    assert answers(owner, game) == [4, [], ["More dragons"]]

    page.reload()
    guest.settle()
    game_menu(guest, "Answer the survey…")
    guest.press_button("Change my answers")
    expect(words).to_have_value("More dragons")
    page.get_by_role("radiogroup", name="Would you play again?").get_by_text("Yes").click()
    guest.press_button("Send my answers")
    expect(page.get_by_text("Thank you")).to_be_visible()
    assert answers(owner, game) == [4, 1, ["More dragons"]]

    host.act("endGame", winners=[2])
    expect(words).to_have_value("")


def test_a_mistaken_ending_is_taken_back(new_player, owner, game):
    host = new_player().join(owner.start(game["id"]), "Host", 1)
    for _ in range(2):
        game_menu(host, "End the game…")
        host.press_button("End the game")
        expect(host.page.get_by_role("dialog", name="The game is over")).to_be_visible()
        assert [group["games"] for group in report_of(owner, game)["groups"]] == [1]
        host.press_button("Take the ending back")
        host.press_button("Take it back")
        expect(host.page.get_by_role("button", name="Result")).to_have_count(0)
        host.settle()
        assert report_of(owner, game)["groups"] == []


def test_a_notes_link_opens_its_moment_from_its_seat(new_player, lobby, owner, game):
    host = Visitor(owner.start(game["id"]), "Host")
    fourth, second = (Wire(host.invitation(), name, seat) for name, seat in (("Fourth", 4), ("Second", 2)))

    def note(writer, text, draws):
        writer.news()
        if draws:
            writer.act("draw", space=writer.space("deck"), count=draws)
        writer.act("pinNote", text=text)

    note(fourth, "In a game that ended", 1)
    host.act("endGame")
    note(fourth, "After its ending", 0)
    host.act("playAgain")
    note(fourth, "In a game that never ended", 2)
    host.act("playAgain", players=2)
    note(second, "In the game under way", 3)

    designer = new_player()
    designer.tolerated.append("403")
    page = designer.page
    page.goto(lobby.host.replace("/#", f"/report/{game['id']}#"))
    expect(page.get_by_role("link", name="See the moment")).to_have_count(4)
    links = [each.get_attribute("href") for each in page.get_by_role("link", name="See the moment").all()][::-1]
    expected = [("that ended", 4, 1), ("its ending", 4, 1), ("never ended", 4, 2), ("under way", 2, 3)]
    for link, (words, seat, cards) in zip(links, expected, strict=True):
        page.goto(urljoin(lobby.origin, link))
        if seat == 2:
            designer.press_button("Tell the table and look")
        expect(page.get_by_label("Seen by")).to_have_value(str(seat))
        expect(page.get_by_role("status", name="This step")).to_contain_text(words)
        designer.settle(lambda drawn, wanted=(seat, cards): (drawn["seat"], len(names_in(drawn))) == wanted)
    second.news()
    told = [line.partition("is replaying ")[2] for line in second.picture.log if "is replaying" in line]
    assert [each.partition(",")[0] for each in told] == ["seat 4 in an earlier game", "seat 2 up to now"]


def test_the_lobby_shows_tables_as_they_stand_and_keeps_deleted_results(new_player, lobby, owner, game):
    host = Visitor(owner.start(game["id"]), "Host")
    owner.ask("GET", "/api/lobby")
    host.act("playAgain", players=2)
    host.act("nameCheckpoint", name="Even")
    [timeline] = messages_in(host.ask("POST", "/replays?seat=0").content)
    host.ask("POST", f"/replays/{timeline.replay}/{timeline.start}/branch").raise_for_status()
    host.act("endGame", winners=[1])
    host.act("answerSurvey", answers=[5, None, None])
    owner.ask("POST", f"/api/games/{game['id']}/rename?name=Jousting")

    player = new_player()
    page = player.page
    page.goto(lobby.host)
    going, ended = (
        page.get_by_role("region", name=name).get_by_role("listitem").filter(has_text="Jousting")
        for name in ("Carry on", "Ended")
    )
    expect(going).to_contain_text("A branch from “Even”")
    expect(ended).to_contain_text("2 seats")
    expect(ended).not_to_contain_text("branch")
    assert report_of(owner, game)["title"] == "Jousting"

    ended.get_by_role("button", name="More for Jousting").click()
    page.get_by_role("menuitem", name="Delete").click()
    expect(page.get_by_text("Its results stay in the report.")).to_be_visible()
    assert answers(owner, game)[0] == 5
    page.get_by_role("button", name="Deleted (").click()
    deleted = page.get_by_role("dialog").get_by_role("listitem").filter(has_text="Jousting")
    for button, then, groups in (("Leave it out", "Left out of", 0), ("Count it again", "Counted in", 1)):
        deleted.get_by_role("button", name=button).click()
        expect(deleted).to_contain_text(f"{then} the report.")
        assert len(report_of(owner, game)["groups"]) == groups
