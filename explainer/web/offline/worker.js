// Runs the site's Python in a Web Worker. bundle.py makes the files beside it, and docs/offline.md has the messages.

const fetchPlain = self.fetch.bind(self);

/**
 * A file of the bundle. Each is stored gzipped and typed here, so that a host need neither compress nor know a type.
 * @param {string} name
 */
async function unzipped(name, type = "application/octet-stream") {
  const response = await fetchPlain(new URL(`${name}.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}

/** @param {string} name */
async function imported(name) {
  const response = await unzipped(name, "text/javascript");
  return import(URL.createObjectURL(await response.blob()));
}

/**
 * Writes out an archive: a line of JSON with names and sizes, then the contents.
 * @param {any} files Pyodide's file system
 * @param {Uint8Array} archive
 */
function unpack(files, archive) {
  let at = archive.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const path = `/site/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {string} name */
const bytes = async name => new Uint8Array(await (await unzipped(name)).arrayBuffer());

/** @returns {Promise<(request: string) => string>} */
async function start() {
  // Pyodide only logs a failure to load these two, and then waits for ever. So they are made ready for it here.
  const [interpreter, library, loader, glue, lock, ...archives] = await Promise.all([
    WebAssembly.compileStreaming(unzipped("pyodide.asm.wasm", "application/wasm")),
    bytes("library.zip"),
    imported("pyodide.mjs"),
    imported("pyodide.asm.mjs"),
    unzipped("pyodide-lock.json").then(response => response.json()),
    bytes("code"),
    bytes("content"),
  ]);
  self.fetch = async url => new Response(String(url).endsWith(".zip") ? library : null);
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(interpreter, imports);
      instance.catch(reject);
      return { module: interpreter, instance: await instance };
    };
    loader
      .loadPyodide({
        indexURL: new URL(".", import.meta.url).href,
        createPyodideModule: glue.default,
        lockFileContents: lock,
      })
      .then(resolve, reject);
  });
  for (const archive of archives) unpack(python.FS, archive);
  return python.runPython(`
import gc, sys
gc.disable()  # imports make no garbage worth looking for
sys.path.append("/site")
from explainer.web.offline.in_worker import Site
site = Site()
gc.freeze()
gc.enable()
site.respond`);
}

/** @param {unknown} error */
const fail = error => postMessage({ failed: String(error) });

const started = start();
started.then(() => postMessage({ ready: true }), fail);

addEventListener("message", ({ data }) => {
  const answer = (/** @type {(request: string) => string} */ respond) =>
    postMessage(JSON.parse(respond(JSON.stringify(data))));
  started.then(answer, () => {}).catch(fail);
});
