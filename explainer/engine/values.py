"""The small things that every part of the engine uses: a fact, and edits of a tuple."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


Fact = int | str | bool


def without(items: Iterable[T], *gone: T) -> tuple[T, ...]:
    return tuple(item for item in items if item not in gone)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
