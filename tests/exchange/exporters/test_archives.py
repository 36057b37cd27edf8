"""A game in one file: written by `tuckbox export` or by a person, and opened wherever a game is named."""

import stat
import tempfile
import warnings
import zipfile

import pytest

import tuckbox
from tests.exchange.keepsake import ARCHIVE, SAVED, unpacked
from tests.servers import tuckbox_command
from tuckbox.game.loading.lineage import ID_FILE
from tuckbox.game.loading.load import ReadOptions
from tuckbox.studio.library.opening import editable_game

GAME = "format: 1\nname: Zipped\ncomponents: {cards: {kind: card, sheet: data/été.csv}}\n"
CARDS = "name\nOak\n"


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def zipped(path, entries):
    with zipfile.ZipFile(path, "w") as archive, warnings.catch_warnings(action="ignore"):
        for name, content in entries:
            archive.writestr(name, content)
    return path


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Where archives are unpacked."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_an_archive_has_the_game_its_art_and_its_configurations_and_nothing_stray(tmp_path):
    folder = unpacked(tmp_path / "game")
    (folder / "art" / "spare.png").write_bytes(b"not used yet")
    wanted = files_in(folder)
    for stray in (".env", "taxes.csv", "art/.back.svg", "art/back.psd", "configurations/.draft.yaml"):
        (folder / stray).write_text("private")
    (folder / "art" / "outside.png").symlink_to(ARCHIVE)
    assert tuckbox_command("export", folder, "--as", "archive", "--to", tmp_path).returncode == 0
    archive = tmp_path / "keepsake.tuckbox.zip"
    copy, remark = editable_game(str(archive), ReadOptions())
    copied = files_in(copy.folder)
    assert copied.pop(ID_FILE) != files_in(folder).get(ID_FILE)
    assert copied == wanted and SAVED in wanted
    assert copy.folder.name in remark

    before = archive.read_bytes()
    again = tuckbox_command("export", "hearts", "--as", "archive", "--to", archive)
    assert again.returncode == 1 and "there already" in again.stderr
    assert archive.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "keepsake-game", archive.name]


def test_a_bare_spreadsheet_is_exported_as_the_game_that_it_stands_for(tmp_path):
    (tmp_path / "trees.csv").write_text("Title|Size\nOak|3\n")
    options = ["--separator", "|", "--count-column", "Size", "--as", "archive", "--to", tmp_path / "trees.game"]
    assert tuckbox_command("export", tmp_path / "trees.csv", *options).returncode == 0
    assert tuckbox.load(tmp_path / "trees.game").start().inspect().space("deck").count == 3


def test_a_folder_zipped_on_windows_or_macos_opens_and_leaves_nothing_behind(tmp_path, scratch):
    windows = zipped(tmp_path / "w.zip", [("My game\\Game.yaml", GAME), ("My game\\data\\XtX.csv", CARDS)])
    windows.write_bytes(windows.read_bytes().replace(b"XtX", "été".encode("cp850")))
    litter = [("g/", ""), ("g/.DS_Store", "x"), ("__MACOSX/g/._game.yaml", "x"), ("__MACOSX/game.yaml", "x")]
    macos = zipped(tmp_path / "m.zip", [*litter, ("g/game.yaml", GAME), ("g/data/eXXteXX.csv", CARDS)])
    macos.write_bytes(macos.read_bytes().replace(b"eXX", "e\u0301".encode()))
    for archive in (windows, macos):
        assert [card.name for card in tuckbox.load(archive).cards] == ["Oak"]
    assert not list(scratch.iterdir())


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([("../out.txt", "x")], "outside"),
        ([("art\\..\\..\\out.txt", "x")], "outside"),
        ([("/out.txt", "x")], "outside"),
        ([("art/C:out.txt", "x")], "outside"),
        ([(link("art/a.png"), "../../out.txt")], "is a link"),
        ([("game.yaml", GAME)], "Two things"),
        ([("art/é.png", "x"), ("Art/E\u0301.png", "y")], "Two things"),
        ([("art", "x"), ("art/a.png", "y")], "Two things"),
        ([("tuckbox-archive.json", '{"format": 2}')], "newer tuckbox"),
        ([("tuckbox-archive.json", "[]")], "damaged"),
        ([(f"{number}", "") for number in range(20_000)], "limit is 20,000"),
    ],
)
def test_an_unsafe_archive_is_refused_before_anything_is_written(tmp_path, scratch, entries, words):
    archive = zipped(tmp_path / "bad.zip", [("game.yaml", GAME), *entries])
    with pytest.raises(tuckbox.GameError, match=rf"^bad\.zip: .*{words}"):
        editable_game(str(archive), ReadOptions())
    assert sorted(tmp_path.rglob("*")) == [archive, scratch]


@pytest.mark.parametrize(("claimed", "words"), [(2**30 + 1, "limit is 1,024 MiB"), (10, "damaged")])
def test_the_limit_holds_whatever_size_an_entry_claims(tmp_path, scratch, claimed, words):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game.yaml", GAME)
        archive.writestr("art/zeros.png", bytes(1_000_000))
        archive.infolist()[1].file_size = claimed
    with pytest.raises(tuckbox.GameError, match=words):
        tuckbox.load(tmp_path / "bomb.zip")
    assert not list(scratch.iterdir())


def test_what_is_not_one_whole_game_is_said_plainly(tmp_path):
    (tmp_path / "half.zip").write_bytes(ARCHIVE.read_bytes()[:900])
    for archive, words in [
        (tmp_path / "half.zip", "partly downloaded"),
        (zipped(tmp_path / "none.zip", [("notes.md", "Later.")]), "no game.yaml"),
        (zipped(tmp_path / "two.zip", [("a/game.yaml", GAME), ("b/game.yaml", GAME)]), "more than one game"),
    ]:
        with pytest.raises(tuckbox.GameError, match=words):
            tuckbox.load(archive)
