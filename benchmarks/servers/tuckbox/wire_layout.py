"""Prints, as JSON, where the installed tuckbox puts each field on the wire, so that the client holds no copy."""

import sys

import msgspec

from tuckbox.protocol import messages, views
from tuckbox.protocol.requests import PROTOCOL


def layout_of(struct: type[views.Wire]) -> dict[str, object]:
    tag = struct.__struct_config__.tag
    fields = {
        field.name: {"place": place, "default": None if field.default is msgspec.NODEFAULT else field.default}
        for place, field in enumerate(msgspec.structs.fields(struct), start=0 if tag is None else 1)
    }
    return {"tag": tag, "fields": fields}


def main() -> None:
    structs = {
        name: layout_of(value)
        for module in (messages, views)
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, views.Wire)
    }
    sys.stdout.buffer.write(msgspec.json.encode({"protocol": PROTOCOL, "structs": structs}))


if __name__ == "__main__":
    main()
