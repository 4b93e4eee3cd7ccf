import { useLayoutEffect, useRef } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Button } from "../controls/Button";
import { Rule } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { Banners } from "../panel/Banners";
import type { CoachAnswer } from "../protocol";

const GUESS_FIRST = { type: "switch", name: "guess", label: "Let me guess first" } as const;

/** In place of the tabs. It stays open from one decision to the next. */
export function Coach({ viewer }: { viewer: Viewer }) {
  const { coaching, frame } = viewer;
  const { puzzle, guess, guessFirst } = coaching;
  const due = puzzle ? coaching.takesMoves : frame.hasChoice && !viewer.replayer.asks;
  const form = due && !viewer.watching && { guessFirst, guess, puzzle: puzzle?.node ?? null };
  const { answer, fresh, busy } = useAnswer(viewer, "coach", form || NOT_NOW);
  const panel = useRef<HTMLElement>(null);
  // On a narrow screen it is under the board, and perhaps out of sight.
  useLayoutEffect(() => panel.current?.scrollIntoView?.({ block: "nearest" }), []);
  // The button that led to a puzzle, or that made a guess at it, has gone.
  useLayoutEffect(() => {
    if (puzzle) panel.current?.focus({ preventScroll: true });
  }, [puzzle?.node, guess]);
  return (
    <section
      ref={panel}
      class="mj-panel mj-coach"
      aria-label="Coach"
      aria-busy={busy}
      tabIndex={-1}
    >
      <Banners viewer={viewer} />
      <header>
        <b>{puzzle ? `Puzzle ${puzzle.number} of ${puzzle.count}` : "Help me choose"}</b>
        <Button icon="close" label="Close the coach" onPress={() => coaching.close()} />
      </header>
      <div class="mj-tab">
        {form && fresh && answer ? (
          <Advice {...{ viewer, answer, busy }} />
        ) : (
          <p class="mj-hint">{waitingFor(viewer, due)}</p>
        )}
      </div>
      <footer class="mj-options">
        {puzzle ? (
          <PuzzleButtons viewer={viewer} {...puzzle} />
        ) : (
          !frame.predictFirst && (
            <Rule
              rule={GUESS_FIRST}
              value={guessFirst}
              onChange={(on) => coaching.askFirst(on === true)}
            />
          )
        )}
      </footer>
    </section>
  );
}

function waitingFor({ coaching, connection }: Viewer, due: boolean): string {
  if (due || connection.busy) return "Working it out…";
  return coaching.puzzle
    ? "The board has left this puzzle."
    : "There is nothing to choose just now. Play on, and help will appear here when there is.";
}

function Advice({ viewer, answer, busy }: { viewer: Viewer; answer: CoachAnswer; busy: boolean }) {
  const { coaching } = viewer;
  const playable = !coaching.puzzle && viewer.asking;
  return (
    <div class="mj-answered">
      <b>{answer.question}</b>
      {answer.guessing ? (
        answer.options.map(({ move, label }) => (
          <Button key={move} onPress={() => coaching.pick(move)}>
            {label}
          </Button>
        ))
      ) : (
        <>
          {answer.verdict && (
            <p class="mj-advice" role="status" aria-busy={busy}>
              {answer.verdict}
              <small data-busy={busy}>Playing more games, to be surer…</small>
            </p>
          )}
          <ol>
            {answer.options.map(({ move, label, chance, reason }) => (
              <li key={move}>
                <b>{label}</b>
                {playable && !(move === "roll" && playable.faces) && (
                  <Button label={`Do it: ${label}`} onPress={() => viewer.play(move)}>
                    Do it
                  </Button>
                )}
                <p>
                  <span>{chance}</span> {reason}
                </p>
              </li>
            ))}
          </ol>
          <Blocks blocks={answer.blocks} />
        </>
      )}
    </div>
  );
}

function PuzzleButtons(props: { viewer: Viewer; number: number; count: number }) {
  const { viewer, number, count } = props;
  const { coaching } = viewer;
  return (
    <>
      <Button onPress={() => coaching.turnTo(number - 1)}>Try again</Button>
      <Button class={number < count ? "" : "mj-start"} onPress={() => coaching.close()}>
        All puzzles
      </Button>
      {number < count && (
        <Button class="mj-start" label="Next puzzle" onPress={() => coaching.turnTo(number)}>
          Next
        </Button>
      )}
    </>
  );
}
