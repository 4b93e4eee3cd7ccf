import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import { AuctionRoom, Standing } from "../dealing/AuctionRoom";
import { DealingBar } from "../dealing/DealingBar";
import { DeedCard, Sides, Stock, Ways } from "../dealing/Deeds";
import { usePerGame } from "../game/perGame";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";
import { troubleOf } from "../host/trouble";
import { PiecePicker } from "../players/PiecePicker";
import { GuessPrompt } from "../replay/GuessPrompt";
import { TooDear } from "../young/TooDear";
import { TutorStage, teaches } from "../young/TutorStage";
import { CardPicker, Deck } from "./Cards";
import { Choices } from "./Choices";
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
  const { asking } = viewer;
  if (asking?.cards?.length && looked === null && !troubleOf(viewer.connection)) {
    return (
      <div class="mj-stage mj-picking">
        {viewer.connection.notice && <p role="status">{viewer.connection.notice}</p>}
        <CardPicker viewer={viewer} prompt={asking} />
      </div>
    );
  }
  return (
    <div
      class="mj-stage"
      inert={viewer.dialog !== null}
      data-resting={viewer.cooldown.lasts}
      onClickCapture={(event) => viewer.cooldown.swallow(event)}
    >
      <Sign viewer={viewer} looked={looked} quiet={quiet} />
      <Act {...{ viewer, looked, onNewGame }} />
    </div>
  );
}

function Act({ viewer, looked, onNewGame }: Omit<Props, "quiet">) {
  const { frame, picking, watching, animator } = viewer;
  if (viewer.editors.draft) return null;
  if (picking !== null) return <PiecePicker viewer={viewer} seat={picking} />;
  if (viewer.young && teaches(animator.showing))
    return <TutorStage viewer={viewer} picture={animator.showing} />;
  const tooDear = viewer.asking?.squares?.find((each) => each === viewer.tutor.unconfirmed);
  if (viewer.young && tooDear) return <TooDear viewer={viewer} choice={tooDear} />;
  if (viewer.replayer.asks && !watching) return <GuessPrompt key={frame.node} viewer={viewer} />;
  if (frame.result && !watching) return <Winner {...{ viewer, onNewGame }} result={frame.result} />;
  return <Play viewer={viewer} looked={looked} />;
}

function Play({ viewer, looked }: { viewer: Viewer; looked: number | null }) {
  const { board, frame, asking, animator } = viewer;
  // Others may deal between the telling of one die and the next.
  const { turn, faces } = frame.scene;
  const [told, setTold] = usePerGame<number[]>(viewer, [], frame.round, turn, faces);
  // While bots bid, the deed stays up; but not before the pawn has reached it.
  const settled = !animator.showing || animator.showing.keyframe.kind === "say";
  const deed = board.squares[looked ?? -1]?.deed.length
    ? looked
    : settled
      ? frame.prompt?.deed
      : null;
  // Everyone at a shared game sees an auction or an offer, though only one can answer.
  const { auction, sides } = (viewer.waiting ? frame.prompt : asking) ?? {};
  const wide = sides || asking?.ways;
  const diceShow = !(asking?.faces || auction || wide || asking?.kind === "mortgage");
  return (
    <>
      {asking &&
        frame.hasChoice &&
        viewer.can("coach") &&
        !viewer.young &&
        !viewer.coaching.open && (
          <Button class="mj-help" icon="bulb" onPress={() => viewer.coaching.show()}>
            Help me choose
          </Button>
        )}
      {frame.round && <span class="mj-round">{frame.round}</span>}
      {!wide && <Accounts viewer={viewer} />}
      <div class={wide ? "mj-spotlight mj-wide" : "mj-spotlight"}>
        {diceShow && <Dice viewer={viewer} />}
        <Choices viewer={viewer}>
          {asking?.faces && (
            <FacePicker {...{ board, told, setTold }} onThrow={(move) => viewer.play(move)} />
          )}
          {auction &&
            (asking ? (
              <AuctionRoom key={placeOf(frame)} viewer={viewer} auction={auction} />
            ) : (
              <div class="mj-auction">
                <Standing viewer={viewer} auction={auction} />
              </div>
            ))}
          {sides && <Sides viewer={viewer} sides={sides} />}
          {asking?.sides && (
            <Button class="mj-link" onPress={() => viewer.openDialog("offer")}>
              Look closer, and weigh it
            </Button>
          )}
          {asking?.ways && <Ways viewer={viewer} ways={asking.ways} />}
        </Choices>
      </div>
      {typeof deed === "number" ? (
        <DeedCard viewer={viewer} number={deed} />
      ) : (
        !wide && <Deck viewer={viewer} />
      )}
      {frame.dealing && <DealingBar viewer={viewer} dealing={frame.dealing} />}
    </>
  );
}

function Accounts({ viewer }: { viewer: Viewer }) {
  const { board, scene } = viewer;
  return (
    <div class="mj-accounts">
      <figure data-account="bank">
        <Piece board={board} name="bank" />
        <figcaption>{board.words.bank}</figcaption>
      </figure>
      <Stock viewer={viewer} />
      {scene.pot !== null && (
        <figure data-account="pot">
          <Piece board={board} name="pot" />
          <figcaption>Pot {scene.pot}</figcaption>
        </figure>
      )}
    </div>
  );
}
