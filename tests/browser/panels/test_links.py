"""Handing out links, and taking them back."""

from playwright.sync_api import expect

from tests.links import Holder, opens_as


def game_menu(player):
    player.press_button("Game menu")
    expect(player.page.get_by_role("menuitem").first).to_be_visible()
    entries = player.page.get_by_role("menuitem").all_inner_texts()
    player.page.keyboard.press("Escape")
    return " ".join(entries)


def confirm(page, title, answer):
    page.get_by_role("dialog", name=title).get_by_role("button", name=answer, exact=True).click()


def test_a_host_hands_out_a_link_to_the_table_alone_and_renews_it_and_the_invitation(south, new_player):
    page, invitation = south.page, south.page.url
    south.press_button("Invite")
    south.press_button("Renew…")
    confirm(page, "Renew the invitation?", "Renew")
    expect(page.get_by_label("Invitation link")).not_to_have_value(invitation)
    south.press_button("Let someone else host…")
    link = page.get_by_role("textbox", name="Host's link").input_value()

    north = new_player().join(link, "North", 3)
    entries = game_menu(north)
    assert "Play again" in entries and "Download an archive" not in entries and "Save as a config" not in entries
    south.press_button("Renew the host's link…")
    confirm(page, "Renew the host's link?", "Renew")
    expect(page.get_by_role("textbox", name="Host's link")).not_to_have_value(link)
    expect(north.page.get_by_text("North is no longer a host.").first).to_be_visible()
    assert "Play again" not in game_menu(north)
    for player in (north, south):
        player.page.reload()
        player.settle()
    assert "Play again" not in game_menu(north) and "Save as a configuration" in game_menu(south)
    assert [opens_as(link), opens_as(invitation)] == ["link", "link"]


def test_the_owner_takes_a_table_back_and_renews_their_own_link(new_player, serve):
    server, owner, thief = serve(), new_player(), new_player()
    page, before = owner.page, Holder(server.host)
    table = before.start(before.new_game("Ferry"))
    thief.tolerated.append("401")
    thief.page.goto(server.host)
    expect(thief.page.get_by_role("region", name="Your games")).to_be_visible()

    page.goto(server.host)
    page.get_by_role("region", name="Carry on").get_by_role("button", name="More for Ferry").click()
    page.get_by_role("menuitem", name="Renew the host's link…").click()
    confirm(page, "Renew the host's link to Ferry?", "Renew")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert opens_as(table) == "link"

    owner.press_button("Links…")
    owner.press_button("Renew…")
    confirm(page, "Renew your link?", "Renew")
    renewed = page.get_by_role("textbox", name="Your link").input_value()
    thief.page.reload()
    expect(thief.page.get_by_text("This lobby is private")).to_be_visible()
    assert Holder(renewed).ask("GET", "/api/lobby").status_code == 200

    # An old bookmark does not cost the owner the key that their browser keeps.
    owner.tolerated.append("401")
    page.goto("about:blank")
    page.goto(server.host)
    expect(page.get_by_text("This lobby is private")).to_be_visible()
    page.reload()
    page.get_by_role("region", name="Carry on").get_by_role("link").first.click()
    owner.sit_down("Owner", 1)
    assert "Save as a configuration" in game_menu(owner)


def test_an_editor_opens_one_games_studio_and_tables_until_the_link_is_withdrawn(new_player, lobby):
    owner, editor = new_player(), new_player()
    game = Holder(lobby.host).new_game("Co-written", "lanterns")
    owner.page.goto(lobby.host.replace("/#", f"/studio/{game}#"))
    owner.press_button("Share")
    owner.press_button("Make an editor's link")
    link = owner.page.get_by_role("textbox", name="Editor's link").input_value()

    page = editor.page
    page.goto(link)
    expect(page.get_by_role("heading", name="Co-written")).to_be_visible()
    page.reload()
    page.get_by_role("tab", name="Playtests").click()
    expect(page.get_by_role("button", name="Share")).to_have_count(0)
    with page.context.expect_page() as opening:
        editor.press_button("Try it")
    editor.page = opening.value
    editor.page.wait_for_url("**/t/**")
    editor.settle()
    assert "Save as a configuration" in game_menu(editor)
    editor.page.keyboard.press("Escape")
    editor.press_button("Game menu")
    editor.follow("End the game…")
    editor.press_button("End the game")
    with page.context.expect_page() as opening:
        editor.page.get_by_role("link", name="Open the report").click()
    expect(opening.value.get_by_role("heading", name="Playtests of Co-written")).to_be_visible()
    opening.value.close()
    editor.page.keyboard.press("Escape")
    assert editor.unexpected_complaints() == []

    owner.page.goto(lobby.origin)
    owner.page.get_by_role("region", name="Your games").get_by_role("button", name="More for Co-written").click()
    owner.page.get_by_role("menuitem", name="Editor's link…").click()
    expect(owner.page.get_by_role("textbox", name="Editor's link")).to_have_value(link)
    owner.press_button("Withdraw…")
    confirm(owner.page, "Withdraw the editor's link?", "Withdraw")
    expect(editor.page.get_by_text("is no longer a host.").first).to_be_visible()
    editor.tolerated.append("401")
    page.reload()
    expect(page.get_by_role("heading", name="private")).to_be_visible()
