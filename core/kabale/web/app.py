"""The routes."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from functools import cached_property
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from kabale._files import decode
from kabale.kernel import KabaleError, daily_deal
from kabale.plugins import Registry
from kabale.plugins.internal import languages_of
from kabale.spec.schema import json_schema
from kabale.web.gains import gains_of
from kabale.web.guard import Guard
from kabale.web.help import Help
from kabale.web.keys import Keys
from kabale.web.library import Library
from kabale.web.look import STATIC, Words, known_as, look_of
from kabale.web.offline.site import playable
from kabale.web.pictures import picture_of
from kabale.web.requests import Action, Caret, Dropped, Games, Moves, Opening, Search, read
from kabale.web.scene import scene_of
from kabale.web.searches import SEARCHES, Searches
from kabale.web.sources import problems_of
from kabale.web.tables import Table, Tables, UnknownTable

# Windows takes media types from its registry, where `.js` is often wrong.
_MEDIA = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LONG_POLL = 25
_LOCKED = "to see the served file, open the address that kabale serve printed, with its key"


class Site:
    """Everything that one server holds.

    `plugins` are the files that the registry was given, for the workers to load too. With
    `warm`, the solver and the catalogue are made ready before anybody asks. A `language` goes
    before the browser's.
    """

    def __init__(
        self,
        registry: Registry,
        ruleset: str | None = None,
        *,
        plugins: Sequence[str] = (),
        warm: bool = False,
        language: str | None = None,
    ) -> None:
        self._registry, self._language = registry, language
        self._library = Library(registry, ruleset)
        self.keys = Keys()
        self._tables = Tables()
        self._searches = Searches(plugins)
        self._warm = warm
        self._looking = asyncio.Lock()  # several outlooks at once would crowd the moves out
        self._files = {path.name: path for path in STATIC.iterdir() if path.suffix in _MEDIA}
        self.app = Starlette(
            routes=[
                Route("/", self._static),
                Route("/static/{name}", self._static),
                Route("/api/start", self._start),
                Route("/api/look", self._look),
                Route("/api/catalogue", self._catalogue),
                Route("/api/file", self._file),
                Route("/api/pictures", self._pictures, methods=["POST"]),
                Route("/api/templates", self._templates),
                Route("/api/text", self._text, methods=["POST"]),
                Route("/api/help", self._help, methods=["POST"]),
                Route("/api/tables", self._open, methods=["POST"]),
                Route("/api/tables/{id}", self._act, methods=["POST"]),
                Route("/api/tables/{id}/outlook", self._outlook),
                Route("/api/tables/{id}/gains", self._gains, methods=["POST"]),
                Route("/api/tables/{id}/scenario", self._scenario),
                Route("/api/tables/{id}/playable", self._playable),
                Route("/api/tables/{id}/{search}", self._search, methods=["POST"]),
            ],
            middleware=[Middleware(Guard)],
            exception_handlers=dict.fromkeys(
                (KabaleError, HTTPException, ClientDisconnect), _error
            ),
            lifespan=self._lifespan,
        )

    def query(self, key: str) -> str:
        """What follows the server's address in a link that may see all that it serves."""
        return f"?key={key}" if self._library.file else ""

    def faulty_file(self) -> str | None:
        """The name of the served file, if it does not load now."""
        news = self._library.file and self._library.file.news()
        return str(news["name"]) if news and news["problems"] else None

    async def close(self) -> None:
        """End the searches, and every request that waits for something."""
        if self._library.file:
            await self._library.file.close()
        await self._searches.close()

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        chores: list[Coroutine[Any, Any, None]] = [self._searches.warm_up()] if self._warm else []
        chores += [self._library.file.follow()] if self._library.file else []
        running = asyncio.gather(*chores)
        try:
            yield
        finally:
            await self.close()
            with suppress(KabaleError):
                await running

    async def _static(self, request: Request) -> Response:
        if not (path := self._files.get(request.path_params.get("name", "index.html"))):
            raise HTTPException(404)
        return FileResponse(path, media_type=_MEDIA[path.suffix])

    async def _start(self, request: Request) -> Response:
        file, keys = self._library.file, self.keys
        reply: dict[str, Any] = {"game": self._library.start, "file": None}
        if file and (keys.admits(request) or keys.redeems(request)):
            reply |= {"file": file.news(), "key": keys.key}
        elif file:
            reply["locked"] = True
        return JSONResponse(reply | {"daily": str(daily_deal())})

    async def _look(self, _: Request) -> Response:
        codes = dict.fromkeys(["en", *languages_of(self._registry).codes])
        look = await asyncio.to_thread(look_of, self._registry, codes, editor=True)
        return JSONResponse(look | {"language": self._language})

    async def _catalogue(self, request: Request) -> Response:
        languages = languages_of(self._registry)
        code, listings = (
            languages.best([request.query_params.get("lang", "")]),
            await self._searches.catalogue(),
        )

        def translated(listing: dict[str, Any]) -> dict[str, Any]:
            name, description = languages.game(code, listing["name"], listing["description"])
            return listing | known_as(listing, name, description)

        return JSONResponse(await asyncio.to_thread(lambda: list(map(translated, listings))))

    async def _file(self, request: Request) -> Response:
        if not (file := self._library.file):
            raise HTTPException(404, "no file is being served")
        self._need_key(request)
        return JSONResponse(await file.next_news(request.query_params.get("known", ""), _LONG_POLL))

    async def _pictures(self, request: Request) -> Response:
        names = read(Games, await request.body()).games
        return JSONResponse(await asyncio.to_thread(self._library.pictures, names))

    async def _templates(self, _: Request) -> Response:
        return JSONResponse(await asyncio.to_thread(self._library.templates))

    async def _text(self, request: Request) -> Response:
        dropped = read(Dropped, await request.body())
        return JSONResponse({"text": await asyncio.to_thread(decode, dropped.data, dropped.name)})

    async def _help(self, request: Request) -> Response:
        caret = read(Caret, await request.body())
        found = await asyncio.to_thread(lambda: self._helper.at(caret.before, caret.after))
        return JSONResponse(found)

    @cached_property
    def _helper(self) -> Help:
        return Help(json_schema(registry=self._registry))

    async def _open(self, request: Request) -> Response:
        opening = read(Opening, await request.body())
        if self._library.file and (opening.file or opening.beside):
            self._need_key(request)
        table, reply = await asyncio.to_thread(self._lay_table, opening)
        self._tables.add(table)
        return reply

    def _lay_table(self, opening: Opening) -> tuple[Table, Response]:
        source, deal = self._library.source(opening), opening.deal_number()
        words = Words(self._registry, languages_of(self._registry).best([opening.lang]))
        table = Table(source, deal, opening.turns, opening.undone, words)
        reply = {
            "id": table.id,
            "game": source.slug,
            "deal": str(table.game.deal),
            "kept": table.kept,
            "text": source.text,
            "standalone": source.standalone(),
            "picture": picture_of(table.game.start),
            "warnings": source.warnings,
            "scene": scene_of(source.rules, self._registry, words.code),
            "state": table.state(),
        }
        return table, JSONResponse(reply)

    async def _act(self, request: Request) -> Response:
        action = read(Action, await request.body())
        table = self._table(request)
        if action.do in ("restart", "finish", "back"):
            return JSONResponse(await asyncio.to_thread(table.act, action))
        return JSONResponse(table.act(action))  # one move costs less than a trip to a thread

    async def _outlook(self, request: Request) -> Response:
        table = self._table(request)
        async with self._looking:
            return JSONResponse(await asyncio.to_thread(table.outlook))

    async def _gains(self, request: Request) -> Response:
        moves, position = (
            read(Moves, await request.body()).moves,
            self._table(request).game.position,
        )
        return JSONResponse(await asyncio.to_thread(gains_of, position, moves))

    async def _scenario(self, request: Request) -> Response:
        ruleset = request.query_params.get("ruleset", "./game.yaml")
        text = await asyncio.to_thread(self._table(request).scenario, ruleset)
        return JSONResponse({"text": text})

    async def _playable(self, request: Request) -> Response:
        table, name = self._table(request), request.query_params.get("name", "")
        game, code = table.game, table.words.code
        text = await asyncio.to_thread(playable, game.rules, self._registry, name, game.deal, code)
        return JSONResponse({"text": text})

    async def _search(self, request: Request) -> Response:
        if (name := request.path_params["search"]) not in SEARCHES:
            raise HTTPException(404)
        options = read(Search, await request.body())
        table = self._table(request)
        given = {
            "save": await asyncio.to_thread(table.save),
            "text": table.text,
            "day": options.day,
        }

        async def lines() -> AsyncIterator[str]:
            running = self._searches.run(name, table.game.rules, deals=options.deals, **given)
            async with aclosing(running):
                async for line in running:
                    yield json.dumps(line) + "\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    def _need_key(self, request: Request) -> None:
        if not self.keys.admits(request):
            raise HTTPException(403, _LOCKED)

    def _table(self, request: Request) -> Table:
        return self._tables.get(request.path_params["id"])


async def _error(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, UnknownTable):
        return JSONResponse({"error": str(error)}, 410)
    problems = problems_of(error) if isinstance(error, KabaleError) else []
    return JSONResponse({"error": str(error), "problems": problems}, 400)
