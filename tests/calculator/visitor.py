"""A browser without the browser: it keeps the address and the memory between messages, as the script does."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

from explainer.games.frenzy.calculator.sheet import score
from explainer.games.frenzy.calculator.sheet.link import from_param
from explainer.site.router import show, visit_to


class Visitor:
    def __init__(self, url="score", memory=None):
        self.url, self.memory = url, memory or {}
        self.do()

    def do(self, *ops):
        """An op is its words, in a string or a tuple."""
        sent = tuple(tuple(op.split(" ")) if isinstance(op, str) else op for op in ops)
        shown = show(visit_to(self.url, memory=self.memory, ops=sent))
        self.url, self.page, self.html = shown.url, shown.page, str(shown.html)
        self.memory = json.loads(json.dumps({**self.memory, **shown.page.remember}))
        return self

    def keys(self, text):
        """A space is Enter, and < is backspace."""
        return self.do(*(f"key { {' ': 'enter', '+': 'plus', '<': 'back'}.get(key, key) }" for key in text))

    def tap(self, *starts):
        """Each is the start of an op that the screen offers."""
        for start in starts:
            self.do(next(op for op in self.offered if f"{op} ".startswith(f"{start} ")))
        return self

    def counts(self, digits):
        """One key of each count on the screen, from the top. A dash skips one."""
        slots = re.findall('data-slot="([^"]+)"', self.html)
        return self.tap(*(f"set {slot} {digit}" for slot, digit in zip(slots, digits, strict=False) if digit != "-"))

    def open(self, url):
        self.url = url
        return self.do()

    @property
    def params(self):
        return dict(parse_qsl(self.url.partition("?")[2]))

    @property
    def sheet(self):
        return from_param(self.params["sheet"])

    @property
    def totals(self):
        return [result.total for result in score(self.sheet)]

    def values(self, field):
        return [getattr(player.tally, field) for player in self.sheet.players]

    @property
    def text(self):
        return unescape(re.sub("<[^>]+>", "", self.html))

    @property
    def alerts(self):
        return [unescape(re.sub("<[^>]+>", "", found)) for found in re.findall('role="alert">(.*?)</div>', self.html)]

    @property
    def offered(self):
        return [unescape(op) for op in re.findall('data-do="([^"]+)"', self.html)]
