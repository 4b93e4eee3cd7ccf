import { Views } from "../host/views";
import type { Posted } from "../protocol";
import type { News, Order, Start, Stop } from "./messages";
import { askToKeep } from "./storage";

const SLOW = 1000;

/** The worker, as its page sees it. */
export class Python {
  /** The share that has been downloaded. */
  progress = 0;
  ready = false;
  stopped: { why: Stop | "link"; detail?: string } | null = null;
  notice: string | null = null;
  saved = true;
  /** That the browser may clear what is saved. */
  risk: string | null = null;
  private hasWork = false;
  /** An answer is overdue, as when a package is being fetched. */
  slow = false;
  readonly views = new Views((sent) => this.order(sent));
  private readonly worker: Worker;
  private owed = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly start: Start,
    private readonly changed: () => void,
  ) {
    this.worker = new Worker(new URL(start.worker, start.root), { type: "module" });
    this.worker.onmessage = ({ data }) => this.hear(data);
    // An error with no message means that the worker's own script did not arrive.
    this.worker.onerror = ({ message }) =>
      this.stop(this.ready ? "crash" : message ? "start" : "download", message);
    this.worker.postMessage(start);
  }

  /** Once only. It is `ready` when that is done. */
  open(link: string): void {
    this.order({ open: link });
  }

  order(order: Order): void {
    if (++this.owed === 1) this.startTimer();
    this.worker.postMessage(order);
  }

  private hear(news: News): void {
    if (this.stopped) return;
    if ("progress" in news) this.progress = news.progress;
    else if ("stopped" in news) this.stop(news.stopped, news.detail);
    else {
      clearTimeout(this.timer);
      if (--this.owed) this.startTimer();
      for (const posted of news.posted) this.take(posted);
      if (this.ready && news.posted.some((each) => each.update)) this.protect();
      [this.ready, this.slow, this.saved] = [true, false, news.saved];
    }
    this.changed();
  }

  private take(posted: Posted): void {
    const { update, notice, refusal } = posted;
    this.views.take(posted);
    if (refusal) this.stop("link", refusal);
    this.notice = notice ?? (this.ready && update ? null : this.notice);
  }

  /** Not before there is work, since Firefox puts the question to its user. */
  private async protect(): Promise<void> {
    if (this.hasWork) return;
    this.hasWork = true;
    this.risk = await askToKeep();
    this.changed();
  }

  private startTimer(): void {
    this.timer = setTimeout(() => {
      this.slow = true;
      this.changed();
    }, SLOW);
  }

  private stop(why: Stop | "link", detail?: string): void {
    this.stopped ??= { why, detail };
    this.worker.terminate();
    this.changed();
  }
}
