"""Remembers which numbered actions of each client were applied, so that one sent twice applies once."""

from msgspec import Struct

_CLIENTS_KEPT = 1_000
_GAPS_KEPT = 32


class Receipt(Struct, array_like=True, frozen=True):
    person: int
    client: str
    number: int


class Receipts(Struct, array_like=True):
    latest: dict[tuple[int, str], int] = {}
    gaps: dict[tuple[int, str], list[tuple[int, int]]] = {}
    """Runs of numbers that were passed over, first and last. Those actions were refused."""

    def note(self, receipt: Receipt) -> None:
        sender = (receipt.person, receipt.client)
        # Taking the key out and putting it back keeps the clients in order of their last action.
        previous = self.latest.pop(sender, 0)
        self.latest[sender] = receipt.number
        if receipt.number > previous + 1:
            self.gaps[sender] = [*self.gaps.get(sender, ()), (previous + 1, receipt.number - 1)][-_GAPS_KEPT:]
        if len(self.latest) > _CLIENTS_KEPT:
            idlest = next(iter(self.latest))
            del self.latest[idlest]
            self.gaps.pop(idlest, None)

    def was_applied(self, receipt: Receipt) -> bool | None:
        """None for a number that has not been decided yet."""
        sender = (receipt.person, receipt.client)
        if receipt.number > self.latest.get(sender, 0):
            return None
        return not any(first <= receipt.number <= last for first, last in self.gaps.get(sender, ()))
