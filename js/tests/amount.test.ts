import { expect, test } from "vitest";
import { readAmount } from "../src/controls/Amount";

test.each([
  ["120", 120],
  [" $1,000 ", 1000],
  ["1 000", 1000],
  ["12.00", 12],
  ["１２０", 120],
  ["", 0],
])("%j is %d", (typed, amount) => expect(readAmount(typed)).toBe(amount));

test.each(["12.50", "12,50", "1.000", "-5", "1e3", "2k", "1234567890123"])(
  "%j is not taken for another sum",
  (typed) => expect(readAmount(typed)).toBeNaN(),
);
