"""Sound, hints, the minimap, and what a page shows when things go wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import near, piece_in

# Each sound is noted as it reaches the speakers, by how many rustles and tones it has. The test owns the clock.
EAR = """
Object.assign(window, { sounds: [], audioClock: 0, audioDevices: 0 });
let strokes = [0, 0];
for (const [kind, source] of [AudioBufferSourceNode, OscillatorNode].entries()) {
  source.prototype.start = () => strokes[kind]++;
  source.prototype.stop = () => {};
}
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) [, strokes] = [sounds.push(strokes), [0, 0]];
  return connect.call(this, to);
};
window.AudioContext = class extends AudioContext {
  counted = audioDevices++;
  get currentTime() { return audioClock; }
};
"""
SOUNDS = {
    (1, 1): "put",
    (2, 0): "flip",
    (3, 0): "deal",
    (5, 5): "roll",
    (13, 0): "shuffle",
    (0, 1): "chat",
    (0, 2): "turn",
}

# Painting the minimap begins with sizing its canvas.
COUNT_MAP_PAINTINGS = """(canvas) => {
  window.mapPaintings = 0;
  new MutationObserver((changes) => (mapPaintings += changes.length)).observe(canvas, { attributeFilter: ["width"] });
}"""


def heard(player):
    """What has sounded since this was last asked. It then lets that die away."""
    player.page.wait_for_function("() => sounds.length")
    return [SOUNDS[tuple(strokes)] for strokes in player.page.evaluate("audioClock += 10, sounds.splice(0)")]


def say(player, words):
    player.page.get_by_label("Message").fill(words)
    player.page.keyboard.press("Enter")


def test_sound_follows_the_table_one_at_a_time_and_is_remembered(new_player, new_table):
    south = new_player()
    south.page.add_init_script(EAR)
    south.join(new_table(example="sampler"), "South", 1)
    south.draw(1)
    assert south.page.evaluate("audioDevices") == 0
    south.press_button("Turn sound on")
    assert heard(south) == ["put"]

    deck = south.space("deck")
    die = next(piece for piece in south.drawn()["cards"] if piece["kind"] == "die")
    for key, over, sound in (("r", deck, "shuffle"), ("f", deck, "flip"), ("1", deck, "deal"), ("r", die, "roll")):
        south.press(key, over=over)
        assert heard(south) == [sound]
    # The log tells only of the first of these.
    for _ in range(2):
        south.press("ArrowUp")
        assert heard(south) == ["put"]
    for key in ("ArrowDown", "ArrowDown", "t", "ArrowUp"):
        south.press(key)
    assert heard(south) == ["put", "turn"]

    south.page.reload()
    south.settle()
    expect(south.page.get_by_role("button", name="Turn sound off")).to_be_visible()
    south.press_button("Log and chat")
    say(south, "Only others hear this")
    expect(south.page.get_by_text("Only others hear this")).to_be_visible()
    assert south.page.evaluate("sounds") == []


def test_another_seat_is_heard_only_as_far_as_it_is_seen(south, north):
    south.page.evaluate(f"() => {{ {EAR} }}")
    south.press_button("Turn sound on")
    heard(south)
    [card] = north.draw(1)
    assert heard(south) == ["deal"]
    north.press("f", over=card)
    north.press_button("Log and chat")
    say(north, "Hello")
    expect(south.page.get_by_text("North: Hello")).to_be_visible()
    assert heard(south) == ["chat"]

    south.press_button("Turn sound off")
    say(north, "Again")
    expect(south.page.get_by_text("North: Again")).to_be_visible()
    assert south.page.evaluate("sounds") == []


def test_hints_go_as_they_are_followed_and_help_brings_them_back(south):
    hint = south.page.get_by_role("complementary", name="Hint")
    expect(hint).to_contain_text("Drag")
    [card] = south.draw(1)
    box = hint.bounding_box()
    assert box["y"] + box["height"] < card["y"] - card["width"] * 0.7

    south.pick_up(card, south.spot(-150, 150))
    expect(hint).to_have_css("opacity", "0")
    south.page.mouse.up()
    expect(hint).to_contain_text("Right-click")
    south.choose(south.space("deck"), "Shuffle")
    south.page.reload()
    expect(hint).to_contain_text("Scroll")
    south.settle()
    south.press("+")
    expect(hint).to_have_count(0)

    south.press_button("Help")
    south.press_button("Show the hints again")
    expect(hint).to_contain_text("Drag")
    south.press_button("Dismiss the hints")
    south.page.reload()
    south.settle()
    expect(hint).to_have_count(0)


def test_hints_and_help_are_worded_for_fingers(new_player, host_link):
    player = new_player(has_touch=True, is_mobile=True)
    player.page.add_init_script("localStorage['tuckbox:hints'] = 'drag'")
    player.join(host_link, "South", 1, whole_table=False)
    expect(player.page.get_by_role("complementary", name="Hint")).to_contain_text("Press and hold")
    player.press_button("Help")
    expect(player.page.get_by_role("tab", selected=True)).to_have_text("Touch")
    player.page.get_by_role("tab", name="Keyboard alone").click()
    expect(player.page.get_by_text("Go through the list")).to_be_visible()


def test_the_minimap_steers_the_view_and_is_painted_only_when_pieces_change(new_player, host_link):
    north = new_player().join(host_link, "North", 3)
    page = north.page
    minimap = page.get_by_role("img", name="Minimap")
    north.draw(1)
    card = north.play(-300, 200)
    expect(minimap).to_have_count(0)
    for _ in range(4):
        north.press("+")
    box = minimap.bounding_box()

    # This seat has the table upside down, so the map's lower left is the table's upper right.
    page.mouse.click(box["x"] + box["width"] * 0.25, box["y"] + box["height"] * 0.75)
    view = north.settle()["view"]
    assert view["x"] > 100 and view["y"] < -100
    frame = minimap.locator("path").get_attribute("d")
    north.pick_up({"x": box["x"] + 40, "y": box["y"] + 40}, {"x": box["x"] + box["width"] + 50, "y": box["y"] - 20})
    page.mouse.up()
    dragged = north.settle()["view"]
    assert dragged["x"] < -100 and dragged["y"] > 100 and dragged["zoom"] == view["zoom"]
    assert minimap.locator("path").get_attribute("d") != frame

    page.mouse.click(box["x"] + box["width"] * 0.25, box["y"] + box["height"] * 0.75)
    card = piece_in(north.settle(), card)
    canvas = minimap.locator("canvas")
    pixels = "(canvas) => canvas.toDataURL()"
    before = canvas.evaluate(pixels)
    north.pick_up(card, {"x": card["x"] + 150, "y": card["y"]})
    canvas.evaluate(COUNT_MAP_PAINTINGS)
    page.mouse.move(card["x"] + 200, card["y"], steps=3)
    north.settle()
    assert page.evaluate("mapPaintings") == 0
    page.mouse.up()
    page.wait_for_function("() => mapPaintings")
    assert canvas.evaluate(pixels) != before

    north.pick_up({"x": 300, "y": 200}, {"x": 320, "y": 220})
    painted, middle = page.evaluate("mapPaintings"), north.settle()["middle"]
    page.mouse.move(380, 240, steps=3)
    panned = north.settle()
    assert not near(panned["middle"], middle)
    assert [north.next_frame()["framesDrawn"] for _ in range(3)] == [panned["framesDrawn"]] * 3
    assert page.evaluate("mapPaintings") == painted
    page.mouse.up()

    north.press_button("Hide the minimap")
    expect(minimap).to_have_count(0)
    assert page.evaluate("localStorage['tuckbox:minimap']") == "off"
    north.press_button("Game menu")
    north.follow("This device", "Show the minimap when zoomed in")
    expect(minimap).to_be_visible()
    north.fit_table()
    expect(minimap).to_have_count(0)


@pytest.fixture
def visitor(new_player):
    player = new_player()
    player.tolerated += ["Failed to load resource", "Failed to fetch", "Unable to preload", "TypeError"]
    return player


def test_a_page_says_when_it_is_loading_has_crashed_or_does_not_exist(visitor, lobby):
    page = visitor.page
    waiting = []
    page.route("**/api/lobby", lambda route: waiting.append(route))
    page.goto(lobby.host)
    expect(page.get_by_role("status")).to_have_text("Opening the lobby…")
    while not waiting:
        visitor.next_frame()
    waiting.pop().fulfill(json={})
    expect(page.get_by_role("heading")).to_have_text("Something went wrong on this page")

    page.route("**/api/lobby", lambda route: route.abort())
    visitor.press_button("Reload the page")
    expect(page.get_by_text("The server does not answer.")).to_be_visible()

    assert page.goto(f"{lobby.origin}/t/cut/short").status == 404
    expect(page.get_by_role("heading")).to_have_text("There is no page at this address")
    page.goto(f"{lobby.origin}/studio/missing")
    expect(page.get_by_role("heading")).to_have_text("There is no such game")
    expect(page.get_by_role("link", name="Go to the lobby")).to_be_visible()


def test_the_table_stays_when_the_server_has_gone(visitor, host_link):
    page = visitor.page
    sockets, is_reachable = [], True

    def connect(socket):
        # One that is never connected is as silent as a server that hangs.
        if is_reachable:
            sockets.append(socket.connect_to_server())

    page.route_web_socket("**/socket", connect)
    page.clock.install()
    visitor.join(host_link, "South", 1)
    is_reachable = False
    page.route("**/assets/**", lambda route: route.abort())
    sockets.pop().close()
    expect(page.get_by_text("Reconnecting")).to_be_visible()

    for _ in range(2):
        visitor.press_button("Edit the table")
        expect(page.get_by_text("The editor ran into a problem.")).to_be_visible()
    page.keyboard.press("t")
    expect(page.get_by_text("One move is waiting to be sent.")).to_be_visible()
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("start tuckbox again")).to_be_visible()
