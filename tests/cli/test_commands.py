import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import tuckbox
from tests.servers import TUCKBOX, tuckbox_command
from tests.tables import write_game

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "spreadsheets"


@contextmanager
def running(tmp_path, *arguments, **environment):
    """Yields what it printed on starting. Ctrl-C must then end it quietly."""
    environment = {**os.environ, "TUCKBOX_PORT": "0", "TUCKBOX_STORE": f"sqlite:///{tmp_path}/t.db", **environment}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell starts its background jobs with Ctrl-C ignored, and their children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*TUCKBOX, *arguments], env=environment, cwd=tmp_path, **pipes) as process:
        signal.signal(signal.SIGINT, previous)
        try:
            printed = ""
            while "Ctrl-C" not in printed:
                printed += (line := process.stdout.readline())
                assert line, process.stderr.read()
            yield printed
            process.send_signal(signal.SIGINT)
            assert (process.wait(timeout=20), process.stderr.read()) == (0, "")
        finally:
            process.kill()


def links(printed):
    return [line.strip() for line in printed.splitlines() if line.startswith("    http")]


def fails(*arguments):
    result = tuckbox_command(*arguments)
    assert result.returncode and "Traceback" not in result.stderr
    return result.stderr


def test_play_prints_an_invitation_with_a_qr_code_and_says_how_far_it_reaches(tmp_path):
    (tmp_path / "my-cards.csv").write_text("Name,Copies,Text\nOak,3,Grows slowly.\n")
    with running(tmp_path, "play", "my-cards.csv", "--no-browser") as printed:
        invite, first_host, report = links(printed)
        assert invite.startswith("http://127.0.0.1:") and "/report/" in report
        assert all(words in printed for words in ("3 cards", "█", "this computer only", "--listen", "--share"))
        with tuckbox.connect(invite, seat=4) as west:
            west.draw("deck", 3)
    with running(
        tmp_path, "play", "my-cards.csv", "--no-browser", TUCKBOX_PUBLIC_URL="https://table.example.org"
    ) as printed:
        invite, _, _, earlier = links(printed)
        assert invite.startswith("https://table.example.org/t/") and "this computer only" not in printed
        assert earlier.partition("/t/")[2] == first_host.partition("/t/")[2]


@pytest.mark.parametrize(("arguments", "owners"), [([], 0), (["play", "hearts"], 1)])
def test_the_owners_link_opens_in_the_browser(tmp_path, arguments, owners):
    os.mkfifo(tmp_path / "opened")
    (tmp_path / "browser.py").write_text("import sys; open('opened', 'w').write(sys.argv[1])")
    with running(tmp_path, *arguments, BROWSER=f"{sys.executable} browser.py %s") as printed:
        assert (tmp_path / "opened").read_text() == links(printed)[owners]


@pytest.mark.skipif(sys.platform != "linux", reason="Only on Linux can the data folder be moved for a test.")
def test_the_store_is_in_the_users_data_folder_and_private(tmp_path):
    with running(tmp_path, "serve", TUCKBOX_STORE="", TUCKBOX_DATA="", XDG_DATA_HOME=str(tmp_path)):
        assert (tmp_path / "tuckbox" / "tables.db").stat().st_mode & 0o077 == 0


def test_a_busy_port_is_said_plainly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in fails(
            "play", "hearts", "--port", port, f"--store=sqlite:///{tmp_path}/t.db"
        )
    assert not (tmp_path / "t.db").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "heart"], "Did you mean `hearts`?"),
        (["play", "hearts", "--players", "2"], "Hearts is for 4 players, not 2."),
        (["play", "hearts", "--variant", "short"], "no variant named 'short'"),
        (["play", "hearts", "--public-url", "table.example.org"], "--public-url takes an address"),
        (["serve", "--store", "mysql://someone:secret@localhost"], "--store must be sqlite:///FILE"),
        (["serve", "--port", "70000"], "--port"),
        (["--no-browser", "serve"], "after the command"),
    ],
)
def test_a_mistake_gets_one_plain_message(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.setenv("TUCKBOX_STORE", f"sqlite:///{tmp_path}/t.db")
    monkeypatch.setenv("TUCKBOX_PORT", "0")
    message = fails(*arguments)
    assert cause in message and "secret" not in message


def test_check_passes_the_example():
    result = tuckbox_command("check", "hearts")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "Hearts: 52 cards. No errors, no warnings.")


def test_check_gives_file_line_and_cause(tmp_path):
    game = write_game(tmp_path, "tray: {at: [0, 0], capacty: 1}")
    line = (game / "game.yaml").read_text().splitlines().index("  tray: {at: [0, 0], capacty: 1}") + 1
    assert f"game.yaml:{line}: " in (message := fails("check", game)) and "`capacity`" in message
    report = json.loads(tuckbox_command("check", game, "--json").stdout)
    assert (report["ok"], [(error["file"], error["line"]) for error in report["errors"]]) == (
        False,
        [("game.yaml", line)],
    )


@pytest.mark.parametrize(("players", "listed_under"), [("players: {min: 2, max: 4}", "errors"), ("", "warnings")])
def test_check_tries_the_setup_for_every_player_count(tmp_path, players, listed_under):
    setup = "- place: {component: letters, in: deck}\n- deal: {from: deck, to: hand, count: 2}"
    result = tuckbox_command("check", write_game(tmp_path, setup=setup, more=players), "--json")
    [problem] = json.loads(result.stdout)[listed_under]
    assert "fails with 4 players" in problem["message"]
    assert result.returncode == (listed_under == "errors")


def test_an_ambiguous_spreadsheet_names_the_option_that_settles_it(tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("Name,Qty,Copies\nOak,2,5\nAsh,3,1\n")
    assert "--count-column" in fails("check", sheet)
    with pytest.raises(tuckbox.GameError, match="count_column"):
        tuckbox.load(sheet)
    assert (
        json.loads(tuckbox_command("check", sheet, "--count-column=Copies", "--json").stdout)["sets"][0]["copies"] == 6
    )
    assert [card.count for card in tuckbox.load(sheet, count_column="Qty").cards] == [2, 3]


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="There are no sample files beside this checkout.")
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*")), ids=lambda path: path.name)
def test_every_sample_spreadsheet_plays(serve, sample):
    copies = {}
    for row in tuckbox.load(sample).cards:
        copies[row.component] = copies.get(row.component, 0) + row.count
    with tuckbox.connect(serve("play", sample).invite, seat=1) as north:
        view = north.view()
        assert [view.space("deck").count, *(piece.count for piece in view.pieces if piece.kind == "pile")] == list(
            copies.values()
        )
        north.draw("deck", view.space("deck").count)
        assert all(piece.card for piece in north.view().space("hand").pieces)
