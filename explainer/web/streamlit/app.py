"""The Streamlit app with our HTTP routes in front of it: drawn pages, compressed files, the print sheet, health."""

import gzip
import json
from functools import cache
from pathlib import Path
from threading import Lock

import brotli
import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Match, Route
from starlette.types import Scope

from explainer.pages.chrome import LOST
from explainer.pages.site import PATHS, answer, show_safely, visit_to, warm_up
from explainer.text.folders import STREAMLIT_SCRIPT
from explainer.web import assets, document
from explainer.web.streamlit.bridge import Hosting
from explainer.widgets import art

MAX_MESSAGE = 3 * 1024 * 1024  # as in .streamlit/config.toml
FOR_GOOD = "public, max-age=31536000, immutable"
FOR_A_WEEK = "public, max-age=604800"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".jpg": "image/jpeg"}

_compressing = Lock()  # so that a crowd's first requests for a file compress it once


def _origin(request: Request) -> str:
    """The site's root as the visitor reached it, also through a proxy that strips a sub-path."""

    def forwarded(name: str, default: str) -> str:
        return request.headers.get(f"x-forwarded-{name}", default).split(",")[0].strip()

    host = forwarded("host", request.headers.get("host", ""))
    return f"{forwarded('proto', request.scope['scheme'])}://{host}{forwarded('prefix', '').rstrip('/')}/"


def _html(request: Request, document: str, status: int = 200) -> Response:
    headers = {"ETag": f'W/"{assets.fingerprint(document)}"', "Cache-Control": "no-cache", "Vary": "Accept-Language"}
    if status == 200 and request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(document, status, headers, "text/html")


def page(request: Request) -> Response:
    path, query = request.scope["path"].removeprefix("/"), request.scope["query_string"].decode(errors="replace")
    if path not in PATHS and (meant := path.rstrip("/").lower()) in PATHS:
        return RedirectResponse(f"./{'../' * path.count('/')}{meant}?{query}")
    known = path if path in PATHS else "lost"
    shown = show_safely(visit_to(f"{known}?{query}", request.headers.get("accept-language", ""), _origin(request)))
    if path not in PATHS:
        return _html(request, document.document(shown, base="./" + "../" * path.count("/")), 404)
    return _html(request, document.document(shown), 500 if shown.page.screen == LOST else 200)


async def exchange(request: Request) -> Response:
    """The component's conversation over plain HTTP, for while Streamlit is loading or reconnecting."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE:
            return PlainTextResponse("The message is larger than 3 MB.", 413)
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        return PlainTextResponse("The message is not JSON.", 400)
    return Response(json.dumps(answer(message)), media_type="application/json")


@cache
def _files() -> dict[str, Path | str]:
    """Everything that we serve compressed, by address. Streamlit would send its own scripts uncompressed."""
    folder = document.streamlit_folder()
    scripts = {path.relative_to(folder).as_posix(): path for path in folder.glob("static/js/*.js")}
    return {**scripts, **art.art_files(), "site.css": assets.stylesheet(), "site.js": assets.script()}


@cache
def _content(address: str, encoding: str) -> bytes:
    source = _files()[address]
    content = source.read_bytes() if isinstance(source, Path) else source.encode()
    if encoding == "br":
        return bytes(brotli.compress(content, quality=9))
    return gzip.compress(content) if encoding == "gzip" else content


def file(request: Request) -> Response:
    address = request.scope["path"].removeprefix("/")
    accepted = [part.strip() for part in request.headers.get("accept-encoding", "").split(",")]
    encoding = next((name for name in ("br", "gzip") if name in accepted and not address.endswith(".jpg")), "")
    headers = {"Cache-Control": FOR_A_WEEK if address.startswith("art/") else FOR_GOOD, "Vary": "Accept-Encoding"}
    headers |= {"Content-Encoding": encoding} if encoding else {}
    with _compressing:
        content = _content(address, encoding)
    return Response(content, headers=headers, media_type=MEDIA_TYPES[Path(address).suffix])


def health(request: Request) -> Response:
    return PlainTextResponse("ok")


def page_or_file(request: Request) -> Response:
    return file(request) if request.scope["path"].removeprefix("/") in _files() else page(request)


class AllButStreamlits(Route):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return (Match.NONE, {}) if scope["path"].startswith("/_stcore/") else super().matches(scope)


def create_app() -> st.App:
    Hosting.routes = True
    warm_up()
    routes = [
        Route("/healthz", health),
        Route("/exchange", exchange, methods=["POST"]),
        AllButStreamlits("/{rest:path}", page_or_file),
    ]
    return st.App(STREAMLIT_SCRIPT, routes=routes)
