"""Lists a game's revisions with how often each was played."""

from collections import Counter

from tuckbox.playtest.report.figures import RevisionFigures, report_of
from tuckbox.store.contract import Store


class PlayedRevision(RevisionFigures):
    plays: int
    """Games that ended under it, as the report counts them."""
    plays_by_bots: int
    """How many of those."""
    is_current: bool
    """Whether the game's files are like this now."""


Plays = Counter[tuple[int, str]]
"""By a revision's number, and by who played."""


def plays_of(store: Store, lineage: str) -> Plays:
    """It reads every table's journal."""
    return Counter({(group.revision, group.players): group.games for group in report_of(store, lineage).groups})


def played_revisions(store: Store, lineage: str, plays: Plays, current: int) -> list[PlayedRevision]:
    """`current` is the number of the files' revision, or 0 if they have none."""
    listed = []
    for each in store.revisions(lineage):
        by_people, by_bots = plays[each.number, "people"], plays[each.number, "bots"]
        listed.append(
            PlayedRevision(
                each.number, each.name, each.created_at, by_people + by_bots, by_bots, each.number == current
            )
        )
    return listed
