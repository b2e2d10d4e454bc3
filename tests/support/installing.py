"""The project, installed as a stranger would install it."""

import os
import subprocess
import sys
import venv

from tests.support.servers import ROOT


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def clean_environment(folder):
    """The folder of its programs."""
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def build_wheel(scratch):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    (wheel,) = scratch.glob("*.whl")
    return wheel
