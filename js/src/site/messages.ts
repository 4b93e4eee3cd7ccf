// Between a page and its worker. What Python itself says is `Posted`.

import type { Posted } from "../protocol";

/** scripts/lite/pages.py writes this into each page. Addresses start from the site's root. */
export interface Manifest {
  page: "game" | "lab";
  worker: string;
  pyodide: string;
  stdlib: string;
  packages: string;
  /** Of all that is fetched before Python starts. */
  bytes: number;
  /** What is fetched later, by the name that Python imports. */
  wheels: Record<string, string>;
}

export type Start = Manifest & { root: string; link: string };

export type Order = { message: object; files: ArrayBuffer[] } | { young: boolean } | "afresh";

export type Stop = "download" | "start" | "crash" | "elsewhere";

export type News =
  | { progress: number }
  | { stopped: Stop; detail?: string }
  /** Once for the start, and then once for each order. */
  | { posted: Posted[]; saved: boolean };
