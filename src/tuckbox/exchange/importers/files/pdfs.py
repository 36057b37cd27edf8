"""Imports a print-and-play PDF by cutting it into cards."""

from pathlib import Path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.common.pdfium import opened
from tuckbox.exchange.importers.files.decks import add_pictured
from tuckbox.exchange.importers.files.source_files import content_of, refusal, start_of

MAX_PAGES = 5_000


def recognises(source: Path) -> bool:
    return start_of(source, 1024).lstrip().startswith(b"%PDF-")


def read(source: Path, options: ImportOptions, builder: Builder) -> None:
    from pypdfium2 import PdfiumError
    from pypdfium2.raw import FPDF_ERR_PASSWORD

    from tuckbox.exchange.importers.files.pdf_cutting import Cutter

    try:
        with opened(content_of(source)) as document:
            if (pages := len(document)) > MAX_PAGES:
                raise refusal(source, f"It has {pages:,} pages, and the limit is {MAX_PAGES:,}.")
            cards = Cutter(source, document, options, builder).cards()
    except PdfiumError as error:
        is_locked = error.err_code == FPDF_ERR_PASSWORD
        why = "has a password. Save it without one" if is_locked else "is damaged, or only partly there"
        raise refusal(source, f"This PDF {why}.") from None
    if not cards:
        example = options.reading.spell("grid", "3x3")
        raise refusal(source, f"No cards were found in it. Say how many lie across and down a page, as in {example}.")
    builder.report.read.append(f"{counted(pages, 'page')}.")
    builder.report.counts["pages"] = pages
    add_pictured(source, builder, cards, options)
