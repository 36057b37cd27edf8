"""Provides the phrases that refusals and the log share."""

from tuckbox.table.model.records import Space


def counted(count: int, noun: str = "card") -> str:
    if count == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return f"{count} {'dice' if noun == 'die' else f'{noun}s'}"


def space_name(space: Space, reader: int) -> str:
    if not space.per_seat:
        return space.label
    label = in_mid_sentence(space.label)
    return f"your {label}" if space.owner == reader else f"seat {space.owner}'s {label}"


def in_mid_sentence(label: str) -> str:
    return label.lower() if label[1:].islower() else label
