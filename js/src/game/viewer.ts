import { Coaching } from "../coach/coaching";
import { Connection } from "../host/connection";
import type {
  Actions,
  Board,
  Deal,
  FileKind,
  Frame,
  Pick,
  Prompt,
  Scene,
  Source,
  Topic,
  TradeForm,
} from "../protocol";
import { BOT_THINKS, PACES } from "../protocol";
import { Drafts } from "../replay/drafts";
import { Editors } from "../replay/editors";
import { Files } from "../replay/files";
import { Replayer } from "../replay/replayer";
import { holdText, unsentText } from "../saving/unsent";
import { Cooldown } from "../young/cooldown";
import { Tutor } from "../young/tutor";
import { Voice } from "../young/voice";
import { Animator, type Picture } from "./animator";
import { placeOf } from "./place";

export type Dialog = "deeds" | "trade" | "offer";

/**
 * A new question, such as a shortage auction, must not stay hidden behind a dialog. At a shared
 * game that is one for her, or one that her own move led to. A roll can wait for her deal.
 */
function interrupts({ prompt, shared, moves }: Frame, before: Frame): boolean {
  const isNew = prompt?.kind !== before.prompt?.kind;
  if (!shared) return isNew;
  const asksHer = shared.isYours && prompt?.kind !== "roll" && (isNew || !before.shared?.isYours);
  return asksHer || (isNew && moves.at(-1)?.seat === shared.seat);
}

/** All that one view of a game knows and does, apart from drawing it. */
export class Viewer {
  readonly connection: Connection;
  readonly animator: Animator;
  readonly replayer = new Replayer(this);
  readonly coaching = new Coaching(this);
  readonly tutor = new Tutor();
  readonly cooldown = new Cooldown(() => this.update());
  readonly voice = new Voice();
  readonly editors = new Editors(() => this.update());
  readonly drafts = new Drafts(this);
  readonly files: Files;
  board: Board;
  frame: Frame;
  /** When the frame came, by this device's clock. */
  heardAt = Date.now();
  /** Python's figures change at that moment, though the game does not. */
  timeIsUp = false;
  paused = false;
  widened = false;
  /** The dialog that was asked for. It opens at the next moment that the rules allow. */
  wanted: Dialog | null = null;
  /** The last offer that was drawn up, so that a refusal does not throw its terms away. */
  offer: (TradeForm & { game: number }) | null = null;
  private picker: number | null = null;
  readonly havePicked = new Set<number>();
  /** Skipping lasts until a person is needed. */
  private hurried = false;
  private botTimer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;
  private askedAt = -1;
  private readonly stopListening: () => void;

  constructor(
    readonly source: Source,
    private readonly draw: () => void,
    private readonly wantsStillness: () => boolean,
  ) {
    this.board = source.board();
    this.frame = source.frame();
    this.connection = new Connection(source, () => this.update());
    this.animator = new Animator(
      () => this.update(),
      () => this.voice.busy,
    );
    this.stopListening = source.listen(
      () => this.receive(),
      (reply) => this.connection.hear(reply),
    );
    this.files = new Files(this.connection, () => this.update());
    const unsent = this.frame.shared && unsentText(this.offerKey);
    if (unsent) this.offer = { ...JSON.parse(unsent), game: this.frame.game };
    this.keepCopy();
    this.drafts.deliver();
    this.cueBot();
  }

  get scene(): Scene {
    return this.editors.draft ?? this.animator.showing?.scene ?? this.frame.scene;
  }

  get pace(): number {
    const chosen = PACES[this.source.get("speed")];
    return this.hurried || this.wanted ? 0 : this.young ? chosen || PACES.fast : chosen;
  }

  get young(): boolean {
    return this.source.get("young") && this.board.features.youngPlayer;
  }

  /** The seat that is choosing a piece. Young players each do, before their first game. */
  get picking(): number | null {
    const waiting = (seat: number) =>
      this.plays(seat) && !this.board.players[seat]?.bot && !this.havePicked.has(seat);
    const first =
      this.young && !this.frame.length ? this.board.pawns.findIndex((_, n) => waiting(n)) : -1;
    const chosen = this.picker !== null && this.plays(this.picker) ? this.picker : null;
    return chosen ?? (first < 0 ? null : first);
  }

  /** Whose move is being shown, or awaited. */
  get seat(): number {
    return this.watching ? this.scene.turn : (this.frame.prompt?.seat ?? this.scene.turn);
  }

  /** Who may open a dialog. Other people do not wait at a shared game, so there she may draw up a deal early. */
  get dealers(): number[] {
    const { shared, dealing } = this.frame;
    return (shared ? dealing?.people : dealing?.dealers) ?? [];
  }

  get dialog(): Dialog | null {
    return this.dealers.length || this.wanted === "offer" ? this.wanted : null;
  }

  /** The table is moving by itself, and there is nothing to answer. */
  get watching(): boolean {
    return this.animator.showing !== null || this.botPlays;
  }

  /** What a person may answer now. They can answer for a bot that has failed. */
  get asking(): Prompt | null {
    const { prompt, bot, problem } = this.frame;
    const elsewhere = !this.source.live || this.waiting || this.editors.draft || this.replayer.asks;
    return elsewhere || this.watching || (bot && !problem && !this.coaching.takesMoves)
      ? null
      : prompt;
  }

  /** Why a device at a shared game has nothing to answer. */
  get waiting(): string | null {
    const { shared } = this.frame;
    if (!shared || this.watching) return null;
    if (this.replayer.isBehind) return "You are looking at an earlier move.";
    return shared.isYours ? null : shared.status;
  }

  /** A shared game waits for this device, which is not still showing how it got there. */
  get isCalled(): boolean {
    return !!this.frame.shared?.isYours && (this.replayer.isBehind || !this.watching);
  }

  /** Whether this view acts for a seat. Unless the game is shared, it does for all. */
  plays(seat: number): boolean {
    return !this.frame.shared || this.frame.shared.seat === seat;
  }

  /** Whether to offer it. Python refuses a guest all that is not listed. */
  can(name: keyof Actions | Topic): boolean {
    return this.source.live && (this.board.guest?.can.includes(name) ?? true);
  }

  play(move: string): void {
    if (this.coaching.takesMoves) this.coaching.pick(move);
    else this.connection.act({ action: "play", value: move });
  }

  deal(moves: Deal): void {
    if (this.coaching.takesMoves && moves[0]) {
      this.openDialog(null);
      this.coaching.pick(moves[0][1]);
    } else this.connection.act({ action: "deal", value: moves });
  }

  /** A shared game's board is made anew after a break in the connection, so the tab keeps it too. */
  keepOffer(offer: TradeForm): void {
    this.offer = { ...offer, game: this.frame.game };
    if (this.frame.shared) holdText(this.offerKey, JSON.stringify(offer));
  }

  pick(pick: Pick): void {
    this.replayer.autoplays = false;
    if ("node" in pick) this.connection.act({ action: "goto", value: pick.node });
    if ("game" in pick) this.connection.act({ action: "sample", value: pick.game });
  }

  /** A file about the game on show, named so that a simulated one is not taken for ours. */
  export(kind: FileKind): void {
    this.files.save(kind, this.frame.simulated ? "simulated-" : "");
  }

  pickPiece(seat: number | null): void {
    if (seat === null) this.havePicked.add(this.picking ?? -1);
    this.picker = seat;
    this.update();
  }

  /** A young player has counted a square, or paid. */
  proceed(): void {
    const task = this.animator.showing?.task;
    if (task && ("amount" in task || task.last)) this.cooldown.begin();
    this.animator.next();
    this.update();
  }

  widen(widened: boolean): void {
    this.widened = widened;
    this.draw();
  }

  openDialog(dialog: Dialog | null): void {
    this.wanted = dialog;
    this.connection.error = this.connection.notice = null;
    this.animator.stop();
    this.update();
  }

  /** Say why a control is disabled. A tooltip alone is no use on a touch screen. */
  explain(reason: string | null): void {
    this.connection.error = reason;
    this.draw();
  }

  say(notice: string): void {
    this.connection.notice = notice;
    this.explain(null);
  }

  /** A clock that has run out ends the game between rounds, so that all have had as many turns. */
  checkClock(): void {
    const { clock, dealing, depth, length, revision, hosted } = this.frame;
    if (this.timeIsUp !== (clock !== null && Date.now() >= clock)) {
      this.timeIsUp = !this.timeIsUp;
      this.draw();
    }
    if (hosted || !this.timeIsUp || !dealing?.betweenRounds || depth < length) return;
    if (this.connection.busy || this.askedAt === revision || this.frame.correcting) return;
    this.askedAt = revision;
    this.connection.act({ action: "time" });
  }

  skip(): void {
    this.animator.stop();
    this.hurried = this.botPlays;
    this.update();
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.hurried = false;
    this.update();
  }

  close(): void {
    this.closed = true;
    this.stopListening();
    this.replayer.close();
    this.drafts.close();
    this.files.copy.close();
    this.cooldown.end();
    this.connection.close();
    this.animator.stop();
    clearTimeout(this.botTimer);
  }

  private get botPlays(): boolean {
    const waits =
      this.paused ||
      this.dialog ||
      this.editors.holds ||
      this.coaching.puzzle ||
      this.replayer.asks ||
      this.picking !== null;
    return this.frame.bot === "plays" && !this.frame.problem && (this.frame.hosted || !waits);
  }

  private get offerKey(): string {
    return `${this.board.guest?.work} offer`;
  }

  private keepCopy(): void {
    const change = this.source.backup?.();
    if (change) this.files.copy.follow(change);
  }

  private receive(): void {
    const frame = this.source.frame();
    if (frame.revision !== this.frame.revision) {
      this.keepCopy();
      if (frame.game !== this.frame.game)
        [this.paused, this.hurried, this.picker] = [false, false, null];
      const moot = frame.game !== this.frame.game || !frame.dealing?.people.length || !frame.prompt;
      if (moot || (this.dialog && interrupts(frame, this.frame))) this.wanted = null;
      // A note or a clock changes nothing on the board, so it cuts nothing short.
      const moved = placeOf(frame) !== placeOf(this.frame);
      if (moved && this.wanted === "offer") this.wanted = null;
      if (moved) this.connection.error = this.connection.notice = null;
      this.board = this.source.board();
      this.frame = frame;
      this.heardAt = Date.now();
      const teach = (pictures: Picture[]) => this.tutor.lesson(pictures, this.board, frame);
      const hops = this.young || !this.wantsStillness();
      if (moved) this.animator.add(frame, this.pace, hops, this.young ? teach : undefined);
      this.hurried &&= this.botPlays;
    }
    if (!this.pace || (this.animator.showing?.task && !this.young)) this.animator.stop();
    this.connection.settle();
    this.update();
  }

  update(): void {
    if (this.closed) return;
    this.replayer.cue();
    this.drafts.deliver();
    this.checkClock();
    this.cueBot();
    this.draw();
  }

  /** Python has no timer of its own in some hosts, so the browser asks for each step of a bot. */
  private cueBot(): void {
    clearTimeout(this.botTimer);
    const { revision, hosted } = this.frame;
    if (hosted || !this.botPlays || this.animator.showing || this.connection.busy) return;
    if (this.askedAt === revision) return;
    this.botTimer = setTimeout(() => {
      this.askedAt = revision;
      this.connection.act({ action: "bot" });
    }, BOT_THINKS * this.pace);
  }
}
