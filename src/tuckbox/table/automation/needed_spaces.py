"""Finds the sequences of a game that rely on a space of a running table."""

from collections import defaultdict

from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.references import GAME, Index, Thing
from tuckbox.game.schema.space_layouts import number_in_layout
from tuckbox.table.model.records import Space


class NeededSpaces:
    def __init__(self, file: GameFile) -> None:
        sequences = file.model_dump(mode="json", by_alias=True, exclude_defaults=True, include={"sequences"})
        index = Index({GAME: sequences})
        self._sequences: dict[Thing, list[str]] = defaultdict(list)
        for mention in (each for each in index.mentions if each.mark.sort in ("space", "space tag")):
            self._sequences[index.candidates(mention)[0][0]].append(str(mention.place[2]))

    def naming(self, space: Space) -> list[str]:
        """By its own name, or by its layout's."""
        named = (thing for thing in self._sequences if thing.sort == "space")
        things = [each for each in named if each.name == space.name or number_in_layout(each.name, space.name)]
        return [sequence for thing in things for sequence in self._sequences[thing]]

    def using(self, space: Space) -> list[str]:
        """By its name or by a tag."""
        tagged = (name for tag in sorted(space.tags) for name in self._sequences[Thing("space tag", tag)])
        return list(dict.fromkeys((*self.naming(space), *tagged)))
