"""Real touches, several at once, as Chromium's own protocol gives them."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 844, "height": 390}}
TABLET = {**PHONE, "viewport": {"width": 820, "height": 1180}}

TAPPING_TWICE = """(surface, { x, y }) => {
    const touch = { clientX: x, clientY: y, pointerType: "touch", isPrimary: true, bubbles: true };
    for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"])
        surface.dispatchEvent(new PointerEvent(type, touch));
}"""


class Fingers:
    """One player's. Each finger is known by its number, and the first is 0."""

    def __init__(self, player):
        self.player = player
        self.page = player.page
        self.protocol = self.page.context.new_cdp_session(self.page)
        self.touching = {}

    def sit_down(self, link, name, seat):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_text(f"Seat {seat}", exact=True).tap()
        self.tap_button("Sit down")
        return self.player.settle()

    def put(self, *places):
        """A finger at each place, all at once."""
        self._place("touchStart", dict(enumerate(places, start=len(self.touching))))

    def slide(self, *places):
        """Moves the first finger to the first place, and the second to the second."""
        self._place("touchMove", dict(enumerate(places)))

    def lift(self, finger=0):
        self._send("touchEnd", [self.touching.pop(finger)])

    def lose(self):
        """As when a call comes in, or the system takes the gesture for itself."""
        self.touching.clear()
        self._send("touchCancel", [])

    def tap(self, at):
        """Down and up in one message, so that a busy machine cannot make a long press of it."""
        self.page.touchscreen.tap(**grip(at))

    def double_tap(self, at):
        """From inside the page, since a busy machine could deliver two real taps too far apart."""
        self.page.locator(".surface").evaluate(TAPPING_TWICE, grip(at))

    def pick_up(self, thing, to):
        self.put(grip(thing))
        self.slide(to)
        self.player.next_frame()

    def drag(self, thing, to):
        self.pick_up(thing, to)
        self.lift()
        return self.player.settle()

    def choose(self, thing, *labels):
        """Presses something until its menu opens, and follows these entries."""
        self.put(grip(thing))
        expect(self.page.get_by_role("menu")).to_be_visible()
        self.lift()
        for label in labels:
            self.page.get_by_role("menuitem", name=label, exact=True).tap()

    def tap_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def tap_with_another(self, name):
        """Taps a button while the first finger stays where it is."""
        self.put(self.middle_of_button(name))
        self.lift(finger=1)

    def middle_of_button(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        expect(button).to_be_visible()
        box = button.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def _place(self, kind, places):
        self.touching |= {finger: {"id": finger, "x": at["x"], "y": at["y"]} for finger, at in places.items()}
        self._send(kind, list(self.touching.values()))

    def _send(self, kind, points):
        self.protocol.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def grip(thing):
    """Cards in a hand overlap, so one there is taken by its upper left corner."""
    return (
        beside(thing, -thing["width"] * 0.38, -thing["width"] * 0.45) if thing.get("inStrip") else beside(thing, 0, 0)
    )


def beside(thing, across, down):
    return {"x": thing["x"] + across, "y": thing["y"] + down}
