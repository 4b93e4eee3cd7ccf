import { sum } from "d3-array";
import type { Picture } from "../game/animator";
import type { Board, Frame, ScenePlayer, SquareControl } from "../protocol";

const LONGEST_COUNT = 12;
const MOST_NOTES = 40;
const TO_SEE_A_SUM = 2.4;

export const notesOf = (wallet: ScenePlayer["wallet"]) =>
  wallet.flatMap(([value, count]) => Array<number>(Math.min(count, MOST_NOTES)).fill(value));

export const worthOf = (wallet: ScenePlayer["wallet"]) =>
  sum(wallet, ([value, count]) => value * count);

/** The fewest notes, largest first. */
export function changeIn(banknotes: number[], amount: number): number[] {
  const note = banknotes.findLast((value) => value <= amount) ?? 1;
  return amount > 0 ? [note, ...changeIn(banknotes, amount - note)] : [];
}

/**
 * Stops an animation wherever a child can do the work: counting squares, and paying. Python has
 * already played the move, so this changes only how it is shown.
 */
export class Tutor {
  /** A square that was tapped, and that would put the child out. It lapses with its frame. */
  unconfirmed: SquareControl | null = null;
  private readonly purses = new Map<number, number[]>();

  /** The notes that were really picked and received, for as long as they add up to the cash. */
  walletOf(seat: number, player: ScenePlayer): ScenePlayer["wallet"] {
    const notes = this.purses.get(seat);
    if (!notes || sum(notes) !== worthOf(player.wallet)) {
      return player.wallet;
    }
    const values = [...new Set(notes)].sort((a, b) => a - b);
    return values.map((value) => [value, notes.filter((note) => note === value).length]);
  }

  keep(seat: number, notes: number[]): void {
    this.purses.set(seat, notes);
  }

  lesson(pictures: Picture[], board: Board, frame: Frame): Picture[] {
    const doesIt = (seat: unknown) =>
      frame.depth === frame.length &&
      (frame.shared ? seat === frame.shared.seat : board.players[seat as number]?.bot === null);
    let count = 0;
    return pictures.flatMap((picture, index): Picture[] => {
      const { keyframe } = picture;
      const before = pictures[index - 1];
      if (keyframe.kind === "hop" && before && keyframe.path.length <= LONGEST_COUNT) {
        count = before.keyframe === keyframe ? count + 1 : 1;
        const [square, hop] = [keyframe.path[count - 1] ?? 0, { ...picture, count }];
        const rolled = frame.keyframes[frame.keyframes.indexOf(keyframe) - 1]?.kind === "roll";
        const counts = rolled && doesIt(keyframe.seat);
        const task = { count, square, last: count === keyframe.path.length };
        return counts ? [waiting(before, picture, task), hop] : [hop];
      }
      if (keyframe.kind !== "pay") return [picture];
      const slowly = { ...picture, milliseconds: picture.milliseconds * TO_SEE_A_SUM };
      const payer = before?.scene.players[keyframe.payer as number];
      const enough = payer && sum(notesOf(payer.wallet)) >= keyframe.amount;
      const pays = before && enough && doesIt(keyframe.payer);
      return pays ? [waiting(before, picture, keyframe), slowly] : [slowly];
    });
  }
}

/** The table as it was, while the Cat already says what the task is about. */
function waiting(before: Picture, next: Picture, task: Picture["task"]): Picture {
  const { since, serial } = before;
  const scene = { ...before.scene, sign: next.scene.sign, mood: next.scene.mood };
  return {
    keyframe: { kind: "tick", scene },
    scene,
    since,
    serial: -serial,
    milliseconds: 0,
    task,
  };
}
