import {
  type Frame,
  type Keyframe,
  LENGTHS,
  LONGEST_WALK,
  type PayKeyframe,
  type Scene,
} from "../protocol";

/** One picture of an animation. */
export interface Picture {
  keyframe: Keyframe;
  scene: Scene;
  milliseconds: number;
  /** The depth that the game had before this move. */
  since: number;
  serial: number;
  /** Which hop of a walk this is, for a young player. */
  count?: number;
  /** It stays up until a young player has done this. */
  task?: PayKeyframe | { count: number; square: number; last: boolean };
}

const LONGEST_BACKLOG = 60;

/** Shows each frame's keyframes in turn. With nothing `showing`, the frame itself is on the table. */
export class Animator {
  showing: Picture | null = null;
  private queue: Picture[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private serial = 0;

  /** While `lingers` is true, a picture stays up past its time. */
  constructor(
    private readonly changed: () => void,
    private readonly lingers = () => false,
  ) {}

  /** `pace` scales every length, and 0 shows nothing. Without `hops`, a pawn just arrives. */
  add(
    frame: Frame,
    pace: number,
    hops: boolean,
    arrange = (pictures: Picture[]) => pictures,
  ): void {
    if (!frame.keyframes.length || !pace || this.queue.length > LONGEST_BACKLOG) this.stop();
    const pictures = (pace ? frame.keyframes : []).flatMap((keyframe) =>
      scenesOf(keyframe, hops).map(([scene, length]) => {
        const serial = ++this.serial;
        return { keyframe, scene, milliseconds: length * pace, since: frame.since, serial };
      }),
    );
    this.queue.push(...arrange(pictures));
    if (!this.showing) this.next();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.queue = [];
    this.showing = null;
  }

  next(): void {
    clearTimeout(this.timer);
    this.showing = this.queue.shift() ?? null;
    if (this.showing && !this.showing.task) this.nextIn(this.showing.milliseconds);
  }

  private nextIn(milliseconds: number): void {
    this.timer = setTimeout(() => {
      if (this.lingers()) return this.nextIn(LENGTHS.tick);
      this.next();
      this.changed();
    }, milliseconds);
  }
}

function scenesOf(keyframe: Keyframe, hops: boolean): [Scene, number][] {
  if (keyframe.kind !== "hop") return [[keyframe.scene, LENGTHS[keyframe.kind]]];
  if (!hops) return [[keyframe.scene, LENGTHS.slide]];
  const length = Math.min(LENGTHS.hop, LONGEST_WALK / keyframe.path.length);
  return keyframe.path.map((square) => {
    const players = keyframe.scene.players.map((player, seat) =>
      seat === keyframe.seat ? { ...player, square } : player,
    );
    return [{ ...keyframe.scene, players }, length];
  });
}
