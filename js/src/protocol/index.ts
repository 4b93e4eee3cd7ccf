// What Python and the browser say to each other. The shapes are stated in monojr_widget/protocol.

import type {
  Actions,
  Backup,
  Board,
  ClassResults,
  Forms,
  Frame,
  LabFrame,
  Reply,
  Settings,
} from "./generated";

export * from "./generated";

export type Topic = keyof Forms;

export type Question = { [Name in Topic]: { topic: Name; form: Forms[Name] } }[Topic];

export type Action = {
  [Name in keyof Actions]: Actions[Name] extends null
    ? { action: Name }
    : { action: Name; value: Actions[Name] };
}[keyof Actions];

export type Request = Action | { action: "ask"; value: Question };

export type Message = Request & { id: string; revision: number };

interface Host {
  /** True if it says by itself that Python is slow or has gone, so that the view need not. */
  readonly reportsDelays?: boolean;
  /** Returns a function that stops listening. */
  listen(changed: () => void, replied: (reply: Reply) => void): () => void;
}

/** Where a view gets its game from. Nothing but the entry point knows that it is Jupyter. */
export interface Source extends Host {
  /** False for a recording, which can only be stepped through. */
  readonly live: boolean;
  /** What a link to a new game starts with. Only the site has one. */
  readonly address?: string;
  board(): Board;
  frame(): Frame;
  /** What the latest frame has changed in the record. A recording or a guest has none. */
  backup?(): Backup | undefined;
  get<Name extends keyof Settings>(name: Name): Settings[Name];
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  send(message: Message): void;
}

/** The same, for a quiz's card, a class or a result. */
export interface FrameSource<Shown> extends Host {
  frame(): Shown;
  send(message: object, files: ArrayBuffer[]): void;
}

export interface LabSource extends FrameSource<LabFrame> {
  results(): ClassResults | null;
}
