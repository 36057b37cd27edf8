"""Services are the objects that a server's routes share. There is one of each class, made by `build_app`."""

from typing import TypeVar

from starlette.requests import HTTPConnection

Service = TypeVar("Service")


def service(request: HTTPConnection, kind: type[Service]) -> Service:
    """Asking by class gives the caller its type, and spares this module from importing every route's."""
    found: Service = request.app.state.services[kind]
    return found
