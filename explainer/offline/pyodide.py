"""Pyodide, the Python that runs in a browser, from its npm package."""

import shutil
import subprocess
from pathlib import Path

from explainer.offline.cache import cached, digest
from explainer.options import SetupError

PINNED = Path(__file__).with_name("npm")
PATIENCE = 600  # seconds


def run_node_program(name: str, arguments: list[str], folder: Path, purpose: str) -> None:
    """Runs `node` or `npm`. Raises SetupError, with one line that says why `purpose` was not reached."""
    program = shutil.which(name)
    if not program:
        raise SetupError(f"{name} is needed to {purpose}, and is not installed; it comes with Node.js (nodejs.org)")
    try:
        done = subprocess.run(
            [program, *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SetupError(f"{name} could not {purpose}: {error}") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        cause = next((line for line in said if "err" in line.lower()), f"exit status {done.returncode}")
        raise SetupError(f"{name} could not {purpose}: {cause[:300]}")


def fetch() -> Path:
    """The package's folder. Only the first call needs npm and a network. Raises SetupError."""
    pinned = {name: (PINNED / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        for name, content in pinned.items():
            (folder / name).write_bytes(content)
        flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--fetch-retries=1"]
        run_node_program("npm", ["ci", *flags], folder, "download Pyodide")

    return cached(f"pyodide-{digest(pinned)}", install) / "node_modules" / "pyodide"
