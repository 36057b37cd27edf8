"""The editor's canvas by mouse and keys, in the Studio or at a table. Points are millimetres on the table."""

from playwright.sync_api import expect

from tests.browser.player import space_in


class Editor:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.surface = self.page.locator(".editor .surface")
        expect(self.surface).to_be_visible()
        player.fit_table()

    def pixel(self, at):
        origin, pixel = self.surface.bounding_box(), self.player.pixel(*at)
        return origin["x"] + pixel["x"], origin["y"] + pixel["y"]

    def point_at(self, at):
        self.page.mouse.move(*self.pixel(at))

    def click(self, *points, **options):
        for at in points:
            self.page.mouse.click(*self.pixel(at), **options)
        return self.player.settle()

    def pick_up(self, start, to):
        """Returns what the caption at the pointer says."""
        self.point_at(start)
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(to), steps=2)
        return next(iter(self.marks("caption")), None)

    def drop(self):
        self.page.mouse.up()
        return self.player.settle()

    def drag(self, start, to):
        caption = self.pick_up(start, to)
        self.drop()
        return caption

    def press(self, *keys, at=None):
        if at:
            self.point_at(at)
        for key in keys:
            self.page.keyboard.press(key)
            self.player.settle()

    def type_in(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.fill(str(text))
        field.press("Enter")
        field.blur()
        self.player.settle()

    def preset(self, label):
        self.player.press_button("Add a space")
        self.player.follow(label)

    def add(self, what, *entries):
        """By a button of the outline or the inspector, and its menu if it has one."""
        self.player.press_button(what)
        self.player.follow(*entries)

    def show(self, name):
        self.page.get_by_role("navigation").locator("button > span").get_by_text(name, exact=True).click()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def try_it(self, button="Save and try it"):
        """The player goes on in the new table's tab."""
        with self.page.context.expect_page() as opened:
            self.page.get_by_role("button", name=button, exact=True).click()
        self.player.page = opened.value
        self.player.page.wait_for_url("**/t/**")
        self.player.settle(lambda drawn: drawn["cards"])
        self.player.fit_table()
        return self.player

    def marks(self, kind):
        """The rest of the key of each such thing that is drawn over the table."""
        keys = (each["key"] for each in self.player.next_frame()["painted"])
        return [key.removeprefix(f"{kind} ") for key in keys if key.startswith(f"{kind} ")]

    def turning_handle(self):
        drawn = self.player.settle()
        box = next(each for each in drawn["painted"] if each["key"].startswith("handle turn"))
        middle, zoom = drawn["middle"], drawn["view"]["zoom"]
        x, y = (box["left"] + box["right"]) / 2, (box["top"] + box["bottom"]) / 2
        return (x - middle["x"]) / zoom, (y - middle["y"]) / zoom


def lie_of(drawn, name):
    """A space's x, y, width, height and angle."""
    lying = space_in(drawn, name)["onTable"]
    return tuple(round(lying[key], 2) for key in ("x", "y", "width", "height", "rotation"))


def names_in(drawn):
    return sorted(space["name"] for space in drawn["spaces"])
