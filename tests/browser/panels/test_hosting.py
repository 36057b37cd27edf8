"""The lobby, links and the host's controls."""

from playwright.sync_api import expect

from tests.browser.player import cards_in, hand_in, held_in, keys_of

DROP_FILE = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector(".drop-zone").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def heading(player, text):
    return player.page.get_by_role("heading", name=text)


def test_the_lobby_takes_a_dropped_spreadsheet_starts_an_example_and_resumes(serve, new_player, spreadsheet):
    server = serve("serve")
    owner = new_player()
    owner.tolerated.append("status of 4")
    owner.page.goto(server.origin)
    expect(heading(owner, "This lobby is private")).to_be_visible()
    owner.page.goto(server.host)
    expect(heading(owner, "What shall we play?")).to_be_visible()
    assert "#" not in owner.page.url

    owner.page.evaluate(DROP_FILE, [spreadsheet.name, spreadsheet.read_text()])
    owner.press_button("Add and play")
    owner.press_button("Start the table")
    owner.sit_down("South", 1)
    hand = keys_of(owner.draw(2))

    owner.page.goto(server.origin)
    owner.press_button("Play Hearts")
    owner.sit_down("South", 2)
    assert len(owner.hand()) == 13

    owner.page.goto(server.origin)
    owner.page.get_by_role("region", name="Carry on").get_by_role("link", name="Harbour").click()
    owner.settle(lambda drawn: keys_of(hand_in(drawn)) == hand)


def test_a_drop_is_previewed_corrected_and_kept(lobby, new_player, tmp_path):
    owner = new_player()
    owner.tolerated.append("status of 400")
    page = owner.page
    page.goto(lobby.host)
    expect(heading(owner, "What shall we play?")).to_be_visible()
    page.evaluate(DROP_FILE, ["twice.csv", "Name,Count,Quantity\nAnchor,2,1\nBeacon,3,9\n"])
    expect(page.get_by_role("alert")).to_contain_text("as the Count column")
    expect(page.get_by_role("alert")).not_to_contain_text("--")
    page.get_by_label("Count column").fill("Quantity")
    page.keyboard.press("Enter")
    report = page.get_by_role("region", name="How it was read")
    expect(report).to_contain_text("2 rows, 10 cards")
    expect(page.get_by_role("img", name="Beacon")).to_have_js_property("naturalHeight", 420)
    owner.press_button("Cancel")

    (folder := tmp_path / "Storm deck").mkdir()
    (folder / "list.txt").write_text("4 Anchor\n2 Beacen\n")
    (folder / "cards.json").write_text('[{"name": "Anchor", "text": "Hold fast."}, {"name": "Beacon"}]')
    page.locator("input[webkitdirectory]").set_input_files(folder)
    expect(report).to_contain_text("Did you mean “Beacon”?")
    page.get_by_label("Name", exact=True).fill("Storm")
    owner.press_button("Add and play")
    expect(heading(owner, "Play Storm")).to_be_visible()
    owner.press_button("Start the table")
    owner.sit_down("South", 1)
    assert owner.space("deck")["count"] == 6


def test_the_host_shares_only_the_invitation_and_can_renew_it(serve, spreadsheet, new_player):
    server = serve("play", spreadsheet)
    south = new_player().join(server.host, "South", 1)
    expect(south.page).to_have_url(server.invite)
    south.page.reload()
    south.press_button("Invite")
    dialog = south.page.get_by_role("dialog")
    expect(dialog.get_by_label("Invitation link")).to_have_value(server.invite)
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(dialog).to_contain_text("this computer only")
    south.press_button("Copy")
    expect(dialog).to_contain_text("Copied")
    south.press_button("Close")

    south.press_button("People")
    south.press_button("Renew the invitation link")
    south.page.get_by_role("dialog").get_by_role("button", name="Renew", exact=True).click()
    expect(south.page).not_to_have_url(server.invite)
    guest = new_player()
    guest.page.goto(server.invite)
    expect(heading(guest, "This link does not open a table")).to_be_visible()
    expect(guest.page.get_by_role("list")).to_contain_text("may have renewed the invitation")

    south.page.get_by_text("Lock the table").click()
    south.settle()
    guest.page.goto(south.page.url)
    expect(heading(guest, "This table is locked")).to_be_visible()


def test_the_host_sees_all_in_the_open_and_manages_seats_and_guests(south, north):
    hand = keys_of(north.draw(2))
    south.press_button("People")
    south.page.get_by_text("Allow undo after a reveal").click()
    south.settle()
    north.press_button("Undo")
    expect(north.page.get_by_role("alert")).to_be_visible()
    assert keys_of(north.hand()) == hand

    south.page.get_by_text("See every hidden card").click()
    expect(north.page.get_by_text("The host can see every hidden card.", exact=True)).to_be_visible()
    south.settle(lambda drawn: keys_of(cards_in(drawn, "hand", 3)) == hand)

    south.press_button("Take seat 4")
    south.settle(lambda drawn: drawn["seat"] == 4)
    south.press_button("Add a seat")
    north.settle(lambda drawn: len(drawn["seats"]) == 5)
    south.press_button("Manage Seat 2")
    south.follow("Hand the seat to", "North")
    expect(south.page.get_by_role("list", name="Seats")).to_contain_text("plays 2 seats")
    north.press_button("Play seat 2")
    north.settle(lambda drawn: drawn["seat"] == 2)
    north.page.reload()
    assert (north.settle()["seat"], north.hand()) == (2, [])

    south.press_button("Manage Seat 4")
    south.follow("Give up the seat")
    south.press_button("Give it up")
    south.settle(lambda drawn: drawn["seat"] != 4)
    south.press_button("Manage Seat 3")
    south.follow("Remove from the table")
    south.press_button("Remove")
    expect(heading(north, "You were removed from this table")).to_be_visible()


def test_a_spectator_only_looks(invitation, new_player):
    watcher = new_player().join(invitation, "Watcher", 0)
    deck = watcher.space("deck")
    watcher.press("3", over=deck)
    watcher.pick_up(deck, {"x": deck["x"] + 80, "y": deck["y"]})
    assert held_in(watcher.settle()) == []
    watcher.page.mouse.up()
    panned = watcher.space("deck")
    assert (round(panned["x"] - deck["x"]), panned["count"]) == (80, 10)
    expect(watcher.page.get_by_role("button", name="Undo")).to_have_count(0)
