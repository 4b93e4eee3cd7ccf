import { beforeEach, expect, test, vi } from "vitest";
import { Viewer } from "../src/game/viewer";
import { PATIENCE } from "../src/host/connection";
import { FakePython, hop, scene } from "./fakes";

let python: FakePython;
let viewer: Viewer;
let drawn: number[];
let picture: boolean;

beforeEach(() => {
  vi.useFakeTimers();
  [python, drawn, picture] = [new FakePython(), [], false];
  const draw = () => drawn.push(viewer.scene.players[0].square);
  viewer = new Viewer(python, draw, () => picture);
});

test("a second press before the answer is dropped", () => {
  viewer.play("roll");
  viewer.play("roll");
  expect(python.sent).toMatchObject([{ action: "play", value: "roll", revision: 0 }]);
});

test("a reply that overtakes its frame does not free the controls", () => {
  viewer.play("roll");
  python.reply(1);
  expect(viewer.connection.busy).toBe(true);
  python.publish();
  expect(viewer.connection.busy).toBe(false);
});

test("another view's reply is not taken for ours", () => {
  viewer.play("roll");
  python.replied({ id: "theirs", revision: 0, error: "No." });
  expect([viewer.connection.busy, viewer.connection.error]).toEqual([true, null]);
});

test("silence is shown, nothing is sent again, and a late answer clears it", () => {
  python.publish({ bot: "plays" });
  vi.advanceTimersByTime(100 * PATIENCE);
  expect([viewer.connection.silent, python.sent.length]).toEqual([true, 1]);
  python.publish({ bot: null });
  python.reply();
  expect(viewer.connection.silent).toBe(false);
});

test("of several quick steps, the last is sent when the first is answered", () => {
  for (const depth of [5, 4, 3]) viewer.connection.seek(depth);
  python.publish();
  python.reply();
  expect(python.sent).toMatchObject([{ value: 5 }, { value: 3, revision: 1 }]);
});

test("a pawn is drawn on each square of its way", () => {
  python.publish({ keyframes: [hop(1, 2, 3)], scene: scene(3) });
  vi.runAllTimers();
  expect([...new Set(drawn)]).toEqual([1, 2, 3]);
});

test("with reduced motion a pawn just arrives", () => {
  picture = true;
  python.publish({ keyframes: [hop(1, 2, 3)], scene: scene(3) });
  vi.runAllTimers();
  expect([...new Set(drawn)]).toEqual([3]);
});

test("going back cuts an animation short", () => {
  python.publish({ keyframes: [hop(1, 2, 3)], scene: scene(3) });
  python.publish({ scene: scene(0) });
  expect([viewer.watching, drawn.at(-1)]).toEqual([false, 0]);
});

test("a bot is asked to move only when the animation is over", () => {
  python.publish({ keyframes: [hop(1, 2, 3, 4, 5, 6)], bot: "plays" });
  vi.advanceTimersByTime(1400);
  expect(python.sent).toEqual([]);
  vi.advanceTimersByTime(1000);
  expect(python.sent).toMatchObject([{ action: "bot" }]);
});

test("skipping lasts until a person is needed", () => {
  python.publish({ keyframes: [hop(1)], bot: "plays" });
  viewer.skip();
  python.publish({ keyframes: [hop(2)], bot: null });
  expect(viewer.watching).toBe(false);
  python.publish({ keyframes: [hop(3)] });
  expect(viewer.watching).toBe(true);
});

test.each([
  ["is paused", () => viewer.pause(true)],
  ["has failed", () => python.publish({ problem: "It raised." })],
  ["is in a closed view", () => viewer.close()],
])("a bot that %s is not asked to move", (_, stop) => {
  python.publish({ bot: "plays" });
  stop();
  vi.runAllTimers();
  expect(python.sent).toEqual([]);
});

test("a press that does not depend on the position is sent while a bot's move is under way", () => {
  viewer.connection.act({ action: "bot" });
  viewer.connection.act({ action: "end" });
  expect(python.sent).toMatchObject([{ action: "bot" }, { action: "end" }]);
});

test("a question that cannot be sent draws nothing from inside the drawing that asked it", async () => {
  python.send = () => {
    throw new Error("Cannot send");
  };
  viewer.connection.ask("odds", null, () => {});
  expect([viewer.connection.silent, drawn.length]).toEqual([true, 0]);
  await Promise.resolve();
  expect(drawn.length).toBe(1);
});

test("a clock that has run out waits for the end of the round", () => {
  const dealing = { people: [], dealers: [], rents: [], betweenRounds: false };
  python.publish({ clock: 1, length: 0, dealing });
  expect(python.sent).toEqual([]);
  python.publish({ dealing: { ...dealing, betweenRounds: true } });
  expect(python.sent).toMatchObject([{ action: "time" }]);
});
