"""Styles a game's keywords wherever they stand in a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from tuckbox.faces.text.fonts import BOLD, ITALIC
from tuckbox.faces.text.markup import Span
from tuckbox.game.schema.regions import Keyword

# Thai, Chinese and Japanese have no spaces, and Korean joins endings to its words, so there a word may end anywhere.
_UNSPACED = "\u0e00-\u0eff\u2e80-\ud7af\uf900-\ufaff"
_LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])"


class Keywords:
    def __init__(self, keywords: Sequence[Keyword]) -> None:
        """Where two have one word, the first counts."""
        self._by_word = {_key(word): each for each in reversed(keywords) for word in each.words if word.strip()}
        longest_first = sorted(self._by_word, key=len, reverse=True)
        unspaced = [word for word in longest_first if re.search(f"[{_UNSPACED}]", word)]
        whole = [word for word in longest_first if word not in unspaced]
        self._pattern = re.compile(
            f"{_any_of(unspaced)}|(?<!{_LETTER})(?:{_any_of(whole)})(?!{_LETTER})", re.IGNORECASE
        )

    def styled(self, spans: Iterable[Span]) -> Iterator[Span]:
        """A colour in the markup counts before a keyword's."""
        for span in spans:
            done = 0
            for found in () if span.icon else self._pattern.finditer(span.text):
                keyword = self._by_word.get(_key(found[0]))
                if keyword is None or span.text[found.start() - 1 : found.end() + 1] == f"{{{found[0]}}}":
                    continue
                if found.start() > done:
                    yield span._replace(text=span.text[done : found.start()])
                yield span._replace(
                    text=found[0].upper() if keyword.capitals else found[0],
                    style=span.style | BOLD * keyword.bold | ITALIC * keyword.italic,
                    color=span.color or keyword.color or "",
                )
                done = found.end()
            if done < len(span.text):
                yield span._replace(text=span.text[done:]) if done else span


def _key(word: str) -> str:
    return " ".join(unicodedata.normalize("NFC", word).replace("İ", "i").lower().split())


def _any_of(words: Sequence[str]) -> str:
    return "|".join(r"[^\S\n]+".join(map(re.escape, word.split())) for word in words) or "(?!)"
