"""Sets up .venv with nothing but Python, then serves the site or runs the tests.

python run.py [arguments of explainer]
python run.py test [arguments of pytest]
python run.py test quick [arguments of pytest]
python run.py test all [arguments of pytest]
python run.py bench
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = {
    # In the files' own order, the browser's long tests start early and short ones fill the end.
    "test": ["pytest", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"],
    "bench": ["benchmarks"],
}
SIZES = {  # which tests each run takes; tests/support/sweeps.py has how far it sweeps
    "quick": ["--ignore=tests/browser", "-m", "not slow and not extended"],
    "usual": ["-m", "not extended"],
    "all": [],
}


def install(extras: str) -> None:
    """Does nothing if this pyproject.toml has been installed here before."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:12]
    stamp = VENV / f"installed-{digest}{extras}"
    if stamp.exists():
        return
    print("Installing into .venv; the first time takes a minute or two.", file=sys.stderr, flush=True)
    if not list(PYTHON.parent.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")  # as `python -m venv` does
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")
    stamp.touch()


def main(arguments: list) -> int:  # a bare `list`, so that an old Python gets as far as the message below
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or newer.")
    tool = TOOLS.get(arguments[0]) if arguments else None
    if arguments[:1] == ["test"]:
        size = arguments.pop(1) if arguments[1:] and arguments[1] in SIZES else "usual"
        os.environ["EXPLAINER_TESTS"] = size
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every server that a test starts compiles the site anew
        arguments[1:1] = SIZES[size]
    install("[dev]" if tool else "")
    command = [str(PYTHON), "-m", *([*tool, *arguments[1:]] if tool else ["explainer", *arguments])]
    if tool:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that stopping this process stops the server
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
