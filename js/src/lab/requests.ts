import { PATIENCE } from "../link";
import type { Act, Reply } from "./shapes";

type Send = (message: object, buffers: ArrayBuffer[]) => void;

/** One view's requests to Python. Each is sent once, and all of them count. */
export class Requests {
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

  readonly act: Act = (action, value = null, files = []) =>
    new Promise((replied) => {
      const id = Math.random().toString(36); // replies go to every view of a lab
      if (!this.busy) this.timer = setTimeout(() => this.loseHeart(), PATIENCE);
      this.waiting.set(id, replied);
      try {
        this.send({ id, action, value }, files);
      } catch {
        this.loseHeart();
      }
      this.changed();
    });

  readonly hear = (reply: Reply): void => {
    const replied = this.waiting.get(reply.id);
    if (!replied) return;
    this.waiting.delete(reply.id);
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

  private loseHeart(): void {
    this.silent = true;
    this.changed();
  }
}
