"""Running the table on loopback."""

from __future__ import annotations

import errno
import os
import socket
import sys

import uvicorn

from kabale.kernel import KabaleError
from kabale.web.app import Site

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """A socket on the port, or on any free one if that is 0."""
    # asyncio turns off Nagle's delay only for sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        is_busy = error.errno == errno.EADDRINUSE
        cause = "is in use" if is_busy else f"cannot be used ({str(error.strerror).lower()})"
        raise KabaleError(
            f"port {port} {cause}; choose another with --port N, or any free one with --port 0"
        ) from None
    return listener


class Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        config = uvicorn.Config(
            site.app,
            loop="asyncio",
            ws="none",
            log_level="warning",
            proxy_headers=False,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._site = site

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # A move waits for the GIL several times while a thread looks for a dead end: 5 ms each.
        sys.setswitchinterval(0.0005)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for open requests, and searches and file news would keep theirs open.
        await self._site.close()
        await super().shutdown(sockets)
