// Between a page and its worker. What Python itself says is `Posted`.

import type { Sent } from "../host/views";
import type { Posted } from "../protocol";

/** scripts/lite/pages.py writes this into each page. Addresses start from the site's root. */
export interface Manifest {
  /** Its module in monojr_widget/worker. */
  page: string;
  /** As in "Opening the ...". */
  name: string;
  worker: string;
  /** Pyodide's own script, and its lock file. */
  loader: string;
  lock: object;
  /** With gzip. `python` is a snapshot of a started Python. */
  compressed: Record<"wasm" | "glue" | "python" | "packages", string>;
  /** Of all that is compressed. */
  bytes: number;
  /** What is fetched later, by the name that Python imports. */
  wheels: Record<string, string>;
}

export type Start = Manifest & { root: string };

/** What an order needs of other links' folders, which Python finds beside its own. */
export interface Others {
  /** A kind of page. All its folders are read first. */
  reads?: string;
  /** A folder's name. Any tab that has it open stops, and it is stored afterwards. */
  changes?: string;
}

/** The first opens a link, which names the folder that its work is kept in. */
export type Order = ({ open: string } | Sent) & Others;

export type Stop = "download" | "start" | "crash" | "elsewhere" | "changed";

export type News =
  | { progress: number }
  | { stopped: Stop; detail?: string }
  /** Once for each order. */
  | { posted: Posted[]; saved: boolean };
