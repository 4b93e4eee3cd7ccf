import { Link } from "./link";
import { Projector } from "./projector";
import type { Board, Frame, Prompt, Scene, Source, Speed } from "./protocol";

export const PACES: Record<Speed, number> = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
const BOT_THINKS = 700;

/** All that one view of a game knows and does, apart from drawing it. */
export class Viewer {
  readonly link: Link;
  readonly projector: Projector;
  board: Board;
  frame: Frame;
  paused = false;
  /** Skipping lasts until a person is needed. */
  private hurried = false;
  private botTimer: ReturnType<typeof setTimeout> | undefined;
  private botAskedAt = -1;
  private readonly stopListening: () => void;

  constructor(
    readonly source: Source,
    private readonly draw: () => void,
    private readonly wantsStillness: () => boolean,
  ) {
    this.board = source.board();
    this.frame = source.frame();
    this.link = new Link(source, () => this.update());
    this.projector = new Projector(() => this.update());
    this.stopListening = source.listen(
      () => this.receive(),
      (reply) => this.link.hear(reply),
    );
    this.cueBot();
  }

  get scene(): Scene {
    return this.projector.showing?.scene ?? this.frame.scene;
  }

  get pace(): number {
    return this.hurried ? 0 : PACES[this.source.speed()];
  }

  /** The table is moving by itself, and there is nothing to answer. */
  get watching(): boolean {
    return this.projector.showing !== null || this.botPlays;
  }

  /** What a person may answer now. They can answer for a bot that has failed. */
  get asking(): Prompt | null {
    const { prompt, bot, problem } = this.frame;
    return this.watching || (bot && !problem) ? null : prompt;
  }

  play(move: string): void {
    this.link.act({ action: "play", value: move });
  }

  skip(): void {
    this.projector.stop();
    this.hurried = this.botPlays;
    this.update();
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.hurried = false;
    this.update();
  }

  close(): void {
    this.stopListening();
    this.link.close();
    this.projector.stop();
    clearTimeout(this.botTimer);
  }

  private get botPlays(): boolean {
    return this.frame.bot === "plays" && !this.frame.problem && !this.paused;
  }

  private receive(): void {
    const frame = this.source.frame();
    if (frame.revision !== this.frame.revision) {
      if (frame.game !== this.frame.game) this.paused = this.hurried = false;
      this.board = this.source.board();
      this.frame = frame;
      this.projector.add(frame, this.pace, !this.wantsStillness());
      this.hurried &&= this.botPlays;
    }
    if (!this.pace) this.projector.stop();
    this.link.settle();
    this.update();
  }

  private update(): void {
    this.cueBot();
    this.draw();
  }

  /** Python has no timer of its own in some hosts, so the browser asks for each step of a bot. */
  private cueBot(): void {
    clearTimeout(this.botTimer);
    const { revision } = this.frame;
    if (!this.botPlays || this.projector.showing || this.link.busy) return;
    if (this.botAskedAt === revision) return;
    this.botTimer = setTimeout(() => {
      this.botAskedAt = revision;
      this.link.act({ action: "bot" });
    }, BOT_THINKS * this.pace);
  }
}
