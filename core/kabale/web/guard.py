"""Keeps other sites, and oversized requests, away from a server that has no password."""

from __future__ import annotations

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kabale._files import MEGABYTE

MAX_BODY = 3 * MEGABYTE  # the largest spec, escaped, and the moves of a very long game

# Any port will do, so that a forwarded one works. A name that merely resolves here will not.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if refusal := _refusal(scope):
            status, cause = refusal
            return await JSONResponse({"error": cause}, status)(scope, receive, send_guarded)
        await self._app(scope, receive, send_guarded)


def _refusal(scope: Scope) -> tuple[int, str] | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if not _LOOPBACK.fullmatch(host):
        return 403, "this table answers only at 127.0.0.1 and localhost"
    # A link from another site may open the page, but nothing there may call the API.
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if headers.get("origin", f"http://{host}") != f"http://{host}" or (
        is_foreign and scope["path"] != "/"
    ):
        return 403, "this table answers only its own page"
    if scope["method"] != "POST":
        return None
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return 415, "a request must be application/json"
    length = headers.get("content-length", "")
    if not re.fullmatch(r"[0-9]{1,20}", length) or "transfer-encoding" in headers:
        return 411, "a request must state its length"
    if int(length) > MAX_BODY:
        return 413, f"the request is larger than the limit of {MAX_BODY // MEGABYTE} MB"
    return None
