import { download } from "../blocks/download";
import { type Link, PATIENCE } from "../link";
import type { Frame, Topics } from "../protocol";

const QUIET = 250;

/** Downloads. The game's record is kept in the page, so that it outlives the kernel. */
export class Files {
  private kept: Topics["backup"]["answer"] | null = null;
  private game = -1;
  private current = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private withdraw = () => {};

  constructor(
    private readonly link: Link,
    private readonly changed: () => void,
  ) {}

  /** A frame brings the moves that are new. After any other change, all is fetched again. */
  follow({ game, backup }: Frame): void {
    if (!backup) return;
    const { kept } = this;
    this.close();
    this.current &&=
      game === this.game &&
      kept?.edits === backup.edits &&
      kept.lines.length + backup.added.length === backup.count;
    this.game = game;
    if (kept && this.current) {
      kept.lines.push(...backup.added);
      kept.place = backup.place;
    } else {
      this.timer = setTimeout(() => this.fetch(), kept ? QUIET : 0);
    }
  }

  /** If Python does not answer, the last whole copy is the best that there is. */
  saveRecord(): void {
    const give = (record = this.kept) => {
      if (!record) return;
      download("game.json", `${record.head}${record.place}${record.lines.join(",\n")}\n]\n}\n`);
    };
    if (this.current) {
      give();
      return;
    }
    const patience = setTimeout(() => [withdraw(), give()], PATIENCE);
    const withdraw = this.link.ask("backup", null, (answer) => {
      clearTimeout(patience);
      give(answer as Topics["backup"]["answer"]);
    });
  }

  /** A file that Python makes. */
  save(kind: string): void {
    this.tell("Making the file…");
    this.link.ask("file", kind, (answer) => {
      const { name, text } = answer as Topics["file"]["answer"];
      download(name, text);
      this.tell(`${name} is in your downloads.`);
    });
  }

  close(): void {
    clearTimeout(this.timer);
    this.withdraw();
  }

  private tell(notice: string): void {
    this.link.notice = notice;
    this.changed();
  }

  private fetch(): void {
    this.withdraw = this.link.ask("backup", null, (answer) => {
      this.kept = answer as Topics["backup"]["answer"];
      this.current = true;
    });
  }
}
