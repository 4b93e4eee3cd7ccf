// Runs precompile.py in Pyodide. The arguments are Pyodide's folder, and the folder to work on.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const code = readFileSync(new URL("precompile.py", import.meta.url), "utf8");

async function start(options) {
  const env = { PYTHONNODEBUGRANGES: "1" }; // a traceback's carets are not worth their bytes
  const pyodide = await loadPyodide({ indexURL, env, _sysExecutable: "python", ...options });
  pyodide.mountNodeFS("/scratch", scratch);
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.mountNodeFS(packages, join(scratch, "packages"));
  pyodide.runPython(code);
  return pyodide;
}

(await start({})).runPython("compile_all()");
// The compiler leaves litter in memory, so the snapshot is of a second Python.
const second = await start({ stdLibURL: join(scratch, "stdlib.zip"), _makeSnapshot: true });
second.runPython("load_shared()");
writeFileSync(join(scratch, "snapshot"), second.makeMemorySnapshot());
