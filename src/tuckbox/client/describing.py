"""Converts one piece of a client's picture of the table to the API's `Piece`."""

from tuckbox.client.picture import TablePicture
from tuckbox.client.view import Piece
from tuckbox.game.content.definition import EXHAUSTED
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import PieceKind
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.protocol.views import ComponentView, DetailsView, MarksView, PieceView, SpaceOutline

COUNTER_VALUE = "value"
_NO_DETAILS = DetailsView()
_NO_MARKS = MarksView((), (), 0)


def describe(
    picture: TablePicture, piece: PieceView, space: SpaceOutline | None, pose: Pose, top: Piece | None
) -> Piece:
    component, details, seen = picture.components[piece.component], piece.details or _NO_DETAILS, piece.card is not None
    kind: PieceKind = "pile" if piece.count else component.kind
    held = {"bag": details.inside, "sleeve": len(details.inlays)}.get(kind) if seen else None
    marks = piece.marks or _NO_MARKS
    return Piece(
        id=piece.id,
        kind=kind,
        component=component.name,
        card=top.card if top else piece.card or None,
        x=tidy(pose.x),
        y=tidy(pose.y),
        rotation=tidy_angle(pose.rotation),
        face_up=piece.face_up,
        state=component.states[piece.state] if seen and component.states else EXHAUSTED if piece.exhausted else None,
        exhausted=piece.exhausted,
        locked=piece.locked,
        space=space.name if space else None,
        seat=(space.seat or None) if space else None,
        count=piece.count or held,
        top=top,
        spot=piece.spot or None,
        holds=tuple((picture.components[each.component].name, each.card or None) for each in details.inlays),
        attached_to=piece.link.host if piece.link else None,
        counters={COUNTER_VALUE: details.value} if seen and KINDS[kind].counts else dict(marks.counters),
        values=(_values(component, details) if seen else {}) | {name: value for name, value, _ in marks.values},
        whose=top.whose if top else piece.whose or None,
        tally=marks.tally or None,
        ink=tuple(tuple((x / 100, y / 100) for x, y in line.stroke) for line in details.ink),
    )


def _values(component: ComponentView, details: DetailsView) -> dict[str, object]:
    if KINDS[component.kind].keeps_time:
        return {"seconds": details.seconds, "elapsed": details.elapsed / 1000, "running": bool(details.since)}
    if details.stroke:
        return {"points": [(x / 100, y / 100) for x, y in details.stroke]}
    written = dict(zip(component.fields or ("text",), details.writing, strict=False))
    return {**dict.fromkeys(component.fields, ""), **written}
