/** Without the item if it was there, and with it if it was not. Pairs are compared by value. */
export function toggled<Item>(items: Item[], item: Item): Item[] {
  const others = items.filter((each) => `${each}` !== `${item}`);
  return others.length < items.length ? others : [...items, item];
}
