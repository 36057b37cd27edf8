"""Checks that a space refills from another that exists, and that none comes to refill itself."""

from collections.abc import Mapping

from tuckbox.game.text.findings import no_such


def refill_fault(name: str, sources: Mapping[str, str | None]) -> str | None:
    """`sources` has the `refillFrom` of every space, by name."""
    way, source = [name], sources[name]
    if source is not None and source not in sources:
        return no_such("space", source, sources)
    while source is not None and source not in way:
        way.append(source)
        source = sources.get(source)
    if source != name:
        return None
    if len(way) == 1:
        return f"`{name}` cannot refill from itself."
    chain = ", which refills from ".join(f"`{each}`" for each in (*way[1:], name))
    return f"Decks cannot refill each other: `{name}` refills from {chain}."
