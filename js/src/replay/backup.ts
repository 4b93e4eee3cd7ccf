import type { Link } from "../link";
import type { Frame, Topics } from "../protocol";

const QUIET = 250;

/** The game's record, kept in the page so that it can be saved when the kernel has gone. */
export class Backup {
  private kept: Topics["backup"]["answer"] | null = null;
  private game = -1;
  private current = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private withdraw = () => {};

  constructor(private readonly link: Link) {}

  /** A frame brings the moves that are new. After any other change, all is fetched again. */
  follow({ game, backup }: Frame): void {
    if (!backup) return;
    const { kept } = this;
    this.close();
    this.current &&=
      game === this.game &&
      kept?.edits === backup.edits &&
      kept.lines.length + backup.added.length === backup.count;
    if (kept && this.current) {
      kept.lines.push(...backup.added);
      kept.place = backup.place;
    } else {
      this.timer = setTimeout(() => this.fetch(game), kept ? QUIET : 0);
    }
  }

  /** With no answer from Python, the last whole copy is the best that there is. */
  text(game: number, take: (text: string) => void): void {
    const give = () =>
      this.kept &&
      take(`${this.kept.head}${this.kept.place}${this.kept.lines.join(",\n")}\n]\n}\n`);
    if (this.current || this.link.silent) give();
    else this.fetch(game, give);
  }

  close(): void {
    clearTimeout(this.timer);
    this.withdraw();
  }

  private fetch(game: number, then = () => {}): void {
    this.close();
    this.withdraw = this.link.ask("backup", null, (answer) => {
      this.kept = answer as Topics["backup"]["answer"];
      this.game = game;
      this.current = true;
      then();
    });
  }
}
