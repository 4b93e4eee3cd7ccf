import type { Viewer } from "../game/viewer";
import { Coins } from "./Coins";
import { Faces } from "./Faces";
import type { NextRoll } from "./nextRoll";
import { Opening } from "./Opening";

/** In place of the tabs: one picture, of whatever there is to count now. */
export function YoungPanel({ viewer, roll }: { viewer: Viewer; roll: NextRoll | null }) {
  const { opening } = viewer.scene;
  if (opening) return <Opening viewer={viewer} rolls={opening} />;
  return roll ? <Faces viewer={viewer} roll={roll} /> : <Coins viewer={viewer} />;
}
