import { useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import { NOT_NOW, useAnswer } from "../game/answer";
import { usePerGame } from "../game/perGame";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";
import { Name } from "../players/Name";
import type { TradeAnswer, WeighAnswer } from "../protocol";
import { Swatch } from "./Deeds";

const FIGURES = ["Without it", "With it", "Change, in points"];

interface Props {
  viewer: Viewer;
  seats: number[];
  /** The move; null for the offer that waits for an answer, or NOT_NOW until it has been checked. */
  offer: string | null | typeof NOT_NOW;
  /** Why it cannot be made, if it cannot. */
  whyNot?: string | false | null;
  onEven?: (cash: number[]) => void;
}

/** The offer in words, the groups that it makes or breaks, and on request what it is worth. */
export function Outcome({ answer, ...props }: Props & { answer?: TradeAnswer }) {
  const [weighs, setWeighs] = useState(false);
  const toggle = () => {
    if (!weighs) props.viewer.connection.awaitAnswer();
    setWeighs(!weighs);
  };
  return (
    <div class="mj-outcome">
      <div class="mj-summary">
        <Button icon="bulb" repeats pressed={weighs} onPress={toggle}>
          Weigh it
        </Button>
        <p>{props.whyNot || answer?.summary}</p>
        {answer?.changes.map(([square, sentence]) => (
          <b key={sentence}>
            <Swatch viewer={props.viewer} number={square} />
            {sentence}
          </b>
        ))}
      </div>
      {weighs && <Weighing {...props} />}
    </div>
  );
}

/** Each side's chance of winning. No figure stays up once the terms or the position change. */
function Weighing({ viewer, seats, offer, whyNot, onEven }: Props) {
  const { board, frame, coaching } = viewer;
  type Guess = { seat: number; offer: Props["offer"] };
  const [guess, setGuess] = usePerGame<Guess | null>(viewer, null, placeOf(frame));
  const held =
    (coaching.takesMoves && !coaching.guess && "Answer the puzzle first.") ||
    (whyNot && "Only an offer that can be sent can be weighed.");
  const asks = (frame.predictFirst || coaching.guessFirst) && !guess;
  const ready = !held && offer !== NOT_NOW;
  const form = ready && !asks && { offer, seat: seats[0] ?? 0, guessed: guess !== null };
  const { answer, fresh, busy } = useAnswer(viewer, "weigh", form || NOT_NOW);
  const shown = form && fresh ? answer : undefined;
  const isMarked = guess?.offer === offer && typeof shown?.favours === "number";
  return (
    <section class="mj-weighing" aria-label="Is it a good trade?" aria-busy={busy}>
      {ready && asks ? (
        <>
          <b>Guess first. Whom does this trade favour?</b>
          {seats.map((seat) => (
            <Button key={seat} onPress={() => setGuess({ seat, offer })}>
              <Name board={board} seat={seat} />
            </Button>
          ))}
        </>
      ) : (
        <p class="mj-advice" role="status" aria-busy={busy}>
          {isMarked && (guess.seat === shown.favours ? "Well guessed! " : "Not as you guessed. ")}
          {held || (shown?.verdict ?? "Working it out…")}
        </p>
      )}
      {!!shown?.sides.length && <Figures {...{ viewer, onEven, busy }} answer={shown} />}
    </section>
  );
}

function Figures(props: Pick<Props, "viewer" | "onEven"> & { answer: WeighAnswer; busy: boolean }) {
  const { viewer, answer, busy, onEven } = props;
  const { board } = viewer;
  const { evenCash } = answer;
  return (
    <>
      <table>
        <caption>
          {busy
            ? "Chances of winning, still sharpening…"
            : "Chances of winning, with 95% intervals"}
        </caption>
        <thead>
          <tr>
            <td />
            {answer.sides.map(({ seat }) => (
              <th key={seat} scope="col">
                <span>
                  <Piece board={board} name={`pawn-${seat}`} />
                  <Name board={board} seat={seat} />
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FIGURES.map((label, n) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {answer.sides.map(({ seat, figures }) => (
                <td key={seat}>
                  <b>{figures[n]?.[0]}</b> <small>{figures[n]?.[1]}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="mj-even">
        {onEven && evenCash && <Button onPress={() => onEven(evenCash)}>Use this sum</Button>}
        <p>{answer.even || "Looking for the cash that would make it even…"}</p>
      </div>
      <p class="mj-compared">{answer.compared}</p>
      <details class="mj-folded">
        <summary>How this was found</summary>
        {answer.method.map((paragraph, n) => (
          <p key={n}>{paragraph}</p>
        ))}
      </details>
    </>
  );
}
