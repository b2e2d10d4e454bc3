"""What the site answers over plain HTTP: drawn pages, taps, files and health."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles

from explainer.client import assets, document
from explainer.offline.serving import FOR_GOOD, ServedCopy, media_type
from explainer.site.common.chrome import LOST
from explainer.site.common.invitations import invited_to
from explainer.site.router import MAX_OPS, PATHS, answer, is_too_much, show_safely, visit_to
from explainer.state.links import link_path
from explainer.ui.art import ART

MAX_MESSAGE = 3 * 1024 * 1024  # bytes, as in .streamlit/config.toml
MAX_PARTS = 50_000  # commas and closing brackets; nobody else is served while JSON is parsed
FOR_A_WEEK = {"Cache-Control": "public, max-age=604800"}


def _origin(request: Request) -> str:
    """The site's root as the visitor reached it, also through a proxy that strips a sub-path."""

    def forwarded(name: str, default: str) -> str:
        return request.headers.get(f"x-forwarded-{name}", "").split(",")[0].strip(' "') or default

    scheme = "https" if forwarded("proto", request.scope["scheme"]).lower() in ("https", "wss") else "http"
    host = forwarded("host", request.headers.get("host", "")).rstrip("/")
    folders = f"{forwarded('prefix', '')}/{request.scope.get('root_path', '')}".split("/")
    prefix = "".join(
        f"{quote(folder, safe='%+', encoding='latin-1', errors='replace')}/" for folder in folders if folder
    )
    return f"{scheme}://{host}/{prefix}"


def _html(request: Request, document: str, status: int = 200) -> Response:
    headers = {"ETag": f'W/"{assets.fingerprint(document)}"', "Cache-Control": "no-cache", "Vary": "Accept-Language"}
    if status == 200 and request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(document, status, headers, "text/html")


def page(request: Request, public_url: str = "") -> Response:
    path, query = request.path_params["path"], request.scope["query_string"].decode(errors="replace")
    if path not in PATHS and (meant := link_path(path.removesuffix("index.html"))) in PATHS:
        return RedirectResponse(f"./{'../' * path.count('/')}{meant}?{query}")
    if invited_to(path, None):
        lesson = visit_to(f"{path}?{query}")
        return RedirectResponse(f"./{'../' * path.count('/')}{lesson.url(lesson.path, **lesson.params)}")
    known = path if path in PATHS else "lost"
    languages = request.headers.get("accept-language", "")
    shown = show_safely(visit_to(f"{known}?{query}", languages, _origin(request), public_url, memory_pending=True))
    if path not in PATHS:
        return _html(request, document.document(shown, base="./" + "../" * path.count("/")), 404)
    return _html(request, document.document(shown), 500 if shown.page.screen == LOST else 200)


async def exchange(request: Request, public_url: str = "") -> Response:
    """Answers a message from the page's script."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE:
            return PlainTextResponse("The message is larger than 3 MB.", 413)
    if sum(map(body.count, b",]}")) > MAX_PARTS:
        return PlainTextResponse("The message has too many parts.", 413)
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        return PlainTextResponse("The message is not JSON.", 400)
    if isinstance(message, dict) and is_too_much(message.get("ops")):
        return PlainTextResponse(f"A message holds at most {MAX_OPS} ops, or one file.", 413)
    reply = await run_in_threadpool(answer, message, public_url=public_url)
    return Response(json.dumps(reply), media_type="application/json")


def _fixed(content: str, media_type: str, headers: dict[str, str] | None = None) -> Callable[[Request], Response]:
    return lambda request: Response(content, media_type=media_type, headers=headers)


class ArtFiles(StaticFiles):
    def file_response(self, full_path: Any, *arguments: Any, **more: Any) -> Response:
        response = super().file_response(full_path, *arguments, **more)
        response.headers.update(FOR_A_WEEK | {"Content-Type": media_type(str(full_path))})
        return response


def site_router(public_url: str, copy: ServedCopy) -> Router:
    return Router(
        [
            Route("/healthz", _fixed("ok", "text/plain")),
            Route("/exchange", partial(exchange, public_url=public_url), methods=["POST"]),
            *(Route(f"/{name}", _fixed(text, media_type(name), FOR_GOOD)) for name, text in assets.files().items()),
            Route("/service-worker.js", copy.respond),
            Route("/copy/{name:path}", copy.respond),
            Mount("/art", ArtFiles(directory=ART)),
            Route("/{path:path}", partial(page, public_url=public_url)),
        ]
    )
