import type { Connection } from "../host/connection";
import type { AnnotationChanges, Board, Frame } from "../protocol";
import { holdText, unsentText } from "../saving/unsent";

/** What it needs of the viewer. */
interface Viewer {
  readonly board: Board;
  readonly frame: Frame;
  readonly connection: Connection;
  readonly files: { copy: { move(node: number): string | null } };
  update(): void;
}

const TYPED = ["note", "question", "guess", "name"] as const;
const KEY = "drafts";

export type Words = Pick<AnnotationChanges, (typeof TYPED)[number]>;

export interface Draft {
  node: number;
  /** Tells this move of this game from any other, in any kernel. */
  move: string | null;
  words: Words;
}

/** Every board in the tab shares them, since running a cell again makes a new board. */
let held: Set<Draft> | undefined;
function all(): Set<Draft> {
  held ??= new Set(JSON.parse(unsentText(KEY) || "[]"));
  return held;
}
/** The board that each is being typed in or sent from. Without one, a draft is stranded. */
const writers = new WeakMap<Draft, { board: Drafts; sent: boolean }>();
const boards = new Set<Drafts>();

/** Typed words stay in the tab until Python has them, through a restart or a reload. */
export class Drafts {
  /** The game that each stranded draft was last offered to. */
  private readonly offered = new WeakMap<Draft, number>();

  constructor(private readonly viewer: Viewer) {}

  /** Those to show, since they may not be in any game. */
  get unsent(): Draft[] {
    return [...all()].filter((draft) => {
      const writer = writers.get(draft);
      if (!writer || !boards.has(writer.board)) return true;
      return writer.sent && writer.board.viewer.connection.silent;
    });
  }

  /** Those that belong in the game on the table. */
  get ours(): Draft[] {
    return [...all()].filter(({ node, move }) => move && move === this.move(node));
  }

  /** For writing on a node of the game on show. It still means that game after another has come. */
  open(node: number) {
    const { frame, connection } = this.viewer;
    const found = this.ours.find((each) => each.node === node);
    const draft = found ?? { node, move: this.move(node), words: {} };
    const keep = (changes: AnnotationChanges, sent = false) => {
      for (const part of TYPED) if (part in changes) draft.words[part] = changes[part];
      writers.set(draft, { board: this, sent });
      store(draft);
    };
    const send = (others: AnnotationChanges = {}) => {
      keep(others, true);
      const changes = { ...draft.words, ...others };
      if (!Object.keys(changes).length) return;
      connection.tell({ action: "annotate", value: { node, changes } }, frame.revision, (done) => {
        this.offered.set(draft, frame.game);
        if (!done) writers.delete(draft);
        for (const part of done ? TYPED : [])
          if (draft.words[part] === changes[part]) delete draft.words[part];
        store(draft);
        for (const board of boards) board.viewer.update();
      });
    };
    return { words: draft.words, keep, send };
  }

  /** A stranded draft goes to its own game, as soon as that is on show. */
  deliver(): void {
    const { frame, connection } = this.viewer;
    boards.add(this);
    if (frame.simulated || connection.silent) return;
    for (const draft of this.unsent) {
      if (this.offered.get(draft) === frame.game || !this.ours.includes(draft)) continue;
      this.open(draft.node).send();
    }
  }

  discard(draft: Draft): void {
    store(Object.assign(draft, { words: {} }));
    for (const board of boards) board.viewer.update();
  }

  close(): void {
    boards.delete(this);
  }

  private move(node: number): string | null {
    const { board, files } = this.viewer;
    return board.guest ? `${board.guest.work} ${node}` : files.copy.move(node);
  }
}

function store(draft: Draft): void {
  if (Object.keys(draft.words).length) all().add(draft);
  else all().delete(draft);
  holdText(KEY, all().size ? JSON.stringify([...all()]) : "");
}
