// Runs monojr_widget/worker, and keeps the folder that it autosaves to in the browser's storage.

import type { Posted } from "../protocol";
import type { News, Order, Start, Stop } from "./messages";
import { DownloadError, downloadNow, startPyodide } from "./pyodide";
import { keep } from "./storage";

/** monojr_widget/worker/bridge.py */
interface Bridge {
  fetch_on_demand(wheels: string, download: (path: string) => ArrayBuffer | undefined): void;
  load(): void;
  folder_name(link: string): string;
  open(link: string, folder: string): void;
  receive(view: string, message: string, ...files: ArrayBuffer[]): void;
}
type MakeBridge = (page: string, post: (text: string) => void) => Bridge;

const tell = (news: News) => postMessage(news);

/** Gives the function that carries out an order. */
async function begin(start: Start): Promise<(order: Order) => Promise<void>> {
  const pyodide = await startPyodide(start, (progress) => tell({ progress }));
  const posted: Posted[] = [];
  const makeBridge = pyodide.pyimport("monojr_widget.worker.bridge.Bridge") as MakeBridge;
  const bridge = makeBridge(start.page, (text) => posted.push(JSON.parse(text)));
  bridge.fetch_on_demand(JSON.stringify(start.wheels), (path) =>
    downloadNow(new URL(path, start.root)),
  );
  bridge.load();

  let store = async () => false;
  let saved = false;
  return async (order) => {
    if ("open" in order) {
      // Each mounted folder is a database of its own. Two sites may share a server.
      const folder = `/monojr${new URL(start.root).pathname}${bridge.folder_name(order.open)}`;
      takeOver(folder);
      store = await keep(pyodide.FS, folder);
      bridge.open(order.open, folder);
    } else bridge.receive(order.view, JSON.stringify(order.message), ...order.files);
    // A change is stored before it is shown, so a reload never loses what was on the screen.
    if (!saved || posted.some((each) => each.update)) saved = await store();
    tell({ posted: posted.splice(0), saved });
  };
}

/** Two tabs would write over each other's work, so the newer one carries on alone. */
function takeOver(folder: string): void {
  const tabs = new BroadcastChannel(folder);
  tabs.postMessage("opened");
  tabs.onmessage = () => {
    tell({ stopped: "elsewhere" });
    close();
  };
}

function stop(error: unknown, otherwise: Stop): void {
  const unfetched =
    error instanceof DownloadError || (error as { type?: string }).type === "ConnectionError";
  tell({ stopped: unfetched ? "download" : otherwise, detail: `${error}` });
}

self.onmessage = ({ data: start }: MessageEvent<Start>) => {
  const begun = begin(start);
  let queue: Promise<unknown> = begun.catch((error) => stop(error, "start"));
  self.onmessage = ({ data: order }: MessageEvent<Order>) => {
    queue = queue
      .then(async () => (await begun)(order))
      .catch((error) => stop(error, "open" in order ? "start" : "crash"));
  };
};
