"""Real servers on 127.0.0.1, and the browser, for tests and for the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLIC = "https://games.example/night/"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NGINX_FRAME = """
daemon off; pid {0}/nginx.pid; error_log {0}/error.log; master_process off;
events {{}}
http {{
  access_log off; client_body_temp_path {0}; proxy_temp_path {0};
  fastcgi_temp_path {0}; uwsgi_temp_path {0}; scgi_temp_path {0};
  {1}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, port, cwd=None, env=None, base_path="", probe="_stcore/health"):
    """The process, once it listens. Its address is `process.url`."""
    process = subprocess.Popen(command, cwd=cwd, env=os.environ | (env or {}), stdout=subprocess.DEVNULL)
    process.url = f"http://127.0.0.1:{port}/{base_path}"
    try:
        deadline = time.monotonic() + 90
        while True:
            with suppress(OSError), urllib.request.urlopen(process.url + probe, timeout=5):
                break
            assert process.poll() is None and time.monotonic() < deadline, f"{command} did not start"
            time.sleep(0.1)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()


def explainer(*flags, port=None, **more):
    port = port or free_port()
    return running([sys.executable, "-m", "explainer", "--port", str(port), *flags], port, **more)


def file_server(folder, base_path=""):
    port = free_port()
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    return running(command, port, cwd=folder, base_path=base_path, probe="")


def streamlit_run(script, *options, **more):
    port = free_port()
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true", "--logger.level=warning"]
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        str(script),
        *flags,
        *options,
        "--browser.gatherUsageStats=false",
    ]
    return running(command, port, **more)


@contextmanager
def nginx(program, folder, config, port):
    """nginx with `config` as its http block, once it listens on `port`."""
    (folder / "nginx.conf").write_text(NGINX_FRAME.format(folder, config), encoding="utf-8")
    with subprocess.Popen([program, "-e", folder / "error.log", "-c", folder / "nginx.conf"]) as process:
        try:
            for _ in range(100):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            else:
                raise AssertionError((folder / "error.log").read_text())
            yield
        finally:
            process.terminate()


def launch_chromium(playwright):
    """The one in $CHROMIUM or on PATH, else Playwright's own, downloaded if need be. None if that fails."""
    names = (os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if not found and not Path(playwright.chromium.executable_path).exists():
        with suppress(subprocess.TimeoutExpired):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False, timeout=600)
        if not Path(playwright.chromium.executable_path).exists():
            return None
    return playwright.chromium.launch(executable_path=found, args=QUIET)
