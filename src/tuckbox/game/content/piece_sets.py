"""Turns a component into a set of pieces, with the defaults of its kind."""

from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.components import BaseComponent, SetFields, art_path
from tuckbox.game.schema.seat_colors import OF_ITS_SEAT, UNPAINTED
from tuckbox.game.schema.set_parts import FindArt
from tuckbox.game.text.labels import readable


def piece_set(name: str, component: BaseComponent, find: FindArt) -> PieceSet:
    """Without its catalogue, if it has one."""
    usual = component.usual_look()
    size = component.measures or usual.size
    given = {key: value for key, value in component if key in PieceSet.model_fields and key != "cards"}
    fields: SetFields = {
        "name": name,
        "label": component.label or readable(name) or name,
        "form": usual.form,
        "size": size,
        "color": UNPAINTED if component.color == OF_ITS_SEAT else component.color or usual.color,
        "seat_colored": component.color == OF_ITS_SEAT,
        "two_sided": component.traits.flips,
        "made_face_up": True,
        **component.set_fields(size, find),
    }
    pictures = {key: art_path(find, given[key], key) for key in ("back", "art") if key in given and key not in fields}
    return PieceSet(**(given | pictures | fields))
