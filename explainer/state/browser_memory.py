"""The one reader of what a browser remembers. It may hold anything, so each part is read in a declared shape.

A shape is `str`, `int`, `bool`, `tuple[X, ...]`, `tuple[X, Y]`, `Mapping[str, X]`, or a dataclass of these in which
every field has a default. A value of another shape is left out, and costs no other value.
"""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from itertools import islice
from types import GenericAlias
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from explainer.state.packing import MAX_PACKED

MAX_ITEMS = 1000  # in a list or a mapping
MAX_TEXT = 2 * MAX_PACKED  # characters, all ASCII: users' own words are stored packed

Part = TypeVar("Part")

_fields = cache(get_type_hints)


def _read(shape: Any, stored: Any) -> Any:
    """None if `stored` has another shape."""
    parts = get_args(shape)
    if get_origin(shape) is tuple:
        if not isinstance(stored, list | tuple):
            return None
        if parts[-1] is ...:
            return tuple(found for item in stored[:MAX_ITEMS] if (found := _read(parts[0], item)) is not None)
        row = tuple(map(_read, parts, stored))
        return row if len(stored) == len(parts) and None not in row else None
    if get_origin(shape) is Mapping or is_dataclass(shape):
        if not isinstance(stored, Mapping):
            return None
        shapes = dict.fromkeys(islice(stored, MAX_ITEMS), parts[1]) if parts else _fields(shape)
        read = {name: found for name, part in shapes.items() if (found := _read(part, stored.get(name))) is not None}
        return read if parts else shape(**read)
    if type(stored) is not shape or (shape is str and not (stored.isascii() and len(stored) <= MAX_TEXT)):
        return None
    return stored


def recalled(shape: type[Part], memory: Mapping[str, Any], *path: str) -> Part | None:
    """What is stored under these names, one inside another. None if that is missing or has another shape."""
    stored: Any = memory
    for name in path:
        stored = stored.get(name) if isinstance(stored, Mapping) else None
    return cast(Part | None, _read(shape, stored))


def recalled_each(shape: type[Part], memory: Mapping[str, Any], *path: str) -> dict[str, Part]:
    """A stored mapping whose values have this shape, in its order. It is empty if there is none."""
    mapping: Any = GenericAlias(Mapping, (str, shape))
    return recalled(mapping, memory, *path) or {}
