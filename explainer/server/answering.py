"""How the server answers a message on either channel: once, however often it is resent, and giving way to others."""

import gc
import json
import sys
import time
from collections import deque
from concurrent.futures import Future
from hashlib import blake2b
from threading import Lock
from typing import Any

from explainer.engine.pacing import sharing_the_processor
from explainer.site.router import answer, warm_up

Reply = dict[str, Any]

SLOW = 1.0  # seconds; the browser has resent a message that took longer, or is about to
SWITCH_EVERY = 0.001  # seconds; a tap passes between threads many times, and waits this long each time
KEPT_SLOW = 32  # replies

_replies: dict[bytes, Future[Reply]] = {}  # those being worked out, and the slow ones
_slow: deque[bytes] = deque()
_lock = Lock()


def get_ready() -> None:
    """What is loaded now stays for good, so the garbage collector need not stall a crowd to look through it."""
    warm_up()
    gc.freeze()
    sys.setswitchinterval(SWITCH_EVERY)


def _key(message: object, *settings: object) -> bytes | None:
    """All that the reply depends on. A message with no id can't be told from another visitor's, so it has none."""
    if not isinstance(message, dict) or not message.get("id"):
        return None
    try:
        return blake2b(json.dumps([message | {"tries": 0}, settings], sort_keys=True).encode()).digest()
    except RecursionError:
        return None


def _finished(key: bytes, slow: bool) -> None:
    with _lock:
        if not slow:
            del _replies[key]
            return
        _slow.append(key)
        if len(_slow) > KEPT_SLOW:
            del _replies[_slow.popleft()]


def answer_once(message: object, routes: bool = True, public_url: str = "") -> Reply:
    """It blocks, so never call it on the event loop."""
    key, mine, start = _key(message, routes, public_url), Future[Reply](), time.monotonic()
    with _lock:
        reply = _replies.setdefault(key, mine) if key else mine
    if reply is mine:
        try:
            with sharing_the_processor():
                mine.set_result(answer(message, routes, public_url))
        except Exception as error:
            mine.set_exception(error)
        if key:
            _finished(key, slow=time.monotonic() - start > SLOW and not mine.exception())
    return reply.result()
