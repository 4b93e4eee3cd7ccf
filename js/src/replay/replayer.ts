import type { Animator } from "../game/animator";
import type { Connection } from "../host/connection";
import type { Frame, Landmark, Source, Unanswered } from "../protocol";
import type { Drafts } from "./drafts";

/** What it needs of the viewer. */
interface Viewer {
  readonly source: Source;
  readonly frame: Frame;
  readonly drafts: Drafts;
  readonly connection: Connection;
  readonly animator: Animator;
  readonly pace: number;
  update(): void;
}

const BETWEEN_MOVES = 450;
const TO_READ_A_LETTER = 45;
const LONGEST_READ = 12_000;

/** Stepping through a recorded game. Nothing past an open question is reached or shown. */
export class Replayer {
  autoplays = false;
  /** Those made in a recording. A live game keeps its own. */
  private readonly guesses = new Map<number, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly viewer: Viewer) {}

  /** The depth of the first open question, from here on. */
  get gate(): number | undefined {
    return this.viewer.frame.questions.find(([node]) => !this.guesses.has(node))?.[1];
  }

  get limit(): number {
    return this.gate ?? this.viewer.frame.length;
  }

  get asks(): boolean {
    return this.gate === this.viewer.frame.depth;
  }

  /** A shared game goes on while a device looks back. */
  get isBehind(): boolean {
    const { shared, depth, length } = this.viewer.frame;
    return !!shared && depth < length;
  }

  /** Where the viewer is, or has asked to be. */
  get depth(): number {
    return this.viewer.connection.heading ?? this.viewer.frame.depth;
  }

  /** Why not to show something that tells how these lines end, if it would give a question away. */
  whyHidden(lines: keyof Unanswered): string | undefined {
    return this.viewer.frame.unanswered[lines].find(([node]) => !this.guesses.has(node))?.[1];
  }

  guessAt(node: number): string | undefined {
    return this.guesses.get(node);
  }

  guess(text: string): void {
    const { source, drafts, connection, frame } = this.viewer;
    if (source.live) drafts.open(frame.node).send({ guess: text });
    else this.guesses.set(frame.node, text);
    connection.seek(Math.min(frame.depth + 1, frame.length));
  }

  seek(depth: number): void {
    const { connection, frame } = this.viewer;
    this.autoplays = false;
    // Others may have moved by the time that this arrives.
    if (frame.shared && depth >= frame.length) connection.act({ action: "latest" });
    else connection.seek(Math.max(0, Math.min(depth, this.limit)));
  }

  jump(to: Landmark, way: 1 | -1): void {
    this.autoplays = false;
    const limit = way > 0 ? this.limit : 0;
    if (limit !== this.depth) this.viewer.connection.act({ action: "jump", value: { to, limit } });
  }

  autoplay(on: boolean): void {
    this.autoplays = on;
    if (on) this.viewer.connection.seek(Math.min(this.depth + 1, this.limit));
    else this.viewer.update();
  }

  /** It lingers on a note for about as long as that takes to read. */
  cue(): void {
    this.close();
    const { frame, connection, animator, pace } = this.viewer;
    if (!this.autoplays || animator.showing || connection.busy || this.asks) return;
    this.autoplays = frame.depth < frame.length && !connection.silent;
    if (!this.autoplays) return;
    const reading = Math.min(LONGEST_READ, frame.annotation.note.length * TO_READ_A_LETTER);
    const wait = (BETWEEN_MOVES + reading) * Math.max(pace, 0.3);
    this.timer = setTimeout(() => connection.seek(frame.depth + 1), wait);
  }

  close(): void {
    clearTimeout(this.timer);
  }
}

const KEYS: Record<string, (replayer: Replayer) => void> = {
  ArrowLeft: (replayer) => replayer.seek(replayer.depth - 1),
  ArrowRight: (replayer) => replayer.seek(replayer.depth + 1),
  ArrowUp: (replayer) => replayer.jump("turn", -1),
  ArrowDown: (replayer) => replayer.jump("turn", 1),
  Home: (replayer) => replayer.seek(0),
  End: (replayer) => replayer.seek(replayer.limit),
};

/** The arrow keys step through the game, unless the focus is on something that uses them. */
export function stepByKey(replayer: Replayer, event: KeyboardEvent): void {
  const step = KEYS[event.key];
  const taken = "input, select, textarea, form, .mj-data, .mj-dialog, [role='tab']";
  if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
  if ((event.target as Element).closest(taken)) return;
  event.preventDefault();
  step(replayer);
}
