// Keeping folders of Pyodide's in the browser's storage, and how far that can be trusted.

import type { Pyodide } from "./pyodide";

/** The little that is used of Emscripten's file system for IndexedDB. */
interface Databases {
  syncfs(mount: unknown, fromBrowser: boolean, done: (error: unknown) => void): void;
  quit(): void;
}

/** Each folder is a database of its own, named by its path. */
export class Folders {
  private readonly mounts = new Map<string, unknown>();
  /** Storing any other would write over what was never seen. */
  private readonly seen = new Set<string>();
  private readonly databases: Databases;
  private readonly base: string;

  constructor(
    private readonly FS: Pyodide["FS"],
    root: string,
  ) {
    this.databases = FS.filesystems.IDBFS as Databases;
    this.base = `/monojr${new URL(root).pathname}`; // two sites may share a server
  }

  path(name: string): string {
    return this.base + name;
  }

  /** The names of all that one kind of page has stored on this site. */
  async of(kind: string): Promise<string[]> {
    const paths = (await indexedDB.databases()).map(({ name }) => name ?? "");
    const ours = paths.filter((path) => path.startsWith(this.path(`${kind}-`)));
    return ours.map((path) => path.slice(this.base.length)).filter((name) => !name.includes("/"));
  }

  /** Fills them from storage, and says if it could. */
  async read(...names: string[]): Promise<boolean> {
    for (const name of names.filter((each) => !this.mounts.has(each))) {
      this.FS.mkdirTree(this.path(name));
      this.mounts.set(name, this.FS.mount(this.databases, {}, this.path(name)).mount);
    }
    const done = await this.sync(names, true);
    for (const name of names) this.seen[done ? "add" : "delete"](name);
    return done;
  }

  async store(name: string): Promise<boolean> {
    return this.seen.has(name) && this.sync([name], false);
  }

  /** Safari cuts the connection of a sleeping tab, and IDBFS would never open another. */
  private async sync(names: string[], fromBrowser: boolean): Promise<boolean> {
    const one = (name: string) =>
      new Promise<boolean>((done) =>
        this.databases.syncfs(this.mounts.get(name), fromBrowser, (error) => done(!error)),
      ).catch(() => false);
    const all = async () =>
      (await Promise.all(names.map(one)).finally(this.databases.quit)).every(Boolean);
    return (await all()) || all();
  }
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
