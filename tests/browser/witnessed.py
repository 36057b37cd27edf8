"""A table at a browser, with a second client that says what it became."""

from playwright.sync_api import expect

OPEN_FELT = (-250, 440)


class Table:
    """The host at a browser in seat 1, and a witness who is not at a browser."""

    def __init__(self, player, witness):
        self.player, self.page, self.witness = player, player.page, witness

    def view(self):
        self.player.settle()
        return self.witness.view()

    def loose(self):
        """The pieces on the open table, from the bottom."""
        return [piece for piece in self.view().pieces if piece.space is None]

    def all(self, component):
        return [piece for piece in self.loose() if piece.component == component]

    def one(self, component):
        [piece] = self.all(component)
        return piece

    def at(self, thing):
        """Where a piece, a space or the only loose piece of a component is on the page."""
        thing = self.one(thing) if isinstance(thing, str) else thing
        return self.player.spot(thing.x, thing.y)

    def press(self, key, thing):
        self.player.press(key, over=self.at(thing))

    def choose(self, thing, *labels):
        self.player.choose(self.at(thing), *labels)

    def double_click(self, thing):
        self.page.mouse.dblclick(**self.at(thing))

    def game_menu(self, *labels):
        self.player.press_button("Game menu")
        self.player.follow(*labels)

    def write(self, text):
        expect(self.page.get_by_role("dialog").get_by_role("textbox").first).to_be_focused()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
        expect(self.page.get_by_role("dialog")).to_have_count(0)
