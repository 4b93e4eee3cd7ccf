import { expect, test, vi } from "vitest";
import { csvOf } from "../src/blocks/download";
import { spread } from "../src/charts/Lines";
import { labelsAlong, linesOf, scaleOf } from "../src/charts/scale";

// With no canvas, every letter is taken to be 0.6 wide.
vi.stubGlobal("document", { createElement: () => ({ getContext: () => null }) });
const ENGLISH = new Intl.NumberFormat("en-US");
vi.stubGlobal("Intl", { NumberFormat: new Proxy(Intl.NumberFormat, { construct: () => ENGLISH }) });

test("a table is saved with its numbers whole and its formulas as text", () => {
  const rows = [["=1+1", -3, ["1/6", 1 / 6] as [string, number], 'a "b", c']];
  expect(csvOf({ columns: ["A", "B", "C", "D"], rows })).toBe(
    `\ufeffA,B,C,D\r\n'=1+1,-3,${1 / 6},"a ""b"", c"\r\n`,
  );
});

test("text that a spreadsheet would take for a date or a time stays text", () => {
  const saved = csvOf({ columns: ["1/9", "2-12", "3:1", "12", "Group 1/2"], rows: [] });
  expect(saved).toBe("\ufeff'1/9,'2-12,'3:1,12,Group 1/2\r\n");
});

test("an axis of money reaches zero, in whole amounts", () => {
  const scale = scaleOf({ label: "", unit: "$" }, [1, 2], 0, 100, 5);
  expect(scale.ticks.map(scale.text)).toEqual(["$0", "$1", "$2"]);
  expect(scale.at(1)).toBe(50);
});

test("an axis with one value still has a length", () => {
  expect(scaleOf({ label: "", unit: "" }, [0], 0, 100, 5).at(0)).toBe(0);
  expect(scaleOf({ label: "", unit: "", log: true }, [1], 0, 100, 5).ticks).toEqual([1, 10]);
});

test("a tight axis ends at its last value, and has no tick beyond it", () => {
  const scale = scaleOf({ label: "", unit: "", tight: true }, [0, 104], 0, 100, 3);
  expect(scale.at(104)).toBe(100);
  expect(scale.ticks).toEqual([0, 50, 100]);
});

test("a short axis labels fewer of its ticks, and zero is one of them", () => {
  const labels = (width: number) =>
    labelsAlong(scaleOf({ label: "", unit: "$" }, [-1000, 3000], 0, width, 4), width).map(
      ({ text }) => text,
    );
  expect(labels(400)).toHaveLength(5);
  expect(labels(150)).toEqual(["$0", "$2,000"]);
});

test("a long label wraps, and loses nothing", () => {
  expect(linesOf("Chance, after Reading Railroad", 110)).toEqual([
    "Chance, after",
    "Reading Railroad",
  ]);
});

test("turning points at one place are stacked inside the chart", () => {
  const scale = scaleOf({ label: "", unit: "%" }, [1], 100, 0, 4);
  const marks = ["1", "2", "3"].map((label) => ({ x: 0.5, y: 1, label }));
  expect(spread(marks, scale, scale).map(({ up }) => up)).toEqual([0, 16, 32]);
});
