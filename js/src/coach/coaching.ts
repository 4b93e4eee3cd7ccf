import { placeOf } from "../game/place";
import type { Connection } from "../host/connection";
import type { Frame, Puzzle } from "../protocol";
import { type Reviewing, unreviewed } from "./reviewing";

/** What it needs of the viewer. */
interface Viewer {
  readonly frame: Frame;
  readonly connection: Connection;
  update(): void;
}

/** Whether the coach is open, what has been guessed, and which puzzle is on the board. */
export class Coaching {
  guessFirst = false;
  private openFor: number | null = null;
  private guessed: { place: string; move: string } | null = null;
  private set: { puzzles: Puzzle[]; at: number; home: number } | null = null;
  private reviewed: Reviewing | null = null;

  constructor(private readonly viewer: Viewer) {}

  /** Another game closes it. */
  get open(): boolean {
    return this.openFor === this.viewer.frame.game;
  }

  get guess(): string | null {
    return this.guessed?.place === placeOf(this.viewer.frame) ? this.guessed.move : null;
  }

  get puzzle(): (Puzzle & { number: number; count: number }) | null {
    if (!this.open || !this.set) return null;
    const { puzzles, at } = this.set;
    return { ...(puzzles[at] as Puzzle), number: at + 1, count: puzzles.length };
  }

  get reviewing(): Reviewing {
    const { game } = this.viewer.frame;
    if (this.reviewed?.game !== game) this.reviewed = unreviewed(game);
    return this.reviewed;
  }

  /** Then a move on the board is an answer, and the game stays as it was. */
  get takesMoves(): boolean {
    return this.puzzle !== null && this.puzzle.before === this.viewer.frame.node;
  }

  show(): void {
    if (!this.open) this.set = null;
    this.openFor = this.viewer.frame.game;
    this.viewer.update();
  }

  close(): void {
    if (this.puzzle && this.set) {
      this.reviewing.focus = this.puzzle.node;
      this.goTo(this.set.home);
    }
    this.openFor = this.set = this.guessed = null;
    this.viewer.update();
  }

  askFirst(on: boolean): void {
    this.guessFirst = on;
    this.viewer.update();
  }

  pick(move: string): void {
    this.guessed = { place: placeOf(this.viewer.frame), move };
    if (this.puzzle) this.reviewing.tried.add(this.puzzle.node);
    this.viewer.update();
  }

  review(change: Partial<Reviewing>): void {
    Object.assign(this.reviewing, change);
    this.viewer.update();
  }

  /** Opens the Review tab, and reviews the line to its end. */
  startReview(): void {
    this.close();
    this.review({ askedAt: this.viewer.frame.end, part: "game", focus: "tab" });
  }

  solve(puzzles: Puzzle[], at: number): void {
    this.openFor = this.viewer.frame.game;
    this.set = { puzzles, at, home: this.viewer.frame.node };
    this.turnTo(at);
  }

  turnTo(at: number): void {
    const puzzle = this.set?.puzzles[at];
    if (!this.set || !puzzle) return;
    this.set.at = at;
    this.guessed = null;
    this.goTo(puzzle.before);
  }

  private goTo(node: number): void {
    this.viewer.connection.act({ action: "goto", value: node });
  }
}
