"""Compresses each file once. Streamlit sends its own scripts as they are, and would compress ours for every request."""

import gzip
from asyncio import Event, Lock, to_thread
from dataclasses import dataclass, field
from functools import cache

import brotli
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

FILES = (".js", ".css", ".svg")
SMALL = 200_000  # bytes; above this, Brotli's best quality takes seconds


@cache
def _compressed(content: bytes, encoding: str) -> bytes:
    if encoding == "gzip":
        return gzip.compress(content)
    return bytes(brotli.compress(content, quality=11 if len(content) < SMALL else 9))


async def held_response(app: ASGIApp, scope: Scope, receive: Receive) -> tuple[Message, bytes]:
    """The start of the app's response and its uncompressed body, neither of which has been sent."""
    sent: list[Message] = []

    async def hold(message: Message) -> None:
        sent.append(message)

    async def never_leaving() -> Message:
        """The app would stop at once for a browser that has left, with part of a response or none."""
        if (message := await receive())["type"] == "http.disconnect":
            await Event().wait()
        return message

    del MutableHeaders(scope=scope)["accept-encoding"]
    await app(scope, never_leaving, hold)
    start, *parts = sent
    return start, b"".join(part["body"] for part in parts)


@dataclass
class CompressFiles:
    app: ASGIApp
    lock: Lock = field(default_factory=Lock)  # so that a crowd's first requests for a file wait for one compression

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope.get("method") == "GET" and scope["path"].endswith(FILES) and "/media/" not in scope["path"]
        accepted = Headers(scope=scope).get("accept-encoding", "").replace(" ", "").split(",") if is_file else []
        encoding = next((name for name in ("br", "gzip") if name in accepted), None)
        if not encoding:
            return await self.app(scope, receive, send)
        start, body = await held_response(self.app, scope, receive)
        if start["status"] == 200:
            async with self.lock:
                body = await to_thread(_compressed, body, encoding)
            headers = {"Content-Encoding": encoding, "Content-Length": str(len(body)), "Vary": "Accept-Encoding"}
            MutableHeaders(scope=start).update(headers)
        await send(start)
        return await send({"type": "http.response.body", "body": body})
