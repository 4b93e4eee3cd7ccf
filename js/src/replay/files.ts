import { download } from "../blocks/download";
import { type Connection, PATIENCE } from "../host/connection";
import type { FileKind } from "../protocol";
import { Copy } from "./backup";
import type { Draft } from "./drafts";

/** Downloads. */
export class Files {
  readonly copy: Copy;

  constructor(
    private readonly connection: Connection,
    private readonly changed: () => void,
  ) {
    this.copy = new Copy(connection, changed);
  }

  saveRecord(drafts: Draft[] = []): void {
    const give = () => {
      const [text, current] = [this.copy.text(drafts), this.copy.current];
      if (text) download("game.json", text);
      const lack = text ? "the file lacks the latest changes" : "this page has no copy to save";
      this.tell(
        current ? "game.json is in your downloads." : `Python is not answering, and ${lack}.`,
      );
    };
    if (this.copy.current) {
      give();
      return;
    }
    const patience = setTimeout(() => [withdraw(), give()], PATIENCE);
    const withdraw = this.copy.fetch(() => [clearTimeout(patience), give()]);
  }

  /** A file that Python makes. Its name starts with `prefix`. */
  save(kind: FileKind, prefix: string): void {
    this.tell("Making the file…");
    this.connection.ask("file", kind, ({ name, text }, more) => {
      if (more) return;
      download(prefix + name, text);
      this.tell(`${prefix}${name} is in your downloads.`);
    });
  }

  private tell(notice: string): void {
    this.connection.notice = notice;
    this.changed();
  }
}
