import { nice, pairs, ticks } from "d3-array";
import { measureLabel, wrap } from "../board/label";
import { splitName } from "../players/names";
import type { Axis } from "../protocol";

const [TEXT, SPACE] = [11, 6];

export interface Scale {
  at(value: number): number;
  ticks: number[];
  text(value: number): string;
}

/** From values to pixels between `start` and `end`, with about `count` round ticks. */
export function scaleOf(axis: Axis, values: number[], start: number, end: number, count: number) {
  const all = [...values, ...(axis.covers ?? (axis.log ? [1, 10] : [0]))];
  const warp = axis.log ? Math.log10 : (value: number) => value;
  const [least, most] = [warp(Math.min(...all)), warp(Math.max(...all))];
  const round = nice(least, most > least ? most : least + 1, count);
  const low = axis.snug ? least : round[0];
  const high = (axis.tight || axis.snug) && most > least ? most : round[1];
  // Each of a few bars gets its own number.
  const each = ticks(
    low,
    high,
    axis.snug && high - low <= 21 ? Math.max(count, high - low) : count,
  );
  const whole = each.filter((n) => axis.unit === "%" || Number.isInteger(n));
  const marks = axis.snug && whole.length < 2 ? each : whole;
  return {
    at: (value) => start + ((warp(value) - low) / (high - low)) * (end - start),
    ticks: axis.log ? marks.map((power) => 10 ** power) : marks,
    text: (value) => amountOf(axis.unit, value, axis.log ? value : Math.max(high, -low)),
  } satisfies Scale;
}

/** All the amounts on one axis are shortened alike, by the `largest` of them. */
export function amountOf(unit: string, value: number, largest = value): string {
  const sign = value < 0 ? "\u2212" : "";
  if (unit === "%") return `${sign}${Number((100 * Math.abs(value)).toPrecision(4))}%`;
  const notation = Math.abs(largest) >= 10_000 ? "compact" : "standard";
  const digits = notation === "compact" ? { maximumSignificantDigits: 3 } : {};
  return `${sign}${unit}${Math.abs(value).toLocaleString("en-US", { notation, ...digits })}`;
}

/** The width of plain text, as a part of the same in bold. */
export const PLAIN = 0.92;

export const widthOf = (text: string) => measureLabel(text) * TEXT * PLAIN;

/** Cut to fit, keeping what tells it from the `others`. */
export function clipped(text: string, width: number, others: string[] = []): string {
  if (widthOf(text) <= width) return text;
  const [shared, own] = splitName(text, others);
  if (shared && own) return clipped(clipped(shared, width - widthOf(own)) + own, width);
  const letters = [...text];
  while (letters.length > 1 && widthOf(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** Only a word that is too long for a line of its own is cut short. */
export const linesOf = (text: string, width: number) =>
  widthOf(text) <= width ? [text] : wrap(text, width, widthOf).map((line) => clipped(line, width));

/** The middle of a text that is as near to `x` as it can be without leaving the chart. */
export function within(text: string, x: number, width: number): number {
  const half = widthOf(text) / 2;
  return Math.max(half, Math.min(width - half, x));
}

/** Every tick, or every second or third, so that their labels stand apart. Zero is always kept. */
export function labelsAlong({ ticks, text, at }: Scale, width: number) {
  const all = ticks.map((value) => ({
    text: text(value),
    x: within(text(value), at(value), width),
  }));
  const zero = Math.max(0, ticks.indexOf(0));
  for (let every = 1; ; every++) {
    const kept = all.filter((_, n) => (n - zero) % every === 0);
    const apart = pairs(kept).every(([a, b]) => b.x - a.x >= widthOf(a.text + b.text) / 2 + SPACE);
    if (apart || kept.length < 2) return kept;
  }
}
