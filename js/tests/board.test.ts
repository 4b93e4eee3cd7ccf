import { expect, test, vi } from "vitest";
import { type Box, type Cell, layOut, seatsOn, tabOf } from "../src/board/geometry";
import { fitLabel, fitShortened } from "../src/board/label";
import { typeset } from "../src/board/typeset";
import type { PrintedBoard, PrintedSquare } from "../src/protocol";

// With no canvas, every letter is taken to be 0.6 wide.
vi.stubGlobal("document", { createElement: () => ({ getContext: () => null }) });

const overlap = (a: Box, b: Box) => ({
  x: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
  y: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
});

test.each([false, true])("Junior's corners are 0, 10, 16 and 26 (upright: %s)", (upright) => {
  const corners = layOut(32, "oblong", upright).cells.flatMap((cell, n) =>
    cell.corner ? [n] : [],
  );
  expect(corners).toEqual([0, 10, 16, 26]);
});

test.each([false, true])("every ring has a cell to a square, none overlapping (%s)", (upright) => {
  for (let size = 4; size <= 120; size++) {
    const { cells } = layOut(size, size % 3 ? "oblong" : "square", upright);
    const clashes = cells.filter((a, n) =>
      cells.slice(0, n).some((b) => overlap(a, b).x > 0.01 && overlap(a, b).y > 0.01),
    );
    expect([cells.length, clashes]).toEqual([size, []]);
  }
});

test("the trading game's corners are 0, 10, 20 and 30", () => {
  const corners = layOut(40, "square", false).cells.flatMap((cell, n) => (cell.corner ? [n] : []));
  expect(corners).toEqual([0, 10, 20, 30]);
});

test("from eight squares up, each touches the next", () => {
  for (let size = 8; size <= 120; size++) {
    const { cells } = layOut(size, "oblong", false);
    const gaps = cells.map((cell, n) => overlap(cell, cells[(n + 1) % size]));
    expect(gaps.filter(({ x, y }) => x < -0.01 || y < -0.01)).toEqual([]);
  }
});

const measure = (text: string) => text.length / 2;

test("a name wraps at spaces and hyphens, and shrinks only if it must", () => {
  const room = { width: 50, lines: 3, size: 10 };
  expect(fitLabel("Merry-Go-Round Ride", room, measure)).toEqual({
    lines: ["Merry-Go-", "Round Ride"],
    size: 10,
    squeeze: 1,
  });
  expect(fitLabel("Grandstands", room, measure)?.size).toBe(9);
});

test("a name too long to read is left off", () => {
  expect(fitLabel("W".repeat(40), { width: 50, lines: 3, size: 10 }, measure)).toBeNull();
});

test("players who are alike each have a place on their square", () => {
  const alike = { square: 0, out: false };
  const others = [
    { square: 0, out: true },
    { square: 3, out: false },
  ];
  expect(seatsOn([alike, ...others, alike], 0)).toEqual([0, 3]);
});

test.each([
  [32, "oblong", false],
  [32, "oblong", true],
  [40, "square", false],
  [40, "square", true],
] as const)(
  "the longest figure stays on its square, off the floor (%i, %s, %s)",
  (size, shape, upright) => {
    const layout = layOut(size, shape, upright);
    const square = {
      name: "Longview Ferris Wheel",
      picture: "wheel",
      paint: "#ff0000",
      tag: "$3",
    } as PrintedSquare;
    for (const cell of layout.cells) {
      const { pill, floor } = typeset({ shape } as PrintedBoard, square, cell, layout, {
        figure: "≥0.053%",
      });
      if (!pill) throw new Error("There is no pill.");
      const [inside, clash] = [overlap(pill, cell), overlap(pill, floor)];
      expect(inside.x * inside.y).toBeCloseTo(pill.width * pill.height);
      expect(Math.min(clash.x, clash.y)).toBeLessThan(0.01);
      expect(Math.min(floor.width, floor.height)).toBeGreaterThan(18);
    }
  },
);

test("an owner's tab spans its square, and meets its neighbour at a mitre in a corner", () => {
  const layout = layOut(40, "square", false);
  const tab = (n: number) =>
    tabOf(layout.cells[n] as Cell, 18, layout).map((point) => point.map(Math.round).join());
  expect(tab(9)).toEqual(["102,456", "120,438", "158,438", "164,456"]);
  expect(tab(11)).toEqual(["102,415", "120,420", "120,438", "102,456"]);
});

test.each([
  ["Pall Mall", ["Pall", "Mall"]],
  ["New York Avenue", ["New", "York"]],
  ["Mediterranean Avenue", ["Medit."]],
  ["Whitechapel", ["White."]],
])("a name with little room is shortened: %s", (name, lines) => {
  const room = { width: 24, lines: 2, size: 9 };
  expect(fitShortened(name, room, (text) => text.length * 0.6)?.lines).toEqual(lines);
});

test.each([
  [true, { width: 348, height: 480 }],
  [false, { width: 530, height: 290 }],
])("a phone names each square that has no picture or pawn (upright: %s)", (upright, space) => {
  const layout = layOut(40, "square", upright, space);
  const street = { name: "Kentucky Avenue", paint: "#ff0000", tag: "$220" } as PrintedSquare;
  for (const cell of layout.cells) {
    const set = (square: PrintedSquare, occupied = false) =>
      typeset({ shape: "square" } as PrintedBoard, square, cell, layout, { occupied });
    expect(set(street).name?.label.lines[0]).toMatch(/^Ken/);
    expect(set(street).tag?.label.lines).toEqual(["$220"]);
    expect([set(street, true).name, set({ ...street, picture: "wheel" }).name]).toEqual([
      null,
      null,
    ]);
  }
});

test("the number of a hop leaves a phone's prices in sight", () => {
  const layout = layOut(32, "oblong", true, { width: 378, height: 545 });
  const ride = { name: "Ride", picture: "wheel", paint: "#ff0000", tag: "$3" } as PrintedSquare;
  for (const cell of layout.cells) {
    const board = { shape: "oblong" } as PrintedBoard;
    const { pill, priceBand } = typeset(board, ride, cell, layout, { figure: "3" });
    const clash = overlap(pill as Box, priceBand as Box);
    expect(Math.min(clash.x, clash.y)).toBeLessThan(0.01);
    expect(priceBand?.height).toBeGreaterThan(13);
  }
});
