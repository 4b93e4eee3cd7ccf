import { download } from "./blocks/download";
import type { Pick } from "./blocks/shapes";
import { Link } from "./link";
import { Projector } from "./projector";
import type { Board, Deal, Frame, Prompt, Scene, Source, Speed, Topics } from "./protocol";

export const PACES: Record<Speed, number> = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
const BOT_THINKS = 550;

export type Desk = "deeds" | "trade";

/** All that one view of a game knows and does, apart from drawing it. */
export class Viewer {
  readonly link: Link;
  readonly projector: Projector;
  board: Board;
  frame: Frame;
  paused = false;
  widened = false;
  /** The desk that was asked for. It opens at the next moment that the rules allow. */
  wanted: Desk | null = null;
  /** Skipping lasts until a person is needed. */
  private hurried = false;
  private botTimer: ReturnType<typeof setTimeout> | undefined;
  private askedAt = -1;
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
    return this.hurried || this.wanted ? 0 : PACES[this.source.get("speed")];
  }

  /** Whose move is being shown, or awaited. */
  get seat(): number {
    return this.watching ? this.scene.turn : (this.frame.prompt?.seat ?? this.scene.turn);
  }

  get desk(): Desk | null {
    return this.frame.dealing?.dealers.length ? this.wanted : null;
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

  deal(moves: Deal): void {
    this.link.act({ action: "deal", value: moves });
  }

  pick(pick: Pick): void {
    if ("node" in pick) this.link.act({ action: "goto", value: pick.node });
    if ("game" in pick) this.link.act({ action: "sample", value: pick.game });
  }

  save(kind: string): void {
    this.link.ask("file", kind, (answer) => {
      const { name, text } = answer as Topics["file"]["answer"];
      download(name, text);
    });
  }

  widen(widened: boolean): void {
    this.widened = widened;
    this.draw();
  }

  openDesk(desk: Desk | null): void {
    this.wanted = desk;
    this.link.error = null;
    this.projector.stop();
    this.update();
  }

  /** Say why a control is disabled. A tooltip alone is no use on a touch screen. */
  explain(reason: string | null): void {
    this.link.error = reason;
    this.draw();
  }

  /** A clock that has run out ends the game between turns, so that no debt is left open. */
  checkClock(): void {
    const { clock, dealing, depth, length, revision } = this.frame;
    if (clock === null || Date.now() < clock || !dealing?.betweenTurns || depth < length) return;
    if (this.link.busy || this.askedAt === revision) return;
    this.askedAt = revision;
    this.link.act({ action: "time" });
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
    return this.frame.bot === "plays" && !this.frame.problem && !this.paused && !this.desk;
  }

  private receive(): void {
    const frame = this.source.frame();
    if (frame.revision !== this.frame.revision) {
      if (frame.game !== this.frame.game) this.paused = this.hurried = false;
      // A new question, such as a shortage auction, must not stay hidden behind a desk.
      const moot = frame.game !== this.frame.game || !frame.dealing?.people.length || !frame.prompt;
      if (moot || (this.desk && frame.prompt?.kind !== this.frame.prompt?.kind)) this.wanted = null;
      this.link.error = null;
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
    this.checkClock();
    this.cueBot();
    this.draw();
  }

  /** Python has no timer of its own in some hosts, so the browser asks for each step of a bot. */
  private cueBot(): void {
    clearTimeout(this.botTimer);
    const { revision } = this.frame;
    if (!this.botPlays || this.projector.showing || this.link.busy) return;
    if (this.askedAt === revision) return;
    this.botTimer = setTimeout(() => {
      this.askedAt = revision;
      this.link.act({ action: "bot" });
    }, BOT_THINKS * this.pace);
  }
}
