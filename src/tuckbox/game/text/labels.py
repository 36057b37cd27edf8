"""Makes labels for players from the names that a designer types."""

import re


def readable(name: str) -> str:
    """`hit_points`, `hitPoints` and `hit points (int)` all read "Hit points"."""
    words = re.sub(r"\[\]|\s*\([^()]*\)$", "", name[:80])
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda capital: " " + capital[0].lower(), words)
    words = " ".join(re.sub(r"_|(?<=\w\w)-(?=\w\w)", " ", words).split())
    return words[:1].upper() + words[1:]
