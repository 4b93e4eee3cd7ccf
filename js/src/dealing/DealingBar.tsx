import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { Banknotes } from "../players/Wallet";
import type { Dealing } from "../protocol";
import { Clock, TimeLeft } from "./Clock";

/** Along the foot of the stage: the wallet in play, the way to each dialog, and the clock. */
export function DealingBar({ viewer, dealing }: { viewer: Viewer; dealing: Dealing }) {
  const { board, scene, frame } = viewer;
  const seat = frame.shared?.seat ?? viewer.seat;
  // A bot's question passes by itself, so the dialog can open just after it.
  const blocked = !viewer.dealers.length && frame.bot !== "plays";
  const whyNot =
    blocked && "Deals are made before a roll to move, or when you are asked for money.";
  return (
    <div class="mj-dealing-bar">
      <div class="mj-wallet" title={`${board.players[seat]?.name}'s wallet`}>
        <Piece board={board} name={`pawn-${seat}`} />
        <Banknotes board={board} player={scene.players[seat]} />
      </div>
      {viewer.source.live && dealing.people.length > 0 && (
        <>
          <Button whyNot={whyNot} onPress={() => viewer.openDialog("deeds")}>
            <Piece board={board} name="house" />
            Deeds
          </Button>
          <Button
            whyNot={dealing.trades ? whyNot : "A house rule says no trades."}
            onPress={() => viewer.openDialog("trade")}
          >
            <Piece board={board} name="trade" />
            Trade
          </Button>
        </>
      )}
      {viewer.can("clock") && <Clock viewer={viewer} />}
      {typeof frame.shared?.timeLeft === "number" && (
        <TimeLeft viewer={viewer} left={frame.shared.timeLeft} />
      )}
    </div>
  );
}
