"""Joins ES modules into one script, each in its own scope.

A slow network needs them in one response, and a host with no routes needs them inside a Streamlit message.
"""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

IMPORT = re.compile(r'^import (\{(?:\s*\w+,)*\s*\w*\s*\}) from "(\.[^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined(root: Path, entries: Iterable[str]) -> str:
    """A script that runs these modules in turn, each after what it imports. Their paths are relative to `root`."""
    scopes: dict[str, str] = {}

    def add(path: str, importers: tuple[str, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path} imports itself, by way of {importers[-1]}")
        if path not in scopes:
            source = (root / path).read_text(encoding="utf-8")

            def imported(found: re.Match[str]) -> str:
                other = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
                return f"const {found[1]} = {add(other, (*importers, path))};"

            body = EXPORT.sub(r"\1", IMPORT.sub(imported, source))
            if found := OTHER_FORM.search(body):
                raise ValueError(f"{path}: only named imports, and exported constants and functions: {found[0]}")
            names = ", ".join(name for _, name in EXPORT.findall(source))
            scopes[path] = f'modules["{path}"] = (() => {{\n{body}return {{ {names} }};\n}})();\n'
        return f'modules["{path}"]'

    for entry in entries:
        add(entry, ())
    return f'"use strict";\n{{\nconst modules = (globalThis.explainerModules ??= {{}});\n{"".join(scopes.values())}}}\n'
