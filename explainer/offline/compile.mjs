// Runs compile_in_pyodide.py under Node. Arguments: Pyodide's folder, the work folder, then folders of libraries.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, work, ...libraries] = process.argv.slice(2);
// The same sources must give the same bytes. Tracebacks keep their lines, but not their columns.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
  const python = await loadPyodide({ env, indexURL: pyodideFolder });
  python.mountNodeFS("/build", work);
  for (const [index, folder] of libraries.entries()) python.mountNodeFS(`/libraries/${index}`, folder);
  python.runPython(python.FS.readFile("/build/compile_in_pyodide.py", { encoding: "utf8" }));
} catch (error) {
  console.error(`error: ${String(error).trim().split("\n").at(-1)}`);
  process.exitCode = 1;
}
