"""Everything that a browser keeps to work with no connection. The server serves these files; the export writes them."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from explainer.client import assets, document
from explainer.offline import bundle
from explainer.options import Options
from explainer.site.common.invitations import invitation_paths
from explainer.site.router import PATHS
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.art import art_files

MANIFEST = "copy/manifest.json"
SERVICE_WORKER = Path(__file__).with_name("service-worker.js")
ICON_SIZES = (192, 512)


def _home_screen(t: Words) -> bytes:
    """The web app manifest. Its addresses start from copy/."""
    colour = assets.themes()["light"]["backgroundColor"]
    icons = [
        {"src": f"../art/app/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    app = {
        "name": t("ui.site"),
        "description": t("ui.description"),
        "lang": t.lang,
        "start_url": f"../?lang={t.lang}",
        "scope": "../",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return json.dumps(app, ensure_ascii=False).encode()


def _listed(name: str, file: Path | bytes) -> dict[str, object]:
    content = file.read_bytes() if isinstance(file, Path) else file
    url = assets.address(name) if name in assets.files() else name
    return {"url": url, "size": len(content), "sha256": sha256(content).hexdigest()}


def site_files(options: Options, static: bool) -> Mapping[str, Path | bytes]:
    """By their names from the site's root. Each has an extension that any host serves as it is. Raises SetupError."""
    python = bundle.build(options)
    kept: dict[str, Path | bytes] = {
        **python.files,
        **{name: text.encode() for name, text in assets.files().items()},
        **{name: path for name, path in sorted(art_files().items()) if not name.startswith("art/previews/")},
        **{f"copy/app-{lang}.json": _home_screen(Words(lang)) for lang in LANGUAGES},
        "copy/shell.txt": document.shell(None, static).encode(),
        "copy/folder-shell.txt": document.shell("../", static).encode(),
    }
    files = [_listed(name, file) for name, file in kept.items()]
    manifest = {
        "version": assets.fingerprint(json.dumps(files)),
        "assets": assets.version(),
        "worker": f"copy/{python.version}/worker.js",
        "pages": [*PATHS, *invitation_paths()],
        "files": files,
    }
    return kept | {"service-worker.js": SERVICE_WORKER, MANIFEST: json.dumps(manifest).encode()}
