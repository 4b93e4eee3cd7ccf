import { Piece } from "../art";
import type { Viewer } from "../viewer";
import { Ask } from "./Ask";
import { CardPicker, Deck } from "./Cards";
import { Dice, FacePicker } from "./Dice";
import { Sign } from "./Sign";
import { Winner } from "./Winner";

interface Props {
  viewer: Viewer;
  looked: number | null;
  /** A form is open, and shows any error itself. */
  quiet: boolean;
  onNewGame: () => void;
}

/** The middle of the board. */
export function Stage({ viewer, looked, quiet, onNewGame }: Props) {
  const { board, frame, scene, asking, link } = viewer;
  if (asking?.cards.length && looked === null && !link.error && !link.silent) {
    return (
      <div class="mj-stage mj-picking">
        <CardPicker viewer={viewer} prompt={asking} />
      </div>
    );
  }
  const result = viewer.watching ? null : frame.result;
  return (
    <div class="mj-stage">
      <Sign viewer={viewer} looked={looked} quiet={quiet} />
      {result ? (
        <Winner viewer={viewer} result={result} onNewGame={onNewGame} />
      ) : (
        <>
          <div class="mj-accounts">
            <figure data-account="bank">
              <Piece board={board} name="bank" />
              <figcaption>Bank</figcaption>
            </figure>
            {scene.pot !== null && (
              <figure data-account="pot">
                <Piece board={board} name="pot" />
                <figcaption>Pot {scene.pot}</figcaption>
              </figure>
            )}
          </div>
          <div class="mj-spotlight">
            {!asking?.faces && <Dice viewer={viewer} />}
            <Ask viewer={viewer} />
            {asking?.faces && <FacePicker key={frame.revision} viewer={viewer} />}
          </div>
          <Deck viewer={viewer} />
        </>
      )}
    </div>
  );
}
