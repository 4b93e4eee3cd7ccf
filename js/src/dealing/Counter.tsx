import { useEffect, useState } from "preact/hooks";
import { Piece } from "../art";
import { Button } from "../Button";
import { Piles } from "../players/Wallet";
import type { Dealing } from "../protocol";
import type { Viewer } from "../viewer";

const MINUTES = [5, 15, 30, 45, 60, 90];

/** Along the foot of the stage: the wallet in play, the way to each desk, and the clock. */
export function Counter({ viewer, dealing }: { viewer: Viewer; dealing: Dealing }) {
  const { board, scene, frame, seat } = viewer;
  // A bot's question passes by itself, so the desk can open just after it.
  const blocked = !dealing.dealers.length && frame.bot !== "plays";
  const whyNot =
    blocked && "Deals are made before a roll to move, or when you are asked for money.";
  return (
    <div class="mj-counter">
      <div class="mj-wallet" title={`${board.players[seat]?.name}'s wallet`}>
        <Piece board={board} name={`pawn-${seat}`} />
        <Piles board={board} player={scene.players[seat]} />
      </div>
      {viewer.source.live && dealing.people.length > 0 && (
        <>
          <Button whyNot={whyNot} onPress={() => viewer.openDesk("deeds")}>
            <Piece board={board} name="house" />
            Deeds
          </Button>
          <Button whyNot={whyNot} onPress={() => viewer.openDesk("trade")}>
            <Piece board={board} name="trade" />
            Trade
          </Button>
        </>
      )}
      {viewer.source.live && <Clock viewer={viewer} />}
    </div>
  );
}

function Clock({ viewer }: { viewer: Viewer }) {
  const { clock } = viewer.frame;
  const [, redraw] = useState(0);
  useEffect(() => {
    if (clock === null) return;
    const timer = setInterval(() => {
      redraw(Date.now());
      viewer.checkClock();
    }, 500);
    return () => clearInterval(timer);
  }, [viewer, clock]);
  const seconds = Math.max(0, Math.ceil(((clock ?? 0) - Date.now()) / 1000));
  const left = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return (
    <select
      aria-label="Clock"
      title="When time is up, the most assets win"
      value=""
      onChange={({ currentTarget: { value } }) => {
        const ends = value === "off" ? null : Date.now() + Number(value) * 60_000;
        viewer.link.act({ action: "clock", value: ends });
      }}
    >
      <option value="" hidden>
        {clock === null ? "Clock" : seconds ? left : "Last turn"}
      </option>
      <option value="off">No clock</option>
      {MINUTES.map((minutes) => (
        <option key={minutes} value={minutes}>
          {minutes} min
        </option>
      ))}
      <option value={0}>End now</option>
    </select>
  );
}
