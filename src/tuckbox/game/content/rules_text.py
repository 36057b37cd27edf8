"""Finds what of a game's rules players read, and the pictures in that."""

from urllib.parse import unquote

from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import Problem
from tuckbox.sheets.card_sheet import shortened


def without_comments(rules: str) -> str:
    """`<!-- These -->` are the designer's own. Their line breaks stay, so that every line keeps its number."""
    kept, at = list[str](), 0
    while (start := rules.find("<!--", at)) >= 0 and (end := rules.find("-->", start + 2)) >= 0:
        kept += rules[at:start], "\n" * rules.count("\n", start, end)
        at = end + len("-->")
    return "".join(kept) + rules[at:]


def art_in_rules(rules: str, file: str, gallery: ArtFiles, findings: Findings) -> dict[str, str]:
    """By their addresses, without percent escapes. One that cannot be shown is a warning."""
    if "![" not in rules:
        return {}
    from markdown_it import MarkdownIt

    found: dict[str, str] = {}
    for block in MarkdownIt("js-default").parse(without_comments(rules)):
        for image in (each for each in block.children or () if each.type == "image"):
            path, faults = gallery.look_up(written := unquote(str(image.attrs["src"])), "")
            found |= {written: path} if path else {}
            line = block.map[0] + 1 if block.map else None
            findings.warnings += (Problem(file, line, f"The picture `{shortened(written)}` {it}.") for it in faults)
    return found
