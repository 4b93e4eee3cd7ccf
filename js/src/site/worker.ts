// Runs monojr_widget/worker, and keeps the folder that it autosaves to in the browser's storage.

import type { Posted } from "../protocol";
import { DownloadError } from "./download";
import type { News, Order, Start, Stop } from "./messages";
import { downloadNow, startPyodide } from "./pyodide";
import { Folders } from "./storage";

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

  const folders = new Folders(pyodide.FS, start.root);
  const readOthers = async (...names: string[]) => {
    if (!(await folders.read(...names))) throw new Error("The browser's storage cannot be read.");
  };
  let own = "";
  let saved = false;
  return async (order) => {
    const { reads, changes } = order;
    if (reads) await readOthers(...(await folders.of(reads)));
    if (changes) {
      stopOtherTabs(folders.path(changes), "changed").close();
      await readOthers(changes);
    }
    if ("open" in order) {
      own = bridge.folder_name(order.open);
      takeOver(folders.path(own));
      await folders.read(own);
      bridge.open(order.open, folders.path(own));
    } else bridge.receive(order.view, JSON.stringify(order.message), ...order.files);
    // A change is stored before it is shown, so a reload never loses what was on the screen.
    if (changes && !(await folders.store(changes))) throw new Error("The change was not stored.");
    if (!saved || posted.some((each) => each.update)) saved = await folders.store(own);
    tell({ posted: posted.splice(0), saved });
  };
}

function stopOtherTabs(folder: string, why: Stop): BroadcastChannel {
  const tabs = new BroadcastChannel(folder);
  tabs.postMessage(why);
  return tabs;
}

/** Two tabs would write over each other's work, so the newer one carries on alone. */
function takeOver(folder: string): void {
  stopOtherTabs(folder, "elsewhere").onmessage = ({ data }) => {
    tell({ stopped: data === "changed" ? data : "elsewhere" }); // it may be from another build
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
