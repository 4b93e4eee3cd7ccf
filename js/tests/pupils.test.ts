import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { holdText, holdTextFor, unsentText } from "../src/saving/unsent";
import { Pupils } from "../src/site/pupils/pupils";

/** Its keys are its own properties, as a browser's are. */
class Store {
  [key: string]: unknown;
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, text: string) {
    this[key] = text;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

const arriveBy = (type: string) =>
  vi.stubGlobal("performance", { getEntriesByType: () => [{ type }] });
const pupils = new Pupils("/maths/", "two-dice");

beforeEach(() => {
  vi.stubGlobal("localStorage", new Store());
  vi.stubGlobal("sessionStorage", new Store());
});
afterEach(() => vi.unstubAllGlobals());

test("a name finds its pupils in any capitals, but only for that lesson and site", () => {
  for (const name of ["Zoë B", "zoe\u0308  b", "Zoë"]) pupils.remember(pupils.fresh(name));
  expect(pupils.called("ZOË B")).toHaveLength(2);
  expect(new Pupils("/maths/", "two").called("Zoë")).toEqual([]);
  expect(new Pupils("/", "two-dice").called("Zoë")).toEqual([]);
});

test("only a reload of the same lesson keeps the pupil", () => {
  const ana = pupils.fresh("Ana");
  for (const [type, lesson] of [
    ["navigate", "two-dice"],
    ["back_forward", "two-dice"],
    ["reload", "coins"],
  ] as const) {
    pupils.remember(ana);
    arriveBy("reload");
    expect(pupils.stillHere()?.id).toBe(ana.id);
    arriveBy(type);
    expect(new Pupils("/maths/", lesson).stillHere()).toBeUndefined();
    arriveBy("reload");
    expect(pupils.stillHere()).toBeUndefined();
  }
});

test("a browser that stores nothing says so", () => {
  vi.stubGlobal("localStorage", undefined);
  expect([pupils.remember(pupils.fresh("Ana")), pupils.called("Ana")]).toEqual([false, []]);
});

test("unsent text waits for the pupil who typed it", () => {
  holdTextFor("ana");
  holdText("drafts", "a note");
  holdTextFor("ben");
  expect(unsentText("drafts")).toBe("");
  holdTextFor("ana");
  expect(unsentText("drafts")).toBe("a note");
});
