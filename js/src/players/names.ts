const SHORTEST_CUT = 4;

/**
 * The start of a name that it shares with another, and the rest. Where there is no room, the start
 * is cut first, so that "Grandma Jo" and "Grandma Sue" stay apart.
 */
export function splitName(name: string, names: string[]): [shared: string, own: string] {
  const others = names.filter((other) => other !== name);
  let start = "";
  for (const letter of name) {
    if (!others.some((other) => other.startsWith(start + letter))) break;
    start += letter;
  }
  const words = start.slice(0, start.lastIndexOf(" ") + 1);
  const shared = [words, start].find((part) => part.length >= SHORTEST_CUT) ?? "";
  return [shared, name.slice(shared.length)];
}
