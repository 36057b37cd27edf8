"""Remembers the pictures and fonts that the Studio has named to its page. A token can fetch nothing else."""

import hashlib
from pathlib import Path

from tuckbox.sheets.workbooks.pictures import picture_bytes
from tuckbox.sight.gallery import Gallery


class ShownFiles:
    def __init__(self) -> None:
        self._files: dict[str, Path] = {}

    def note(self, folder: Path, gallery: Gallery) -> None:
        self._files |= {token: folder / path for token, path in gallery.paths_by_token().items()}

    def token_for(self, file: Path) -> str:
        """It changes when the file does."""
        token = hashlib.sha256(ascii((file, file.stat().st_mtime_ns)).encode()).hexdigest()
        self._files[token] = file
        return token

    def has(self, token: str) -> bool:
        return token in self._files

    def original(self, token: str) -> bytes | None:
        try:
            return picture_bytes(self._files[token])
        except (KeyError, OSError):
            return None
