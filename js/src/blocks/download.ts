import type { Cell, Rows } from "../protocol";

const TYPES: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  svg: "image/svg+xml",
  txt: "text/plain",
};

export function download(name: string, text: string): void {
  const type = `${TYPES[name.split(".").at(-1) ?? ""]};charset=utf-8`;
  const href = URL.createObjectURL(new Blob([text], { type }));
  const link = Object.assign(document.createElement("a"), { href, download: name });
  document.body.appendChild(link).click(); // VS Code listens for it on the body
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fileName = (title: string, ending: string) =>
  `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "chart"
  }.${ending}`;

/** Where the decimal mark is a comma, and in Switzerland, Excel splits columns at semicolons. */
export function csvMarks(): { decimal: string; separator: string } {
  const local = new Intl.NumberFormat(); // navigator.language may be "C", which Intl refuses
  const decimal = local.format(0.5).includes(",") ? "," : ".";
  const semicolons = decimal === "," || /-(CH|LI)\b/.test(local.resolvedOptions().locale);
  return { decimal, separator: semicolons ? ";" : "," };
}

const FORMULA_OR_DATE = /^\s*([=+\-@＝＋－＠]|\d+\s*[/:-]\s*\d)/;

/** The byte order mark is for Excel, and an apostrophe keeps =1+1 and 1/9 as they are. */
export function csvOf({ columns, rows, foot }: Rows): string {
  const { decimal, separator } = csvMarks();
  const field = (cell: Cell) => {
    if (typeof cell !== "string")
      return `${Array.isArray(cell) ? cell[1] : cell}`.replace(".", decimal);
    const text = FORMULA_OR_DATE.test(cell) ? `'${cell}` : cell;
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lines = [columns, ...rows, ...(foot ? [foot] : [])].map((row) =>
    row.map(field).join(separator),
  );
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

const SVG = "http://www.w3.org/2000/svg";
const LOOKS = [
  ...["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-opacity"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "paint-order"],
];
const [MARGIN, HEADING] = [12, 26];

/** A file that stands alone: it has the chart's title, its background and its colours. */
export function svgOf(chart: SVGSVGElement, title: string): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const originals = [chart, ...chart.querySelectorAll("*")];
  [copy, ...copy.querySelectorAll("*")].forEach((part, n) => {
    const looks = getComputedStyle(originals[n] ?? chart);
    for (const name of ["class", "style", "tabindex", "role"]) part.removeAttribute(name);
    for (const name of LOOKS) part.setAttribute(name, looks.getPropertyValue(name));
  });
  const inner = chart.viewBox.baseVal;
  const width = Math.max(inner.width, 8 * title.length) + 2 * MARGIN;
  const height = inner.height + HEADING + 2 * MARGIN;
  const ground = getComputedStyle(chart.closest(".mj") ?? chart).backgroundColor;
  const sheet = make("rect", { x: -MARGIN, y: -MARGIN - HEADING, width, height, fill: ground });
  const heading = make("text", { y: -12, "font-size": 14, "font-weight": 700 });
  heading.textContent = title;
  copy.prepend(sheet, heading);
  set(copy, { width, height, viewBox: `${-MARGIN} ${-MARGIN - HEADING} ${width} ${height}` });
  return new XMLSerializer().serializeToString(copy);
}

type Attributes = Record<string, string | number>;

const make = (tag: string, attributes: Attributes) =>
  set(document.createElementNS(SVG, tag), attributes);

function set(element: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}
