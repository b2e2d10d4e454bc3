"""Runs inside Pyodide, whose bytecode no other Python can write: finds what the site imports, and compiles it.

The site's files are in /build/site and the server's libraries under /libraries. It writes three files to /build:
python_stdlib.zip, which Pyodide starts from; code.bin, the rest in Zstandard, which only Python can open; and
packages.txt, the names of the packages in code.bin.
"""

import ast
import marshal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

WORK = Path("/build")
SITE = WORK / "site"
SERVER_SIDE = tuple(
    f"explainer.{name}"
    for name in ("__main__", "cli", "server", "notebook", "offline", "client", "startup", "authoring")
)
ENTRY = "explainer.offline.in_worker"
# Libraries import these inside functions that serve a terminal, a debugger or a network. A page never gets there.
NEVER_REACHED = {
    *("_pyrepl", "argparse", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "rlcompleter", "unittest"),
    *("email", "ftplib", "http", "multiprocessing", "ssl", "tarfile", "tracemalloc", "webbrowser"),
    *("_pydatetime", "_pydecimal", "_pyio", "importlib.metadata", "pyodide.console", "pyodide.http", "urllib.request"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "py_compile", "statistics"),
}


def _within(name: str, packages: Iterable[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def _source(module: ModuleType) -> str | None:
    """None for a module that is built into the interpreter."""
    spec: Any = getattr(module, "__spec__", None)
    return spec.loader.get_source(spec.name) if spec and spec.has_location else None


def _imported_late(module: ModuleType, source: str) -> Iterator[str]:
    """What the module's functions import when they are called."""
    if "    import " not in source and "    from " not in source:
        return
    lines = (line.strip().partition("#")[0] for line in source.splitlines() if line.startswith(" "))
    for line in (line for line in lines if line.startswith(("import ", "from "))):
        with suppress(SyntaxError, ImportError):
            match ast.parse(line.removesuffix("(") + ("_" if line.endswith("(") else "")).body[0]:
                case ast.Import(names):
                    yield from (alias.name for alias in names)
                case ast.ImportFrom(name, names, level):
                    parent = resolve_name("." * level + (name or ""), module.__package__)
                    yield from (parent, *(f"{parent}.{alias.name}" for alias in names))


def _import_the_site() -> None:
    for path in sorted(SITE.glob("explainer/**/*.py")):
        name = ".".join(path.relative_to(SITE).with_suffix("").parts).removesuffix(".__init__")
        if name == ENTRY or not _within(name, SERVER_SIDE):
            import_module(name)
    for codec in iter_modules(import_module("encodings").__path__):  # looked up by name
        with suppress(ImportError, LookupError):
            import_module(f"encodings.{codec.name}")


def _sources() -> dict[ModuleType, str]:
    """Every module that is imported by now, or that one of them may import later."""
    found: dict[ModuleType, str] = {}
    while fresh := [module for module in list(sys.modules.values()) if _is_new(module, found)]:
        for module in fresh:
            found[module] = _source(module) or ""
            own = module.__name__.partition(".")[0]
            for name in _imported_late(module, found[module]):
                needed = name.partition(".")[0] in (own, *sys.stdlib_module_names) and not _within(name, NEVER_REACHED)
                if needed or own == "explainer":
                    with suppress(ImportError):
                        import_module(name)
    return {module: source for module, source in found.items() if getattr(module.__spec__, "has_location", False)}


def _is_new(module: object, found: dict[ModuleType, str]) -> bool:
    return type(module) is ModuleType and module not in found


def _bytecode() -> dict[str, bytes]:
    """Without docstrings and asserts."""
    files = {}
    for module, source in _sources().items():
        spec: Any = module.__spec__
        name = spec.name.replace(".", "/") + ("/__init__.py" if spec.submodule_search_locations else ".py")
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        files[f"{name}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    return files


def main() -> None:
    at_boot = {name.partition(".")[0] for name in sys.modules}
    sys.path += [str(SITE), *sorted(map(str, Path("/libraries").iterdir()))]
    _import_the_site()
    files = _bytecode()
    first = {name: code for name, code in files.items() if name.partition("/")[0].removesuffix(".pyc") in at_boot}
    rest = {name: code for name, code in files.items() if name not in first}
    archive, zstd = import_module("explainer.offline.archive"), import_module("compression.zstd")
    (WORK / "python_stdlib.zip").write_bytes(archive.zipped(first))
    (WORK / "code.bin").write_bytes(zstd.compress(archive.indexed(rest), level=19))
    (WORK / "packages.txt").write_text(" ".join({name.partition("/")[0].removesuffix(".pyc") for name in rest}))


if __name__ == "__main__":
    main()
