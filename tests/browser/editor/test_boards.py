"""Maps, tracks and tiles of several cells, made in the Studio with the mouse, and then played on."""

from itertools import combinations

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.editing import Editor
from tests.browser.player import pieces_in
from tests.tables import write_game
from tuckbox.game.loading.load import load_game

SPACES = """
isle: {at: [0, -100], grid: {columns: 2, rows: 2}}
road: {at: [0, 220], grid: {columns: 2, rows: 2}}
"""
COMPONENTS = """
marker: {kind: token, color: seat}
patch: {kind: tile, size: 30}
"""
SETUP = """
- place: {component: marker, in: road, perSeat: true}
- place: {component: patch, at: [400, 0]}
"""


@pytest.fixture
def editor(serve, new_player, tmp_path):
    folder = write_game(tmp_path / "game", SPACES, SETUP, "players: {min: 3, max: 3}", components=COMPONENTS)
    picture = Image.new("RGB", (500, 300), "steelblue")
    ImageDraw.Draw(picture).ellipse((40, 30, 460, 270), "darkkhaki")
    (folder / "art").mkdir()
    picture.save(folder / "art/isle.png")
    designer = new_player(viewport={"width": 1300, "height": 760})
    designer.page.goto(serve("studio", folder).host)
    return Editor(designer)


def trace(page, *points):
    """In millimetres from the board's centre."""
    drawing = page.locator(".easel .drawing")
    drawing.scroll_into_view_if_needed()
    on_screen = "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()"
    for point in points:
        pixel = drawing.evaluate(on_screen, list(point))
        page.mouse.click(pixel["x"], pixel["y"])


def test_a_map_a_track_and_a_footprint_are_drawn_and_played_on(editor, tmp_path):
    page = editor.page
    editor.show("isle")
    editor.choose("Made of", "Regions of a map")
    editor.choose("Picture under it", "isle.png")
    expect(page.locator(".easel image")).to_be_visible()
    editor.player.press_button("Make the drawing large")
    trace(page, (-200, -100), (0, -110), (20, 110), (-200, 100), (-200, -100))
    editor.type_in("Name of the region", "Moor")
    expect(page.get_by_role("region", name="Region Moor")).to_be_visible()
    trace(page, (2, -108), (200, 0), (22, 112), (2, -108))
    editor.type_in("Name of the region", "Cape")
    expect(page.get_by_role("region", name="Region Cape")).to_be_visible()
    editor.player.press_button("Make the drawing small again")

    editor.show("road")
    editor.choose("Made of", "A numbered track")
    editor.choose("Runs", "Along points that I draw")
    trace(page, (190, -40))
    editor.show("patch")
    page.get_by_label("Covers several cells").check()
    page.get_by_label("Covers column 1, row 3").click()
    editor.show("Setup")
    editor.add("Add a step", "Advance")
    editor.type_in("Spots forward", 2)

    editor.add("Add a step", "Place")
    editor.choose("Component", "patch")
    editor.choose("Where", "In a space")
    editor.choose("Space", "isle")
    editor.choose("All on spot", "Cape")
    editor.show("isle")
    editor.choose("Region", "Cape")
    editor.type_in("Name of the region", "Ness")
    expect(page.get_by_role("region", name="Region Ness")).to_be_visible()

    player = editor.try_it()
    saved = (tmp_path / "game/game.yaml").read_text()
    for written in ("size: [500, 300]", "type: map", "type: track", "X., X.", "by: 2", "spot: Ness"):
        assert written in saved
    regions = load_game(tmp_path / "game").definition.file.spaces["isle"].grid.regions
    assert len({*regions["Moor"].points} & {*regions["Ness"].points}) == 2
    markers = pieces_in(player.settle(), "marker", "road")
    assert len(markers) == 3
    assert all(abs(a["x"] - b["x"]) + abs(a["y"] - b["y"]) > 5 for a, b in combinations(markers, 2))
    player.drag(markers[0], player.pixel(100, -100))
    player.settle(lambda drawn: pieces_in(drawn, "marker", "isle"))


def test_steps_follow_a_node_that_is_renamed(serve, new_player, tmp_path):
    roads = "roads: {at: [0, 0], grid: {type: graph, nodes: {Mill: [-60, 0], Ford: [60, 0]}, edges: [[Mill, Ford]]}}"
    folder = write_game(
        tmp_path / "game", roads, "- place: {component: patch, in: roads, spot: Ford}", components=COMPONENTS
    )
    designer = new_player(viewport={"width": 1300, "height": 760})
    designer.page.goto(serve("studio", folder).host)
    editor = Editor(designer)
    editor.show("roads")
    editor.choose("Node", "Ford")
    editor.type_in("Name of the node", "Bridge")
    expect(designer.page.get_by_role("region", name="Node Bridge")).to_be_visible()
    editor.try_it()
    saved = (folder / "game.yaml").read_text()
    assert "spot: Bridge" in saved
    assert "Ford" not in saved
