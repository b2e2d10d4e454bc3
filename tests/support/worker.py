"""The bundle's worker alone, in a blank page on a plain file server."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# Defines `ready`, a promise of the worker's first post, and `ask`, which resolves to its posts for a list of requests.
START = """url => {
  const worker = new Worker(url, {type: "module"}), waiting = [];
  const next = () => new Promise(resolve => waiting.push(resolve));
  worker.onmessage = ({data}) => waiting.shift()(data);
  worker.onerror = error => waiting.shift()({failed: error.message});
  window.ready = next();
  window.ask = requests => Promise.all(requests.map(request => (worker.postMessage(request), next())));
}"""


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def file_server(folder, handler=_Files):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def write_bundle(bundle, folder):
    """Returns the worker's address."""
    for name, path in bundle.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, folder / name)
    (folder / "index.html").write_text("<!doctype html><title>worker</title>")
    return f"copy/{bundle.version}/worker.js"
