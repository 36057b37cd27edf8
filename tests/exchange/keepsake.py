"""An archive of format 1, with a configuration of format 1 in it. The file is never written again."""

import zipfile
from pathlib import Path

ARCHIVE = Path(__file__).parent / "formats" / "1.zip"
SAVED = "configurations/mid-game.yaml"


def unpacked(folder):
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
    (folder / "tuckbox-archive.json").unlink()
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
