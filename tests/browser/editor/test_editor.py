"""The editor's canvas: at a running table with a guest looking on, and in the Studio."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editing import Editor, lie_of, names_in
from tests.browser.player import pieces_in, space_in
from tests.tables import write_game

MAT = "mat: {kind: tile, size: [200, 140]}"
SETUP = """
- place: {component: letters, in: deck}
- place: {component: mat, at: [300, 220]}
- place: {component: "@token", at: [-540, 340]}
"""
DROP = """(surface, [files, clientX, clientY]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of Object.entries(files)) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  surface.dispatchEvent(new DragEvent("drop", {dataTransfer, clientX, clientY, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def host_and_guest(serve, new_player, tmp_path):
    server = serve(write_game(tmp_path / "game", "", SETUP, components=MAT), "--players", 2)
    host = new_player(viewport={"width": 1300, "height": 760}).join(server.host, "Host", 1, whole_table=False)
    guest = new_player(viewport={"width": 640, "height": 480}).join(server.invite, "Guest", 2, whole_table=False)
    host.press_button("Edit the table")
    return Editor(host), guest


def lying(piece):
    return tuple(round(piece["onTable"][key], 1) for key in ("x", "y", "rotation"))


def test_the_host_draws_nests_copies_and_arranges_spaces_and_pieces(host_and_guest):
    editor, guest = host_and_guest
    host, page = editor.player, editor.page

    def seen(name):
        """As the host has it, once the guest has the same."""
        lie = lie_of(host.settle(), name)
        guest.until(lambda drawn: name in names_in(drawn) and lie_of(drawn, name) == lie)
        return lie

    editor.press("r")
    editor.drag((-250, -340), (-50, -110))
    editor.type_in("Whole height", 200)
    editor.type_in("Y on the table", -220)
    assert seen("space") == (-150, -220, 200, 200, 0)

    # The deck goes in with its cards. Half out again, it is warned of, refused and put back.
    assert editor.drag((-400, -200), (-190, -220)) == "Inside Space"
    assert (seen("deck"), space_in(host.settle(), "deck")["parent"]) == ((-190, -220, 70, 95, 0), "space")
    assert editor.drag((-190, -220), (-260, -220)) == "Overlaps Space"
    expect(page.get_by_role("alert")).to_contain_text("Deck would overlap Space")
    assert seen("deck")[:2] == (-190, -220)
    assert lying(pieces_in(host.settle(), "letters", "deck")[-1]) == (-190, -220, 0)

    editor.click((-90, -150))
    editor.drag((-50, -220), (-20, -220))
    assert (seen("space"), seen("deck")[:2]) == ((-135, -220, 230, 200, 0), (-190, -220))
    editor.press("Control+c", "Control+v", at=(200, -190))
    assert seen("space_2")[:2] == (200, -190)
    inner = next(space for space in host.settle()["spaces"] if space["parent"] == "space_2")
    assert (seen(inner["name"])[:2], inner["count"]) == ((145, -190), 0)
    editor.drag(editor.turning_handle(), (420, -190))
    editor.press("Shift+ArrowRight")
    assert (seen("space_2"), seen(inner["name"])) == ((210, -190, 230, 200, 90), (210, -245, 70, 95, 90))

    editor.press("Escape")
    page.keyboard.down("Shift")
    editor.drag((-580, 110), (-320, 380))
    page.keyboard.up("Shift")
    host.press_button("Align bottom")
    assert seen("discard")[1] + 95 / 2 == pytest.approx(350, abs=6)
    editor.press("Control+z")
    assert seen("discard")[1] == 200
    editor.click((-540, 340))
    editor.type_in("X on the table", -120.5)
    editor.type_in("Angle on the table", 30)
    guest.until(lambda drawn: lying(pieces_in(drawn, "@token")[0]) == (-120.5, 340, 30))

    editor.press("s", "p")
    editor.click((-290, 10), (-90, 30), (-160, 140), (-290, 10))
    editor.drag((-190, 20), (-190, -60))
    assert space_in(host.settle(), "region")["onTable"]["corners"] == 4
    editor.click((-90, 30), click_count=2)
    assert (seen("region")[2:4], space_in(host.settle(), "region")["onTable"]["corners"]) == ((130, 200), 3)
    editor.press("Delete")
    guest.until(lambda drawn: "region" not in names_in(drawn))
    page.get_by_role("tab", name="Trash").click()
    host.press_button("Restore region")
    assert seen("region")[2:4] == (130, 200)

    editor.press("m")
    editor.drag((-500, 60), (-460, 90))
    assert editor.marks("reading") == ["50 mm"]
    editor.press("Escape")

    # A space on each face of the mat, and then a copy of the mat.
    for preset, at in (("Card slot", (260, 220)), ("Discard pile", (340, 220))):
        editor.preset(preset)
        editor.point_at(at)
        assert editor.marks("caption") == ["On Mat"]
        editor.click(at, at)
        editor.press("f")
    editor.press("Control+c", "Control+v", at=(70, 200))
    original, copy = (mat["id"] for mat in pieces_in(host.settle(), "mat"))

    def borne(drawn):
        return {(space["name"], space["on"]) for space in drawn["spaces"] if space["on"]}

    assert borne(host.settle()) == {("slot", original), ("slot", copy)}
    editor.press("f")
    assert borne(host.settle()) == {("slot", original), ("discard_2", copy)}
    guest.until(lambda drawn: {name for name, _ in borne(drawn)} == {"slot", "discard_2"})
    editor.press("2")
    editor.click((260, 220))
    expect(page.get_by_role("textbox", name="Whole width")).to_have_value("70")

    host.press_button("Done")
    expect(page.locator(".editor")).to_have_count(0)
    assert len(host.draw(1)) == 1
    expect(guest.page.get_by_role("button", name="Edit the table")).to_have_count(0)
    assert [any("/Edit" in request.url for request in each.requests) for each in (host, guest)] == [True, False]


def test_the_inspector_changes_a_running_table_and_says_what_it_cannot(host_and_guest):
    editor, guest = host_and_guest
    host, inspector = editor.player, editor.page.get_by_role("region", name="Inspector")
    editor.add("Add a space where there is room", "Play area")
    editor.type_in("Name of the space", "arena")
    guest.until(lambda drawn: "arena" in names_in(drawn))
    host.press_button("Spaces inside")
    host.press_button("Add a space here")
    guest.until(lambda drawn: any(space["parent"] == "arena" for space in drawn["spaces"]))

    editor.show("discard")
    editor.type_in("Position y", -180)
    expect(inspector.get_by_role("alert")).to_contain_text("Discard would overlap Deck")
    editor.type_in("Position y", 90)
    guest.until(lambda drawn: lie_of(drawn, "discard")[:2] == (-400, 90))
    expect(inspector.get_by_role("alert")).to_have_count(0)
    host.press_button("Delete this space")
    guest.until(lambda drawn: "discard" not in names_in(drawn))


def test_pictures_and_pieces_go_into_the_files_and_a_copy_reaches_a_table(serve, new_player, tmp_path):
    yard = "yard: {at: [0, -200], size: [300, 200], spaces: {shed: {at: [-80, 0], visible: false}}}"
    folder = write_game(tmp_path / "game", yard, "")
    designer = new_player(viewport={"width": 1300, "height": 760})
    page = designer.page
    page.goto(serve("studio", folder).host)
    editor = Editor(designer)
    assert any("shed" in key for key in editor.marks("off"))

    picture = io.BytesIO()
    Image.new("RGB", (1500, 1200), "tan").save(picture, "PNG")
    files = {"Old map.png": list(picture.getvalue()), "notes.png": list(b"words")}
    editor.surface.evaluate(DROP, [files, *editor.pixel((300, 200))])
    expect(page.get_by_role("alert")).to_contain_text("notes.png is not a picture")
    assert not (folder / "art").exists()
    del files["notes.png"]
    editor.surface.evaluate(DROP, [files, *editor.pixel((300, 200))])
    tile = designer.until(lambda drawn: pieces_in(drawn, "old_map"))[0]
    assert lying(tile) == pytest.approx((300, 200, 0), abs=3)
    assert tile["locked"]
    expect(page.get_by_role("textbox", name="Corners", exact=True)).to_have_value("0")

    page.get_by_label("Drop or choose pictures").evaluate(DROP, [{"back.png": files["Old map.png"]}, 0, 0])
    expect(page.get_by_role("combobox", name="Back")).to_have_value("art/back.png")
    editor.press("Control+z")
    editor.surface.evaluate(DROP, [{"birds.csv": list(b"name,art\nWren,wren.png\n")}, *editor.pixel((-200, 200))])
    page.get_by_text("1 warning", exact=True).click()
    expect(page.get_by_role("group", name="Problems")).to_contain_text("“wren.png” was not found")

    page.get_by_role("tab", name="Pieces").click()
    page.get_by_label("Find a piece").fill("birch")
    designer.press_button("Add Birch")
    editor.click((60, -200))
    editor.press("Delete", "Control+z", "Escape")
    page.keyboard.down("Shift")
    editor.click((-20, -140), (60, -200))
    page.keyboard.up("Shift")
    editor.press("Control+c")
    page.get_by_role("tab", name="Card data").click()
    editor.press("Delete")

    editor.try_it()
    saved = (folder / "game.yaml").read_text()
    assert "old_map: {kind: tile, size: [127, 102], art: art/Old map.png, cornerRounding: 0}" in saved
    assert yard in saved
    designer.press_button("Edit the table")
    Editor(designer).press("Control+v", at=(-100, 150))
    drawn = designer.settle()
    x, y, *_ = lie_of(drawn, "yard_2")
    assert (x, y) == pytest.approx((-100, 150), abs=3)
    assert [each["onTable"]["x"] for each in drawn["spaces"] if each["parent"] == "yard_2"] == [x - 80]
    assert lying(pieces_in(drawn, "letters", "yard_2")[0]) == pytest.approx((x + 60, y, 0), abs=0.2)
