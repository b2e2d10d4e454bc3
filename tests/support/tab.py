"""A browser tab without the browser: an address, a history and a memory, kept as the site's script keeps them."""

import json
from html import unescape
from urllib.parse import parse_qsl

from explainer.site.router import answer
from tests.support.pages import Parsed

SITE = "http://localhost/"  # whose pages spend no time on QR codes


class Tab:
    """Tabs that are given one `local` share it. Only the storage that `stores` names takes anything new."""

    def __init__(self, local=None, stores=("local", "session")):
        self.local, self.stores = {} if local is None else local, stores
        self.session, self.unstored, self.history = {}, {}, []

    @property
    def memory(self):
        return self.local | self.session | self.unstored

    def _send(self, url, ops=()):
        reply = answer({"url": url, "memory": self.memory, "ops": list(ops), "languages": "en", "origin": SITE})
        assert not reply["screen"].endswith("/lost"), url
        for name, value in json.loads(json.dumps(reply["remember"])).items():
            kind, store = ("session", self.session) if name.startswith("tab.") else ("local", self.local)
            (store if kind in self.stores else self.unstored)[name] = value
        self.url, self.html, self.page = reply["url"], reply["html"], Parsed(reply["html"])
        self.history[-1] = self.url
        return self

    def open(self, url):
        self.history.append(url)
        return self._send(url.removeprefix(SITE))

    def do(self, *ops):
        """An op is its words, in a string or a list."""
        return self._send(self.url, [op.split(" ") if isinstance(op, str) else op for op in ops])

    def back(self):
        """To the address as it was, although the script knows a later one for some pages."""
        self.history.pop()
        return self._send(self.history[-1])

    def reload(self):
        self.unstored = {}
        return self._send(self.url)

    def follow(self, start):
        """The page's last link that starts so."""
        return self.open([href for href in self.page.values("href") if href.startswith(start)][-1])

    def new_tab(self):
        return Tab(self.local, self.stores)

    @property
    def params(self):
        return dict(parse_qsl(self.url.partition("?")[2]))

    @property
    def text(self):
        return " ".join(unescape(self.page.text).split())

    def element(self, name):
        (found,) = (attributes for _, attributes in self.page.tags if attributes.get("id") == name)
        return found
