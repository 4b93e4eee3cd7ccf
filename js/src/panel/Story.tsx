import { useLayoutEffect, useRef } from "preact/hooks";
import { Piece } from "../art";
import { Button } from "../Button";
import type { Viewer } from "../viewer";

/** The moves so far, in words. Choosing one goes back to it. */
export function Story({ viewer }: { viewer: Viewer }) {
  const { board, frame, projector, link } = viewer;
  const here = projector.showing?.since ?? frame.depth;
  // A move that is still being acted out is not given away.
  const told = frame.story.filter(({ depth }) => depth <= here || frame.depth < frame.length);
  const list = useRef<HTMLOListElement>(null);
  const view = `${frame.game} ${here} ${told.length}`;
  useLayoutEffect(() => {
    if (view) centreCurrent(list.current);
  }, [view]);
  return (
    <>
      {told.length === 0 && (
        <p class="mj-hint">
          Each move is written here. Choose one to go back to it. Tap any square to see what it
          does.
        </p>
      )}
      <ol ref={list}>
        {told.map(({ depth, turn, seat, text, note }, index) => (
          <li key={depth} aria-current={depth === here} data-later={depth > here}>
            {turn !== told[index - 1]?.turn && <span class="mj-turn">{turn}</span>}
            <Button class={`mj-told mj-seat-${seat}`} onPress={() => link.seek(depth)}>
              <Piece board={board} name={`pawn-${seat}`} />
              <span>
                {text}
                {note && <q>{note}</q>}
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Not scrollIntoView, which would scroll the notebook too. */
function centreCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
  if (list) list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}
