// Starting Pyodide in the worker, and fetching what it needs.

import type { Start } from "./messages";

/** The little of Pyodide that is used. It is fetched when the site is built, and not bundled. */
export interface Pyodide {
  FS: {
    filesystems: { IDBFS: { quit(): void } };
    mkdirTree(path: string): void;
    mount(kind: unknown, options: object, path: string): void;
    syncfs(fromBrowser: boolean, done: (error: unknown) => void): void;
  };
  unpackArchive(data: ArrayBuffer, format: string, options: { extractDir: string }): void;
  runPython(code: string): string;
  pyimport(name: string): unknown;
}

const LONGEST_DOWNLOAD = 120_000; // a whole class may be fetching NumPy over one Wi-Fi

export class DownloadError extends Error {}

/** `progress` is told the share that has arrived. */
export function startPyodide(start: Start, progress: (share: number) => void): Promise<Pyodide> {
  const at = (path: string) => new URL(path, start.root).href;
  return new Promise((started, failed) => {
    let arrived = 0;
    const count = (bytes: number) => {
      arrived += bytes;
      progress(Math.min(1, arrived / start.bytes));
    };
    watchLoading(count, failed);
    const script = (name: string) =>
      import(at(start.pyodide + name)).catch((error) => {
        throw error instanceof TypeError ? new DownloadError(error.message) : error;
      });
    Promise.all([
      script("pyodide.mjs").then(({ loadPyodide }) =>
        loadPyodide({ indexURL: at(start.pyodide), stdLibURL: at(start.stdlib) }),
      ),
      fetch(at(start.packages)).then((response) => response.arrayBuffer()),
      script("pyodide.asm.mjs"),
    ])
      .then(([pyodide, packages]: [Pyodide, ArrayBuffer, unknown]) => {
        const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
        pyodide.unpackArchive(packages, "zip", { extractDir });
        started(pyodide);
      })
      .catch(failed);
  });
}

/** Pyodide reports no progress, and if its WebAssembly fails it only logs that and waits. */
function watchLoading(count: (bytes: number) => void, failed: (error: unknown) => void): void {
  const [get, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const measure = async (response: Response) => {
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      count(part.value.length);
    }
  };
  globalThis.fetch = (address, options) => {
    const response = get(address, options);
    response
      .then((whole) => measure(whole.clone()))
      .catch((error) => failed(new DownloadError(`${address}: ${error.message}`)));
    return response;
  };
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(failed);
    return instance;
  };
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
