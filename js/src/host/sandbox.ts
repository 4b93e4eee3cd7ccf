/** Jupyter serves a file with no origin, and lets it neither print, download nor submit a form. */
const sandboxed = globalThis.origin === "null" && /^https?:/.test(location.href);

export const NO_DOWNLOADS =
  sandboxed && "This page may not save files here. Download it, and open it from your computer.";

export const NO_PRINTING =
  sandboxed &&
  "To print this page here, press Ctrl+P or ⌘P, or choose Print in the browser's menu.";
