import { afterEach, expect, test, vi } from "vitest";
import { askToKeep, Folders } from "../src/site/storage";

/** Like IDBFS, it holds one connection until it is told to quit. */
function fileSystem() {
  const disk = { connection: "none", refuses: false, saves: 0 };
  const IDBFS = {
    quit: () => Object.assign(disk, { connection: "none" }),
    syncfs(_mount: unknown, fromBrowser: boolean, done: (error: unknown) => void) {
      if (disk.connection === "cut" || disk.refuses) return done(new Error());
      disk.connection = "open";
      if (!fromBrowser) disk.saves += 1;
      done(null);
    },
  };
  const FS = {
    filesystems: { IDBFS },
    mkdirTree() {},
    writeFile() {},
    mount: () => ({ mount: 0 }),
  };
  return { disk, folders: new Folders(FS, "http://127.0.0.1/") };
}

afterEach(() => vi.unstubAllGlobals());

test("saving goes on after the connection is cut, or the disk has refused", async () => {
  const { disk, folders } = fileSystem();
  await folders.read("work");
  disk.connection = "cut";
  expect(await folders.store("work")).toBe(true);
  disk.refuses = true;
  expect(await folders.store("work")).toBe(false);
  disk.refuses = false;
  expect([await folders.store("work"), disk.saves]).toEqual([true, 2]);
});

test("what could not be read is never written over", async () => {
  const { disk, folders } = fileSystem();
  disk.refuses = true;
  await folders.read("work");
  disk.refuses = false;
  expect([await folders.store("work"), disk.saves]).toEqual([false, 0]);
});

const APPLE = "Apple Computer, Inc.";
const storage = (promised: boolean) => ({ persist: async () => promised });

test.each([
  [{ vendor: "Google Inc.", storage: storage(false) }, false, /^$/],
  [{ vendor: "Google Inc.", storage: storage(true) }, true, /Inside another page/],
  [{ vendor: APPLE, storage: storage(false) }, false, /a week/],
  [{ vendor: APPLE }, false, /a week/],
  [{ vendor: APPLE, storage: storage(true) }, false, /^$/],
  [{ vendor: APPLE, standalone: true }, false, /^$/],
])("%o, framed %s, is told %s", async (navigator, framed, said) => {
  const window: { top?: object } = {};
  window.top = framed ? {} : window;
  vi.stubGlobal("window", window);
  vi.stubGlobal("navigator", navigator);
  expect((await askToKeep()) ?? "").toMatch(said);
});
