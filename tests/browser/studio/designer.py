"""Drives the Studio's Card layouts tab."""

import base64
import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

_FILES = """([name, bytes]) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(bytes)], name));
    return files;
}"""


class Designer:
    def __init__(self, player, link, file):
        self.player, self.page, self.file, self.press = player, player.page, file, player.press_button
        self.page.goto(link)
        self.page.get_by_role("tab", name="Card layouts").click()
        self.card = self.page.locator(".canvas-card canvas")
        self.settings = self.page.get_by_role("complementary", name="Settings")
        self.layers = self.page.get_by_role("list", name="Layers").locator(".name")
        self.sheet = self.page.get_by_role("region", name="Contact sheet")
        self.readout = self.setting("Cards matched")

    def setting(self, label):
        return self.settings.get_by_label(label, exact=True)

    def choose(self, words):
        self.settings.get_by_text(words, exact=True).click()

    def settle(self):
        expect(self.page.locator(".layouts")).to_have_attribute("aria-busy", "false")

    def pixel_at(self, x, y):
        """From fractions of the card."""
        self.settle()
        card = self.card.bounding_box()
        return card["x"] + x * card["width"], card["y"] + y * card["height"]

    def drag(self, start, end):
        self.drag_pixels(self.pixel_at(*start), self.pixel_at(*end))

    def use_field(self, label, field):
        self.press(f"Use a field in {label}")
        self.from_menu(field)

    def from_menu(self, entry):
        self.page.get_by_role("menuitem", name=entry, exact=True).click()
        expect(self.page.get_by_role("menu")).to_have_count(0)

    def from_dialog(self, button):
        self.page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def drop(self, path, at):
        """As from the desktop."""
        files = self.page.evaluate_handle(_FILES, [path.name, list(path.read_bytes())])
        x, y = self.pixel_at(*at)
        self.page.dispatch_event(".canvas-room", "drop", {"dataTransfer": files, "clientX": x, "clientY": y})

    def drag_pixels(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def expect_rect(self, *percentages):
        for label, value in zip(("Left", "Top", "Width", "Height"), percentages, strict=True):
            expect(self.setting(label)).to_have_value(str(value))

    def save(self):
        self.press("Save")

    def saved(self):
        self.save()
        expect(self.page.get_by_role("img", name="unsaved")).to_have_count(0)
        return json.loads(self.file.read_text())

    def cell(self, title):
        return self.page.get_by_role("button", name=title, exact=True)

    def last_preview(self):
        self.settle()
        return [reply for reply in self.player.responses if reply.url.endswith("/preview")][-1].json()


def share_of(canvas, colour):
    address = canvas.evaluate("canvas => canvas.toDataURL()")
    image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
    return sum(count for count, each in image.getcolors(2**24) if each == colour) / (image.width * image.height)


def wait_for_colour(canvas, colour, share):
    for _ in range(300):
        if share_of(canvas, colour) > share:
            return
        canvas.evaluate("() => new Promise(requestAnimationFrame)")
    pytest.fail(f"{colour} covers only {share_of(canvas, colour)} of the card.")
