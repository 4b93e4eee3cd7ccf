import type { Link } from "./link";

const SILENCE =
  "Waiting for Python… If a cell is running, play goes on when it ends. " +
  "If the kernel has restarted, save the game from File, and run this cell again.";

export const troubleOf = (link: Link) => (link.silent ? SILENCE : link.error);
