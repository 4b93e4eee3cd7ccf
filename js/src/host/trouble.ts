import type { Connection } from "./connection";

// After a restart one cell is not enough, since it may use what an earlier one made.
const RUN_ALL = "choose Run All Cells from the Run menu.";

export const STILL_WAITING = `Still waiting. If nothing happens, ${RUN_ALL}`;

const SILENCE =
  "Waiting for Python… If a cell is running, play goes on when it ends. " +
  `If nothing happens, save the game from File, and ${RUN_ALL}`;

export const troubleOf = (connection: Connection) =>
  connection.silent ? SILENCE : connection.error;
