"""The manual's first game, with the page's own spreadsheet and command lines."""

import re
import shlex
from pathlib import Path
from unittest import mock

from typer.testing import CliRunner

import tuckbox
from tests.servers import Wire
from tuckbox.cli import app
from tuckbox.protocol.messages import Changes

PAGE = (Path(__file__).parents[2] / "docs" / "first-game.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def output_of(arguments):
    with mock.patch("sys.argv", ["tuckbox", *arguments]):
        result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def test_each_step_does_what_the_page_says(serve, tmp_path, monkeypatch):
    cards, changed_row = blocks("csv")
    # A test's server stays on loopback.
    commands = [shlex.split(line.replace("0.0.0.0", "127.0.0.1"))[1:] for line in blocks("sh")]
    play_alone, studio, play, export, report, export_changes = commands
    monkeypatch.chdir(tmp_path)
    Path("keep.csv").write_text(cards)

    with tuckbox.connect(serve(*play_alone).host, seat=1) as seat:
        assert seat.view().space("deck").count == 48
    serve(*studio)
    server = serve(*play)
    monkeypatch.setenv("TUCKBOX_STORE", f"sqlite:///{server.store}")
    host = Wire(server.host, "Host", 1)
    assert "--since 1 " in output_of(export)

    Path("keep-game/data/keep.csv").write_text(re.sub(r"Giant.*\n", changed_row, cards))
    while not (applied := host.until(Changes).applied):
        pass
    assert f'says "{applied[0]}"' in PAGE

    host.act("endGame", winners=[1])
    assert "Revision 2: 1 game by people" in output_of(report)
    assert "6 pieces" in output_of(export_changes)
