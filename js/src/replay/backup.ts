import type { Connection } from "../host/connection";
import type { Backup } from "../protocol";
import type { Draft } from "./drafts";

/**
 * The game's record, kept in the page so that it outlives the kernel. Each frame brings all that
 * has changed. Only a view that joins late, or misses a frame, has to ask for the whole.
 */
export class Copy {
  private kept: Backup | null = null;
  /** The changes that do not follow from what is kept. */
  private early: Backup[] = [];
  private withdraw: (() => void) | null = null;

  constructor(
    private readonly connection: Connection,
    private readonly arrived: () => void,
  ) {}

  /** Whether it holds all that the page has shown. */
  get current(): boolean {
    return this.kept !== null && !this.early.length;
  }

  /** With any words that Python has not had. */
  text(drafts: Draft[] = []): string | null {
    const { kept } = this;
    if (!kept) return null;
    const lines = [...kept.lines];
    for (const { node, words } of drafts) {
      const place = this.lineOf(node);
      lines[place] = JSON.stringify({ ...JSON.parse(lines[place] ?? "{}"), ...words });
    }
    return `${kept.head}${kept.place}${lines.join(",\n")}\n]\n}\n`;
  }

  /** What tells a node from one with the same number in another game. */
  move(node: number): string | null {
    const line = this.kept?.lines[this.lineOf(node)];
    if (!line) return null;
    const { seed, game, players } = JSON.parse(`${this.kept?.head}"nodes": []}`);
    const { parent, move } = JSON.parse(line);
    return JSON.stringify([seed, game, players, parent, move]);
  }

  follow(change: Backup): void {
    const changes = change.whole ? [change, ...this.early] : [...this.early, change];
    this.early = changes.filter((each) => !this.take(each));
    if (this.current) this.close();
    else this.withdraw ??= this.fetch();
  }

  /** `done` is called once the copy is whole. Returns a way to stop waiting. */
  fetch(done = () => {}): () => void {
    return this.connection.ask("backup", null, (whole) => {
      this.follow(whole);
      done();
      this.arrived();
    });
  }

  close(): void {
    this.withdraw?.();
    this.withdraw = null;
  }

  private lineOf(node: number): number {
    const start = new RegExp(`^{"id": ${node}\\b`);
    return this.kept?.lines.findIndex((line) => start.test(line)) ?? -1;
  }

  private take(change: Backup): boolean {
    const { kept } = this;
    const { serial, whole, head, start, cut, lines } = change;
    if (kept && serial <= kept.serial) return true;
    if (!whole && serial - 1 !== kept?.serial) return false;
    const old = whole ? [] : (kept?.lines ?? []);
    const spliced = old.slice(0, start).concat(lines, old.slice(start + cut));
    this.kept = { ...change, head: head ?? kept?.head ?? null, lines: spliced };
    return true;
  }
}
