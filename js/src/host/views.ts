// The other end of monojr_widget/presenters/views.py. It does not know what carries its messages.

import type { Posted, Reply } from "../protocol";

export interface Sent {
  view: string;
  message: object;
  files: ArrayBuffer[];
}

/** One presenter, as its components see it. */
export class View<Update> {
  /** The latest of each part. */
  readonly state = {} as Required<Update>;
  private readonly listeners = new Set<{ changed(): void; replied(reply: Reply): void }>();

  constructor(readonly send: (message: object, files?: ArrayBuffer[]) => void) {}

  /** Returns a function that stops listening. */
  readonly listen = (changed: () => void, replied: (reply: Reply) => void): (() => void) => {
    const listener = { changed, replied };
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  take({ update, reply }: Posted): void {
    Object.assign(this.state, update);
    for (const { changed, replied } of [...this.listeners]) {
      if (update) changed();
      if (reply) replied(reply);
    }
  }
}

export class Views {
  private readonly byName = new Map<string, View<unknown>>();
  private delayed: Sent[] | null = null;

  constructor(private readonly send: (sent: Sent) => void) {}

  get<Update>(view: string): View<Update> {
    if (!this.byName.has(view)) {
      this.byName.set(view, new View((message, files = []) => this.pass({ view, message, files })));
    }
    return this.byName.get(view) as View<Update>;
  }

  take(posted: Posted): void {
    if (posted.view !== undefined) this.get(posted.view).take(posted);
  }

  /** Messages wait until the function that this returns is called. */
  delay(): () => void {
    const delayed: Sent[] = [];
    this.delayed = delayed;
    return () => {
      this.delayed = null;
      for (const sent of delayed) this.send(sent);
    };
  }

  private pass(sent: Sent): void {
    if (this.delayed) this.delayed.push(sent);
    else this.send(sent);
  }
}
