import { beforeEach, expect, test, vi } from "vitest";
import { PATIENCE } from "../src/host/connection";
import type { Backup } from "../src/protocol";
import { FakePython } from "./fakes";

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("sessionStorage", {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  vi.resetModules();
  vi.useFakeTimers();
});

async function board(seed: number) {
  const { Viewer } = await import("../src/game/viewer");
  const backup: Backup = {
    ...{ serial: 1, whole: true, start: 0, cut: 0 },
    head: `{"seed": "${seed}",`,
    place: '"nodes": [',
    lines: ['{"id": 0}', '{"id": 1, "parent": 0, "move": "roll 2"}'],
  };
  const python = Object.assign(new FakePython(), { backup: () => backup });
  return { python, viewer: new Viewer(python, vi.fn(), () => true) };
}

const NOTE = { action: "annotate", value: { node: 1, changes: { note: "Hello" } } };

test("a note that Python never had goes to its game when the cell is run again", async () => {
  const dead = await board(1);
  dead.viewer.drafts.open(1).send({ note: "Hello" });
  expect(dead.viewer.drafts.unsent).toEqual([]);
  vi.advanceTimersByTime(PATIENCE);
  expect(dead.viewer.drafts.unsent).toMatchObject([{ words: { note: "Hello" } }]);
  dead.viewer.close();

  const { python, viewer } = await board(1);
  expect(python.sent).toMatchObject([NOTE]);
  python.reply();
  expect(viewer.drafts.ours).toEqual([]);
});

test("a note that was being typed at a reload is shown by another game, and sent to its own", async () => {
  (await board(1)).viewer.drafts.open(1).keep({ note: "Hello" });
  vi.resetModules();
  const other = await board(2);
  expect([other.python.sent, other.viewer.drafts.unsent.length]).toEqual([[], 1]);
  expect((await board(1)).python.sent).toMatchObject([NOTE]);
});

test("a note that is refused stays on show, and is not sent again", async () => {
  const { python, viewer } = await board(1);
  viewer.drafts.open(1).send({ note: "Hello" });
  python.reply(0, "This game has no node 1.");
  expect([python.sent.length, viewer.drafts.unsent.length]).toEqual([1, 1]);
});

test("a guest has no backup, and her note still finds its own game after a reload", async () => {
  const guestAt = async (work: string) => {
    const { Viewer } = await import("../src/game/viewer");
    const python = new FakePython();
    const board = { ...python.board(), guest: { can: ["annotate"], work } };
    python.board = () => board;
    return { python, viewer: new Viewer(python, vi.fn(), () => true) };
  };
  (await guestAt("one")).viewer.drafts.open(1).keep({ note: "Hello" });
  vi.resetModules();
  expect((await guestAt("another")).python.sent).toEqual([]);
  expect((await guestAt("one")).python.sent).toMatchObject([NOTE]);
});
