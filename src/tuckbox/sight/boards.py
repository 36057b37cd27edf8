"""Projects a space's board and landing rules, which are the same for everyone who is shown the space."""

from collections.abc import Mapping

from tuckbox.geometry.units import hundredths, point_in_hundredths
from tuckbox.protocol.views import BoardView, CellView, PolicyView, RowView
from tuckbox.table.model.records import Board, LandingRowRecord, NamedCell, Policy


def board_view(board: Board, art_tokens: Mapping[str, str]) -> BoardView:
    grid = board.grid
    return BoardView(
        type=grid.type,
        box=point_in_hundredths(grid.box),
        origin=point_in_hundredths(grid.origin),
        cells=grid.cells,
        nodes=tuple((name, hundredths(x), hundredths(y)) for name, x, y in grid.nodes),
        links=grid.links,
        snap=tuple(board.snap.items()),
        colors=board.colors,
        named=tuple(_cell_view(name, cell, art_tokens) for name, cell in board.named.items()),
        outlines=tuple(tuple(map(point_in_hundredths, each)) for each in grid.outlines),
        is_round=grid.is_round,
        shows_names=board.shows_names,
        art=art_tokens[board.art] if board.art else None,
    )


def policy_view(policy: Policy) -> PolicyView:
    return tuple((key, tuple(map(_row_view, rows))) for key, rows in policy.items())


def _cell_view(name: str, cell: NamedCell, art_tokens: Mapping[str, str]) -> CellView:
    landing = None if cell.landing is None else policy_view(cell.landing)
    return CellView(name, cell.label, art_tokens[cell.art] if cell.art else None, cell.color, landing)


def _row_view(row: LandingRowRecord) -> RowView:
    rotation = None if row.rotation is None else hundredths(row.rotation)
    return RowView(
        row.name, row.face_up, rotation, row.offset and point_in_hundredths(row.offset), row.depth, row.state
    )
