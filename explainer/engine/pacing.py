"""Long work gives way to other visitors. Python runs one thread at a time, so a thread of its own is not enough."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

FREE = 0.02  # seconds of CPU; an ordinary tap needs less, and never rests
SLICE = 0.002  # seconds of CPU between rests after that
NAP = 0.002  # seconds; a rest is one of these, and more while other threads are at work
LONGEST_REST = 9  # times as long as the work before it

_rest_at: ContextVar[float | None] = ContextVar("rest_at", default=None)


@contextmanager
def sharing_the_processor() -> Iterator[None]:
    """Only a server has others to give way to. Outside this, `give_way` does nothing."""
    token = _rest_at.set(time.thread_time() + FREE)
    try:
        yield
    finally:
        _rest_at.reset(token)


def _rest(longest: float) -> None:
    end = time.monotonic() + longest
    while True:
        used = time.process_time()
        time.sleep(NAP)
        if time.process_time() - used < NAP / 4 or time.monotonic() >= end:
            return


def give_way() -> None:
    """Call it in each turn of a loop whose length a visitor chooses."""
    due = _rest_at.get()
    if due is not None and (now := time.thread_time()) >= due:
        _rest(LONGEST_REST * (now - due + SLICE))
        _rest_at.set(time.thread_time() + SLICE)
