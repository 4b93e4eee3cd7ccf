import { expect, test, vi } from "vitest";
import { clipped, widthOf } from "../src/charts/scale";
import { splitName } from "../src/players/names";

vi.stubGlobal("document", { createElement: () => ({ getContext: () => null }) });

test.each([
  ["Grandma Jo", "Grandma Sue", ["Grandma ", "Jo"]],
  ["Grandma Joan", "Grandma Jo", ["Grandma ", "Joan"]],
  ["Christopher", "Christina", ["Christ", "opher"]],
  ["Dr Christopher", "Dr Christina", ["Dr Christ", "opher"]],
  ["Alexandrina", "Ana", ["", "Alexandrina"]],
])("%s is told from %s by its end", (name, other, parts) => {
  expect(splitName(name, [name, other])).toEqual(parts);
});

test("a chart cuts two names that start alike to two different labels", () => {
  const names = ["Grandma Jo", "Grandma Sue", "Bartholomew"];
  const labels = names.map((name) => clipped(name, widthOf("Grandma") + 1, names));
  expect(labels).toEqual(["Gran…Jo", "Gra…Sue", "Bartho…"]);
});
