"""`tuckbox mcp`, driven by the SDK's own client."""

import base64
import io
import json
import os
import sys

from mcp import Client, StdioServerParameters
from PIL import Image

from tests.loops import run_apart
from tests.studio.editing import contents
from tuckbox.studio.assistant.server import assistant_for

START = "# Ours\nformat: 1\nname: Bare   # for now\n"
COLUMN = {"arrangement": "column", "align": "start", "gap": -62, "carryOnTop": True, "flipNewTop": True}


def talk(server, conversation):
    async def run():
        async with Client(server) as client:

            async def call(tool, fails=False, **arguments):
                result = await client.call_tool(tool, arguments)
                assert result.is_error == fails, result.content
                return getattr(result.content[0], "text", None) or base64.b64decode(result.content[0].data)

            await conversation(call)

    run_apart(run())


def setting(*pairs):
    return [{"place": place, "value": value} for place, value in pairs]


def test_an_assistant_builds_checks_and_plays_a_game(tmp_path):
    (tmp_path / "game.yaml").write_text(START)

    async def build(call):
        assert "`carryOnTop: true`, `flipNewTop: true`" in await call("guide")
        assert "carryOnTop" in json.loads(await call("schema", part="SpaceSettings"))["properties"]
        await call("write_file", path="data/trees.csv", text="name,count\nAsh,1\nBirch,1\nCedar,1\n")
        changes = setting(
            (["players"], {"min": 2, "max": 2}),
            (["table", "felt"], "#102030"),
            (["components", "trees"], {"kind": "card", "sheet": "data/trees.csv"}),
            (["spaces", "pile"], {"at": [0, 0], "size": [70, 300], **COLUMN}),
            (["spaces", "hand"], {"scope": "perSeat", "role": "hand", "view": "owner"}),
            (["setup", -1], {"place": {"component": "trees", "in": "pile"}}),
        )
        await call("edit", changes=changes)
        assert "already" in await call("add_playing_cards", fails=True, component="trees")
        formats = [{"name": "Duel", "sections": [{"name": "Deck", "space": "pile"}]}]
        await call("write_file", path="data/cardSchema.json", text=json.dumps({"format": 1, "formats": formats}))
        await call("rename", place=["spaces", "pile"], name="column")
        assert json.loads(await call("check"))["sets"] == [{"name": "trees", "rows": 3, "copies": 3}]

        view = json.loads(await call("set_up", seed=1))
        assert [piece.get("card") for piece in view["pieces"]] == [None] * 3
        view = json.loads(await call("act", viewer=1, action="draw", arguments={"source": "column"}))
        assert [piece.get("card") for piece in view["pieces"]] == [None, "Birch", "Cedar"]
        assert "Cedar" not in await call("view", viewer=2)
        theirs = {"source": {"name": "hand", "seat": 1}}
        assert "cannot reach" in await call("act", fails=True, viewer=2, action="shuffle", arguments=theirs)
        assert "not arguments for `draw`" in await call("act", fails=True, viewer=1, action="draw")
        picture = Image.open(io.BytesIO(await call("picture", viewer=2))).convert("RGB")
        assert (picture.size, picture.getpixel((100, 400))) == ((1200, 800), (0x10, 0x20, 0x30))
        assert picture.getpixel((600, 320)) != picture.getpixel((600, 520))

    command = ["-m", "tuckbox", "mcp", str(tmp_path)]
    talk(StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ)), build)
    assert (tmp_path / "game.yaml").read_text().startswith(START)
    assert "  - place: {component: trees, in: column}\n" in (tmp_path / "game.yaml").read_text()


def test_it_is_told_what_depends_on_a_thing_before_that_is_taken_along(tmp_path):
    game = """\
components:
  mat: {kind: tile, size: [200, 140], spaces: {front: {slot: {at: [0, 0]}}}}
  cards: {kind: card, cards: [{name: Ace}]}
setup:
  - place: {component: mat, at: [0, 0]}
  - place: {component: cards, in: slot}
  - flip: {space: slot}
"""
    (tmp_path / "game.yaml").write_text(START + game)

    async def revise(call):
        mat = ["components", "mat"]
        for tool, arguments in (("delete", {"place": mat}), ("edit", {"changes": setting((mat, None))})):
            assert "Step 3 of setup is deleted." in await call(tool, fails=True, **arguments)
        as_a_die = setting((["components", "cards", "kind"], "die"))
        assert "`cards` loses its cards." in await call("edit", fails=True, changes=as_a_die)
        assert (tmp_path / "game.yaml").read_text() == START + game
        assert json.loads(await call("duplicate", place=mat))["copy"] == ["components", "mat_2"]
        assert json.loads(await call("delete", place=mat, with_dependents=True))["ok"]

    talk(assistant_for(tmp_path, "game.yaml"), revise)
    text = (tmp_path / "game.yaml").read_text()
    assert "slot_2" in text and text.endswith("setup:\n  - place: {component: cards, at: [0, 0]}\n")


def test_it_stays_in_the_folder_and_never_writes_a_broken_game(tmp_path):
    folder = tmp_path / "game"
    (folder / "data").mkdir(parents=True)
    (folder / "game.yaml").write_text(START)
    (tmp_path / "other.csv").write_text("name\nSecret\n")
    (folder / "data" / "link.csv").symlink_to(tmp_path / "other.csv")
    before = contents(tmp_path)

    async def stray(call):
        for path in ("../other.csv", str(tmp_path / "other.csv"), "data/../../other.csv", "data/link.csv", ".git/x"):
            assert "Secret" not in await call("read_file", fails=True, path=path)
            await call("write_file", fails=True, path=path, text="name\nMine\n")
        outside = setting((["components", "c"], {"kind": "card", "sheet": "../other.csv"}))
        assert "outside the game's folder" in await call("edit", fails=True, changes=outside)
        wrong = setting((["name"], "Fine"), (["spaces", "deck"], {"at": [0, 0], "role": "drow"}))
        assert "At ['spaces', 'deck', 'role']" in await call("edit", fails=True, changes=wrong)
        assert "cardSchema.json:1" in await call("write_file", fails=True, path="data/cardSchema.json", text="{")
        assert "set_up" in await call("view", fails=True)

    talk(assistant_for(folder, "game.yaml"), stray)
    assert contents(tmp_path) == before


def test_what_an_assistant_wrote_over_can_be_restored_in_a_later_conversation(tmp_path):
    (tmp_path / "game.yaml").write_text(START)
    (tmp_path / "rules.md").write_text("An evening's work")

    async def overwrite(call):
        assert "no such earlier version" in await call("restore", fails=True)
        await call("write_file", path="rules.md", text="Oops")
        await call("edit", changes=setting((["name"], "Other")))

    async def regret(call):
        assert json.loads(await call("earlier_versions")) == {"1": ["rules.md"], "2": ["game.yaml"]}
        await call("restore")
        await call("restore", version=1)
        assert [await call("read_file", path=path) for path in ("game.yaml", "rules.md")] == [
            START,
            "An evening's work",
        ]
        await call("restore")
        assert await call("read_file", path="rules.md") == "Oops"

    for conversation in (overwrite, regret):
        talk(assistant_for(tmp_path, "game.yaml"), conversation)
