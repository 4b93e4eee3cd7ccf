import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import type { Dialog as Kind, Viewer } from "../game/viewer";
import { troubleOf } from "../host/trouble";
import { Name } from "../players/Name";
import { SeatChoice } from "../players/SeatChoice";
import { Stock } from "./Deeds";
import { DeedsDialog } from "./DeedsDialog";
import { OfferDialog } from "./OfferDialog";
import { TradeDialog } from "./TradeDialog";

const LABELS = { deeds: "Deeds", trade: "Trade", offer: "The offer" };

/** For any person who may deal now, or who is to answer an offer. Bots wait for it. */
export function Dialog({ viewer, dialog }: { viewer: Viewer; dialog: Kind }) {
  const { board, scene, frame, connection, dealers } = viewer;
  const [chosen, setChosen] = useState(viewer.seat);
  const seat = dealers.includes(chosen) ? chosen : (dealers[0] ?? viewer.seat);
  const trouble = troubleOf(connection) ?? connection.notice;
  const close = () => viewer.openDialog(null);
  const who = frame.shared ? (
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
  );
  return (
    <section
      class={`mj-dialog mj-seat-${seat} ${dialog === "deeds" ? "" : "mj-trade-dialog"}`}
      aria-label={LABELS[dialog]}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      {dialog === "deeds" && (
        <>
          <header>
            {who}
            <b>{scene.players[seat]?.cash}</b>
            <Stock viewer={viewer} />
            <Button class="mj-done" onPress={close}>
              Done
            </Button>
          </header>
          <DeedsDialog key={seat} viewer={viewer} seat={seat} />
        </>
      )}
      {dialog === "trade" && <TradeDialog viewer={viewer} seat={seat} proposer={who} />}
      {dialog === "offer" && frame.prompt && <OfferDialog viewer={viewer} prompt={frame.prompt} />}
      {trouble && <p role="alert">{trouble}</p>}
    </section>
  );
}
