"""What a link stands for, and where a download may go. Only servers that the test starts are connected to."""

import socket
import threading
from contextlib import suppress

import pytest

from tests.sheet_server import CARDS, SheetServer
from tuckbox.exchange.common import downloading
from tuckbox.exchange.common.downloading import NotDownloaded, is_public
from tuckbox.exchange.common.sheet_links import download_address, fetch_sheet

SHEETS = "https://docs.google.com/spreadsheets"


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("/d/A-1_b/edit", "/d/A-1_b/export?format=xlsx"),
        ("/d/A/edit?usp=sharing", "/d/A/export?format=xlsx"),
        ("/d/A", "/d/A/export?format=xlsx"),
        ("/d/A/edit#gid=0", "/d/A/export?gid=0&format=csv"),
        ("/d/A/edit?gid=5#gid=77&range=B2", "/d/A/export?gid=77&format=csv"),
        ("/u/1/d/A/htmlview?gid=5", "/d/A/export?gid=5&format=csv"),
        ("/d/A/edit?usp=sharing&resourcekey=0-k", "/d/A/export?resourcekey=0-k&format=xlsx"),
        ("/d/e/2PACX-A/pubhtml", "/d/e/2PACX-A/pub?output=xlsx"),
        ("/d/e/2PACX-A/pubhtml?gid=9&single=true", "/d/e/2PACX-A/pub?gid=9&single=true&output=csv"),
        ("/d/e/2PACX-A/pub?output=pdf", "/d/e/2PACX-A/pub?output=xlsx"),
        ("/d/e/2PACX-A/pub?gid=9&single=true&output=tsv", None),
        ("/d/A/export?format=ods", None),
        ("/d/A/gviz/tq?tqx=out:csv&sheet=Cards", None),
    ],
)
def test_each_form_of_a_google_link_has_its_export_address(link, address):
    assert download_address(f" {SHEETS}{link}\n") == SHEETS + (address or link)


def test_other_links_are_taken_as_they_are_or_refused_with_the_cause():
    assert download_address("https://drive.google.com/open?id=A") == f"{SHEETS}/d/A/export?format=xlsx"
    assert download_address("https://drive.google.com/file/d/A/view").endswith("/uc?export=download&id=A")
    assert download_address(plain := "https://docs.google.com.example/spreadsheets/d/A/edit") == plain
    for link in ("file:///cards.csv", "https://", "http://[", "https://example.org:port/", "cards.csv"):
        with pytest.raises(NotDownloaded, match="not a link"):
            download_address(link)
    with pytest.raises(NotDownloaded, match="password"):
        download_address("https://me:word@example.org/cards.csv")


def test_only_addresses_on_the_open_internet_are_public():
    private = "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.7 100.64.0.1 0.0.0.0 224.0.0.1 ::1 fd00::1 fe80::1"
    disguised = "::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::"
    assert [each for each in f"{private} {disguised}".split() if is_public((each, 80))] == []
    assert all(is_public((each, 80)) for each in ("11.0.0.1", "2a00::1", "64:ff9b::b00:1"))


def test_a_redirect_is_followed_but_not_from_a_public_address_to_a_private_one(sheet_server, monkeypatch):
    with SheetServer() as inner:
        sheet_server.answer(status=307, headers={"Location": inner.link})
        assert fetch_sheet(sheet_server.link).content == CARDS.encode()
        monkeypatch.setattr(downloading, "is_public", lambda address: address[1] == sheet_server.server_port)
        with pytest.raises(NotDownloaded, match="public address to a private one"):
            fetch_sheet(sheet_server.link)
        assert len(inner.asked) == 1


def test_a_redirect_loop_and_one_to_a_file_are_refused(sheet_server, tmp_path):
    (tmp_path / "own.csv").write_text(CARDS)
    for target in (sheet_server.link, (tmp_path / "own.csv").as_uri()):
        sheet_server.answer(status=302, headers={"Location": target})
        with pytest.raises(NotDownloaded, match="status 302"):
            fetch_sheet(sheet_server.link)


def test_a_reply_that_never_ends_is_cut_off_and_not_taken_for_the_whole(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(downloading, "SECONDS_FOR_ONE", 0.3)

    def drip(listener):
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(b"HTTP/1.0 200 OK\r\n\r\nname\n")
            while not threading.Event().wait(0.02):
                connection.sendall(b"Page\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener], daemon=True).start()
        with pytest.raises(NotDownloaded, match="timed out"):
            fetch_sheet(f"http://127.0.0.1:{listener.getsockname()[1]}/")


def test_the_copy_is_named_as_the_server_suggests_and_never_after_a_key(sheet_server):
    assert fetch_sheet(sheet_server.link).file_name == "knights.csv"
    assert fetch_sheet(sheet_server.link.removesuffix("/knights.csv")).file_name == "Cards.csv"
    sheet_server.answer(CARDS, headers={"Content-Disposition": 'attachment; filename="../Duel - Units.csv"'})
    assert fetch_sheet(sheet_server.link).file_name == "Duel - Units.csv"
