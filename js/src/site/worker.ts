// Runs monojr_widget/worker, and keeps the folder that it autosaves to in the browser's storage.

import type { Posted } from "../protocol";
import type { News, Order, Start } from "./messages";
import { DownloadError, downloadNow, startPyodide } from "./pyodide";
import { keep } from "./storage";

/** monojr_widget/worker/bridge.py */
interface Bridge {
  folder_name: string;
  fetch_on_demand(wheels: string, download: (path: string) => ArrayBuffer | undefined): void;
  open(folder: string): void;
  receive(message: string, ...files: ArrayBuffer[]): void;
  start_afresh(): void;
  keep_young(young: boolean): void;
}
type MakeBridge = (page: string, link: string, post: (text: string) => void) => Bridge;

const tell = (news: News) => postMessage(news);

/** Gives the function that carries out an order. */
async function open(start: Start): Promise<(order: Order) => Promise<void>> {
  const pyodide = await startPyodide(start, (progress) => tell({ progress }));
  const posted: Posted[] = [];
  const makeBridge = pyodide.pyimport("monojr_widget.worker.bridge.Bridge") as MakeBridge;
  const bridge = makeBridge(start.page, start.link, (text) => posted.push(JSON.parse(text)));
  bridge.fetch_on_demand(JSON.stringify(start.wheels), (path) =>
    downloadNow(new URL(path, start.root)),
  );

  // Each mounted folder is a database of its own. Two sites may share a server.
  const folder = `/monojr${new URL(start.root).pathname}${bridge.folder_name}`;
  takeOver(folder);
  const store = await keep(pyodide.FS, folder);
  let saved = false;
  // A change is stored before it is shown, so a reload never loses what was on the screen.
  const finish = async () => {
    if (!saved || posted.some((each) => each.game ?? each.lab)) saved = await store();
    tell({ posted: posted.splice(0), saved });
  };

  bridge.open(folder);
  await finish();
  return (order) => {
    if (order === "afresh") bridge.start_afresh();
    else if ("young" in order) bridge.keep_young(order.young);
    else bridge.receive(JSON.stringify(order.message), ...order.files);
    return finish();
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

self.onmessage = async ({ data: start }: MessageEvent<Start>) => {
  try {
    const carryOut = await open(start);
    let queue = Promise.resolve();
    self.onmessage = ({ data: order }: MessageEvent<Order>) => {
      queue = queue
        .then(() => carryOut(order))
        .catch((error) => tell({ stopped: "crash", detail: `${error}` }));
    };
  } catch (error) {
    const unfetched =
      error instanceof DownloadError || (error as { type?: string }).type === "ConnectionError";
    tell({ stopped: unfetched ? "download" : "start", detail: `${error}` });
  }
};
