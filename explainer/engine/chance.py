"""Seeded chance."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int, label: str) -> tuple[T, ...]:
    """Sort by a hash, so that a link replays alike on every Python and the order betrays nothing of the input's."""
    return tuple(sorted(items, key=lambda item: blake2b(f"{seed}/{label}/{item}".encode(), digest_size=8).digest()))
