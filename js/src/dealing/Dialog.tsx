import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { troubleOf } from "../host/trouble";
import { Name } from "../players/Name";
import { SeatChoice } from "../players/SeatChoice";
import { Stock } from "./Deeds";
import { DeedsDialog } from "./DeedsDialog";
import { TradeDialog } from "./TradeDialog";

/** Over the stage, for any person who may deal now. Bots wait for it. */
export function Dialog({ viewer }: { viewer: Viewer }) {
  const { board, scene, frame, connection, dialog, dealers } = viewer;
  const [chosen, setChosen] = useState(viewer.seat);
  const seat = dealers.includes(chosen) ? chosen : (dealers[0] ?? 0);
  const trouble = troubleOf(connection) ?? connection.notice;
  const close = () => viewer.openDialog(null);
  return (
    <section
      class={`mj-dialog mj-seat-${seat}`}
      aria-label={dialog === "deeds" ? "Deeds" : "Trade"}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header>
        {frame.shared ? (
          <Name board={board} seat={seat} />
        ) : (
          <SeatChoice
            board={board}
            label="Player"
            quiet
            seats={dealers}
            value={seat}
            onChange={setChosen}
          />
        )}
        <b>{scene.players[seat]?.cash}</b>
        {dialog === "deeds" && <Stock viewer={viewer} />}
        <Button class="mj-done" onPress={close}>
          {dialog === "deeds" ? "Done" : "Cancel"}
        </Button>
      </header>
      {dialog === "deeds" ? (
        <DeedsDialog key={seat} viewer={viewer} seat={seat} />
      ) : (
        <TradeDialog key={seat} viewer={viewer} seat={seat} />
      )}
      {trouble && <p role="alert">{trouble}</p>}
    </section>
  );
}
