"""Designing faces in the Card layouts tab: its controls, layers, contact sheet, starting templates and icons."""

import json
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.studio.designer import Designer, share_of, wait_for_colour
from tests.browser.studio.test_grid import rename
from tests.faces.own_font import write_font
from tests.servers import Server
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.faces.compose import face_report
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.game.schema import regions as models
from tuckbox.game.schema.clauses import Clause
from tuckbox.studio.drafts.checking import checked

GAME = """\
format: 1
name: Aviary
components:
  birds: {kind: card, size: poker, sheet: data/birds.csv}
  coins: {kind: token, cards: [{name: Gold, worth: 5}, {name: Tin, worth: 1}]}
  fate: {kind: die, faces: [hit, miss]}
"""
BIRDS = """\
name,type,cost,power,text,flavour,art,ink
A,Beast,3,4,Draw a card when it lands.,It remembers the hill.,tall.png,#aa0000
AA,Spell,1,,Return a beast to its hand.,,tall.png,#0000aa
"""
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 0)
MAGENTA, CYAN, ORANGE, WHITE = (255, 0, 255), (0, 255, 255), (255, 165, 0), (255, 255, 255)


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("aviary")
    for each in ("data", "art"):
        (folder / each).mkdir()
    (folder / "game.yaml").write_text(GAME)
    (folder / "data/birds.csv").write_text(BIRDS)
    tall = Image.new("RGB", (100, 400), GREEN)
    tall.paste(YELLOW, (0, 0, 100, 120))
    tall.save(folder / "art/tall.png")
    for name, colour in (("beast", RED), ("spell", BLUE)):
        frame = Image.new("RGBA", (250, 350), colour)
        frame.paste((0, 0, 0, 0), (40, 90, 210, 190))
        frame.save(folder / f"art/frame_{name}.png")
    server = Server(["studio", str(folder)], tmp_path_factory.mktemp("studio"))
    yield server, folder
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


@pytest.fixture
def folder(studio):
    return studio[1]


@pytest.fixture
def open_with(studio, folder, new_player):
    def opened(*layouts, birds=BIRDS, game=GAME):
        for added in ("art/icons", "fonts"):
            shutil.rmtree(folder / added, ignore_errors=True)
        file = folder / "data/cardSchema.json"
        file.write_text(json.dumps({"format": 1, "layouts": layouts}))
        (folder / "game.yaml").write_text(game)
        (folder / "data/birds.csv").write_text(birds)
        return Designer(new_player(), studio[0].host, file)

    return opened


def box(name, *rect):
    return {"name": name, "rect": list(rect), "background": "red"}


def exported(folder, target, component):
    export(load_game(folder), Export("images", only=(component,), dpi=100), target)
    return [Image.open(each).convert("RGB") for each in sorted(target.glob("*/[0-9]*.png")) if "back" not in each.name]


def colour_at(picture, x, y):
    return picture.getpixel((round(x * picture.width), round(y * picture.height)))


def test_a_published_card_is_built_with_the_mouse(open_with, folder, tmp_path):
    designer = open_with()
    page, setting, press = designer.page, designer.setting, designer.press
    press("Start from an empty card")

    designer.drag((0.1, 0.2), (0.9, 0.6))
    setting("Field").select_option("art")
    pad = designer.settings.locator(".focus-pad")
    expect(pad.locator("img")).to_be_visible()
    place = pad.bounding_box()
    middle = place["x"] + place["width"] / 2
    designer.drag_pixels((middle, place["y"] + place["height"] / 2), (middle, place["y"] + 2))

    press("Add a picture")
    designer.from_dialog("frame_beast.png")
    designer.use_field("Path", "type")
    expect(setting("Path")).to_have_value("art/frame_{{type}}.png")
    press("Lock frame_{{type}}")

    designer.drag((0.1, 0.06), (0.6, 0.18))
    write_font(tmp_path / "blocks.ttf")
    designer.drop(tmp_path / "blocks.ttf", (0.3, 0.1))
    expect(designer.settings.get_by_role("button", name="Font: blocks")).to_be_visible()
    setting("Size").fill("16")
    press("Add outline")
    setting("Outline colour").fill("magenta")
    setting("Outline width").fill("0.8")

    designer.drag((0.1, 0.64), (0.9, 0.72))
    designer.choose("None")
    setting("Fill").fill("orange")
    setting("Shape").select_option("ellipse")
    press("Add pips")
    expect(setting("As many as")).to_have_value("cost")

    designer.drag((0.1, 0.78), (0.9, 0.92))
    setting("Field").select_option("flavour")
    setting("Fill").fill("cyan")
    press("Add condition")
    for colour, share in ((RED, 0.4), (YELLOW, 0.15), (MAGENTA, 0.003), (ORANGE, 0.012), (CYAN, 0.08)):
        wait_for_colour(designer.card, colour, share)
    press("Show AA")
    wait_for_colour(designer.card, BLUE, 0.5)
    assert [share_of(designer.card, each) for each in (RED, GREEN, CYAN)] == [0, 0, 0]

    assert designer.saved()["fonts"] == ["fonts/blocks.ttf"]
    assert checked(folder, ReadOptions()).warnings == []
    page.reload()
    page.get_by_role("tab", name="Card layouts").click()
    wait_for_colour(designer.card, MAGENTA, 0.003)
    # The frame, the picture, the third and the fourth pip, the box, and the solid block that the font has for A.
    points = (0.04, 0.5), (0.5, 0.4), (0.39, 0.68), (0.52, 0.68), (0.87, 0.9), (0.17, 0.095)
    beast, spell = ([colour_at(each, *at) for at in points] for each in exported(folder, tmp_path / "out", "birds"))
    assert beast[:5] == [RED, YELLOW, ORANGE, RED, CYAN]
    assert spell[:5] == [BLUE, YELLOW, BLUE, BLUE, BLUE]
    assert max(beast[5]) < 60


def test_every_key_of_a_design_has_a_control(open_with, folder):
    regions = [{"name": name, "rect": [0.1, 0.1 * at, 0.4, 0.1]} for at, name in enumerate("PQRST", 1)]
    designer = open_with({"regions": regions})
    setting, press, choose = designer.setting, designer.press, designer.choose

    def fill(**values):
        for label, value in values.items():
            setting(label.replace("_", " ")).fill(str(value))

    def press_all(*names):
        for name in names:
            press(name)

    fill(Name="All")
    designer.use_field("Paper", "ink")
    choose("On their side")
    for name in ("Beast", "coins", "coins"):
        designer.settings.get_by_role("checkbox", name=name).click()
    press("Add a clause")
    setting("Clause 1 field").select_option("cost")
    setting("Clause 1 test").select_option("atLeast")
    fill(Clause_1_value=2)

    press("P")
    choose("Words")
    designer.use_field("Text", "name")
    press("Font: Sans")
    designer.from_menu("Medieval")
    press_all("Bold", "Italic", "Capitals", "Add outline", "Add shadow", "Add gradient", "Add border", "Add padding")
    press_all("Add condition", "Add pips")
    fill(Size=9, Text_colour="red", Line_height=1, Letter_spacing=0.1, Outline_width=0.2, Shadow_colour="#0008")
    fill(Shadow_across=1, Fill="white", Corner_radius=1, Opacity=90, Gradient_angle=90, Gap=1, Rotation=5)
    for name in ("Align right", "Align bottom"):
        designer.settings.locator("label", has=designer.page.get_by_role("radio", name=name)).click()
    for words in ("Round", "Column", "Both"):
        choose(words)
    setting("Shape").select_option("star")

    press("Q")
    choose("Picture")
    fill(Path="tall.png", Zoom=2, Tint="gold")
    designer.use_field("Focus", "power")
    choose("Whole")
    press("R")
    choose("A field")
    setting("Live").select_option("replace")
    setting("Visible").select_option("countOnly")
    setting("Changed by").select_option("owner")
    press("S")
    choose("Counters")
    fill(Least_token_size=5, Greatest_token_size=10)
    designer.layers.first.click(modifiers=["Control"])
    press_all("Group", "Hide T", "Lock T", "Icons, keywords and fonts", "Add keywords")
    fill(Keywords_1="Draw, beast", Colour_for_keywords_1="teal")
    press_all(*(f"{style} for keywords 1" for style in ("Bold", "Italic", "Capitals")))

    saved = designer.saved()
    regions = saved["layouts"][0]["regions"]
    assert (regions[0]["bind"], saved["keywords"][0]["words"]) == ({"text": "Text{{name}}"}, ["Draw", "beast"])
    written = {
        models.Layout: saved["layouts"],
        models.Region: regions,
        models.Binding: [each.get("bind", {}) for each in regions],
        models.Stroke: [regions[0]["outline"]],
        models.Shadow: [regions[0]["shadow"]],
        models.Gradient: [regions[0]["gradient"]],
        models.Keyword: saved["keywords"],
        Clause: saved["layouts"][0]["match"],
    }
    for model, entries in written.items():
        assert {key for each in entries for key in each} == {each.alias for each in model.model_fields.values()}


def test_layers_are_arranged_together_through_undo_and_a_reload(open_with):
    boxes = [box("P", 0.103, 0.1, 0.2, 0.1), box("Q", 0.2, 0.25, 0.2, 0.1), box("R", 0.6, 0.7, 0.2, 0.1)]
    designer = open_with({"name": "Beasts", "types": ["Beast"], "regions": boxes}, {"name": "Rest"})
    page, press, keys, layers = designer.page, designer.press, designer.page.keyboard, designer.layers
    expect(layers).to_have_text(["R", "Q", "P"])

    # It snaps to its neighbour's edge, which is off the grid.
    designer.drag((0.3, 0.3), (0.209, 0.3))
    designer.expect_rect(10.3, 25, 20, 10)
    keys.press("Control+ArrowUp")
    expect(layers).to_have_text(["Q", "R", "P"])
    grip, top = page.locator(".layers .grip").last.bounding_box(), layers.first.bounding_box()
    designer.drag_pixels((grip["x"] + 5, grip["y"] + 5), (grip["x"] + 5, top["y"] + 2))
    expect(layers).to_have_text(["P", "Q", "R"])

    keys.down("Shift")
    designer.drag((0.02, 0.02), (0.95, 0.9))
    keys.up("Shift")
    for button in ("Line up on the right", "Space evenly down", "Group"):
        press(button)
    designer.setting("Fill").fill("cyan")
    designer.expect_rect(60, 10, 20, 70)
    designer.drag((0.8, 0.45), (1.1, 0.45))
    designer.expect_rect(60, 10, 50, 70)
    overspill = page.locator(".overspill")
    designer.settle()
    wait_for_colour(overspill, CYAN, 0.1)
    keys.press("Escape")
    designer.drag((0.7, 0.15), (0.7, 0.25))
    designer.expect_rect(60, 20, 50, 70)

    keys.press("Control+c")
    press("Rest")
    keys.press("Control+v")
    press("Q")
    handle = page.locator("[data-handle=turn]").bounding_box()
    designer.drag_pixels((handle["x"] + 6, handle["y"] + 6), designer.pixel_at(1.1, 0.555))
    expect(designer.setting("Rotation")).to_have_value("90")
    press("Hide Q")
    keys.press("Control+d")
    expect(layers).to_have_count(4)
    keys.press("Control+z")

    page.once("dialog", lambda asking: asking.accept())
    page.reload()
    page.get_by_role("tab", name="Card layouts").click()
    first, second = (each["regions"] for each in designer.saved()["layouts"])
    tops = {"R": 0.8, "Q": 0.5, "P": 0.2}
    assert first == [
        box(name, 0.6, top, 0.5, 0.1) | {"background": "cyan", "group": "Group"} for name, top in tops.items()
    ]
    assert second == [first[0], first[1] | {"rotation": 90, "hidden": True}, first[2]]


def test_the_contact_sheet_finds_the_few_cards_of_many_that_do_not_fit(open_with):
    texts = {700: "word " * 45, 1500: "word " * 900, 1900: "{gem}"}
    birds = "name,type,text\n" + "".join(
        f"Bird {at},{'Spell' if at == 1500 else 'Beast'},{texts.get(at, 'Go')}\n" for at in range(2000)
    )
    rules = {"name": "Rules", "rect": [0, 0, 1, 0.15], "bind": {"field": "text"}}
    designer = open_with({"types": ["Beast"], "regions": [rules]}, {"name": "Rest", "regions": [rules]}, birds=birds)
    cells = designer.sheet.get_by_role("listitem")
    expect(designer.sheet.locator(".mark-filter")).to_have_text(["1 cut short", "1 faulty", "1 shrunk"], timeout=40_000)
    assert cells.count() < 20

    designer.press("1 cut short")
    expect(cells).to_have_count(1)
    designer.press("Show Bird 1500, cut short")
    expect(designer.card).to_have_attribute("aria-label", "Bird 1500")
    designer.setting("Paper").fill("cyan")
    wait_for_colour(cells.locator("canvas"), CYAN, 0.5)
    designer.press("Rules")
    designer.setting("Field").select_option("name")
    expect(designer.sheet).to_contain_text("None is left.")


@pytest.mark.parametrize("birds", [BIRDS, "Title,Prompt\nThe Long Goodbye,Say farewell to the player on your left.\n"])
def test_each_starting_template_shows_the_designers_columns_and_fits_them(open_with, folder, birds):
    designer = open_with(birds=birds)
    offered = designer.settings.get_by_role("button").filter(has=designer.page.locator("canvas"))
    expect(offered).to_have_count(6)
    asked = (each.request.post_data_json for each in designer.player.responses if each.url.endswith("/faces"))
    starters = {layout["name"]: layout for each in asked for layout in each["schema"].get("layouts", ())}
    assert len(starters) == 6
    designer.press("Start from Classic")
    designer.press("Start from a design…")
    designer.from_dialog("Start from Comic")
    assert designer.saved()["layouts"] == [starters["Comic"] | {"name": "Cards"}]
    for name, layout in starters.items():
        designer.file.write_text(json.dumps({"format": 1, "layouts": [layout]}))
        shown = {each.get("bind", {}).get("field") or each.get("repeat") for each in layout["regions"]}
        assert shown - {None} == set(birds.partition("\n")[0].split(",")) - {"ink"}
        assert ("{{ink}}" in json.dumps(layout)) == (birds == BIRDS)
        game = load_game(folder)
        cards = game.definition.sets["birds"]
        reports = [face_report(game.definition, cards, row) for row in cards.cards.values()]
        assert (name, [*game.warnings, *(what for each in reports for what in each.faults + each.shrunk)]) == (name, [])


def test_a_token_and_a_die_are_designed_with_library_icons_and_own_backs(open_with, folder, tmp_path):
    designer = open_with({"name": "Birds", "background": "white"})
    page, press, setting = designer.page, designer.press, designer.setting
    assert not [each for each in designer.player.responses if "icons" in each.url]
    press("Design another piece")
    designer.from_menu("fate (die)")
    press("Add a clause")
    setting("Clause 1 field").select_option("text")
    setting("Clause 1 value").fill("hit")
    expect(designer.readout).to_have_text("matches 1 / 2")
    setting("Paper").fill("cyan")
    wait_for_colour(designer.sheet.get_by_role("img", name="Fate").first, CYAN, 0.3)

    press("Design another piece")
    designer.from_menu("coins (token)")
    expect(designer.card).to_have_attribute("aria-label", "Gold")
    press("Add a game icon")
    page.get_by_label("Search the icons").fill("square plain")
    designer.from_dialog("plain square")
    setting("Tint").fill("magenta")
    wait_for_colour(designer.card, MAGENTA, 0.03)

    page.locator(".canvas-column-bar").get_by_text("Back", exact=True).click()
    own_backs = page.get_by_role("checkbox", name="Backs show each piece’s fields")
    own_backs.click()
    expect(own_backs).to_be_checked()
    designer.drag((0.15, 0.2), (0.85, 0.8))
    designer.choose("Words")
    setting("Text").fill("")
    designer.use_field("Text", "worth")
    press("Put a game icon in Text")
    page.get_by_label("Search the icons").fill("plain square")
    designer.from_dialog("plain square")
    setting("Text colour").fill("blue")
    setting("Size").fill("20")
    wait_for_colour(designer.card, BLUE, 0.06)
    expect(setting("Text")).to_have_value("{{worth}}{plain-square}")

    assert designer.saved()["icons"] == {"plain-square": "art/icons/plain-square.svg"}
    assert [each.name for each in (folder / "art/icons").iterdir()] == ["plain-square.svg"]
    assert colour_at(exported(folder, tmp_path / "out", "coins")[0], 0.5, 0.5) == MAGENTA
    assert "game-icons.net, under CC BY 3.0" in (tmp_path / "out/CREDITS.txt").read_text()

    page.get_by_role("tab", name="Layout", exact=True).click()
    page.get_by_role("navigation").locator("button > span").get_by_text("coins", exact=True).click()
    press("Choose a game icon for Picture")
    designer.from_dialog("crown")
    expect(page.get_by_role("combobox", name="Picture", exact=True)).to_have_value("art/icons/crown.svg")


def test_a_design_follows_a_renamed_column_and_goes_with_its_last_component(open_with, folder):
    def template(cost):
        pips = box("Pips", 0, 0, 1, 0.1) | {"repeat": cost, "if": [{"field": cost, "op": "notEmpty"}]}
        return {"name": "Birds", "regions": [pips | {"bind": {"text": f"{{{{{cost}}}}}"}}]}

    designer = open_with({"components": ["coins"], "background": "cyan"}, template("cost"))
    page = designer.page
    page.get_by_role("tab", name="Layout", exact=True).click()
    page.get_by_role("navigation").locator("button > span").get_by_text("coins", exact=True).click()
    designer.press("Delete this component")
    expect(page.get_by_role("dialog")).to_contain_text("Template 1 is deleted")
    designer.from_dialog("Delete")
    page.get_by_role("tab", name="Card data").click()
    rename(page, "cost", "price")
    designer.press("Save all")
    expect(page.get_by_role("img", name="unsaved")).to_have_count(0)
    assert json.loads(designer.file.read_text())["layouts"] == [template("price")]


def test_a_column_is_renamed_in_a_sheet_that_two_sets_are_read_from(open_with, folder):
    game = GAME + "  chits: {kind: token, sheet: data/birds.csv}\n"
    designer = open_with({"components": ["birds", "chits"], "background": "{{ink}}"}, game=game)
    page = designer.page
    expect(designer.readout).to_have_text("matches 4 / 4")
    page.get_by_role("tab", name="Card data").click()
    rename(page, "ink", "paper")
    designer.press("Save all")
    expect(page.get_by_role("img", name="unsaved")).to_have_count(0)
    assert (folder / "data/birds.csv").read_text() == BIRDS.replace("ink", "paper")
    assert json.loads(designer.file.read_text())["layouts"][0]["background"] == "{{paper}}"
