// Runs the site's Python in a Web Worker. bundle.py makes the files beside it, and in_worker.py answers its messages.

const fetchPlain = self.fetch.bind(self);

/** @param {string} name */
async function stored(name) {
  const response = await fetchPlain(new URL(`${name}.bin`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/**
 * Files are stored compressed and get their type here, so that a host need neither compress nor know a type.
 * @param {string} name
 */
async function unzipped(name, type = "application/octet-stream") {
  const body = (await stored(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {Response} response */
const bytes = async response => new Uint8Array(await response.arrayBuffer());

/** @param {string} name */
async function imported(name) {
  const response = await unzipped(name, "text/javascript");
  return import(URL.createObjectURL(await response.blob()));
}

/**
 * Writes out what `indexed` in archive.py has made.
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

/**
 * Pyodide has no option for an interpreter or a library that is already loaded, and if it fails to load them itself
 * it only logs that and waits for ever. So the two calls that it makes for them are answered here.
 * @returns {Promise<any>}
 */
async function startPyodide() {
  const [module, library, loader, glue, lockFileContents] = await Promise.all([
    WebAssembly.compileStreaming(unzipped("pyodide.asm.wasm", "application/wasm")),
    unzipped("python_stdlib.zip").then(bytes),
    imported("pyodide.mjs"),
    imported("pyodide.asm.mjs"),
    unzipped("pyodide-lock.json").then(response => response.json()),
  ]);
  return new Promise((resolve, reject) => {
    self.fetch = async url => new Response(String(url).endsWith(".zip") ? library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    const indexURL = new URL(".", import.meta.url).href;
    loader.loadPyodide({ indexURL, createPyodideModule: glue.default, lockFileContents }).then(resolve, reject);
  });
}

/** @returns {Promise<(request: string) => string>} */
async function start() {
  const [python, code, content] = await Promise.all([
    startPyodide(),
    stored("code").then(bytes),
    unzipped("content").then(bytes),
  ]);
  const decompress = python.runPython(`
from compression import zstd
from pyodide.ffi import to_js
lambda data: to_js(zstd.decompress(data.to_bytes()))`);
  unpack(python.FS, decompress(code));
  unpack(python.FS, content);
  return python.runPython(`
import sys
sys.path.append("/site")
from explainer.offline.in_worker import Site
Site().respond`);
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
