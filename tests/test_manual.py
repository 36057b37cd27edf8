"""A reader can reach every page of the manual from its index, and every link leads somewhere."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "docs" / "README.md"
MANUAL = sorted(INDEX.parent.rglob("*.md"))
PAGES = [*MANUAL, *sorted(ROOT.glob("*.md")), ROOT / "benchmarks" / "README.md"]


@cache
def blocks(page: Path) -> list[Token]:
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page: Path) -> Iterator[tuple[Path, str]]:
    """Yields the file and the anchor of each link or picture that stays inside the project."""
    for block in blocks(page):
        for token in block.children or ():
            address = token.attrGet("href") or token.attrGet("src")
            if address and not (parts := urlsplit(str(address))).scheme:
                yield (page.parent / unquote(parts.path or page.name)).resolve(), unquote(parts.fragment)


def anchors(page: Path) -> set[str]:
    """Names each heading as GitHub does, which numbers the repeats."""
    found: set[str] = set()
    for opening, heading in zip(blocks(page), blocks(page)[1:], strict=False):
        if opening.type == "heading_open":
            words = "".join(token.content for token in heading.children or ())
            name = anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{name}-{repeats}"
            found.add(anchor)
    return found


def test_the_readme_leads_to_the_index_and_the_index_to_every_page():
    assert (INDEX, "") in links(ROOT / "README.md")
    listed = {INDEX, *(file for file, _ in links(INDEX))}
    assert [page.name for page in MANUAL if page not in listed] == [], "Add it to docs/README.md."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    broken = [
        (str(file), anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []
