/** Reads what monojr_widget/export/packing.py writes. */
export async function unpack(text: string): Promise<unknown> {
  const zipped = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const entries: unknown[] = await new Response(stream).json();
  const values: unknown[] = [];
  for (const entry of entries) {
    if (Array.isArray(entry)) {
      const [shape, ...places] = entry as number[];
      const parts = places.map((place) => values[place]);
      const keys = values[shape ?? -1] as string[] | undefined;
      values.push(keys ? Object.fromEntries(keys.map((key, n) => [key, parts[n]])) : parts);
    } else {
      values.push(entry);
    }
  }
  return values.at(-1);
}
