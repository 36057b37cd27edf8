"""Converts a Tabletop Simulator save's notebook and other text to the game's rules."""

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.exchange.importers.tabletop.records import JsonRecord, one_line
from tuckbox.exchange.importers.tts.bbcode import marked_up, plain
from tuckbox.exchange.importers.tts.objects import color_of

_MOST_CHARACTERS = 450_000
"""At four bytes each, they still fit in rules.md."""
_EVERYONE = ("Grey", "#808080", "#7f7f7f")


def rules_of(save: JsonRecord, report: ImportReport) -> str:
    pages = [("Rules", save.whole_text("Rules")), ("Note", save.whole_text("Note"))]
    for tab in save.named("TabStates").values():
        title, body = one_line(plain(tab.text("title"))) or "Notebook", tab.whole_text("body")
        if (tab.text("color") or color_of(tab.record("visibleColor")) or "Grey") in _EVERYONE:
            pages.append((title, body))
        elif body:
            report.skip(f"the notebook's tab {title}", "It is private to one colour, and the rules are public.")
    sections, room = [], _MOST_CHARACTERS
    for title, body in dict.fromkeys(pages):
        if len(title) + len(body) > room:
            report.skip(f"the notebook's tab {title}", "The notebook is too long for rules.md.")
        elif text := marked_up(body):
            # In Markdown, a line ends only after two spaces.
            sections.append(f"## {title}\n\n" + "  \n".join(text.splitlines()) + "\n")
            room -= len(sections[-1])
    return "\n".join(sections)
