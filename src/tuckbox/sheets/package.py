"""Opens an XLSX or ODS workbook as a zip file of XML parts."""

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.grid import MAX_UNPACKED_BYTES

Attributes = dict[str, str]

_PACKED_ONCE = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unpack(content: bytes) -> dict[str, bytes]:
    """The XML parts, by lower-case name. Pictures and other attachments stay packed."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if member.filename.lower().endswith((".xml", ".rels"))]
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise SheetError(f"Unpacked, the workbook is over the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB.")
        parts = {}
        for member in members:
            if member.compress_type not in _PACKED_ONCE:
                raise zipfile.BadZipFile(member.filename)
            with archive.open(member) as stream:
                # Asking for the stated size, and no more, holds an archive that lies about it to the limit.
                parts[member.filename.replace("\\", "/").lower()] = stream.read(member.file_size)
        return parts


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
