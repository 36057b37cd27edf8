"""Reads a game's own text files, however an editor saved them."""

from pathlib import Path

from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.decoding import decode
from tuckbox.sheets.options import ReadOptions

MAX_TEXT_BYTES = 2_000_000


def read_text(folder: Path, file: str, findings: Findings) -> str:
    try:
        with (folder / file).open("rb") as stream:
            content = stream.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise GameError([Problem(file, None, f"The file cannot be opened: {error.strerror}.")]) from None
    if len(content) > MAX_TEXT_BYTES:
        raise GameError([Problem(file, None, f"The file is over the limit of {MAX_TEXT_BYTES // 1_000_000} MB.")])
    try:
        decoded = decode(content, ReadOptions())
    except SheetError as error:
        message = "This is not valid text, or has control characters in it. Save it as plain text, in UTF-8."
        raise GameError([Problem(file, error.remark.line, message)]) from None
    if decoded.doubt:
        message = f"{decoded.doubt} To be sure of its accents, save it as UTF-8."
        findings.warnings.append(Problem(file, None, message))
    return decoded.text
