"""Builds each variant of a game: the variant's values are written over the file, which is then checked again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tuckbox.game.checks.boards import unknown_names
from tuckbox.game.checks.refills import refill_fault
from tuckbox.game.checks.sequences import check_sequences
from tuckbox.game.checks.setup import check_setup
from tuckbox.game.checks.spaces import SpaceChecker, declared_spaces
from tuckbox.game.checks.steps import StepChecker
from tuckbox.game.checks.totals import cells_left_out, total_fault
from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.definition import PieceSet, VariantSpaces
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.kinds import CardComponent, TileComponent
from tuckbox.game.schema.validation import validated
from tuckbox.game.text.document import Document, Node, Place
from tuckbox.game.text.findings import no_such


@dataclass(frozen=True)
class Edition:
    variant: str | None
    declared: GameFile
    game: GameFile
    """With its spaces checked, and layouts spelled out."""
    document: Document
    checker: SpaceChecker

    @property
    def spaces(self) -> VariantSpaces:
        components = self.game.components.items()
        faces = {name: each.spaces for name, each in components if isinstance(each, CardComponent | TileComponent)}
        return VariantSpaces(table=self.game.spaces, faces=faces)

    def check(self, sets: Mapping[str, PieceSet], schema: CardSchema | None) -> None:
        """All that has to wait until the components are read. `schema` is None if it could not be."""
        self.checker.check_fit_on_faces(sets)
        if self.game.components.keys() <= sets.keys():
            for place, space in declared_spaces(self.declared):
                for inside, fault in unknown_names(space, sets, self.game.sequences):
                    self.document.error((*place, *inside), fault)
                if flaw := total_fault(space.show_total, sets):
                    self.document.error((*place, "showTotal"), flaw)
                else:
                    self.document.findings.warnings += cells_left_out(space.show_total, sets, f"`{place[-1]}`")
        laid_out = ((str(place[-1]), space.layout) for place, space in declared_spaces(self.declared))
        layouts = {name: [f"{name}{n + 1}" for n in range(each.rows * each.columns)] for name, each in laid_out if each}
        steps = StepChecker(self.game, sets, schema, self.document, self.variant, layouts)
        sources = {name: space.refill_from for name, space in steps.spaces.items()}
        for place, space in declared_spaces(self.declared):
            for name in layouts.get(str(place[-1]), [str(place[-1])]) if space.refill_from else ():
                if name in sources and (flaw := refill_fault(name, sources)):
                    self.document.error((*place, "refillFrom"), flaw)
        check_setup(steps)
        check_sequences(steps)


def editions(game: GameFile, document: Document, gallery: ArtFiles) -> list[Edition]:
    """The usual game, then each variant. One that changes no space shares the usual one's `game`."""
    overrides: dict[str, list[Place]] = {}
    for place, space in declared_spaces(game):
        for variant, values in space.variants.items():
            if variant not in game.variants:
                document.error((*place, "variants", variant), no_such("variant", variant, game.variants))
            elif "variants" in values:
                document.error((*place, "variants", variant, "variants"), "A variant cannot have variants of its own.")
            else:
                overrides.setdefault(variant, []).append(place)
    found = [_edition(None, game, document, gallery)]
    for variant in game.variants:
        if variant not in overrides:
            found.append(replace(found[0], variant=variant))
            continue
        root = document.root
        # Inner spaces go first, as an outer one's variant may replace them altogether.
        for place in reversed(overrides[variant]):
            root = _overridden(root, place, variant)
        changed = replace(document, root=root)
        if declared := validated(changed, GameFile):
            found.append(_edition(variant, declared.model_copy(update={"players": game.players}), changed, gallery))
    return found


def _edition(variant: str | None, declared: GameFile, document: Document, gallery: ArtFiles) -> Edition:
    for place, space in declared_spaces(declared):
        if grid := space.grid:
            named = getattr(grid, grid.named_key)
            for name, cell in grid.named.items():
                line = document.line((*place, "grid", grid.named_key, name, "art"))
                named[name] = cell.model_copy(update={"art": gallery.add(cell.art or "", document.file, line)})
            if grid.art:
                line = document.line((*place, "grid", "art"))
                # The settings are frozen, and lie deep in others that are too.
                object.__setattr__(grid, "art", gallery.add(grid.art, document.file, line))
    checker = SpaceChecker(declared, document)
    return Edition(variant, declared, checker.checked_game(), document, checker)


def _overridden(node: Node, place: Place, variant: str) -> Node:
    """Each value keeps its own line, so an error points at the variant if that is at fault. `null` is the default."""
    assert isinstance(node.value, dict)
    if place:
        key = str(place[0])
        return replace(node, value=node.value | {key: _overridden(node.value[key], place[1:], variant)})
    values = node.value["variants"].child(variant)
    assert values and isinstance(values.value, dict)
    merged = {key: each for key, each in (node.value | values.value).items() if each.value is not None}
    return replace(node, value=merged, key_lines=node.key_lines | values.key_lines)
