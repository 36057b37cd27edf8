"""A designer writes rules and publishes them, and strangers play with the designer away."""

from playwright.sync_api import expect

from scripts.cluster import free_port
from tests.browser.panels.test_playtesting import game_menu
from tests.browser.studio.test_studio import save
from tests.links import Holder, ask, key_in, opens_as, table_in
from tests.proxies import caddy
from tests.server.routes.test_published import png, rulebook, write_ferry

QUESTION = "Is it too long?"


def is_drawn(picture):
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_two_groups_play_from_one_link_and_the_report_has_both(serve, behind, new_player, tmp_path):
    port = free_port()
    public = f"https://127.0.0.1:{port}"
    server = serve("publish", write_ferry(tmp_path / "ferry"), "--question", QUESTION, "--public-url", public)
    assert server.published.startswith(behind(caddy, port, server.port))

    tables = []
    for group in ("Reds", "Blues"):
        leader, guest = (new_player(ignore_https_errors=True) for _ in range(2))
        leader.page.goto(server.published)
        expect(leader.page.get_by_text(QUESTION)).to_be_visible()
        is_drawn(leader.page.get_by_alt_text("The landing"))
        leader.press_button("Start a table")
        leader.sit_down(f"{group} leader", 1)
        leader.press_button("Invite")
        invitation = leader.page.get_by_label("Invitation link").input_value()
        leader.press_button("Close")
        guest.page.goto(invitation)
        expect(guest.page.get_by_text("designer can see your name, moves, chat")).to_be_visible()
        guest.sit_down(f"{group} guest", 2)
        assert len(leader.draw(1)) == len(guest.draw(1)) == 1

        guest.press_button("Rules")
        is_drawn(guest.page.get_by_alt_text("The landing"))
        guest.page.get_by_label("Search the rules").fill("CARRY three")
        expect(guest.page.locator("mark")).to_have_text(["Carry ", "three"])
        guest.press_button("Mark a passage as unclear")
        guest.page.get_by_role("button", name="At high tide").click()
        guest.page.get_by_label("What did you wonder about?").fill(f"{group} wonder")
        guest.press_button("Mark it")
        expect(guest.page.get_by_role("dialog")).to_have_count(0)

        game_menu(leader, "End the game…")
        leader.press_button(f"{group} guest won")
        leader.press_button("End the game")
        for player in (leader, guest):
            player.page.get_by_label(QUESTION).fill(f"{group} say no")
            player.press_button("Send my answers")
            expect(player.page.get_by_text("Thank you")).to_be_visible()
            expect(player.page.get_by_text("The report opens by")).to_have_count(0)
            expect(player.page.get_by_role("button", name="Change my answers")).to_be_focused()
        tables.append((invitation.replace(public, server.origin), leader))

    (reds, red_leader), (blues, _) = tables
    assert opens_as(f"{server.origin}/t/{table_in(blues)}#{key_in(reds)}") == "link"
    [game] = Holder(server.host).ask("GET", "/api/lobby").json()["games"]
    for secret in red_leader.page.evaluate("Object.values(localStorage)"):
        for path in ("/api/lobby", f"/api/reports/{table_in(reds)}", f"/api/games/{game['id']}/archive"):
            assert ask(server.origin, secret.rpartition("#")[2], "GET", path).status_code == 401

    page = new_player().page
    page.goto(server.host)
    expect(page.get_by_text("New: 2 tables, 2 ended games, 4 surveys, 2 notes")).to_be_visible()
    page.get_by_role("link", name="The report of Ferry").click()
    expect(page.locator("blockquote")).to_have_text(["At high tide the ferry moves twice, unless it is moored."] * 2)
    for words in ("Reds say no", "Blues say no", "Reds wonder", "Blues wonder", "Revision 1, blind"):
        expect(page.get_by_text(words).first).to_be_visible()
    page.goto(server.host)
    expect(page.get_by_role("region", name="Published")).to_contain_text("2 tables")
    expect(page.get_by_text("New:")).to_have_count(0)


def test_rules_are_written_and_published_in_the_studio_and_every_link_can_be_ended(
    serve, new_player, channel, tmp_path
):
    folder = write_ferry(tmp_path / "ferry")
    (folder / "rules.md").unlink()
    server, designer, visitor = serve("studio", folder), new_player(), new_player()
    page = designer.page
    page.goto(server.host)
    page.get_by_role("tab", name="Rules").click()
    page.get_by_label("The rules, as Markdown").fill("| Seats |\n|---|\n| 2 |\n\n" + "Row on.\n\n" * 60)
    expect(page.get_by_role("cell", name="2")).to_be_in_viewport(ratio=1)
    page.get_by_label("The rules, as Markdown").fill("# Ferry\n\nRow across.")
    for button, name, content, shown in (
        ("Add a picture", "the pier (1).png", png("green"), "the pier (1)"),
        ("Add a PDF's pages", "book.pdf", rulebook(["Mind the tide."]), "Page 1"),
    ):
        with page.expect_file_chooser() as choosing:
            designer.press_button(button)
        choosing.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})
        is_drawn(page.get_by_alt_text(shown))
    designer.press_button("Publish")
    expect(page.get_by_role("region", name="Before you publish").get_by_role("listitem")).to_contain_text(["2 to 4"])
    page.get_by_label("Blurb").fill("<b>A river game</b>")
    page.get_by_role("dialog").get_by_role("button", name="Publish").click()
    link = page.get_by_label("The page's link").input_value()
    assert (folder / "rules.md").read_text().startswith("# Ferry\n\nRow across.\n\n![the pier (1)]")

    visitor.page.goto(link)
    expect(visitor.page.get_by_text("<b>A river game</b>")).to_be_visible()
    is_drawn(visitor.page.get_by_alt_text("the pier (1)"))
    visitor.page.get_by_label("Search the rules").fill("tide")
    expect(visitor.page.get_by_role("status")).to_have_text("1 of 1")
    visitor.press_button("Start a table")
    visitor.sit_down("Visitor", 1)
    invitation = visitor.page.url
    expect(visitor.page.get_by_role("button", name="Edit the table")).to_have_count(0)
    visitor.press_button("Game menu")
    visitor.follow("This device", "Use my seat on another device…")
    personal = visitor.page.get_by_label("Your personal link").input_value()
    designer.press_button("Close")
    designer.press_button("Share")
    designer.press_button("Make an editor's link")
    editor = Holder(page.get_by_label("Editor's link", exact=True).input_value())

    (folder / "rules.md").write_text("Row back.")
    page.goto(server.origin)
    expect(page.get_by_text("The game has changed since it was published")).to_be_visible()
    page.get_by_role("region", name="Your games").get_by_role("button", name="More for Ferry").click()
    designer.follow("Tell Discord or Slack…")
    designer.tolerated.append("400")
    page.get_by_label("The webhook's address").fill(f"{channel.address}/gone")
    designer.press_button("Save")
    expect(page.get_by_role("alert")).to_contain_text("so it was not kept")
    page.get_by_label("The webhook's address").fill(channel.address)
    designer.press_button("Save")
    designer.press_button("Links…")
    expect(page.get_by_role("region", name="Channels")).to_contain_text("127.0.0.1")
    for kind, way, sure in (
        ("Editors' links", "Withdraw…", "Withdraw"),
        ("Published pages", "Withdraw…", "Withdraw"),
        ("Personal links", "Withdraw…", "Withdraw"),
        ("Channels", "Stop…", "Stop"),
        ("Tables", "Renew the invitation…", "Renew"),
    ):
        page.get_by_role("region", name=kind).get_by_role("button", name=way).click()
        designer.press_button(sure)
    expect(page.get_by_role("dialog", name="Links that are out").get_by_role("region")).to_have_count(2)
    assert editor.ask("GET", editor.link.replace("/studio/", "/api/studio/")).status_code == 401
    assert opens_as(invitation) == opens_as(personal, token=key_in(personal)) == "link"
    visitor.tolerated.append("404")
    visitor.page.goto(link)
    expect(visitor.page.get_by_text("has been withdrawn")).to_be_visible()


def test_unsaved_rules_outlast_a_reload_and_a_change_on_disk_is_asked_about(serve, new_player, tmp_path):
    folder, designer = write_ferry(tmp_path / "ferry"), new_player()
    page, mine = designer.page, "Row twice. <!-- Or thrice? -->"
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(serve("studio", folder).host)
    page.get_by_role("tab", name="Rules").click()
    box = page.get_by_label("The rules, as Markdown")
    box.fill(mine)
    expect(page.get_by_role("article")).to_have_text("Row twice.")
    page.reload()
    expect(box).to_have_value(mine)
    (folder / "rules.md").write_text("Row once.")
    expect(page.get_by_role("alert").filter(has_text="on disk")).to_contain_text("Row once.")
    designer.press_button("Keep mine")
    save(page)
    assert (folder / "rules.md").read_text() == mine


def test_a_column_that_cards_print_is_named_before_publishing_and_can_be_made_private(serve, new_player, tmp_path):
    folder, designer = write_ferry(tmp_path / "ferry"), new_player()
    (folder / "cards.csv").write_text("Name,Effect,Status,Win Rate\nOar,Row twice,Cut soon,61\n")
    page = designer.page
    page.goto(serve("studio", folder).host)
    designer.press_button("Publish")
    listed = page.get_by_role("region", name="Before you publish")
    expect(listed).to_contain_text("Cards print Name, Effect, Status.")
    designer.press_button("Cancel")
    page.get_by_role("tab", name="Card data").click()
    page.locator(".field-list").get_by_role("button", name="Status").click()
    page.get_by_label("Private").check()
    designer.press_button("Publish")
    expect(listed).to_contain_text("Cards print Name, Effect.")
