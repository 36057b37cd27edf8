"""Opens an XLSX or ODS workbook as a zip file of XML parts and pictures."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.grid import MAX_UNPACKED_BYTES

Attributes = dict[str, str]

_PACKED_ONCE = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Package:
    def __init__(self, content: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._members = {each.filename.replace("\\", "/").lower(): each for each in self._archive.infolist()}
        parts = [each for name, each in self._members.items() if name.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise SheetError(f"Unpacked, the workbook is over the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB.")
        self._unread = 2 * MAX_UNPACKED_BYTES
        self._pictures = {_picture_name(each): each for each in self._members.values()}

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._members

    def part(self, path: str) -> bytes:
        """An XML part, or an empty one if there is none."""
        member = self._members.get(path.lower())
        if member is None:
            return b"<none/>"
        # Many sheets may name one part, or a part that is not called XML.
        self._unread -= member.file_size
        if self._unread < 0:
            raise SheetError(f"Unpacked, the workbook is over the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB.")
        return self._read(member)

    def picture_name(self, path: str) -> str | None:
        """It goes by the picture's content, as a spreadsheet program numbers its pictures anew at each save."""
        member = self._members.get(path.lower())
        return _picture_name(member) if member else None

    def picture(self, name: str, most: int) -> bytes:
        return self._read(self._pictures[name], most)

    def _read(self, member: zipfile.ZipInfo, most: int | None = None) -> bytes:
        if member.compress_type not in _PACKED_ONCE:
            raise zipfile.BadZipFile(member.filename)
        with self._archive.open(member) as stream:
            # Asking for the stated size, and no more, holds an archive that lies about it to the limit.
            return stream.read(min(member.file_size, most or member.file_size))


def _picture_name(member: zipfile.ZipInfo) -> str:
    suffix = re.search(r"\.[a-z]{3,4}$", member.filename.lower())
    return f"picture-{member.CRC:08x}{member.file_size:x}{suffix[0] if suffix else '.png'}"


def elements(part: bytes, wanted: str) -> list[Attributes]:
    found: list[Attributes] = []
    walk(part, lambda name, attributes: found.append(attributes) if name == wanted else None)
    return found


def walk(
    part: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Streams a part's elements, named without their prefixes, so that a limit can stop the reading early."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = lambda name, attributes: start(name.rpartition(":")[2], attributes)
    if end:
        parser.EndElementHandler = lambda name: end(name.rpartition(":")[2])
    parser.CharacterDataHandler = text
    parser.Parse(part, True)


def _refuse_doctype(*_: object) -> None:
    raise SheetError("The workbook declares an XML document type, which no spreadsheet program writes.")
