import { expect, test } from "vitest";
import { Viewer } from "../src/game/viewer";
import { usualSeat } from "../src/panel/Puzzles";
import type { Board, PlayerPuzzles, Puzzle } from "../src/protocol";
import { FakePython } from "./fakes";

const puzzle = (node: number) => ({ before: node - 1, node }) as Puzzle;

test.each([
  { bots: [true, false], counts: [3, 0], seat: 1 },
  { bots: [false, true, false], counts: [0, 3, 1], seat: 2 },
  { bots: [true, true], counts: [0, 2], seat: 1 },
  { bots: [true, true], counts: [0, 0], seat: 0 },
])("the puzzles are at first a person's, if there is one: $bots", ({ bots, counts, seat }) => {
  const players = bots.map((bot) => ({ bot })) as Board["players"];
  const lists = counts.map((length) => ({ puzzles: Array.from({ length }) })) as PlayerPuzzles[];
  expect(usualSeat(players, lists)).toBe(seat);
});

test("a puzzle is tried once it has a guess, and another game has none tried", () => {
  const python = new FakePython();
  const viewer = new Viewer(
    python,
    () => {},
    () => false,
  );
  const { coaching } = viewer;
  coaching.solve([puzzle(5), puzzle(9)], 1);
  expect(python.sent).toMatchObject([{ action: "goto", value: 8 }]);
  python.publish({ node: 8 });
  expect([...coaching.reviewing.tried]).toEqual([]);
  viewer.play("roll");
  expect([...coaching.reviewing.tried]).toEqual([9]);
  python.publish({ game: 2 });
  expect([...coaching.reviewing.tried]).toEqual([]);
  viewer.close();
});
