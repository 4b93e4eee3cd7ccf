import {
  type Action,
  type Answers,
  type Forms,
  POSITIONAL,
  type Question,
  type Reply,
  type Request,
  type Source,
  type Topic,
} from "../protocol";

export const PATIENCE = 2000;

/** One view's requests to Python: one move at a time, and nothing sent twice. */
export class Connection {
  error: string | null = null;
  notice: string | null = null;
  /** Python has not answered for a while. */
  silent = false;
  /** Where the viewer last asked to go, until it gets there. */
  heading: number | null = null;
  private pending: { id: string; action: Action; reply?: Reply } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waiting: ReturnType<typeof setTimeout> | undefined;
  private sent = 0;
  private readonly questions = new Map<string, (reply: Reply) => void>();
  // Replies go to every view of a game, so each view numbers its requests apart.
  private readonly name = Math.random().toString(36).slice(2);

  constructor(
    private readonly source: Source,
    private readonly changed: () => void,
  ) {}

  /** After a silence the viewer may try again: of two requests on one revision, one is refused. */
  get busy(): boolean {
    return this.pending !== null && !this.silent;
  }

  act(action: Action): void {
    // A second move, before the first is answered, is an accident.
    if (this.busy && POSITIONAL.includes(action.action)) return;
    if (action.action !== "seek") this.heading = null;
    const id = `${this.name}-${++this.sent}`;
    this.pending = { id, action };
    this.error = this.notice = null;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.markSilent(), PATIENCE);
    this.post(id, action);
    this.changed();
  }

  /** Unlike moves, quick steps and drags are not dropped: the latest goes next. */
  seek(depth: number): void {
    this.heading = depth;
    if (this.busy) this.changed();
    else this.act({ action: "seek", value: depth });
  }

  /** For what a person has typed or chosen, which must not be dropped while a move is under way. */
  tell(action: Action, revision?: number, heard?: (done: boolean) => void): void {
    const id = `${this.name}-${++this.sent}`;
    const patience = setTimeout(() => this.markSilent(), PATIENCE);
    this.questions.set(id, ({ error, notice }) => {
      clearTimeout(patience);
      this.questions.delete(id);
      this.silent &&= this.pending !== null;
      this.error = error;
      this.notice = notice ?? this.notice;
      heard?.(!error && !notice);
      this.changed();
    });
    this.post(id, action, revision);
  }

  /** For what nobody pressed, and whose reply does not matter. */
  signal(action: Action): void {
    this.post(`${this.name}-${++this.sent}`, action);
  }

  /** A question changes nothing, so it need not wait its turn. Returns a way to withdraw it. */
  ask<Name extends Topic>(
    topic: Name,
    form: Forms[Name],
    answered: (answer: Answers[Name], more: boolean) => void,
  ): () => void {
    const id = `${this.name}-${++this.sent}`;
    const ask = () =>
      this.questions.has(id) &&
      this.post(id, { action: "ask", value: { topic, form } as Question });
    let latest: unknown;
    this.questions.set(id, ({ answer, more = false, error }) => {
      latest = answer ?? latest;
      if (more) ask();
      else this.questions.delete(id);
      if (error) {
        this.error = error;
        this.changed();
      } else if (answer || !more) answered(latest as Answers[Name], more);
    });
    ask();
    return () => this.questions.delete(id);
  }

  /** A press waits for a question's answer, so a silence must be told. */
  awaitAnswer(): void {
    clearTimeout(this.waiting);
    this.waiting = setTimeout(() => this.questions.size && this.markSilent(), PATIENCE);
  }

  hear(reply: Reply): void {
    if (this.waiting && this.questions.has(reply.id ?? "")) {
      clearTimeout(this.waiting);
      this.waiting = undefined;
      this.silent &&= this.pending !== null;
      this.changed();
    }
    this.questions.get(reply.id ?? "")?.(reply);
    if (this.pending?.id !== reply.id) return;
    this.pending.reply = reply;
    this.settle();
  }

  /** A reply can overtake its frame, and a request is done only when both are here. */
  settle(): void {
    const { reply, action } = this.pending ?? {};
    if (!reply || this.source.frame().revision < (reply.revision ?? 0)) return;
    this.close();
    this.pending = null;
    this.silent = false;
    this.error = reply.error;
    this.notice = reply.notice ?? null;
    const heading =
      action?.action === "seek" && action.value === this.heading ? null : this.heading;
    this.heading = null;
    if (heading === null) this.changed();
    else this.seek(heading);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private post(id: string, action: Request, revision = this.source.frame().revision): void {
    try {
      this.source.send({ ...action, id, revision });
    } catch {
      this.markSilent();
    }
  }

  private markSilent(): void {
    if (this.source.reportsDelays) return;
    this.silent = true;
    this.heading = null;
    queueMicrotask(this.changed); // a question fails in the middle of a drawing
  }
}
