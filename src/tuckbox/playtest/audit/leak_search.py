"""Searches for leaks with short random games. Each is checked as it is played, then played again by twins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from tuckbox.game.content.definition import LoadedGame
from tuckbox.playtest.audit.audit_room import viewer_name
from tuckbox.playtest.audit.episode import Episode, EpisodeSeed
from tuckbox.playtest.audit.picture_checks import LeakKind
from tuckbox.playtest.audit.twins import Parting, TwinChanges, twins_of
from tuckbox.sight.gallery import Gallery

Seating = tuple[int, str | None]
"""A number of players, and a variant."""


@dataclass(frozen=True)
class Leak:
    kind: LeakKind
    viewer: str
    sent: str
    when: str
    players: int
    variant: str | None
    seed: int


@dataclass
class LeakSearch:
    games: int = 0
    actions: int = 0
    refused: int = 0
    """Of the actions. A refusal's words are compared like any others."""
    chains: int = 0
    """Of actions, by which the curious player tried to learn a card."""
    learned: int = 0
    """How many times a seat came to see a hidden face, each of which was judged."""
    twins: int = 0
    seatings: list[Seating] = field(default_factory=list)
    changes: TwinChanges = field(default_factory=TwinChanges)
    leak: Leak | None = None

    def play(self, game: LoadedGame, seatings: Sequence[Seating], seed: int) -> Iterator[Episode]:
        """Yields each game once it is counted. It ends only at a leak."""
        gallery: Gallery | None = None
        for players, variant in cycle(seatings):
            episode = Episode(game, EpisodeSeed(players, variant, seed), gallery)
            # Not the next number, or runs from neighbouring seeds would play nearly the same games.
            seed = Random(f"after {seed}").randrange(10**9)
            self.seatings += [] if (players, variant) in self.seatings else [(players, variant)]
            gallery = episode.audit_room.ledger.gallery
            actions = [step for step in episode.steps if step.is_action]
            self.games += 1
            self.chains += episode.chains
            self.learned += episode.knowledge.learned
            self.actions += len(actions)
            self.refused += sum(not step.applied for step in actions)
            if parting := self._first_parting(episode):
                self.leak = _leak(episode, parting)
            yield episode
            if self.leak:
                return

    def _first_parting(self, episode: Episode) -> Parting | None:
        if episode.slip:
            viewer, slip = episode.slip
            return Parting(viewer, len(episode.steps), slip)
        for twin in twins_of(episode, self.changes):
            self.twins += 1
            if parting := twin.parting():
                return parting
        return None


def _leak(episode: Episode, parting: Parting) -> Leak:
    if not parting.step:
        when = "on sitting down"
    elif parting.step > len(episode.steps):
        when = "on joining again"
    else:
        step = episode.steps[parting.step - 1]
        when = f"at step {parting.step}, {type(step.deed).__name__} by {viewer_name(step.actor)}"
    return Leak(parting.slip.kind, viewer_name(parting.viewer), parting.slip.what, when, *episode.deal)
