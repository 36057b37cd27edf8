"""Opens a PDF with PDFium, which only one thread may use at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_turn = threading.RLock()


@contextmanager
def opened(source: bytes | Path) -> Iterator[Any]:
    """Nothing of the document may be kept beyond the block, but copies."""
    import pypdfium2

    with _turn:
        document = pypdfium2.PdfDocument(source)
        try:
            yield document
        finally:
            document.close()
