import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import { NOT_NOW, useAnswer } from "../game/answer";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";
import type { MoveRow, OtherLine } from "../protocol";
import { Note } from "./Note";

const MORE = 300;

/** The current line in words, grouped by turn. Each line that leaves it is one button. */
export function MoveList({ viewer }: { viewer: Viewer }) {
  const { frame, animator, replayer } = viewer;
  const [span, setSpan] = useState(0);
  const longer = useAnswer(viewer, "moves", span || NOT_NOW);
  const here = animator.showing?.since ?? frame.depth;
  // A move that is still being acted out is not given away.
  const last = frame.depth < frame.length ? replayer.limit : here;
  const told = ((longer.fresh && longer.answer?.moves) || frame.moves).filter(
    (t) => t.depth <= last,
  );
  const list = useRef<HTMLOListElement>(null);
  const view = `${placeOf(frame)} ${here} ${longer.fresh}`;
  useLayoutEffect(() => {
    if (view) centreCurrent(list.current);
  }, [view]);
  const more = (label: string) => (
    <li>
      <Button class="mj-told" onPress={() => setSpan(2 * span + MORE)}>
        {label}
      </Button>
    </li>
  );
  const aside = frame.variation ? told.findIndex((t) => t.node === frame.variation?.node) : -1;
  return (
    <ol class="mj-move-list" ref={list}>
      {(told[0]?.depth ?? 1) > 1 ? (
        more("Show earlier moves…")
      ) : (
        <Start viewer={viewer} here={here} first={told[0] ?? frame.moves[0]} />
      )}
      {told.map((move, index) => (
        <li
          key={move.node}
          aria-current={move.depth === here}
          data-later={move.depth > here}
          data-aside={frame.variation !== null && index >= aside}
        >
          {move.turn !== told[index - 1]?.turn && <span class="mj-turn">{move.heading}</span>}
          {move.variation && <span class="mj-turn mj-aside">{move.variation}</span>}
          <Move viewer={viewer} move={move} />
          <Remarks viewer={viewer} move={move} />
          {move.others?.map((line) => (
            <Variation key={line.node} viewer={viewer} line={line} />
          ))}
        </li>
      ))}
      {(told.at(-1)?.depth ?? 0) < last && more("Show later moves…")}
    </ol>
  );
}

function Start({ viewer, here, first }: { viewer: Viewer; here: number; first?: MoveRow }) {
  const { frame } = viewer;
  return (
    <li aria-current={here === 0}>
      <Button class="mj-told" onPress={() => viewer.replayer.seek(0)}>
        The start of {viewer.board.name}
      </Button>
      <Remarks viewer={viewer} move={{ node: 0, note: first?.startNote }} />
      {!frame.length && (
        <p class="mj-hint">
          Each move is written here. Choose one to go back to it. Tap any square to see what it
          does.
        </p>
      )}
    </li>
  );
}

function Move({ viewer, move }: { viewer: Viewer; move: MoveRow }) {
  const { seat, text, mark, node, drawn } = move;
  return (
    <Button class={`mj-told mj-seat-${seat}`} onPress={() => viewer.pick({ node })}>
      <Piece board={viewer.board} name={`pawn-${seat}`} />
      <span>
        {text} {mark && <b class="mj-badge">{mark}</b>}
        {drawn && <span title="It has marks on the board"> ↗</span>}
      </span>
    </Button>
  );
}

/** The current note is shown whole, and others by their start. */
function Remarks({ viewer, move }: { viewer: Viewer; move: Partial<MoveRow> & { node: number } }) {
  const { node, annotation } = viewer.frame;
  const written = move.node === node ? { ...annotation, note: annotation.pieces } : move;
  const { note, question } = written;
  const guess = written.guess || viewer.replayer.guessAt(move.node);
  return (
    <>
      <Note pieces={note} />
      {question && (
        <div class="mj-written">
          <b>{question}</b>
          {guess && <p>You guessed: {guess}</p>}
        </div>
      )}
    </>
  );
}

function Variation({ viewer, line: { name, node, text } }: { viewer: Viewer; line: OtherLine }) {
  return (
    <Button class="mj-told mj-variation" onPress={() => viewer.pick({ node })}>
      <span>
        <b>{name}</b> {text}
      </span>
    </Button>
  );
}

/** Not scrollIntoView, which would scroll the notebook too. */
function centreCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
  if (!list || !current) return;
  const spare = Math.max(0, list.clientHeight - current.offsetHeight);
  list.scrollTop = current.offsetTop - spare / 2;
}
