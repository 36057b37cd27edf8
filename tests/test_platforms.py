"""What differs on other systems, brought about on this one."""

import json
import socket
import sqlite3
from pathlib import Path

import httpx
import pytest

import tuckbox
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.atomic_save import CannotWrite, replace_together
from tuckbox.server.http.site import listen
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import open_store


def test_a_connection_sends_at_once_whichever_loop_takes_it():
    listener, _ = listen("127.0.0.1", 0, None)
    with listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as taken:
        assert taken.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_systems_own_file_types_are_not_served(serve, tmp_path, monkeypatch):
    """As the Windows registry can, a module that Python loads at start-up gives every file one wrong type."""
    assets = Path(tuckbox.__file__).parent / "server/static/assets"
    names = {file.suffix: file.name for file in assets.iterdir()}
    lines = "".join(f"mimetypes.add_type('wrong/type', {suffix!r})\n" for suffix in (*names, ".html"))
    (tmp_path / "sitecustomize.py").write_text(f"import mimetypes\n{lines}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    with httpx.Client(base_url=serve("serve").origin, trust_env=False, timeout=60) as web:
        types = {web.get(path).headers["content-type"] for path in ("/", *(f"/assets/{it}" for it in names.values()))}
    assert "text/css; charset=utf-8" in types and "wrong/type" not in types


def test_a_file_that_is_open_elsewhere_stops_the_whole_save(tmp_path, monkeypatch):
    replace = Path.replace

    def as_on_windows(source, target):
        if Path(target).name == "cards.csv":
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    for name in ("game.yaml", "cards.csv"):
        (tmp_path / name).write_text("old")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(CannotWrite, match=r"cards\.csv cannot be written.*open in Excel"):
        replace_together(tmp_path, {"game.yaml": b"new", "cards.csv": b"new"}, lambda file: False)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"game.yaml": "old", "cards.csv": "old"}


def test_too_old_a_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35 or later"):
        open_store(f"sqlite:///{tmp_path}/tables.db")
    assert not list(tmp_path.iterdir())


def test_tabletop_simulator_gets_local_paths_as_they_are(tmp_path):
    export(load_game("skirmish"), Export("tts", ("mat",)), out := tmp_path / "My Games é")
    saved = json.dumps(json.loads(next(out.glob("*.json")).read_bytes()), ensure_ascii=False)
    assert f'"file://{out}/1-' in saved
