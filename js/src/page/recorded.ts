import type {
  Action,
  Answers,
  Block,
  Frame,
  Landmark,
  Message,
  MoveRow,
  OddsForm,
  PaymentRow,
  Question,
  RecordedNode,
  Recording,
  Reply,
  Settings,
  Source,
} from "../protocol";

const SPAN = 200;
const remark = (text: string): Block => ({ type: "remark", text });

/** Stands in for Python, with the answers that it gave beforehand. */
export class Recorded implements Source {
  readonly live = false;
  private readonly nodes: Map<number, RecordedNode>;
  private settings: Settings = { speed: "normal", win_bar: false, young: false };
  private line: RecordedNode[] = [];
  private current!: Frame;
  private changed = () => {};
  private replied = (_: Reply) => {};

  constructor(private readonly recording: Recording) {
    this.nodes = new Map(recording.nodes);
    this.goto(0);
  }

  board = () => this.recording.board;
  frame = () => this.current;
  get = <Name extends keyof Settings>(name: Name) => this.settings[name];

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.settings[name] = value;
    this.changed();
  }

  listen(changed: () => void, replied: (reply: Reply) => void) {
    Object.assign(this, { changed, replied });
    return () => {};
  }

  send(message: Message): void {
    queueMicrotask(() => {
      const reply =
        message.action === "ask" ? { answer: this.answer(message.value) } : this.act(message);
      this.replied({ id: message.id, revision: this.current.revision, error: null, ...reply });
    });
  }

  private act(action: Action): { notice?: string } {
    if (action.action === "seek") this.seek(action.value);
    if (action.action === "goto") this.goto(action.value);
    return action.action === "jump" ? this.jump(action.value.to, action.value.limit) : {};
  }

  private goto(node: number): void {
    const entry = this.nodes.get(node) as RecordedNode;
    if (this.line[entry.frame.depth] !== entry) {
      const line = [entry];
      for (let above = entry; above.frame.depth; line.push(above)) {
        above = this.nodes.get(above.parent) as RecordedNode;
      }
      line.reverse();
      for (let below: RecordedNode | undefined = entry; below?.children.length; ) {
        below = this.nodes.get(below.children[0] ?? -1);
        if (below) line.push(below);
      }
      this.line = line;
    }
    this.seek(entry.frame.depth);
  }

  private seek(depth: number): void {
    const { frame, parent } = this.line[depth] as RecordedNode;
    const stepped = depth > 0 && parent === this.current?.node;
    const asking = this.line.slice(depth).filter((entry) => entry.frame.annotation.question);
    this.current = {
      ...frame,
      ...(stepped ? {} : { keyframes: [], since: depth }),
      revision: (this.current?.revision ?? 0) + 1,
      game: 0,
      moves: this.story(depth, SPAN),
      length: this.line.length - 1,
      questions: asking.map((entry) => [entry.frame.node, entry.frame.depth]),
      end: this.line.at(-1)?.frame.node ?? frame.node,
      watchAgain: true,
      canUndo: false,
      canRedo: false,
      predictFirst: false,
      hasChoice: false,
      clockWaits: false,
      hosted: false,
      shared: null,
      earlier: [],
      simulated: false,
      correcting: null,
      warning: null,
      bot: null,
      clock: null,
      problem: null,
    };
    this.changed();
  }

  private jump(to: Landmark, limit: number): { notice?: string } {
    const { line } = this;
    const isLandmark = (depth: number) => {
      const { note, mark, question, drawn, big, turn } = line[depth]?.row ?? {};
      const endsTurn = turn !== line[depth + 1]?.row?.turn;
      return { turn: endsTurn, note: note || mark || question || drawn, payment: big }[to];
    };
    const way = Math.sign(limit - this.current.depth);
    let depth = this.current.depth + way;
    while (depth !== limit && !isLandmark(depth)) depth += way;
    if (depth === line.length - 1 && !isLandmark(depth)) return { notice: "There are no more." };
    this.seek(depth);
    return {};
  }

  private story(depth: number, span: number): MoveRow[] {
    return this.line.slice(Math.max(1, depth - span), depth + span + 1).flatMap((e) => e.row ?? []);
  }

  private payments(depth: number): PaymentRow[] {
    return this.line.slice(0, depth + 1).flatMap((entry) => entry.payments);
  }

  private answer({ topic, form }: Question): Answers[typeof topic] {
    const { depth, variation } = this.current;
    switch (topic) {
      case "odds":
        return this.odds(form);
      case "money":
        return this.money(form.worth);
      case "payments":
        return { payments: this.payments(form), made: this.payments(depth).length };
      case "moves":
        return { moves: this.story(depth, form) };
      case "compare":
        return (
          this.nodes.get(variation?.node ?? -1)?.compare ?? {
            blocks: [remark("This page compares only its first variations.")],
          }
        );
      default:
        return { blocks: this.recording.review ?? [], current: true };
    }
  }

  private odds({ square, visits }: OddsForm): Answers["odds"] {
    const odds = this.line[this.current.depth]?.odds[+visits];
    const waiting = [remark("A decision comes first. Step on to the next roll.")];
    if (!odds) return { blocks: waiting, heat: [], guessing: null };
    const why = odds.why.find(([each]) => each === square)?.[1] ?? odds.elsewhere;
    return { ...odds, blocks: [...(square === null ? [] : why), ...odds.blocks] };
  }

  /** The money was added up only now and then, so the latest of those is shown. It says when. */
  private money(worth: boolean): Answers["money"] {
    const last = this.line.findLast((entry, depth) => depth <= this.current.depth && entry.money);
    return { blocks: last?.money?.[+worth]?.blocks ?? [] };
  }
}
