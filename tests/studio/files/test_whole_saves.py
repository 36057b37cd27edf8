"""A save of several files is all or nothing."""

import subprocess
import sys
from pathlib import Path

import pytest

import tuckbox
from tests.game.folders import write
from tests.studio.editing import contents
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.writing import replace_files

GAME = "format: 1\nname: %s\ncomponents: {cards: {kind: card, sheet: data/cards.csv}}\n"
NEW = {"game.yaml": (GAME % "New").encode(), "rules.md": b"New", "data/cards.csv": b"name\nBirch\n"}
DIES_AT_A_STEP = f"""
import os, sys
from pathlib import Path
from tuckbox.studio.files.writing import replace_files

steps = iter(range(int(sys.argv[2]), -1, -1))
for name in ("replace", "fsync"):
    real = getattr(os, name)
    setattr(os, name, lambda *given, real=real: real(*given) if next(steps) else os._exit(9))
replace_files(Path(sys.argv[1]), {NEW!r})
"""


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "game", {"game.yaml": GAME % "Old", "data/cards.csv": "name\nAsh\n"})


def dies(folder, step):
    return subprocess.run([sys.executable, "-c", DIES_AT_A_STEP, folder, str(step)], timeout=60).returncode == 9


@pytest.mark.parametrize("step", [1, 5, 7, 8])
def test_a_save_that_is_killed_is_gone_without_trace_when_the_game_is_next_read(folder, step):
    before = contents(folder)
    assert dies(folder, step)
    assert contents(folder) != before
    tuckbox.load(folder)
    assert contents(folder) == before and sorted(each.name for each in folder.iterdir()) == ["data", "game.yaml"]


def test_what_was_changed_by_hand_after_a_crash_stays(folder):
    assert dies(folder, 8)
    (folder / "game.yaml").write_text(GAME % "Mine")
    tuckbox.load(folder)
    assert ((folder / "game.yaml").read_text(), (folder / "rules.md").exists()) == (GAME % "Mine", False)


def test_a_file_that_another_program_has_locked_stops_the_whole_save(folder, monkeypatch):
    before, real = contents(folder), Path.replace

    def as_on_windows(self, target):
        if target.suffix == ".csv":
            raise PermissionError(13, "It is being used by another process")
        return real(self, target)

    with (
        monkeypatch.context() as patch,
        pytest.raises(NotSaved, match=r"data/cards\.csv cannot be written: It is being"),
    ):
        patch.setattr(Path, "replace", as_on_windows)
        replace_files(folder, NEW)
    assert contents(folder) == before
    replace_files(folder, NEW)
    assert {file: (folder / file).read_bytes() for file in NEW} == NEW and len(contents(folder)) == 3
