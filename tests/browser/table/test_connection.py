"""A slow server, a lost pointer and a restart."""

from playwright.sync_api import expect

import tuckbox
from tests.browser.player import Player, card_in, cards_in, hand_in, held_in, keys_of, near, space_in


class SlowLink:
    """Stands between a page and its server, and can hold back all that either sends."""

    def __init__(self, page):
        self.held = None
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda message: self._pass(server_end, message))
        server_end.on_message(lambda message: self._pass(page_end, message))

    def _pass(self, end, message):
        if self.held is None:
            end.send(message)
        else:
            self.held.append((end, message))

    def stall(self):
        self.held = []

    def resume(self):
        while self.held:
            end, message = self.held.pop(0)
            end.send(message)
        self.held = None


def test_a_drop_shows_at_once_and_a_refused_one_slides_back_with_the_reason(host_link, new_player):
    south = new_player()
    link = SlowLink(south.page)
    south.join(host_link, "South", 1)
    south.draw(2)
    lying = south.play(-150, 150)
    [card], discard = south.hand(), south.space("discard")

    link.stall()
    south.pick_up(card, {"x": discard["x"] + 9, "y": discard["y"] - 12})
    south.page.mouse.up()
    drawn = south.next_frame()
    assert drawn["unanswered"] == 1
    assert near(card_in(drawn, card["key"]), discard, pixels=0.01)
    south.point_at(space_in(drawn, "deck"))
    south.page.keyboard.press("2")
    drawn = south.next_frame()
    assert (keys_of(hand_in(drawn)), space_in(drawn, "deck")["count"]) == ([None, None], 6)
    link.resume()
    drawn = south.settle()
    assert keys_of(cards_in(drawn, "discard")) == [card["key"]]
    assert None not in keys_of(hand_in(drawn))

    link.stall()
    with tuckbox.connect(south.page.url, seat=2, name="West") as west:
        west.lock(next(piece for piece in west.view().pieces if piece.card == lying["key"]))
    south.pick_up(lying, south.spot(150, 150))
    south.page.mouse.up()
    assert near(card_in(south.next_frame(), lying["key"]), south.spot(150, 150))
    link.resume()
    expect(south.page.get_by_role("alert")).to_contain_text("locked")
    assert near(card_in(south.settle(), lying["key"]), lying)


def test_a_sort_an_undo_and_a_redo_show_at_once(host_link, new_player):
    south = new_player()
    link = SlowLink(south.page)
    south.join(host_link, "South", 1)
    dealt = keys_of(south.draw(9))
    card = south.play(-150, 150)
    kept = keys_of(south.hand())

    def shown_after(key):
        south.page.keyboard.press(key)
        return south.next_frame()

    link.stall()
    south.choose(south.hand()[0], "Whole hand", "Sort")
    assert keys_of(hand_in(south.next_frame())) == sorted(kept)
    assert keys_of(hand_in(shown_after("Control+z"))) == kept
    assert keys_of(hand_in(shown_after("Control+z"))) == dealt
    drawn = shown_after("Control+y")
    assert (drawn["unanswered"], keys_of(hand_in(drawn))) == (4, kept)
    assert near(card_in(drawn, card["key"]), card)
    link.resume()
    assert keys_of(south.hand()) == kept

    link.stall()
    assert keys_of(hand_in(shown_after("Control+y"))) == sorted(kept)
    link.resume()
    assert keys_of(south.hand()) == sorted(kept)


def test_undos_in_a_row_show_at_once_but_not_past_what_the_seat_did_in_another_tab(host_link, new_player):
    south = new_player()
    link = SlowLink(south.page)
    south.join(host_link, "South", 1)
    for key in "11r1":
        south.press(key, over=south.space("deck"))

    def deck_after(key):
        south.page.keyboard.press(key)
        return space_in(south.next_frame(), "deck")["count"]

    link.stall()
    assert [deck_after("Control+z") for _ in range(4)] == [8, 8, 9, 10]
    assert [deck_after("Control+y") for _ in range(2)] == [9, 8]
    link.resume()
    card = south.play(-150, 150)

    other_tab = Player(south.page.context, south.motion)
    other_tab.page.goto(south.page.url)
    other_tab.press("f", over=other_tab.hand()[0])
    south.settle(lambda drawn: keys_of(hand_in(drawn)) == [None])
    link.stall()
    south.page.keyboard.press("Control+z")
    assert near(card_in(south.next_frame(), card["key"]), card)
    link.resume()
    assert None not in keys_of(south.hand())


def test_losing_the_window_ends_the_hold_and_the_card_goes_back(south, north):
    south.draw(1)
    card = south.play(-150, 150)
    south.pick_up(card, south.spot(100, 150))
    north.until(held_in)

    # A headless browser has no other window to switch to, so the page is sent the event that a switch would send.
    south.page.evaluate("window.dispatchEvent(new Event('blur'))")
    south.page.mouse.up()
    assert near(card_in(south.settle(), card["key"]), card)
    seen = card_in(north.settle(lambda drawn: not held_in(drawn)), card["key"])
    assert keys_of(hand_in(north.drag(seen, north.space("hand", 3)))) == [card["key"]]


def test_after_a_crash_both_are_back_without_reloading_and_nothing_is_lost(serve, spreadsheet, new_player):
    server = serve("play", spreadsheet, "--players", "4")
    south, north = new_player().join(server.host, "South", 1), new_player().join(server.invite, "North", 3)
    south.draw(3)
    card = south.play(-150, 150)
    hands = keys_of(south.hand()), keys_of(north.draw(2))
    for player in (south, north):
        player.tolerated.append("WebSocket connection")
        player.page.evaluate("window.neverReloaded = true")

    server.kill()
    expect(south.page.get_by_text("Reconnecting")).to_be_visible()
    south.pick_up(card, south.spot(150, 150))
    south.page.mouse.up()
    server.restart()

    north.settle(lambda drawn: near(card_in(drawn, card["key"]), north.spot(-150, -150)))
    assert (keys_of(south.hand()), keys_of(north.hand())) == hands
    expect(south.page.get_by_text("Reconnecting")).to_have_count(0)
    assert all(player.page.evaluate("window.neverReloaded") for player in (south, north))


def test_the_page_asks_before_a_reload_drops_moves_that_wait(serve, new_player):
    server = serve("hearts")
    south, asked = new_player().join(server.invite, "South", 1), []
    south.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    south.page.reload()
    card = south.hand()[0]
    server.kill()
    south.until(lambda drawn: drawn["interrupted"])
    south.point_at(card)
    south.page.keyboard.press("f")
    south.page.evaluate("location.reload()")
    assert (asked, south.drawn()["unanswered"]) == (["beforeunload"], 1)
    south.complaints.clear()
