import type { Board } from "../protocol";
import { splitName } from "./names";

/** A player's name on one line. If it is cut, what tells it from the others stays. */
export function Name({ board: { players }, seat }: { board: Board; seat: number }) {
  const names = players.map(({ name }) => name);
  const [shared, own] = splitName(names[seat] ?? "", names);
  return (
    <span class="mj-name" title={names[seat]}>
      {shared && <span>{shared}</span>}
      <span>{own}</span>
    </span>
  );
}
