"""The files that run the site in a Web Worker: Pyodide, the bytecode of what the site imports, and its content."""

import gzip
import json
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from explainer.offline import pyodide
from explainer.offline.archive import indexed
from explainer.offline.cache import cached, digest
from explainer.offline.in_worker import BOX_FILE, SETTINGS
from explainer.offline.licences import licences
from explainer.options import Options, SetupError, repository
from explainer.text.folders import CONTENT, PACKAGE, ROOT, SCENARIOS, STREAMLIT_CONFIG

HERE = Path(__file__).parent
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
KNOWN_BY_NAME = (
    "*.jpg",
    "*.png",
    "*.woff2",
    "art/pictures/*",
)  # pages in the worker link to these, and never inline them


@dataclass(frozen=True)
class Bundle:
    version: str  # a hash of all the files
    files: Mapping[str, Path]  # by their names from the site's root


def _contents(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {
        path.relative_to(folder).as_posix(): b"" if any(map(path.match, KNOWN_BY_NAME)) else path.read_bytes()
        for path in paths
        if not path.name.startswith(".")
    }


def _site() -> dict[str, bytes]:
    """The package and its data, laid out as in a checkout."""
    files = {f"explainer/{name}": data for name, data in _contents(PACKAGE).items() if not name.startswith("bundled/")}
    for folder in (CONTENT, SCENARIOS):
        files |= {f"{folder.name}/{name}": data for name, data in _contents(folder).items()}
    return files | {STREAMLIT_CONFIG.relative_to(ROOT).as_posix(): STREAMLIT_CONFIG.read_bytes()}


def _store(folder: Path, name: str, data: bytes) -> None:
    """Not named .gz, which some hosts would unzip on the way."""
    (folder / f"{name}.bin").write_bytes(gzip.compress(data, mtime=0))


def _interpreter(package: Path) -> Path:
    def fill(folder: Path) -> None:
        for name in INTERPRETER:
            _store(folder, name, (package / name).read_bytes())

    return cached(f"interpreter-{package.parents[1].name}", fill)


def _bytecode(package: Path, site: Mapping[str, bytes]) -> Path:
    """The one step that needs Node. Other content, a box file or a public URL don't repeat it."""
    installed = [found for entry in sys.path if entry for found in sorted(Path(entry).glob("*.dist-info"))]
    libraries = list(dict.fromkeys(str(found.parent.resolve()) for found in installed))
    inputs = {name: data for name, data in site.items() if name.endswith((".py", ".mjs", "package-lock.json"))}

    def fill(folder: Path) -> None:
        work = folder / "work"
        for name, data in site.items():
            (work / "site" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "site" / name).write_bytes(data)
        shutil.copy(HERE / "compile_in_pyodide.py", work)
        arguments = [str(HERE / "compile.mjs"), str(package), str(work), *libraries]
        pyodide.run_node_program("node", arguments, folder, "compile the site for browsers")
        _store(folder, "python_stdlib.zip", (work / "python_stdlib.zip").read_bytes())
        (work / "code.bin").rename(folder / "code.bin")
        notices = licences((work / "packages.txt").read_text(encoding="utf-8").split())
        (folder / "licences.txt").write_text(notices, encoding="utf-8")
        shutil.rmtree(work)

    return cached(f"bytecode-{digest(inputs | {found.name: b'' for found in installed})}", fill)


def _content(site: Mapping[str, bytes], options: Options) -> Path:
    files = {name: data for name, data in site.items() if not name.endswith(".py")}
    files[SETTINGS] = json.dumps({"public_url": options.public_url, "repository": repository()}).encode()
    if options.box:
        try:
            files[BOX_FILE] = Path(options.box).read_bytes()
        except OSError as error:
            raise SetupError(f"{options.box}: can't be read: {error.strerror}") from error

    def fill(folder: Path) -> None:
        _store(folder, "content", indexed(files))
        shutil.copy(HERE / "worker.js", folder)

    return cached(f"content-{digest(files)}", fill)


def build(options: Options) -> Bundle:
    """Each part is made once and then found in the cache. Raises SetupError."""
    package, site = pyodide.fetch(), _site()
    parts = (_interpreter(package), _bytecode(package, site), _content(site, options))
    paths = [path for part in parts for path in sorted(part.glob("[!.]*"))]
    version = digest({path.name: path.read_bytes() for path in paths})
    return Bundle(version, {f"copy/{version}/{path.name}": path for path in paths})
