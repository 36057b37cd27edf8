"""Serves the routes by which the owner gives the server a public address, from the lobby, the Studio or a table."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.services import service
from tuckbox.server.http.site import Site
from tuckbox.server.live.tables import Tables
from tuckbox.server.live.tunnel import WHAT_IT_MEANS, NoTunnel, install_line, program
from tuckbox.server.routes.access import caller_of


async def share(request: Request) -> Response:
    """POST starts the tunnel and DELETE ends it. The owner is told how far links now reach, and others nothing."""
    if caller_of(request).scope != "owner":
        return JSONResponse(None)
    site, tunnel = service(request, Site), service(request, Tables).tunnel
    if request.method == "DELETE":
        await tunnel.stop()
    elif request.method == "POST" and program() and not site.public:
        try:
            await tunnel.start()
        except NoTunnel as reason:
            raise BadRequest(str(reason), 503) from None
    return JSONResponse(
        {
            "isPublic": site.public,
            "isShared": tunnel.is_wanted,
            "install": "" if program() else install_line(),
            "meaning": WHAT_IT_MEANS,
            "others": site.others,
        }
    )
