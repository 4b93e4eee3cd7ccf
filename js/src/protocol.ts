// What Python sends and accepts. monojr_widget/view and monojr_widget/widget make these shapes.

import type { Block, Heat } from "./blocks/shapes";

export interface Square {
  name: string;
  kind: string;
  picture: string | null;
  paint: string | null;
  tag: string;
  about: string;
  deed: [label: string, figure: string][];
}

export interface Card {
  title: string;
  text: string;
  picture: string;
  paint: string | null;
}

/** The ring alone, with nobody playing on it. */
export interface Printed {
  name: string;
  shape: "oblong" | "square";
  squares: Square[];
  pictures: Record<string, string>;
  pieces: Record<string, string>;
}

export interface Board extends Printed {
  cards: Card[];
  decks: { name: string; picture: string }[];
  players: { name: string; bot: boolean }[];
  dice: { count: number; sides: number; faces: number[] };
  banknotes: number[];
  words: Record<"bank" | "house" | "hotel" | "card", string>;
  /** Each seat's piece, of so many. */
  pawns: number[];
  pawnChoices: number;
  comforts: string[];
  policies: [name: string, label: string][];
  menu: Menu;
  /** Only a recording says whether it has a review. */
  reviewed?: boolean;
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
  buildings: number[];
  mortgaged: number[];
  jailed: number[];
  stock: [houses: number, hotels: number] | null;
  pot: string | null;
  turn: number;
  faces: number[];
  card: number | null;
  sign: string;
  mood: "calm" | "happy" | "sorry";
}

export type Account = number | "bank" | "pot";

export interface Payment {
  kind: "pay";
  from: Account;
  to: Account;
  amount: number;
  notes: number[];
  /** What it does to each player's cash, as in "7 − 2 = 5". */
  sums: [seat: number, written: string][];
}

export type Beat = { scene: Scene } & (
  | Payment
  | { kind: "hop"; seat: number; path: number[] }
  | { kind: "roll" | "card" | "slide" | "place" | "say" | "tick" }
);

/** A move to press. If it is not legal, `refusal` says why. */
export interface Control {
  move: string;
  refusal: string | null;
}

export type Labelled = Control & { label: string };

/** Moves in order, each with its seat. */
export type Deal = [seat: number, move: string][];

export interface Auction {
  standing: string;
  bidders: number[];
  least: number;
  raises: Labelled[];
  canShout: boolean;
}

export interface TradeSide {
  seat: number;
  deeds: number[];
  rest: string[];
  warning: string;
}

export interface Prompt {
  kind: string;
  seat: number;
  question: string;
  buttons: Labelled[];
  squares: (Control & { square: number })[];
  cards: (Control & { card: number })[];
  faces: boolean;
  deed?: number | null;
  auction?: Auction;
  sides?: TradeSide[];
  ways?: (Labelled & { square: number; amount: string })[];
}

export interface Dealing {
  people: number[];
  /** Those of them who may trade, sell or mortgage now. */
  dealers: number[];
  betweenTurns: boolean;
  rents: (string | null)[];
}

export interface Basket {
  deeds: number[];
  cash: number;
  cards: number;
}

export interface DeedGroup {
  lots: { square: number; moves: (Labelled & { amount: string })[] }[];
  plans: { levels: number[]; cost: string; auction: boolean; moves: Deal }[];
}

export interface OddsForm {
  until: string;
  turns: number;
  policy: string;
  visits: boolean;
  square: number | null;
  guess: number | null;
}

/** What each desk and tab asks Python, and what it is told. */
export interface Topics {
  odds: { form: OddsForm; answer: { blocks: Block[]; heat: Heat[]; guessing: string | null } };
  faces: {
    form: true;
    answer: {
      seat?: number;
      kinds: { name: string; picture: string; faces: number[]; chance: string }[];
      squares: [pips: number, square: number][];
    };
  };
  money: { form: { worth: boolean }; answer: { blocks: Block[] } };
  simulate: {
    form: { question: string; count: number; square: number | null };
    answer: { blocks: Block[]; done: number | null; square?: number };
  };
  winBar: {
    form: true;
    answer: { wins: [value: number, low: number, high: number][]; note: string };
  };
  review: {
    form: { run: boolean };
    answer: { blocks: Block[]; progress?: number; current?: boolean };
  };
  story: { form: number; answer: { story: Told[] } };
  instead: { form: true; answer: { faces: boolean; moves: { move: string; label: string }[] } };
  compare: { form: true; answer: { blocks: Block[] } };
  position: {
    form: Partial<Draft>;
    answer: { draft: Draft; scene: Scene; refusal: string | null; code: string };
  };
  backup: { form: null; answer: Stamp & { head: string; lines: string[] } };
  file: { form: string; answer: { name: string; text: string } };
  deeds: { form: number; answer: { groups: DeedGroup[] } };
  trade: {
    form: { seats: number[]; sides: Basket[] };
    answer: Control & { summary: string; empty: boolean };
  };
  shouted: {
    form: { winner: number; price: number };
    answer: { moves: Deal; refusal: string | null };
  };
}

/** Text, or a tag and what is inside it. */
export type NotePiece = string | [tag: string, inside: NotePiece[]];

export interface Annotation {
  note: string;
  mark: string;
  question: string;
  name: string;
  highlights: number[];
  arrows: [from: number, to: number][];
}

export interface Told {
  node: number;
  depth: number;
  turn: string;
  seat: number;
  text: string;
  big?: boolean;
  note?: NotePiece[];
  mark?: string;
  question?: string;
  drawn?: boolean;
  /** Its name, if a variation starts with this move. */
  variation?: string;
  others?: Folded[];
}

/** The start of a line that leaves the current one. */
export interface Folded {
  name: string;
  moves: Told[];
  more: boolean;
}

export type Landmark = "turn" | "note" | "payment";

/** The argument `start` of mj.Game. */
export interface Stated {
  cash: number[];
  squares: number[];
  owners: Record<number, number>;
  buildings?: Record<number, number>;
  mortgaged?: number[];
  jailed?: Record<number, number>;
  bail_cards?: Record<number, number>;
}

export interface Draft {
  start: Stated;
  first: number;
}

interface Stamp {
  edits: number;
  count: number;
  place: string;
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
  dealing: Dealing | null;
  /** When a timed game ends, by the browser's clock. */
  clock: number | null;
  story: Told[];
  annotation: Annotation & { pieces: NotePiece[] };
  variation: { node: number; name: string } | null;
  /** Those on the line, from here on. */
  questions: [node: number, depth: number][];
  canUndo: boolean;
  canRedo: boolean;
  backup?: Stamp & { added: string[] };
  warning: string | null;
  predictFirst: boolean;
  node: number;
  since: number;
  depth: number;
  length: number;
  previous: boolean;
  /** A simulated game is on the table, in place of the real one. */
  visiting: boolean;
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
  opponent: string;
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
  | { action: "play" | "whatIf" | "correct" | "open"; value: string }
  | { action: "seek" | "goto" | "sample" | "delete"; value: number }
  | { action: "jump"; value: { to: Landmark; limit: number } }
  | { action: "annotate"; value: { node: number; changes: Partial<Annotation> } }
  | { action: "pieces"; value: number[] }
  | { action: "start"; value: Draft }
  | { action: "new"; value: Form }
  | { action: "deal"; value: Deal }
  | { action: "clock"; value: number | null }
  | { action: "ask"; value: { topic: keyof Topics; form: unknown } }
  | { action: "bot" | "again" | "previous" | "time" | "promote" | "undo" | "redo" };

export type Message = Action & { id: string; revision: number };

export interface Reply {
  id: string;
  revision: number;
  error: string | null;
  notice?: string | null;
  answer?: unknown;
  /** Python has stopped for breath, and will go on if it is asked again. */
  more?: boolean;
}

export type Speed = "slow" | "normal" | "fast" | "instant";

/** What the viewer and Python can both set. */
export interface Settings {
  speed: Speed;
  win_bar: boolean;
  young: boolean;
}

/** Where a view gets its game from. Nothing but the entry point knows that it is Jupyter. */
export interface Source {
  /** False for a recording, which can only be stepped through. */
  readonly live: boolean;
  board(): Board;
  frame(): Frame;
  get<Name extends keyof Settings>(name: Name): Settings[Name];
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  send(message: Message): void;
  /** Returns a function that stops listening. */
  listen(changed: () => void, replied: (reply: Reply) => void): () => void;
}
