"""Serves the offline copy. It is put together in the background, so that the site never waits for it."""

import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from threading import Thread

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from explainer.offline.site_files import SERVICE_WORKER, site_files
from explainer.options import Options, SetupError

FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
ASK_AGAIN = {"Cache-Control": "no-cache"}
MEDIA_TYPES = {  # not from `mimetypes`, which on Windows answers from the registry
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class ServedCopy:
    def __init__(self, options: Options) -> None:
        self.files: Mapping[str, Path | bytes] = {"service-worker.js": SERVICE_WORKER}
        self.building = Thread(target=self._build, args=[options], daemon=True)
        self.building.start()

    def _build(self, options: Options) -> None:
        try:
            self.files = site_files(options, static=False)
        except (SetupError, OSError) as error:
            print(f"The site is served, but phones can't keep it for use offline. {error}", file=sys.stderr)

    def respond(self, request: Request) -> Response:
        name = f"copy/{request.path_params['name']}" if request.path_params.get("name") else "service-worker.js"
        building, file = self.building.is_alive(), self.files.get(name)
        if file is None and building:
            return PlainTextResponse("The offline copy is being prepared.", 503, {"Retry-After": "2"})
        if file is None:
            return PlainTextResponse("This server has no such file.", 404)
        headers = FOR_GOOD if name.count("/") > 1 else ASK_AGAIN  # copy/<version>/… never changes
        return Response(file.read_bytes() if isinstance(file, Path) else file, 200, headers, media_type(name))
