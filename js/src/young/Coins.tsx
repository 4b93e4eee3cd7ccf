import { range } from "d3-array";
import { Piece } from "../board/art";
import type { Viewer } from "../game/viewer";
import { worthOf } from "./tutor";

const MOST_COINS = 100;
const FEWEST_ROWS = 4;

/** Each player's cash, as coins to count. */
export function Coins({ viewer }: { viewer: Viewer }) {
  const { board, scene, frame, watching, animator } = viewer;
  const winners = watching ? undefined : frame.result?.winners;
  const task = animator.showing?.task;
  const bill = task && "amount" in task ? task : null;
  const most = Math.max(...scene.players.map(({ wallet }) => worthOf(wallet)));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(most / 10));
  const title = winners ? "Who has the most?" : "Count the money";
  return (
    <section class="mj-panel mj-young mj-young-seats" aria-label={title}>
      <header>
        {winners && <Piece board={board} name="trophy" />}
        {title}
      </header>
      {scene.players.map(({ cash, wallet }, seat) => (
        <div key={seat} data-current={winners?.includes(seat) || bill?.payer === seat}>
          <p>
            <Piece board={board} name={`pawn-${seat}`} alt={board.players[seat]?.name} />
            <b>{cash}</b>
          </p>
          {most <= MOST_COINS && (
            <Tens
              rows={rows}
              held={worthOf(wallet)}
              owed={bill?.payer === seat ? bill.amount : 0}
            />
          )}
        </div>
      ))}
    </section>
  );
}

/** Rows of ten, with a gap after five. The coins that are owed are hollow. */
function Tens({ rows, held, owed }: { rows: number; held: number; owed: number }) {
  return (
    <svg class="mj-coins" viewBox={`0 0 104 ${10 * rows}`} aria-hidden="true">
      {range(10 * rows).map((n) => (
        <circle
          key={n}
          data-coin={n < held - owed ? "kept" : n < held ? "owed" : undefined}
          cx={5 + 10 * (n % 10) + (n % 10 < 5 ? 0 : 4)}
          cy={5 + 10 * Math.floor(n / 10)}
          r={4.2}
        />
      ))}
    </svg>
  );
}
