"""The per-user folder for what is fetched or built once. All of it can be deleted while no server runs."""

import os
from collections.abc import Callable, Mapping
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from explainer.options import SetupError

CACHE = "EXPLAINER_CACHE"


def digest(files: Mapping[str, bytes]) -> str:
    """A short name for these names and contents."""
    whole = blake2b(digest_size=8)
    for name, content in sorted(files.items()):
        whole.update(f"{name}\0{len(content)}\0".encode() + content)
    return whole.hexdigest()


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The folder of this name, filled if it is new. It appears whole or not at all, whoever else is making it."""
    root = Path(os.environ.get(CACHE) or user_cache_path("explainer", appauthor=False)).absolute()
    folder = root / name
    try:
        if not folder.is_dir():
            root.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=root, prefix="unfinished-") as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    except OSError as error:
        if not os.path.isdir(folder):  # noqa: PTH112  (Path.is_dir raises where it may not look)
            raise SetupError(f"can't write to {root} ({error.strerror}); set {CACHE} to another folder") from error
    return folder
