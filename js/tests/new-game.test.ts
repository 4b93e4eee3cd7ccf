import { expect, test } from "vitest";
import { type Draft, formOf, withPiece } from "../src/new-game/draft";
import type { EditionOffer } from "../src/protocol";

const number = (name: string) => ({ type: "number", name });
const people = (...names: string[]) => names.map((name) => ({ name, kind: "person" }));
const junior = {
  opponent: "Robot",
  most: 2,
  kinds: [["person"], ["normal"]],
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  otherBots: { random: "Random" },
  botSettings: [],
  rules: [number("rounds"), number("salary")],
  options: { rounds: null, salary: 2 },
} as unknown as EditionOffer;
const park = {
  ...junior,
  opponent: "Cat",
  most: 8,
  otherBots: { builder: "Builder", random: "Random" },
  botSettings: [number("reserve")],
  rules: [number("rounds"), number("salary"), number("go_bonus")],
  options: { rounds: null, salary: 2000, go_bonus: 0 },
} as unknown as EditionOffer;
const draft: Draft = {
  edition: "park",
  dice: "table",
  opponent: "Cat",
  options: { rounds: 12, go_bonus: 5 },
  players: [{ name: "Cat", kind: "builder", settings: { reserve: 60 } }, ...people("Ana", "Ben")],
};

test("another box keeps what was typed and still applies, and has its own rules for the rest", () => {
  expect(formOf(draft, junior)).toEqual({
    edition: "park",
    dice: "table",
    options: { rounds: 12, salary: 2 },
    players: [
      { name: "Robot", kind: "normal", piece: 0, settings: {} },
      { name: "Ana", kind: "person", piece: 1, settings: {} },
    ],
  });
});

test("what one box has no place for is there in a box that has", () => {
  expect(formOf(draft, park)).toMatchObject({
    options: { rounds: 12, salary: 2000, go_bonus: 5 },
    players: draft.players,
  });
});

test("a level is the same in every box, and its settings stay where bots have any", () => {
  const players = [{ name: "Bo", kind: "hard", settings: { reserve: 60 } }];
  expect(formOf({ ...draft, players }, park).players).toMatchObject(players);
  expect(formOf({ ...draft, players }, junior).players).toEqual([
    { name: "Bo", kind: "hard", piece: 0, settings: {} },
  ]);
});

const holding = (...pieces: (number | undefined)[]) =>
  pieces.map((piece) => ({ name: "", kind: "person", piece }));

test("each keeps their piece if the box has it, and the others get those that are free", () => {
  const players = holding(7, 0, undefined);
  const piecesIn = (offer: EditionOffer) =>
    formOf({ ...draft, players }, offer).players.map(({ piece }) => piece);
  expect([piecesIn(park), piecesIn(junior)]).toEqual([
    [7, 0, 1],
    [1, 0],
  ]);
});

test("choosing a piece that is taken swaps the two", () => {
  expect(withPiece(holding(0, 1, 2), 0, 2)).toEqual(holding(2, 1, 0));
  expect(withPiece(holding(0, 1, 2), 1, 5)).toEqual(holding(0, 5, 2));
});
