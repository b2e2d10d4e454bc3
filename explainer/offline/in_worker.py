"""What worker.js calls, inside Pyodide. Both directions are JSON."""

import json
import os
from typing import Any

from explainer.catalog import use_box
from explainer.options import REPOSITORY
from explainer.site.router import answer, show_safely, visit_to
from explainer.text.folders import ROOT

SETTINGS = "settings.json"
BOX_FILE = "box.toml"


class Site:
    """The site as its owner set it up when the bundle was built."""

    def __init__(self) -> None:
        settings = json.loads((ROOT / SETTINGS).read_bytes())
        self.public_url: str = settings["public_url"]
        os.environ[REPOSITORY] = settings["repository"]
        if (ROOT / BOX_FILE).exists():
            use_box(str(ROOT / BOX_FILE))

    def respond(self, request: str) -> str:
        asked = json.loads(request)
        if "document" in asked:
            return json.dumps({"document": self._document(asked["document"])})
        return json.dumps({"reply": answer(asked.get("message"), public_url=self.public_url)})

    def _document(self, asked: dict[str, Any]) -> dict[str, Any]:
        from explainer.client.document import document  # a tap never needs it

        url, languages, origin = (asked.get(name, "") for name in ("url", "languages", "origin"))
        static = asked.get("static") is True
        visit = visit_to(url, languages, origin, self.public_url, memory_pending=True, static=static)
        return {"id": asked.get("id"), "html": document(show_safely(visit))}
