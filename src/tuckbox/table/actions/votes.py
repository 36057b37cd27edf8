"""Holds votes. Each seat answers in secret, and the last answer reveals them all, or only their tally."""

from collections.abc import Sequence

from msgspec.structs import replace

from tuckbox.table.model import commands
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event, Tally
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import MOST_QUESTIONS, VoteRecord, vote_id
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.selection import require_host, require_seat, require_seats_exist


@rule
def call_vote(draft: Draft, command: commands.CallVote) -> None:
    require_seats_exist(draft.state, command.seats)
    options = [" ".join(each.split()) for each in command.options]
    if not command.text.strip():
        raise Refused("not_allowed", "A vote needs a question.")
    if len(options) == 1 or len({each.casefold() for each in options if each}) < len(options):
        raise Refused("not_allowed", "A vote needs two or more answers that differ.")
    voters = command.seats or range(1, draft.state.settings.seats + 1)
    open_vote(draft, command.text.strip(), options, command.anonymous, voters)


def open_vote(draft: Draft, text: str, options: Sequence[str], anonymous: bool, voters: Sequence[int]) -> None:
    """With no options, each seat is one."""
    state, seats = draft.state, tuple(sorted(set(voters)))
    free = next((key for key in map(vote_id, range(MOST_QUESTIONS)) if key not in state.votes), None)
    if free is None:
        raise Refused("full", f"{MOST_QUESTIONS} votes are open already. Finish one first.")
    if not seats:
        raise Refused("not_allowed", "There is no one to vote.")
    answers = tuple(options) or tuple(f"Seat {seat}" for seat in range(1, state.settings.seats + 1))
    draft.put(VoteRecord(free, 0, text, answers, not options, anonymous, seats, seats))
    draft.announce(Event("calledVote", name=text, count=int(anonymous)))


@rule
def choose(draft: Draft, command: commands.Choose) -> None:
    require_seat(draft)
    vote, seat = _still_open(draft, command.question), draft.actor.seat
    if seat not in vote.waiting:
        raise Refused("conflict", "You have voted already." if seat in vote.voters else "That vote is for other seats.")
    if not 0 <= command.option < len(vote.options):
        raise Refused("not_allowed", "That is not one of the answers.")
    ballots = tuple(sorted((*vote.ballots, (command.option, 0 if vote.anonymous else seat))))
    draft.announce(Event("voted"))
    _go_on(draft, replace(vote, ballots=ballots, waiting=tuple(each for each in vote.waiting if each != seat)))


@rule
def close_vote(draft: Draft, command: commands.CloseVote) -> None:
    require_host(draft)
    vote = _still_open(draft, command.question)
    draft.announce(Event("closedVote"))
    _reveal(draft, vote)


def go_on_without_lost_seats(draft: Draft) -> None:
    seats = draft.state.settings.seats
    for _, vote in sorted(draft.state.votes.items()):
        if lost := {seat for seat in vote.waiting if seat > seats}:
            voters, waiting = (tuple(sorted(set(each) - lost)) for each in (vote.voters, vote.waiting))
            _go_on(draft, replace(vote, voters=voters, waiting=waiting))


def _still_open(draft: Draft, question: int) -> VoteRecord:
    if -question not in draft.state.votes:
        raise Refused("conflict", "That vote is no longer open.")
    return draft.state.votes[-question]


def _go_on(draft: Draft, vote: VoteRecord) -> None:
    if vote.waiting:
        draft.put(vote)
    else:
        _reveal(draft, vote)


def _reveal(draft: Draft, vote: VoteRecord) -> None:
    """The tally of a single ballot would name its voter, so an anonymous vote needs two."""
    tallies = []
    for index, words in enumerate(vote.options) if len(vote.ballots) > vote.anonymous else ():
        seats = [seat for option, seat in vote.ballots if option == index]
        if seats or not vote.of_seats:
            tallies.append(Tally(index + 1 if vote.of_seats else words, len(seats), tuple(filter(None, seats))))
    draft.write(vote.id, None)
    draft.announce(Event("tallied", name=vote.text, seats=vote.waiting, tallies=tuple(tallies)))
