"""axe-core on every screen, in light and in dark."""

from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import tuckbox
from tests.browser.conftest import cannot_run
from tests.browser.editing import Editor
from tests.browser.panels.test_playtesting import folder, game_menu, playing  # noqa: F401
from tests.browser.player import card_in

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
EXAMPLES = sorted(game.parent.name for game in (Path(tuckbox.__file__).parent / "examples").glob("*/game.yaml"))
FINDINGS = """async (only) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...(only && { runOnly: only }) });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`));
}"""


class Auditor:
    def __init__(self):
        self.findings = []

    def look(self, page, screen):
        """Only the colours differ in the dark. The script is evaluated, as the page's policy forbids adding one."""
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        for scheme, only in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            self.findings += [f"{screen}, {scheme}: {found}" for found in page.evaluate(FINDINGS, only)]

    def sheet(self, page, screen):
        """Looks at the sheet or menu that is opening, and closes it."""
        expect(page.get_by_role("dialog").first).to_be_visible()
        self.look(page, screen)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog"), screen).to_have_count(0)


@pytest.fixture
def axe():
    if not AXE.exists():
        cannot_run("axe-core is not installed: run `npm ci` in web/.")
    auditor = Auditor()
    yield auditor
    assert auditor.findings == [], "\n".join(auditor.findings)


def test_every_example_opens_with_no_console_error_and_asks_no_other_host(new_player, new_table):
    player = new_player()
    assert len(EXAMPLES) >= 6
    for example in EXAMPLES:
        player.join(new_table(example=example), "Host", 1, whole_table=False)
        assert player.drawn()["spaces"] or player.drawn()["cards"]
        player.page.wait_for_load_state("networkidle")
        assert (example, player.complaints, player.hosts_asked) == (example, [], {"127.0.0.1"})


def test_the_lobby_and_the_studio(axe, serve, new_player, spreadsheet):
    player = new_player()
    page = player.page
    page.goto(serve().host)
    for button in ("New game", "Play Skirmish", "More for Hearts"):
        player.press_button(button)
        axe.sheet(page, button)
    page.locator("input[type=file]").first.set_input_files(spreadsheet)
    expect(page.get_by_role("dialog")).to_contain_text("10 cards")
    axe.sheet(page, "Import")

    player.press_button("Make a copy of Skirmish")
    page.get_by_role("textbox", name="Name").fill("Fray")
    page.keyboard.press("Enter")
    editor = Editor(player)
    editor.click((0, 0))
    for tab in ("Layout", "Card data", "Card layouts", "Playtests"):
        page.get_by_role("tab", name=tab, exact=True).click()
        page.wait_for_load_state("networkidle")
        axe.look(page, tab)
    page.get_by_role("tab", name="Card layouts").click()
    page.locator(".layers .name").first.click()
    axe.look(page, "A region's settings")
    player.press_button("Export")
    axe.sheet(page, "Export")

    page.get_by_role("link", name="All your games").click()
    player.press_button("More for Fray")
    axe.look(page, "The lobby's menu")
    player.follow("Delete")
    expect(page.get_by_role("button", name="Deleted (1)")).to_be_visible()
    axe.look(page, "The lobby")
    player.press_button("Deleted (1)")
    axe.sheet(page, "Deleted")


def test_the_table_with_each_drawer_and_sheet(axe, new_player, new_table):
    player = new_player()
    page = player.page
    page.goto(new_table(example="skirmish"))
    expect(page.get_by_label("Your name")).to_be_visible()
    axe.look(page, "The door")
    player.sit_down("Host", 1)
    # Left where it is, the pointer would open the submenu that comes to lie under it.
    page.mouse.move(0, 0)
    for key in ("t", "h", "b", "h", "Delete", "h", "Space"):
        player.press(key)
    axe.look(page, "The table")
    for key, screen in (("m", "A card's menu"), ("v", "Move"), ("?", "Help")):
        page.keyboard.press(key)
        axe.sheet(page, screen)
    player.press_button("Rules")
    expect(page.locator(".rules").get_by_role("heading").first).to_be_visible()
    axe.look(page, "Rules")
    for drawer in ("People", "Log and chat", "Box", "Trash"):
        player.press_button(drawer)
        axe.look(page, drawer)
    for entry in ("Add a piece…", "Draw on the table"):
        game_menu(player, entry)
    axe.look(page, "Add a piece, and the pen")
    for _ in range(3):
        player.press("Escape")
    player.choose(player.space("deck", 1), "Search")
    expect(page.get_by_label("Find by name")).to_be_visible()
    axe.look(page, "Search")
    player.press("Escape")
    player.choose(player.space("deck", 1), "Draw…")
    axe.sheet(page, "Draw")
    for button in ("Invite", "Build a deck"):
        player.press_button(button)
        axe.sheet(page, button)
    for entry in ("Play again…", "Save as a configuration…", "Download an archive…"):
        game_menu(player, entry)
        axe.sheet(page, entry)
    player.press_button("Edit the table")
    Editor(player)
    axe.look(page, "Edit mode")


def test_the_playtest_loop(axe, playing):  # noqa: F811
    _, host, guest = playing
    page = host.page
    host.choose(card_in(host.settle(), "k"), "Correct the text…")
    page.get_by_label("cost").fill("4")
    axe.look(page, "Correct the text")
    page.keyboard.press("Enter")
    host.press_button("Details")
    axe.look(page, "Changes")
    host.choose(card_in(host.settle(), "k"), "Pin a note…")
    page.get_by_label("Your note").fill("Too cheap")
    axe.look(page, "Pin a note")
    host.press_button("Pin it")
    host.choose(card_in(host.settle(), "k"), "Enlarge")
    axe.sheet(page, "Enlarged")
    host.press_button("Notes")
    axe.look(page, "Notes")

    game_menu(host, "End the game…")
    host.press_button("Guest won")
    axe.look(page, "End the game")
    host.press_button("End the game")
    expect(guest.page.get_by_role("dialog")).to_contain_text("Guest won")
    axe.look(guest.page, "The result and the survey")
    guest.page.get_by_label("What would you change?").fill("More dragons")
    guest.press_button("Send my answers")
    guest.press_button("Watch the replay")
    expect(guest.page.get_by_role("status", name="This step")).to_contain_text("Host ended the game")
    axe.look(guest.page, "The replay")
    page.goto(urljoin(page.url, page.get_by_role("link", name="Open the report").get_attribute("href")))
    expect(page.get_by_text("More dragons")).to_be_visible()
    axe.look(page, "The report")
