"""One person at one browser, who uses only the mouse and the keyboard."""

import json
import math
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tuckbox.protocol.frames import inflated

PATIENCE_SECONDS = 30
STILL, MOVING = "reduce", "no-preference"
"""With no GPU, drawing each glide would be most of what a test costs."""
AS_THE_OLDEST_SAFARI = """
const take = (owner, names) => names.split(" ").forEach((name) => delete owner[name]);
take(Map, "groupBy"); take(Object, "groupBy"); take(Promise, "withResolvers try"); take(Array, "fromAsync");
take(URL, "canParse"); take(AbortSignal, "any"); take(RegExp, "escape");
take(window, "requestIdleCallback cancelIdleCallback");
take(Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom");
take(Iterator.prototype, "map filter find some every reduce flatMap take drop forEach toArray");
take(CanvasRenderingContext2D.prototype, "filter letterSpacing wordSpacing");
"""
"""Every browser test goes without what Safari 16.4 lacks, so that using any of it fails one, in a library too.

`URL.parse` and `checkVisibility` stay, since Playwright itself calls them.
"""


@contextmanager
def browsers(chromium, motion=STILL):
    """Gives a way to open browsers. Afterwards, none may have logged an error or asked another host for anything."""
    players = []

    def open_browser(**options):
        context = chromium.new_context(**{"viewport": {"width": 1100, "height": 720}, **options}, reduced_motion=motion)
        context.add_init_script(AS_THE_OLDEST_SAFARI)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        players.append(Player(context, motion))
        return players[-1]

    yield open_browser
    complaints = [complaint for player in players for complaint in player.unexpected_complaints()]
    for player in players:
        player.page.context.close()
    assert complaints == [], complaints
    assert all(player.hosts_asked == {"127.0.0.1"} for player in players)


class Player:
    def __init__(self, context, motion):
        self.motion = motion
        self.page = context.new_page()
        self.complaints = []
        self.tolerated = []
        """Parts of console errors that the test brings about on purpose."""
        self.hosts_asked = set()
        self.frames = []
        self.requests = []
        self.responses = []
        self.page.on("console", lambda message: message.type == "error" and self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(f"{error}\n{error.stack}"))
        self.page.on("request", lambda sent: self.hosts_asked.add(urlsplit(sent.url.removeprefix("blob:")).hostname))
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("response", lambda response: self.responses.append(response))
        self.page.on("websocket", self._overhear)

    def _overhear(self, socket):
        self.hosts_asked.add(urlsplit(socket.url).hostname)
        socket.on(
            "framereceived", lambda frame: self.frames.append(inflated(frame) if isinstance(frame, bytes) else frame)
        )

    def unexpected_complaints(self):
        return [text for text in self.complaints if not any(part in text for part in self.tolerated)]

    def join(self, link, name, seat, whole_table=True):
        self.page.goto(link)
        self.sit_down(name, seat, whole_table)
        return self

    def sit_down(self, name, seat, whole_table=True):
        """The view opens close up. With the whole table in sight, the mouse can reach any point of it."""
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_text(f"Seat {seat}" if seat else "Just watch", exact=True).click()
        self.press_button("Sit down" if seat else "Watch")
        self.settle()
        if whole_table:
            self.fit_table()

    def fit_table(self):
        """In one frame: with no GPU, the glide there would take longer than many a test."""
        self.page.emulate_media(reduced_motion=STILL)
        self.page.keyboard.press("Home")
        self.page.emulate_media(reduced_motion=self.motion)
        return self.settle()

    def drawn(self):
        """What is on the canvas, in the page's pixels."""
        return self._read("window.tuckboxDrawn()")

    def until(self, condition):
        """Looks at each new frame until the condition holds for one, and returns what the condition did."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            drawn = self.next_frame()
            if found := drawn and condition(drawn):
                return found
            assert time.monotonic() < deadline, f"It never happened. Last drawn: {drawn}"

    def next_frame(self):
        return self._read("new Promise(requestAnimationFrame).then(() => window.tuckboxDrawn?.() ?? null)")

    def _read(self, expression):
        """As JSON, since Playwright's own way of passing a large object costs more than drawing it did."""
        return json.loads(self.page.evaluate(f"async () => JSON.stringify(await ({expression}))"))

    def settle(self, condition=lambda drawn: True):
        """Waits until every action is answered, nothing moves and the condition holds."""
        return self.until(lambda drawn: drawn["idle"] and not drawn["unanswered"] and condition(drawn) and drawn)

    def hand(self):
        return hand_in(self.settle())

    def loose(self):
        return cards_in(self.settle(), None)

    def space(self, name, seat=0):
        return space_in(self.settle(), name, seat)

    def spot(self, across, down):
        """The page's pixel that shows a point of the table, given in millimetres as seen from this seat."""
        drawn = self.drawn()
        middle, zoom = drawn["middle"], drawn["view"]["zoom"]
        return {"x": middle["x"] + across * zoom, "y": middle["y"] + down * zoom}

    def pixel(self, x, y):
        """The page's pixel that shows a point given on the table's own axes, whichever way the view is turned."""
        angle = math.radians(self.drawn()["view"]["angle"])
        return self.spot(x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle))

    def piece(self, component, space=None):
        """The uppermost of a component, on the open table or in a space."""
        return pieces_in(self.settle(), component, space)[-1]

    def cursor(self):
        self.next_frame()
        return self.page.locator(".surface").evaluate("surface => surface.style.cursor")

    def draw(self, count):
        return hand_in(self.press(str(count), over=self.space("deck")))

    def play(self, across, down):
        """Drags the leftmost card of the hand to the open table, and returns it as it lies there."""
        card = self.hand()[0]
        return card_in(self.drag(card, self.spot(across, down)), card["key"])

    def point_at(self, thing):
        self.page.mouse.move(*_grip(thing))

    def pick_up(self, thing, to):
        self.point_at(thing)
        self.page.mouse.down()
        self.page.mouse.move(to["x"], to["y"], steps=4)

    def drag(self, thing, to):
        self.pick_up(thing, to)
        self.page.mouse.up()
        return self.settle()

    def press(self, key, over=None):
        if over:
            self.point_at(over)
        self.page.keyboard.press(key)
        return self.settle()

    def shift_click(self, *things):
        self.page.keyboard.down("Shift")
        for thing in things:
            self.page.mouse.click(*_grip(thing))
        self.page.keyboard.up("Shift")

    def choose(self, thing, *labels):
        """Opens the menu on something, and follows these entries."""
        self.page.mouse.click(*_grip(thing), button="right")
        self.follow(*labels)

    def follow(self, *labels):
        for label in labels:
            self.page.get_by_role("menuitem", name=label, exact=True).last.click()
        expect(self.page.get_by_role("menu")).to_have_count(0)

    def answer(self, number):
        dialog = self.page.get_by_role("dialog")
        expect(dialog.get_by_role("textbox")).to_be_focused()
        self.page.keyboard.type(str(number))
        self.page.keyboard.press("Enter")
        expect(dialog).to_have_count(0)
        return self.settle()

    def press_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()


def _grip(thing):
    """Cards in a hand overlap, so one there is taken by its left edge."""
    return thing["x"] - (thing["width"] * 0.42 if thing.get("inStrip") else 0), thing["y"]


def hand_in(drawn):
    return [card for card in drawn["cards"] if card["inStrip"]]


def cards_in(drawn, space, seat=0):
    return [card for card in drawn["cards"] if card["space"] == space and card["seat"] == seat]


def pieces_in(drawn, component, space=None):
    return [piece for piece in drawn["cards"] if piece["component"] == component and piece["space"] == space]


def piece_in(drawn, piece):
    """The same piece in a later frame."""
    return next((each for each in drawn["cards"] if each["id"] == piece["id"]), None)


def card_in(drawn, key):
    return next((card for card in drawn["cards"] if card["key"] == key), None)


def held_in(drawn):
    return [card for card in drawn["cards"] if card["held"]]


def space_in(drawn, name, seat=0):
    return next(space for space in drawn["spaces"] if space["name"] == name and space["seat"] == seat)


def keys_of(cards):
    return [card["key"] for card in cards]


def near(one, other, pixels=1.5):
    return abs(one["x"] - other["x"]) <= pixels and abs(one["y"] - other["y"]) <= pixels
