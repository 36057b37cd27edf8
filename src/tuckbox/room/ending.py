"""The end of a game."""

from tuckbox.game.definition import field_text
from tuckbox.protocol.requests import EndGame
from tuckbox.room.company import Person
from tuckbox.room.ledger import Ending, Entry, Ledger
from tuckbox.sight.log import Told
from tuckbox.table.grasp import require_seats_exist


def end_game(ledger: Ledger, host: Person, command: EndGame) -> Entry:
    """Ending it a second time corrects the result."""
    winners, name_of = tuple(sorted(set(command.winners))), ledger.company.name_of
    require_seats_exist(ledger.state, [*winners, *range(1, len(command.scores) + 1)])
    scored = [
        f"{name_of(seat)} {field_text(score)}" for seat, score in enumerate(command.scores, 1) if score is not None
    ]
    sentences = [
        f"{host.name} {'corrected the result' if ledger.ending else 'ended the game'}.",
        f"The {'winner is' if len(winners) == 1 else 'winners are'} {' and '.join(map(name_of, winners))}."
        * bool(winners),
        f"Scores: {', '.join(scored)}." * bool(scored),
        "Its replay now shows every card." * (not ledger.ending),
    ]
    return Entry(ending=Ending(winners, command.scores), told=[Told(" ".join(filter(None, sentences)), notable=True)])
