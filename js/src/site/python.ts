import type { GameUpdate, LabUpdate, Posted, Reply } from "../protocol";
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
  young = false;
  /** The latest of each part. */
  readonly game = {} as Required<GameUpdate>;
  readonly lab = { results: null } as Required<LabUpdate>;
  private view: { changed(): void; replied(reply: Reply): void } | null = null;
  private readonly worker: Worker;
  private owed = 1; // the start is answered too
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    start: Start,
    private readonly changed: () => void,
  ) {
    this.worker = new Worker(new URL(start.worker, start.root), { type: "module" });
    this.worker.onmessage = ({ data }) => this.hear(data);
    // An error with no message means that the worker's own script did not arrive.
    this.worker.onerror = ({ message }) =>
      this.stop(this.ready ? "crash" : message ? "start" : "download", message);
    this.worker.postMessage(start);
  }

  order(order: Order): void {
    if (++this.owed === 1) this.startTimer();
    this.worker.postMessage(order);
  }

  readonly listen = (changed: () => void, replied: (reply: Reply) => void): (() => void) => {
    this.view = { changed, replied };
    return () => {
      this.view = null;
    };
  };

  private hear(news: News): void {
    if (this.stopped) return;
    if ("progress" in news) this.progress = news.progress;
    else if ("stopped" in news) this.stop(news.stopped, news.detail);
    else {
      clearTimeout(this.timer);
      if (--this.owed) this.startTimer();
      for (const posted of news.posted) this.take(posted);
      if (this.ready && news.posted.some((each) => each.game ?? each.lab)) this.protect();
      [this.ready, this.slow, this.saved] = [true, false, news.saved];
    }
    this.changed();
  }

  private take({ game, lab, reply, young, notice, refusal }: Posted): void {
    Object.assign(this.game, game);
    Object.assign(this.lab, lab);
    if (game ?? lab) this.view?.changed();
    if (reply) this.view?.replied(reply);
    if (refusal) this.stop("link", refusal);
    this.young = young ?? this.young;
    this.notice = notice ?? (this.ready && (game ?? lab) ? null : this.notice);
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
