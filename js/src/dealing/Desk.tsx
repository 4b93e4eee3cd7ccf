import { useState } from "preact/hooks";
import { Button } from "../Button";
import { SeatChoice } from "../players/SeatChoice";
import { troubleOf } from "../trouble";
import type { Viewer } from "../viewer";
import { Stock } from "./Deeds";
import { DeedsDesk } from "./DeedsDesk";
import { TradeDesk } from "./TradeDesk";

/** A sheet over the stage, for any person who may deal now. Bots wait while it is open. */
export function Desk({ viewer }: { viewer: Viewer }) {
  const { board, scene, frame, link, desk } = viewer;
  const dealers = frame.dealing?.dealers ?? [];
  const [chosen, setChosen] = useState(viewer.seat);
  const seat = dealers.includes(chosen) ? chosen : (dealers[0] ?? 0);
  const trouble = troubleOf(link);
  const close = () => viewer.openDesk(null);
  return (
    <section
      class={`mj-desk mj-seat-${seat}`}
      aria-label={desk === "deeds" ? "Deeds" : "Trade"}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header>
        <SeatChoice
          board={board}
          label="Player"
          quiet
          seats={dealers}
          value={seat}
          onChange={setChosen}
        />
        <b>{scene.players[seat]?.cash}</b>
        {desk === "deeds" && <Stock viewer={viewer} />}
        <Button class="mj-done" onPress={close}>
          {desk === "deeds" ? "Done" : "Cancel"}
        </Button>
      </header>
      {desk === "deeds" ? (
        <DeedsDesk key={seat} viewer={viewer} seat={seat} />
      ) : (
        <TradeDesk key={seat} viewer={viewer} seat={seat} />
      )}
      {trouble && <p role="alert">{trouble}</p>}
    </section>
  );
}
