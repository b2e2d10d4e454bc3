"""Streamlit's own page stays blank in an older browser, so this adds a sentence that says why."""

from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from explainer.client import requirements
from explainer.server.compression import held_response
from explainer.server.script import ORDINARY_PAGES


@dataclass
class WarnOldBrowsers:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or scope["path"].rpartition("/")[2] not in ORDINARY_PAGES:
            return await self.app(scope, receive, send)
        start, body = await held_response(self.app, scope, receive)
        warning = requirements.warning("notebook", requirements.STREAMLIT)
        if b"<body>" in body:
            body = body.replace(b"<body>", f"<body>{warning}".encode(), 1)
            MutableHeaders(scope=start)["Content-Length"] = str(len(body))
        await send(start)
        return await send({"type": "http.response.body", "body": body})
