"""One visitor with no browser: ours over `POST /exchange`, and the stock page's over Streamlit's WebSocket."""

import asyncio
import gzip
import json
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from dataclasses import dataclass, field
from typing import Any, Protocol
from urllib.parse import urlsplit

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

Tap = tuple[str, list[list[str]]]  # an address, and the ops made there


class Visitor(Protocol):
    async def tap(self, url: str, ops: list[list[str]]) -> Any: ...


Arrival = Callable[[str], AbstractAsyncContextManager[Visitor]]


@dataclass
class OurVisitor:
    """It writes its own requests, since the load shares two cores with the server and must cost little."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    memory: dict[str, Any] = field(default_factory=dict)

    async def tap(self, url: str, ops: list[list[str]]) -> dict[str, Any]:
        body = json.dumps({"id": "1", "url": url, "ops": ops, "memory": self.memory}).encode()
        head = f"POST /exchange HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nContent-Length: {len(body)}"
        self.writer.write(f"{head}\r\n\r\n".encode() + body)
        [length] = re.findall(rb"content-length: (\d+)", await self.reader.readuntil(b"\r\n\r\n"))
        reply: dict[str, Any] = json.loads(gzip.decompress(await self.reader.readexactly(int(length))))
        if reply["screen"].endswith("/lost"):
            raise ValueError(f"a wrong reply to {url}")
        self.memory |= reply["remember"]
        return reply


@asynccontextmanager
async def at_our_site(site: str) -> AsyncIterator[OurVisitor]:
    reader, writer = await asyncio.open_connection(urlsplit(site).hostname, urlsplit(site).port)
    with closing(writer):
        yield OurVisitor(reader, writer)


@dataclass
class StockVisitor:
    socket: ClientConnection
    button: str = ""

    async def tap(self, url: str, ops: list[list[str]]) -> None:
        """Presses the one button, whatever it is asked."""
        request = BackMsg()
        request.rerun_script.SetInParent()
        if self.button:
            request.rerun_script.widget_states.widgets.add(id=self.button, trigger_value=True)
        await self.socket.send(request.SerializeToString())
        while not (message := ForwardMsg.FromString(await self.socket.recv(decode=False))).HasField("script_finished"):
            self.button = message.delta.new_element.button.id or self.button


@asynccontextmanager
async def at_stock_page(site: str) -> AsyncIterator[StockVisitor]:
    async with connect(site.replace("http", "ws") + "_stcore/stream", proxy=None) as socket:
        visitor = StockVisitor(socket)
        await visitor.tap("", [])
        yield visitor
