"""Makes the smallest edits to a YAML file's text that give it new values. Comments, spacing and order stay."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from tuckbox.game.content import yaml_style
from tuckbox.studio.files.text_file import LINE_END, Splice
from tuckbox.studio.files.yaml_spans import YamlEntry, YamlSpan, column_of, line_end, line_start

_MERGE = "<<"
_COMMA = re.compile(r"(?:\s|#[^\n]*)*?(,[ \t]*)")
_BREAK = re.compile(r"\r?\n?")


@dataclass
class _Wanted:
    """An entry as it is to be."""

    key: str | None
    value: Any
    kept: YamlEntry | None = None
    """The entry that it is made from, in place."""
    was: Any = None
    moved: YamlEntry | None = None
    """An entry elsewhere in the list that says just this, and whose comments come along."""


def canonical(value: object) -> str:
    """The same text for values that mean the same."""
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


def splices_for(text: str, root: YamlSpan, old: Any, new: Any) -> list[Splice]:
    """New lines in them end in a plain line feed."""
    return list(_Editor(text).collection(root, old, new))


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text

    def collection(self, span: YamlSpan, old: Any, new: Any) -> Iterator[Splice]:
        wanted = _wanted_pairs(span, old, new) if span.kind == "mapping" else _wanted_items(span, old, new)
        for each in wanted:
            if each.kept:
                if each.kept.key and each.key is not None and each.key != each.kept.key.text:
                    yield each.kept.key.start, each.kept.key.end, yaml_style.scalar(each.key)
                yield from self._value(span, each.kept, each)
        yield from self._block(span, wanted) if span.is_block else self._flow(span, wanted)

    def _value(self, around: YamlSpan, entry: YamlEntry, wanted: _Wanted) -> Iterator[Splice]:
        span, old, new = entry.value, wanted.was, wanted.value
        if canonical(old) == canonical(new):
            return
        is_alike = span.entries and new and isinstance(new, dict if span.kind == "mapping" else list)
        if is_alike and not (around.is_block and self._outgrows_its_line(span, old, new)):
            yield from self.collection(span, old, new)
            return
        if not around.is_block:
            colon = ":" if entry.key and entry.opening == entry.key.end else ""
            yield span.start, span.end, f"{colon}{' ' * (span.start == span.end)}{yaml_style.inline(new)}"
            return
        column = column_of(self._text, entry.start)
        written = (
            yaml_style.item(new, column)[1:] if wanted.key is None else yaml_style.after_colon(wanted.key, new, column)
        )
        # A comment on the first line speaks of the whole, so it stays there.
        first, *rest = written.split("\n", 1)
        end = line_end(self._text, entry.opening)
        if span.start > end:
            yield entry.opening, entry.opening + len(self._text[entry.opening : end].split("#")[0].rstrip()), first
            yield end, line_end(self._text, span.end), "".join(f"\n{lines}" for lines in rest)
            return
        has_room_kept = first and span.start > entry.opening
        yield (span.start, span.end, first[1:]) if has_room_kept else (entry.opening, span.end, first)
        for lines in rest:
            yield line_end(self._text, span.end), line_end(self._text, span.end), f"\n{lines}"

    def _outgrows_its_line(self, span: YamlSpan, old: Any, new: Any) -> bool:
        if span.is_block or span.anchor or "\n" in self._text[span.start : span.end]:
            return False
        length = column_of(self._text, span.end)
        gains_spaces = isinstance(new, dict) and bool(new.get("spaces")) and not old.get("spaces")
        return gains_spaces or length <= yaml_style.WIDTH < length + len(yaml_style.inline(new)) - len(
            yaml_style.inline(old)
        )

    def _block(self, span: YamlSpan, wanted: Sequence[_Wanted]) -> Iterator[Splice]:
        text, column = self._text, column_of(self._text, span.start)
        kept, indent = {each.kept for each in wanted}, " " * column
        moved = {each.moved for each in wanted}
        # The first entry may share its line with the dash of a list around it.
        shares_line = bool(text[line_start(text, span.start) : span.start].strip())
        first_kept = next(entry for entry in span.entries if entry in kept)
        if shares_line:
            yield span.start, first_kept.start, ""
        for entry in span.entries:
            if entry not in kept and not (shares_line and entry.start < first_kept.start):
                start = self._with_comments(entry) if entry in moved else line_start(text, entry.start)
                yield self._whole_lines(start, entry.value.end)
        previous: YamlEntry | None = None
        for each in wanted:
            if each.kept:
                previous = each.kept
                continue
            if each.moved and not shares_line:
                lines = LINE_END.sub("\n", text[self._with_comments(each.moved) : line_end(text, each.moved.value.end)])
            else:
                written = (
                    yaml_style.item(each.value, column)
                    if each.key is None
                    else yaml_style.pair(each.key, each.value, column)
                )
                is_section = not column and each.key is not None and "\n" in written
                lines = "\n" * is_section + indent + written
            if previous:
                yield line_end(text, previous.value.end), line_end(text, previous.value.end), f"\n{lines}"
            elif shares_line:
                yield first_kept.start, first_kept.start, f"{lines.lstrip()}\n{indent}"
            else:
                at, _, _ = self._whole_lines(self._with_comments(span.entries[0]), span.start)
                yield at, at, f"\n{lines}" if at else f"{lines}\n"

    def _flow(self, span: YamlSpan, wanted: Sequence[_Wanted]) -> Iterator[Splice]:
        text, kept = self._text, [each.kept for each in wanted if each.kept]
        for entry in span.entries:
            if entry not in kept:
                comma = self._comma_after(entry)
                end = comma[1] if comma else entry.value.end
                is_alone = not text[line_start(text, entry.start) : entry.start].strip()
                if is_alone and not text[end : line_end(text, end)].split("#")[0].strip():
                    yield self._whole_lines(line_start(text, entry.start), end)
                else:
                    yield entry.start, end, ""
        if not self._comma_after(span.entries[-1]) and (comma := self._comma_after(kept[-1])):
            yield *comma, ""
        for index, each in enumerate(wanted):
            if not each.kept:
                written = yaml_style.inline(each.value)
                written = written if each.key is None else f"{yaml_style.scalar(each.key)}: {written}"
                following = next((later.kept for later in wanted[index:] if later.kept), None)
                beside = following or kept[-1]
                lead = text[line_start(text, beside.start) : beside.start]
                between = ", " if lead.strip() else f",\n{lead}"
                at = following.start if following else beside.value.end
                yield at, at, written + between if following else between + written

    def _comma_after(self, entry: YamlEntry) -> tuple[int, int] | None:
        found = _COMMA.match(self._text, entry.value.end)
        return found.span(1) if found and "#" not in found[0].rpartition("\n")[2] else None

    def _with_comments(self, entry: YamlEntry) -> int:
        """The start of the comments straight above it, or else of its line."""
        text, start = self._text, line_start(self._text, entry.start)
        while start and text[(above := line_start(text, start - 1)) : start].strip().startswith("#"):
            start = above
        return start

    def _whole_lines(self, start: int, end: int) -> Splice:
        """With the line break before them, as what follows an entry is added before the break that ends it."""
        end = line_end(self._text, end)
        if not start:
            found = _BREAK.match(self._text, end)
            return start, found.end() if found else end, ""
        return start - 1 - (self._text[start - 2 : start] == "\r\n"), end, ""


def _wanted_pairs(span: YamlSpan, old: dict[str, Any], new: dict[str, Any]) -> list[_Wanted]:
    """In the file's order, with each new key after the one before it in `new`."""
    own = {entry.key.text: entry for entry in span.entries if entry.key}
    gone = [key for key in own if key not in new and key != _MERGE]
    added = [key for key in new if key not in own and (key not in old or canonical(old[key]) != canonical(new[key]))]
    renamed: dict[str, str] = {}
    for key in added:
        same = (each for each in gone if each not in renamed and canonical(old[each]) == canonical(new[key]))
        only = gone[0] if len(gone) == len(added) == 1 and _are_akin(old[gone[0]], new[key]) else None
        if found := only or next(same, None):
            renamed[found] = key
    # What `<<` brings in cannot be taken out, so then all that is still wanted of it is written here.
    drops_merge = _MERGE in own and any(key not in new for key in old)
    if drops_merge:
        added = [key for key in new if key not in own]
    wanted = [
        _Wanted(None, None, entry)
        if key == _MERGE
        else _Wanted(renamed.get(key, key), new[renamed.get(key, key)], entry, old[key])
        for key, entry in own.items()
        if key in renamed or key in new or (key == _MERGE and not drops_merge)
    ]
    at = 0
    for key in new:
        keys = [each.key for each in wanted] if added else []
        if key in keys:
            at = keys.index(key) + 1
        elif key in added:
            wanted.insert(at, _Wanted(key, new[key]))
            at += 1
    if not any(each.kept for each in wanted):
        first = span.entries[0]
        wanted[0].kept, wanted[0].was = first, old.get(first.key.text) if first.key else None
    return wanted


def _are_akin(old: Any, new: Any) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and any(new.get(key) == each for key, each in old.items())


def _wanted_items(span: YamlSpan, old: list[Any], new: list[Any]) -> list[_Wanted]:
    before, after = list(map(canonical, old)), list(map(canonical, new))
    wanted = [_Wanted(None, value) for value in new]
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    if len(old) == len(new) and not any(isinstance(each, dict) for each in new):
        changes = [("equal", 0, len(old), 0, len(new))]
    leaving = {before[i]: i for tag, start, end, _, _ in changes if tag != "equal" for i in range(start, end)}
    moves = {
        j: leaving.pop(after[j])
        for tag, _, _, start, end in changes
        for j in range(start, end)
        if tag != "equal" and after[j] in leaving
    }
    for j, i in moves.items():
        wanted[j].moved = span.entries[i]
    for _, old_start, old_end, new_start, new_end in changes:
        staying = (i for i in range(old_start, old_end) if i not in moves.values())
        for i, j in zip(staying, (j for j in range(new_start, new_end) if j not in moves), strict=False):
            wanted[j].kept, wanted[j].was = span.entries[i], old[i]
    return wanted
