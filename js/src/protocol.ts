// What Python sends and accepts. monojr_widget/view and monojr_widget/widget make these shapes.

export interface Square {
  name: string;
  kind: string;
  picture: string;
  paint: string | null;
  tag: string;
  about: string;
}

export interface Card {
  title: string;
  text: string;
  picture: string;
  paint: string | null;
}

export interface Board {
  name: string;
  squares: Square[];
  cards: Card[];
  players: { name: string; bot: boolean }[];
  dice: { count: number; sides: number; faces: number[] };
  banknotes: number[];
  pictures: Record<string, string>;
  pieces: Record<string, string>;
  menu: Menu;
}

export interface Player {
  cash: string;
  wallet: [value: number, count: number][];
  square: number;
  out: boolean;
  supply: number;
}

export interface Scene {
  players: Player[];
  owners: (number | null)[];
  pot: string | null;
  turn: number;
  faces: number[];
  card: number | null;
  sign: string;
  mood: "calm" | "happy" | "sorry";
}

export type Account = number | "bank" | "pot";

export type Payment = { kind: "pay"; from: Account; to: Account; notes: number[] };

export type Beat = { scene: Scene } & (
  | Payment
  | { kind: "hop"; seat: number; path: number[] }
  | { kind: "roll" | "card" | "slide" | "place" | "say" }
);

export interface Prompt {
  seat: number;
  question: string;
  buttons: { move: string; label: string }[];
  squares: { square: number; move: string; refusal: string | null }[];
  cards: { card: number; move: string }[];
  faces: boolean;
}

export interface Told {
  depth: number;
  turn: string;
  seat: number;
  text: string;
  note: string;
}

export interface Frame {
  revision: number;
  game: number;
  /** How the table got from depth `since` to `depth`. */
  beats: Beat[];
  scene: Scene;
  prompt: Prompt | null;
  result: { title: string; winners: number[] } | null;
  bot: "plays" | "waits" | null;
  story: Told[];
  since: number;
  depth: number;
  length: number;
  previous: boolean;
  problem: string | null;
}

export type Setting = number | string | boolean | null;

export type HouseRule = { name: string; label: string } & (
  | { type: "number"; low: number; high: number; optional: boolean }
  | { type: "choice"; choices: [value: string, label: string][] }
  | { type: "switch" }
);

export interface EditionOffer {
  key: string;
  name: string;
  fewest: number;
  most: number;
  kinds: [kind: string, label: string][];
  rules: HouseRule[];
  options: Record<string, Setting>;
}

export interface Form {
  edition: string;
  players: { name: string; kind: string }[];
  dice: string;
  options: Record<string, Setting>;
}

export type Menu = Omit<Form, "options"> & { editions: EditionOffer[] };

export type Action =
  | { action: "play"; value: string }
  | { action: "seek"; value: number }
  | { action: "new"; value: Form }
  | { action: "bot" | "again" | "previous" };

export type Message = Action & { id: string; revision: number };

export interface Reply {
  id: string;
  revision: number;
  error: string | null;
}

export type Speed = "slow" | "normal" | "fast" | "instant";

/** Where a view gets its game from. Nothing but the entry point knows that it is Jupyter. */
export interface Source {
  board(): Board;
  frame(): Frame;
  speed(): Speed;
  setSpeed(speed: Speed): void;
  send(message: Message): void;
  /** Returns a function that stops listening. */
  listen(changed: () => void, replied: (reply: Reply) => void): () => void;
}
