export interface Label {
  lines: string[];
  size: number;
  /** How much narrower than usual it is drawn. */
  squeeze: number;
}

/** The width of some text at a font size of 1. */
export type Measure = (text: string) => number;

export const SMALLEST = 9;
const SQUEEZES = [1, 0.9, 0.8, 0.72, 0.66];

/** Wraps text at the largest size that fits. Null if it could not be read. */
export function fitLabel(
  text: string,
  room: { width: number; lines: number; size: number },
  measure: Measure,
): Label | null {
  for (const squeeze of SQUEEZES) {
    for (let size = room.size; size >= SMALLEST; size -= 0.5) {
      const width = room.width / size / squeeze;
      const lines = wrap(text, width, measure);
      if (lines.length <= room.lines && lines.every((line) => measure(line) <= width)) {
        return { lines, size, squeeze };
      }
    }
  }
  return null;
}

/** Loses the last word, and then the ends of long words, until it fits. */
export const fitShortened: typeof fitLabel = (text, room, measure) => {
  const start = text.replace(/\s+\S+$/, "");
  const cut = (kept: number) => start.replace(RegExp(`(\\p{L}{${kept}})\\p{L}{2,}`, "gu"), "$1.");
  for (const each of [text, start, cut(5), cut(4), cut(3)]) {
    const label = fitLabel(each, room, measure);
    if (label) return label;
  }
  return null;
};

export function wrap(text: string, width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of text.match(/[^\s-]+-*\s*|-+\s*/g) ?? []) {
    const longer = `${lines.at(-1)}${word}`;
    const fresh = !lines.length || lines.at(-1)?.trimEnd().endsWith(":");
    if (fresh || measure(longer.trimEnd()) > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trimEnd());
}

/** The board's CSS uses the same fonts. Which of them a machine has is only known by measuring. */
export const LABEL_FONT = 'system-ui, "Segoe UI", Roboto, Arial, sans-serif';

let canvas: CanvasRenderingContext2D | null = null;

export const measureLabel: Measure = (text) => {
  canvas ??= document.createElement("canvas").getContext("2d");
  if (!canvas) return text.length * 0.6;
  canvas.font = `600 100px ${LABEL_FONT}`;
  return canvas.measureText(text).width / 100;
};
