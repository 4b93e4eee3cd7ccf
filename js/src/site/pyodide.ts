// Starting Pyodide in the worker, and fetching what it needs.

import { unzipSync } from "fflate";
import { DownloadError, download } from "./download";
import type { Start } from "./messages";

/** The little of Pyodide that is used. It is fetched when the site is built, and not bundled. */
export interface Pyodide {
  FS: {
    filesystems: { IDBFS: unknown };
    mkdirTree(path: string): void;
    mount(kind: unknown, options: object, path: string): { mount: unknown };
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  runPython(code: string): string;
  pyimport(name: string): unknown;
}

const LONGEST_DOWNLOAD = 120_000; // a whole class may be fetching NumPy over one Wi-Fi

/** `progress` is told the share that has arrived. */
export async function startPyodide(start: Start, progress: (share: number) => void) {
  const at = (path: string) => new URL(path, start.root).href;
  let arrived = 0;
  const percent = () => Math.floor((100 * arrived) / start.bytes);
  const get = (name: keyof Start["compressed"]) =>
    download(at(start.compressed[name]), (bytes) => {
      const before = percent();
      arrived += bytes;
      if (percent() > before) progress(Math.min(1, percent() / 100));
    });
  const [wasm, glue, python] = [get("wasm"), get("glue"), get("python")];
  // On a slow line these have it to themselves, and the packages arrive while Python starts.
  const packages = Promise.all([wasm, python]).then(() => get("packages"));
  const loader = import(at(start.loader)).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(error.message) : error;
  });
  const script = glue.then(
    (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))),
  );
  const started = Promise.all([loader, script, python]).then(
    ([{ loadPyodide }, { default: create }, data]) =>
      new Promise<Pyodide>((done, failed) => {
        supply(wasm, failed);
        const options = {
          indexURL: start.root,
          lockFileContents: start.lock,
          ...restoring(data, create),
        };
        loadPyodide(options).then(done, failed);
      }),
  );
  const [pyodide, zip] = await Promise.all([started, packages]);
  unpack(pyodide, zip);
  pyodide.runPython("import random; random.seed()"); // or every visit would have the snapshot's
  return pyodide;
}

interface Emscripten {
  HEAP32: Int32Array;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  _emscripten_resize_heap(bytes: number): boolean;
}

/** Pyodide's options for a snapshot. They are not public, so check them when its version changes. */
function restoring(snapshot: ArrayBuffer, create: (settings: object) => Promise<Emscripten>) {
  const memory = new Int32Array(snapshot, new Uint32Array(snapshot)[1]); // after its header
  const createPyodideModule = async (settings: object) => {
    const module = await create(settings);
    // The one word that depends on the engine: how Python calls its C functions.
    const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4] as number;
    const word = (module.__PyRuntime + offset) / 4;
    memory[word] = module.HEAP32[word] as number;
    if (memory.length > module.HEAP32.length) module._emscripten_resize_heap(memory.byteLength);
    return module;
  };
  return { _loadSnapshot: snapshot, createPyodideModule };
}

/** Pyodide insists on fetching these two. If its WebAssembly fails, it only logs that and waits. */
function supply(wasm: Promise<ArrayBuffer>, failed: (error: unknown) => void): void {
  const usual = fetch;
  globalThis.fetch = async (address, options) =>
    /\/(python_stdlib\.zip|pyodide\.asm\.wasm)$/.test(`${address}`)
      ? new Response()
      : usual(address, options);
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instance = wasm.then((code) => WebAssembly.instantiate(code, imports));
    instance.catch(failed);
    return instance;
  };
}

/** Python's own zipfile takes four times as long. */
function unpack(pyodide: Pyodide, zip: ArrayBuffer): void {
  const root = pyodide.runPython("import site; site.getsitepackages()[0]");
  let made = "";
  for (const [name, data] of Object.entries(unzipSync(new Uint8Array(zip)))) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) pyodide.FS.mkdirTree(folder);
    made = folder;
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
}

/** An import cannot wait for a promise, and a worker is allowed to block. */
export function downloadNow(address: URL): ArrayBuffer | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.timeout = LONGEST_DOWNLOAD;
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}
