import { beforeEach, expect, test, vi } from "vitest";
import { download } from "../src/blocks/download";
import { Connection, PATIENCE } from "../src/host/connection";
import type { Backup } from "../src/protocol";
import { Files } from "../src/replay/files";
import { FakePython } from "./fakes";

vi.mock("../src/blocks/download");

let python: FakePython;
let connection: Connection;
let files: Files;

beforeEach(() => {
  vi.useFakeTimers();
  vi.mocked(download).mockClear();
  python = new FakePython();
  connection = new Connection(python, () => {});
  files = new Files(connection, () => {});
});

const whole = (serial: number, ...lines: string[]): Backup => {
  return { serial, whole: true, head: "{", place: "[", start: 0, cut: 0, lines };
};
const change = (serial: number, start: number, cut: number, ...lines: string[]): Backup => {
  return { serial, whole: false, head: null, place: "[", start, cut, lines };
};
const answer = (value: unknown, more = false) =>
  connection.hear({
    id: python.sent.at(-1)?.id ?? "",
    revision: 0,
    error: null,
    answer: value,
    more,
  });

test("an edit is in the copy at once, with no word from Python", () => {
  for (const each of [whole(1, "a", "b"), change(2, 2, 0, "c"), change(3, 1, 1, "B")]) {
    files.copy.follow(each);
  }
  files.saveRecord();
  expect(download).toHaveBeenCalledWith("game.json", "{[a,\nB,\nc\n]\n}\n");
  expect(python.sent).toEqual([]);
});

test("a view that joins late asks once, and keeps what came meanwhile", () => {
  for (const each of [change(5, 1, 0, "b"), change(6, 2, 0, "c")]) files.copy.follow(each);
  answer(whole(5, "a", "b"));
  expect([files.copy.text(), python.sent.length]).toEqual(["{[a,\nb,\nc\n]\n}\n", 1]);
});

test("a frame that its answer has overtaken is not added twice", () => {
  files.copy.follow(change(5, 1, 0, "b"));
  answer(whole(6, "a", "b", "c"));
  files.copy.follow(change(6, 2, 0, "c"));
  expect([files.copy.text(), files.copy.current]).toEqual(["{[a,\nb,\nc\n]\n}\n", true]);
});

test("a copy that has missed a change is handed over with a warning", () => {
  for (const each of [whole(1, "a"), change(3, 2, 0, "c")]) files.copy.follow(each);
  files.saveRecord();
  vi.advanceTimersByTime(PATIENCE);
  expect(download).toHaveBeenCalledOnce();
  expect(connection.notice).toContain("lacks the latest changes");
});

test("a file whose answer comes just before the end of the work is downloaded once", () => {
  files.save("page", "");
  answer({ name: "game.html", text: "" }, true);
  answer(null);
  expect(download).toHaveBeenCalledOnce();
});
