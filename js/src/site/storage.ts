// Keeping a folder of Pyodide's in the browser's storage, and how far that can be trusted.

import type { Pyodide } from "./pyodide";

/** Fills the folder from storage. Gives the function that stores it, which says if it could. */
export async function keep(FS: Pyodide["FS"], folder: string): Promise<() => Promise<boolean>> {
  const { IDBFS } = FS.filesystems;
  // Safari cuts the connection of a sleeping tab, and IDBFS would never open another.
  const once = (fromBrowser: boolean) =>
    new Promise<boolean>((done) => FS.syncfs(fromBrowser, (error) => done(!error)))
      .catch(() => false)
      .finally(IDBFS.quit);
  const sync = async (fromBrowser: boolean) => (await once(fromBrowser)) || once(fromBrowser);
  FS.mkdirTree(folder);
  FS.mount(IDBFS, {}, folder);
  const readable = await sync(true); // if not, saving would write over what was never seen
  return async () => readable && sync(false);
}

/** Asks the browser never to clear the work. Gives a warning if it is known that it will. */
export async function askToKeep(): Promise<string | null> {
  if (window.top !== window) return "Inside another page, your work may not be kept.";
  const promised = await navigator.storage?.persist?.().catch(() => false);
  const clears = navigator.vendor.startsWith("Apple") && !promised;
  return clears && !(navigator as { standalone?: boolean }).standalone
    ? "This browser clears your work after a week with no visit."
    : null;
}
