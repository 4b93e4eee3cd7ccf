import { useLayoutEffect, useRef } from "preact/hooks";
import { Piece, picture } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { SquareControl } from "../protocol";

/** A coin that is struck out: there is not enough money to go here. */
export function NoMoney({ currency }: { currency: string }) {
  return (
    <svg class="mj-no-money" viewBox="0 0 64 64" aria-hidden="true">
      <circle cx={32} cy={32} r={28} fill="#fff" />
      <circle cx={32} cy={32} r={21} fill="var(--gold)" />
      <text x={32} y={44} font-size={34} font-weight={800} text-anchor="middle" fill="var(--ink)">
        {[...currency][0]}
      </text>
      <g fill="none" stroke="#d11a2a" stroke-width={6}>
        <circle cx={32} cy={32} r={28} />
        <path d="M12 12l40 40" />
      </g>
    </svg>
  );
}

/** Asks before a move that puts a child out. The answer is not where the square was tapped. */
export function TooDear({ viewer, choice }: { viewer: Viewer; choice: SquareControl }) {
  const { board, asking, tutor, voice } = viewer;
  const root = useRef<HTMLFieldSetElement>(null);
  const square = board.squares[choice.square];
  const warning = choice.warning ?? "";
  const hasOther = asking?.buttons.length || asking?.squares?.some((each) => !each.warning);
  const back = () => {
    tutor.unconfirmed = null;
    viewer.update();
  };
  useLayoutEffect(() => {
    voice.say(warning);
    root.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [voice, warning]);
  return (
    <fieldset
      ref={root}
      class={`mj-tutor mj-too-dear mj-seat-${viewer.seat}`}
      aria-label={warning}
      onKeyDown={(event) => event.key === "Escape" && back()}
    >
      <p class="mj-arithmetic" aria-hidden="true">
        {square?.picture && <img class="mj-piece" src={picture(board, square.picture)} alt="" />}
        <NoMoney currency={board.currency} />→<Piece board={board} name={`pawn-${viewer.seat}`} />
      </p>
      <p>{warning}</p>
      <div class="mj-answers">
        {hasOther ? (
          <Button class="mj-big" icon="undo" onPress={back}>
            Pick another
          </Button>
        ) : null}
        <Button
          class={hasOther ? "mj-small" : "mj-big"}
          icon={hasOther ? undefined : "tick"}
          onPress={() => viewer.play(choice.move)}
        >
          Go anyway
        </Button>
      </div>
    </fieldset>
  );
}
