"""Writes an export into a folder. It replaces what an earlier export wrote there, and touches nothing else."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from explainer.options import SetupError
from explainer.text.strings import Words

FILE_LIST = "explainer-export.json"  # the names of the files that the last export wrote


def earlier_files(folder: Path, t: Words) -> set[str]:
    """Raises SetupError unless the folder is an export, is new, or has only hidden files such as `.git`."""
    try:
        if not folder.exists() or all(path.name.startswith(".") for path in folder.iterdir()):
            return set()
    except OSError as error:
        raise SetupError(t("ui.export.cannot_write", folder=folder, cause=error.strerror)) from error
    with suppress(OSError, ValueError):
        names = json.loads((folder / FILE_LIST).read_bytes())
        if isinstance(names, list) and all(isinstance(name, str) and _is_inside(folder, name) for name in names):
            return set(names)
    raise SetupError(t("ui.export.not_an_export", folder=folder))


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # at the first folder that still holds something
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def write_files(folder: Path, files: Mapping[str, Path | bytes], t: Words) -> None:
    """Raises SetupError. An export that was cut off can be run again."""
    earlier = earlier_files(folder, t)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_LIST).write_text(json.dumps(sorted(earlier | files.keys()), indent=0), encoding="utf-8")
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.read_bytes() if isinstance(content, Path) else content)
        for name in earlier - files.keys():
            _remove(folder, name)
        (folder / FILE_LIST).write_text(json.dumps(sorted(files), indent=0), encoding="utf-8")
    except OSError as error:
        raise SetupError(t("ui.export.cannot_write", folder=folder, cause=error.strerror)) from error
