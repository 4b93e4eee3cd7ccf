import { beforeEach, expect, test, vi } from "vitest";
import { Viewer } from "../src/game/viewer";
import type { Frame } from "../src/protocol";
import { FakePython, hop } from "./fakes";

let python: FakePython;
let viewer: Viewer;

/** Seat 1 has this device. `last` made the latest move. */
const asks = (seat: number, kind: string, last = 0) =>
  ({
    prompt: { seat, kind },
    shared: { seat: 1, isYours: seat === 1, status: `Waiting for ${seat}.` },
    dealing: { people: [1], dealers: [], betweenRounds: true },
    moves: [{ seat: last }],
    hosted: true,
    depth: 5,
    length: 5,
  }) as unknown as Frame;

beforeEach(() => {
  vi.useFakeTimers();
  python = new FakePython();
  viewer = new Viewer(python, vi.fn(), () => false);
});

test("no board asks for a hosted game's bots or its end", () => {
  python.publish({ ...asks(0, "roll"), shared: null, bot: "plays", clock: 1 });
  vi.runAllTimers();
  expect(python.sent).toEqual([]);
});

test("she is asked only for her own seat, once the move before has been shown", () => {
  python.publish(asks(0, "roll"));
  expect([viewer.asking, viewer.isCalled, viewer.waiting]).toEqual([null, false, "Waiting for 0."]);
  python.publish({ ...asks(1, "roll"), keyframes: [hop(1, 2)] });
  expect([viewer.asking, viewer.isCalled]).toEqual([null, false]);
  vi.runAllTimers();
  expect([viewer.asking?.kind, viewer.isCalled, viewer.waiting]).toEqual(["roll", true, null]);
});

test("from an earlier move she is called but not asked, and goes back to whichever is latest", () => {
  python.publish({ ...asks(1, "roll"), depth: 2 });
  expect([viewer.asking, viewer.isCalled]).toEqual([null, true]);
  viewer.replayer.seek(5);
  expect(python.sent).toMatchObject([{ action: "latest" }]);
});

test.each([
  ["another's question", asks(0, "buy"), "trade"],
  ["her turn to roll", asks(1, "roll"), "trade"],
  ["her turn to bid", asks(1, "bid"), null],
  ["her own offer", asks(0, "offer", 1), null],
])("a dialog closes only if it would hide her own business: %s", (_, frame, dialog) => {
  python.publish(asks(0, "bid"));
  viewer.openDialog("trade");
  python.publish(frame);
  expect(viewer.dialog).toBe(dialog);
});
