import type { Reply } from "../protocol";
import { PATIENCE } from "./connection";

export const MOST_BYTES = 5_000_000; // a larger message would close the kernel's connection

/** An action that takes no value is called with its name alone. */
export type Actor<Actions> = <Name extends keyof Actions>(
  action: Name,
  ...rest: Actions[Name] extends null ? [] : [value: Actions[Name], files?: ArrayBuffer[]]
) => Promise<Reply>;

type Send = (message: object, buffers: ArrayBuffer[]) => void;

/** The requests of one view of anything but a game. Each is sent once, and all of them count. */
export class Requests<Actions> {
  /** What went wrong with the latest request. */
  trouble: Omit<Reply, "id"> | null = null;
  /** Python has not answered for a while. */
  silent = false;
  private readonly waiting = new Map<string, (reply: Reply) => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly send: Send,
    private readonly changed: () => void,
  ) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  readonly act: Actor<Actions> = (action, ...[value, files]) =>
    new Promise((replied) => {
      const id = Math.random().toString(36); // replies go to every view
      if (!this.busy) this.timer = setTimeout(() => this.markSilent(), PATIENCE);
      this.waiting.set(id, replied);
      try {
        this.send({ id, action, value: value ?? null }, files ?? []);
      } catch {
        this.markSilent();
      }
      this.changed();
    });

  readonly hear = (reply: Reply): void => {
    const id = reply.id ?? "";
    const replied = this.waiting.get(id);
    if (!replied) return;
    this.waiting.delete(id);
    if (!this.busy) this.close();
    this.silent = false;
    this.trouble = reply.error ? reply : null;
    replied(reply);
    this.changed();
  };

  readonly explain = (error: string | null): void => {
    this.trouble = error ? { error } : null;
    this.changed();
  };

  close(): void {
    clearTimeout(this.timer);
  }

  private markSilent(): void {
    this.silent = true;
    this.changed();
  }
}
