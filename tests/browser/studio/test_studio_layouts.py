"""The Studio's Card layouts tab."""

import base64
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import piece_in
from tests.browser.studio.designer import Designer, share_of, wait_for_colour
from tests.faces.own_font import write_font
from tests.servers import Server
from tuckbox.client.picture import TablePicture
from tuckbox.protocol.frames import messages_in

GAME = """
format: 1
name: Muster
players: {min: 2, max: 2}
components:
  crew: {kind: card, size: poker, sheet: crew.csv}
spaces:
  camp: {at: [0, 0], size: [200, 200], owner: 1}
setup:
  - place: {component: crew, card: Knight, in: camp, faceUp: true}
"""
CREW = "name,type,power\nKnight,Unit,4\nWitch,Unit,X\nWarden,Unit,2\nSword,Gear,1\nRain,Spell,\n"
FIELDS = [
    {"key": "type", "type": "select", "options": ["Unit", "Gear", "Spell", "Relic"]},
    {"key": "power", "type": "number"},
]
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("muster")
    (folder / "data").mkdir()
    (folder / "game.yaml").write_text(GAME)
    (folder / "crew.csv").write_text(CREW)
    write_font(folder / "blocks.ttf")
    Image.new("RGB", (40, 40), CYAN).save(folder / "chip.png")
    server = Server(["studio", str(folder)], tmp_path_factory.mktemp("studio"))
    yield server, folder
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


@pytest.fixture
def open_layouts(studio, new_player):
    def open_with(crew=CREW, **sections):
        server, folder = studio
        file = folder / "data" / "cardSchema.json"
        file.write_text(json.dumps({"format": 1, "fields": FIELDS, **sections}))
        (folder / "crew.csv").write_text(crew)
        return Designer(new_player(), server.host, file)

    return open_with


def all_known_of_the_card(frames):
    picture = TablePicture()
    for message in (message for frame in frames if isinstance(frame, bytes) for message in messages_in(frame)):
        picture.apply(message)
    [card] = picture.pieces.values()
    return card.card, card.marks, picture.faces, picture.components[card.component]


def test_a_template_built_with_the_mouse_previews_what_a_second_browser_gets_at_a_table(open_layouts, new_player):
    designer = open_layouts(
        counters=[{"key": "plot", "color": "magenta"}, {"key": "charge", "visibleWhen": "countOnly"}]
    )
    page, setting = designer.page, designer.setting
    designer.press("Start from an empty card")
    designer.settings.get_by_role("checkbox", name="Unit").check()
    designer.drag((0.1, 0.05), (0.9, 0.2))
    designer.drag((0.6, 0.8), (0.9, 0.95))
    setting("Field").select_option("power")
    setting("Live").select_option("delta")
    third = designer.cell("As others see it")
    third.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Power Missing: it is sent only to those who see the face.")
    warning = designer.settings.get_by_text("That can tell them which card it is.")
    expect(warning).to_have_count(0)
    setting("Visible").select_option("always")
    expect(warning).to_be_visible()
    page.get_by_label("Preview Power").fill("2")
    third.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Power Shows 6. It is always visible")
    expect(page.get_by_role("tooltip")).to_contain_text("Charge Shown only as part of the total of 2.")
    wait_for_colour(designer.cell("Face down").locator("canvas"), MAGENTA, 0.005)
    assert share_of(third.locator("canvas"), MAGENTA) == 0
    previewed = all_known_of_the_card(map(base64.b64decode, designer.last_preview()["frames"]["others"]))

    assert designer.saved()["layouts"][0]["regions"] == [
        {"rect": [0.1, 0.05, 0.8, 0.15], "bind": {"field": "name"}},
        {"rect": [0.6, 0.8, 0.3, 0.15], "bind": {"field": "power", "live": "delta"}, "visibleWhen": "always"},
    ]
    with page.expect_response("**/api/studio/*/tables") as started, page.expect_popup() as opened:
        designer.press("Try it")
    link = page.evaluate("location.origin") + started.value.json()
    opened.value.close()
    owner = designer.player.join(link, "South", 1)
    other = new_player().join(owner.page.url, "North", 2, whole_table=False)
    card = owner.piece("crew", "camp")
    page.mouse.click(card["x"], card["y"], button="right")
    for label in ("Power", "Plot", "Charge"):
        page.get_by_role("button", name=f"Raise {label}").click(click_count=2)
    page.keyboard.press("Escape")
    expect(page.get_by_role("menu")).to_have_count(0)
    assert piece_in(owner.settle(), card)["marks"]["values"] == [["power", 6, 1]]
    owner.press("f", over=card)
    [seen] = other.settle(lambda drawn: drawn["cards"][0]["key"] is None)["cards"]

    assert seen["marks"] == {"counters": [], "values": [["power", 6, 1]], "tally": 2, "yours": False}
    key, marks, _, component = all_known_of_the_card(other.frames)
    assert previewed == (key, marks, {}, component)


def test_templates_are_counted_in_order_and_a_shadowed_one_is_named(open_layouts):
    designer = open_layouts(layouts=[{"name": "Units", "types": ["unit"]}, {"name": "Gear", "types": ["Gear"]}])
    page, readout = designer.page, designer.readout
    rows = page.get_by_role("list", name="Templates").get_by_role("listitem")
    expect(rows).to_have_text(["Units3", "Gear1"])
    expect(page.get_by_label("Cards with no template")).to_have_text("1")
    expect(page.locator(".checklist label")).to_have_text(["Unit 3", "Gear 1", "Spell 1", "Relic 0"])
    expect(designer.settings.get_by_role("checkbox", name="Unit")).to_be_checked()
    for name in ("Knight", "Witch", "Warden", "Knight"):
        expect(designer.card).to_have_attribute("aria-label", name)
        designer.press("Shuffle")

    designer.press("Add a template")
    designer.setting("Name").fill("Rest")
    expect(readout).to_have_text("matches 1 / 5")
    expect(designer.card).to_have_attribute("aria-label", "Rain")
    grip, top = rows.last.locator(".grip").bounding_box(), rows.first.bounding_box()
    designer.drag_pixels((grip["x"] + 5, grip["y"] + 5), (top["x"] + 5, top["y"] + 5))
    expect(rows).to_have_text(["Rest5", "Units0", "Gear0"])
    expect(rows.locator("s")).to_have_text(["Units", "Gear"])
    expect(page.get_by_text("“Rest” has no type and no clause")).to_be_visible()
    expect(designer.settings).to_contain_text("Every card matches")
    designer.press("Move Rest down")
    expect(rows.locator("s")).to_have_text(["Gear"])

    designer.press("Gear")
    expect(page.locator(".readout")).to_have_css("background-color", "rgb(242, 185, 75)")
    before = designer.file.read_text()
    designer.save()
    expect(page.get_by_role("alert")).to_contain_text("The template “Rest”")
    expect(designer.setting("Name")).to_have_value("Rest")
    assert designer.file.read_text() == before

    designer.press("Move Rest up")
    designer.press("Add a clause")
    designer.setting("Clause 1 value").press_sequentially("W")
    expect(readout).to_have_text("matches 3 / 5")
    designer.setting("Clause 1 value").press_sequentially("ar")
    expect(rows).to_have_text(["Rest1", "Units2", "Gear1"])
    assert designer.saved()["layouts"][0] == {
        "name": "Rest",
        "match": [{"field": "name", "op": "contains", "value": "War"}],
    }


def test_a_region_is_dragged_resized_nudged_and_undone(open_layouts):
    region = {"rect": [0.1, 0.1, 0.4, 0.2], "bind": {"text": "ก"}, "size": 40, "color": "magenta"}
    designer = open_layouts("name,power\nKnight,4\n", fields=[], fonts=["blocks.ttf"], layouts=[{"regions": [region]}])
    page, keys = designer.page, designer.page.keyboard
    expect(designer.settings).to_contain_text("No field holds a card’s type.")
    # The letter of the game's own font is a solid block.
    wait_for_colour(designer.card, MAGENTA, 0.03)

    page.get_by_label("Snap step").select_option(label="Snap 1/20")
    designer.drag((0.3, 0.2), (0.41, 0.34))
    designer.expect_rect(20, 25, 40, 20)
    designer.drag((0.6, 0.45), (1.1, 0.51))
    designer.expect_rect(20, 25, 90, 25)
    for key in ("ArrowLeft", "Shift+ArrowDown"):
        keys.press(key)
    designer.expect_rect(15, 75, 90, 25)
    page.get_by_label("Snap step").select_option(label="Snap off")
    designer.press("Region ก")
    keys.press("ArrowUp")
    designer.expect_rect(15, 74.9, 90, 25)
    keys.press("Delete")
    expect(page.locator(".region-frame")).to_have_count(0)
    for _ in range(4):
        keys.press("Control+z")
    designer.expect_rect(20, 25, 40, 20)
    designer.press("Redo")
    schema = designer.saved()
    assert schema["layouts"] == [{"regions": [{**region, "rect": [0.2, 0.25, 0.9, 0.25]}]}]

    # The selection stays on its region when a hand edit puts a template above.
    other = {"rect": [0, 0, 0.1, 0.1], "bind": {"field": "power"}}
    schema["layouts"][0] |= {"name": "Rest"}
    schema["layouts"].insert(0, {"match": [{"field": "power", "op": "equals", "value": 9}], "regions": [other]})
    designer.file.write_text(json.dumps(schema))
    expect(page.get_by_role("list", name="Templates").get_by_role("listitem")).to_have_count(2)
    designer.expect_rect(20, 25, 90, 25)


def test_counters_token_areas_and_attachment_rules_are_edited(open_layouts):
    designer = open_layouts(layouts=[{"name": "All", "regions": [{"rect": [0, 0, 1, 1], "bind": {"field": "name"}}]}])
    page, setting = designer.page, designer.setting
    designer.press("name")
    designer.choose("Counters")
    designer.press("Add a counter")
    setting("Picture").fill("chip.png")
    designer.choose("Row")
    setting("On a flip").select_option(label="It becomes counter")
    page.get_by_role("list", name="Counters").get_by_role("button", name="counter", exact=True).click()
    setting("Colour").fill("magenta")
    setting("Key").fill("counter2")
    expect(designer.settings).to_contain_text("That one is taken.")
    setting("Key").fill("wound")
    setting("Key").press("Enter")
    designer.press("Region wound")
    designer.settings.get_by_role("checkbox", name="counter2").check()
    setting("Greatest token size").fill("10")
    # A token of that size covers 1.4% of the card as a square, and less as a chip.
    wait_for_colour(designer.card, CYAN, 0.03)
    assert 0.003 < share_of(designer.card, MAGENTA) < 0.012

    designer.press("Add an attachment rule")
    dropped = page.get_by_role("region", name="The card that is dropped")
    dropped.get_by_role("button", name="Add a clause").click()
    dropped.get_by_label("Clause 1 value").fill("sword")
    expect(dropped.get_by_role("status")).to_have_text("1 / 5")
    setting("Room for").fill("2")
    expect(page.get_by_role("img", name="A host with 4 attached")).to_be_visible()
    setting("Past that").select_option("refuse")
    expect(page.get_by_role("img", name="A host with 2 attached")).to_have_count(2)

    designer.press("Region wound, counter2")
    setting("Least token size").fill("20")
    designer.press("New rule")
    designer.save()
    expect(page.get_by_role("alert")).to_contain_text("Region 1 of the template “All” has a “minSize” above")
    setting("Least token size").fill("5")
    saved = designer.saved()
    bind = {"counters": ["wound", "counter2"], "drawAs": "tokens", "minSize": 5, "maxSize": 10}
    assert saved["layouts"][0]["regions"][0]["bind"] == bind
    assert saved["counters"] == [
        {"key": "wound", "color": "magenta"},
        {"key": "counter2", "art": "chip.png", "stacking": "row", "onFlip": {"transfer": "wound"}},
    ]
    match = [{"field": "name", "op": "contains", "value": "sword"}]
    assert saved["attachments"] == [{"name": "New rule", "match": match, "maxPerHost": 2, "overflow": "refuse"}]
